# Builds the library with Cargo, inside the build tree, and defines terrace::terrace. See docs/install.md.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(terrace VERSION ${version} DESCRIPTION "Pixel-exact movement and collision for 2D games" LANGUAGES C)

option(TERRACE_MAPS "Build the Tiled and LDtk loaders" ON)
option(TERRACE_MAP_COMMAND "Also build the command terrace-map" OFF)
option(TERRACE_INSTALL "Add Terrace's files to the install" ${PROJECT_IS_TOP_LEVEL})
set(TERRACE_CARGO_PROFILE release CACHE STRING "Cargo's profile, whatever CMake's build type is")
set(TERRACE_RUST_TARGET "" CACHE STRING "Rust's name for the platform, such as aarch64-linux-android")

include(cmake/platform.cmake)
include(cmake/targets.cmake)

# Like Cargo, this takes the user's CARGO_TARGET_DIR, so that projects can share the built dependencies.
set(cargo_output "${PROJECT_BINARY_DIR}/cargo")
if(IS_ABSOLUTE "$ENV{CARGO_TARGET_DIR}")
  file(TO_CMAKE_PATH "$ENV{CARGO_TARGET_DIR}" cargo_output)
endif()
set(shared_options --locked --profile ${TERRACE_CARGO_PROFILE} --target-dir "${cargo_output}")
set(files ${static_file} ${shared_file} ${import_file})
if(TERRACE_MAP_COMMAND)
  list(APPEND shared_options --features cli)
  list(APPEND files ${command_file})
elseif(NOT TERRACE_MAPS)
  list(APPEND shared_options --no-default-features)
endif()
string(REGEX REPLACE "^dev$" debug profile_folder ${TERRACE_CARGO_PROFILE})

set(commands "")
set(built_folders "")
foreach(target IN LISTS rust_targets)
  set(options ${shared_options})
  if(target STREQUAL rust_host)
    list(APPEND built_folders "${cargo_output}/${profile_folder}")
  else()
    list(APPEND options --target ${target})
    list(APPEND built_folders "${cargo_output}/${target}/${profile_folder}")
  endif()
  if(TERRACE_MAP_COMMAND)
    list(APPEND commands COMMAND "${TERRACE_CARGO}" rustc --bin terrace-map ${options} -- ${rustc_options})
  endif()
  list(APPEND commands COMMAND "${TERRACE_CARGO}" rustc --lib ${options} ${cargo_options} -- ${rustc_options} ${library_options})
endforeach()

# Cargo knows what is stale, so it always runs. The copies change only with their contents, which spares a relink.
set(library_folder "${PROJECT_BINARY_DIR}/lib")
file(MAKE_DIRECTORY "${library_folder}")
foreach(file IN LISTS files)
  list(TRANSFORM built_folders APPEND "/${file}" OUTPUT_VARIABLE built)
  if(processor_count GREATER 1)
    list(APPEND commands COMMAND "${TERRACE_LIPO}" -create ${built} -output "${PROJECT_BINARY_DIR}/${file}")
    set(built "${PROJECT_BINARY_DIR}/${file}")
  endif()
  list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}" "${library_folder}")
endforeach()
list(TRANSFORM files PREPEND "${library_folder}/" OUTPUT_VARIABLE copies)
add_custom_target(terrace_cargo ALL ${commands}
  BYPRODUCTS ${copies} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)

terrace_import_targets(
  INCLUDE_FOLDER "${PROJECT_SOURCE_DIR}/include" LIBRARY_FOLDER "${library_folder}" DLL_FOLDER "${library_folder}"
  STATIC ${static_file} SHARED ${shared_file} IMPORT ${import_file} SYSTEM_LIBRARIES ${system_libraries}
  BUILT_BY terrace_cargo)

if(TERRACE_INSTALL)
  include(cmake/install.cmake)
endif()
