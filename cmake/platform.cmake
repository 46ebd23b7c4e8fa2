# Finds Rust, and works out what it builds for the platform that CMake builds for. It sets:
#   rust_host, rust_targets                 Rust's names for the two platforms
#   pointer_size                            in bytes
#   static_file, shared_file, import_file   the files that Cargo writes; the last two may be empty
#   command_file                            the name of terrace-map
#   system_libraries                        what a static link needs besides
#   cargo_options, rustc_options            for Cargo's command line
#   library_options                         more of the last, for the library alone

# An IDE often lacks the PATH of the user's shell.
set(rust_folders "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
find_program(TERRACE_CARGO cargo PATHS ${rust_folders} NO_CMAKE_FIND_ROOT_PATH)
find_program(TERRACE_RUSTC rustc PATHS ${rust_folders} NO_CMAKE_FIND_ROOT_PATH)
if(NOT TERRACE_CARGO OR NOT TERRACE_RUSTC)
  message(FATAL_ERROR "Building Terrace needs cargo and rustc. Install Rust, or use the prebuilt C SDK.")
endif()
execute_process(COMMAND "${TERRACE_RUSTC}" --print host-tuple
  OUTPUT_VARIABLE rust_host OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

set(rust_targets "")
include(cmake/rust-target.cmake)
# Several differ only in their processor.
list(GET rust_targets 0 rust_target)
list(LENGTH rust_targets processor_count)
if(processor_count GREATER 1)
  find_program(TERRACE_LIPO NAMES lipo llvm-lipo REQUIRED)
endif()

set(command_file terrace-map)
if(rust_target MATCHES "windows")
  set(command_file terrace-map.exe)
endif()
set(static_file libterrace.a)
set(shared_file libterrace.so)
set(import_file "")
set(cargo_options "")
set(rustc_options "")
set(library_options "")
if(rust_target MATCHES "windows-msvc")
  set(static_file terrace.lib)
  set(shared_file terrace.dll)
  set(import_file terrace.dll.lib)
  # The DLL then needs no VCRUNTIME140. No memory or file of the C runtime passes between it and the game.
  set(rustc_options -Ctarget-feature=+crt-static)
elseif(rust_target MATCHES "windows")
  set(shared_file terrace.dll)
  set(import_file libterrace.dll.a)
elseif(rust_target MATCHES "darwin")
  set(shared_file libterrace.dylib)
elseif(rust_target MATCHES "apple|wasm")
  set(shared_file "")
  set(cargo_options --crate-type staticlib)
endif()

string(MAKE_C_IDENTIFIER "CARGO_TARGET_${rust_target}" cargo_prefix)
string(TOUPPER ${cargo_prefix} cargo_prefix)

# Cargo would record the path at which a Mac's library was built. It links through a C compiler, unless told to use LLD.
if(rust_target MATCHES "darwin" AND "$ENV{${cargo_prefix}_LINKER}" MATCHES "lld$")
  set(library_options -Clink-arg=-install_name "-Clink-arg=@rpath/${shared_file}")
elseif(rust_target MATCHES "darwin")
  set(library_options "-Clink-arg=-Wl,-install_name,@rpath/${shared_file}")
endif()

# Cargo knows the linker for MinGW. Elsewhere a cross build links with CMake's compiler, unless the user chose one.
if(CMAKE_CROSSCOMPILING AND shared_file MATCHES "\\.so$" AND NOT DEFINED ENV{${cargo_prefix}_LINKER})
  list(APPEND rustc_options "-Clinker=${CMAKE_C_COMPILER}")
  if(CMAKE_C_COMPILER_TARGET)
    list(APPEND rustc_options "-Clink-arg=--target=${CMAKE_C_COMPILER_TARGET}")
  endif()
endif()

# Only the standard library asks for system libraries, so an empty crate tells them before ours is built.
separate_arguments(rust_flags NATIVE_COMMAND "$ENV{${cargo_prefix}_RUSTFLAGS}")
file(WRITE "${PROJECT_BINARY_DIR}/probe/empty.rs" "")
execute_process(
  COMMAND "${TERRACE_RUSTC}" empty.rs --crate-type staticlib --target ${rust_target} ${rust_flags}
    --color never --print native-static-libs
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/probe" RESULT_VARIABLE failed ERROR_VARIABLE said)
file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/probe")
if(failed OR NOT said MATCHES "native-static-libs:([^\r\n]*)")
  message(FATAL_ERROR "Rust cannot build for ${rust_target}. Run `rustup target add ${rust_target}`.\n${said}")
endif()
string(REGEX MATCHALL "-framework [^ ]+|[^ ]+" system_libraries "${CMAKE_MATCH_1}")
# The C compiler chooses its own C runtime and unwinder. Naming them would break -static and /MT.
list(FILTER system_libraries EXCLUDE REGEX "^(-lc|-lgcc_s|-lSystem|/defaultlib:.*)$")
list(REMOVE_DUPLICATES system_libraries)

execute_process(COMMAND "${TERRACE_RUSTC}" --print cfg --target ${rust_target} OUTPUT_VARIABLE said COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "target_pointer_width=.([0-9]+)" said "${said}")
math(EXPR pointer_size "${CMAKE_MATCH_1} / 8")

# From this release on, Rust's standard library for Emscripten unwinds with WebAssembly's own exceptions.
execute_process(COMMAND "${TERRACE_RUSTC}" --version OUTPUT_VARIABLE said COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "[0-9.]+" rust_version "${said}")
if(rust_target MATCHES "emscripten" AND rust_version VERSION_GREATER_EQUAL 1.93)
  list(APPEND system_libraries -fwasm-exceptions)
endif()
