# Builds the library with Cargo, inside the build tree, and defines terrace::terrace. See docs/install.md.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(terrace VERSION ${version} DESCRIPTION "Pixel-exact movement and collision for 2D games" LANGUAGES C)

option(TERRACE_MAPS "Build the Tiled and LDtk loaders" ON)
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
list(APPEND cargo_options --profile ${TERRACE_CARGO_PROFILE} --target-dir "${cargo_output}")
if(NOT TERRACE_MAPS)
  list(APPEND cargo_options --no-default-features)
endif()
if(NOT rust_target STREQUAL rust_host)
  list(APPEND cargo_options --target ${rust_target})
  string(APPEND cargo_output /${rust_target})
endif()
string(REGEX REPLACE "^dev$" debug profile_folder ${TERRACE_CARGO_PROFILE})
string(APPEND cargo_output /${profile_folder})

set(library_files ${static_file} ${shared_file} ${import_file})
set(library_folder "${PROJECT_BINARY_DIR}/lib")
list(TRANSFORM library_files PREPEND "${cargo_output}/" OUTPUT_VARIABLE built)
list(TRANSFORM library_files PREPEND "${library_folder}/" OUTPUT_VARIABLE copies)
file(MAKE_DIRECTORY "${library_folder}")

# Cargo knows what is stale, so it always runs. The copies change only with their contents, which spares a relink.
add_custom_target(terrace_cargo ALL
  COMMAND "${TERRACE_CARGO}" rustc --locked --lib ${cargo_options} -- ${rustc_options}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${built} "${library_folder}"
  BYPRODUCTS ${copies}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

terrace_import_targets(
  INCLUDE_FOLDER "${PROJECT_SOURCE_DIR}/include" LIBRARY_FOLDER "${library_folder}" DLL_FOLDER "${library_folder}"
  STATIC ${static_file} SHARED ${shared_file} IMPORT ${import_file} SYSTEM_LIBRARIES ${system_libraries}
  BUILT_BY terrace_cargo)

if(TERRACE_INSTALL)
  include(cmake/install.cmake)
endif()
