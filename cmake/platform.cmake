# Finds Rust, and works out what it builds for the platform that CMake builds for. It sets:
#   rust_host, rust_target                  Rust's names for the two platforms
#   static_file, shared_file, import_file   the files that Cargo writes; the last two may be empty
#   system_libraries                        what a static link needs besides
#   cargo_options, rustc_options            for Cargo's command line

# An IDE often lacks the PATH of the user's shell.
set(rust_folders "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
find_program(TERRACE_CARGO cargo PATHS ${rust_folders} NO_CMAKE_FIND_ROOT_PATH)
find_program(TERRACE_RUSTC rustc PATHS ${rust_folders} NO_CMAKE_FIND_ROOT_PATH)
if(NOT TERRACE_CARGO OR NOT TERRACE_RUSTC)
  message(FATAL_ERROR "Building Terrace needs cargo and rustc. Install Rust, or use the prebuilt C SDK.")
endif()
execute_process(COMMAND "${TERRACE_RUSTC}" --print host-tuple
  OUTPUT_VARIABLE rust_host OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

if(TERRACE_RUST_TARGET)
  set(rust_target ${TERRACE_RUST_TARGET})
elseif(MINGW AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(rust_target x86_64-pc-windows-gnu)
elseif(EMSCRIPTEN)
  set(rust_target wasm32-unknown-emscripten)
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "To cross-compile Terrace, set TERRACE_RUST_TARGET to a line of `rustc --print target-list`.")
else()
  set(rust_target ${rust_host})
endif()

set(static_file libterrace.a)
set(shared_file libterrace.so)
set(import_file "")
set(cargo_options "")
set(rustc_options "")
if(rust_target MATCHES "windows-msvc")
  set(static_file terrace.lib)
  set(shared_file terrace.dll)
  set(import_file terrace.dll.lib)
elseif(rust_target MATCHES "windows")
  set(shared_file terrace.dll)
  set(import_file libterrace.dll.a)
elseif(rust_target MATCHES "darwin")
  set(shared_file libterrace.dylib)
  # Cargo would record the path at which it was built.
  set(rustc_options "-Clink-arg=-Wl,-install_name,@rpath/${shared_file}")
elseif(rust_target MATCHES "apple|wasm")
  set(shared_file "")
  set(cargo_options --crate-type staticlib)
endif()

string(MAKE_C_IDENTIFIER "CARGO_TARGET_${rust_target}" cargo_prefix)
string(TOUPPER ${cargo_prefix} cargo_prefix)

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
