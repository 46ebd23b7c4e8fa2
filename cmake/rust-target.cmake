# Sets rust_targets to Rust's names for what CMake builds for, given rust_host. Only Apple's platforms have several.

string(REGEX MATCH "^[^-]+" host_processor "${rust_host}")
string(REGEX REPLACE "^[^-]+(.*)" "\\1" host_system "${rust_host}")

if(TERRACE_RUST_TARGET)
  set(rust_targets ${TERRACE_RUST_TARGET})
elseif(EMSCRIPTEN)
  set(rust_targets wasm32-unknown-emscripten)
elseif(CMAKE_SYSTEM_NAME STREQUAL Darwin AND CMAKE_OSX_ARCHITECTURES)
  list(TRANSFORM CMAKE_OSX_ARCHITECTURES APPEND -apple-darwin OUTPUT_VARIABLE rust_targets)
  list(TRANSFORM rust_targets REPLACE "^arm64-" aarch64-)
elseif(MSVC)
  # This follows -A, and the developer prompt from which Ninja is run.
  set(processor_X86 i686)
  set(processor_x64 x86_64)
  set(processor_ARM64 aarch64)
  if(processor_${CMAKE_C_COMPILER_ARCHITECTURE_ID})
    set(rust_targets ${processor_${CMAKE_C_COMPILER_ARCHITECTURE_ID}}-pc-windows-msvc)
  endif()
elseif(MINGW AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(rust_targets x86_64-pc-windows-gnu)
elseif(MINGW)
  set(rust_targets i686-pc-windows-gnu)
elseif(NOT CMAKE_CROSSCOMPILING AND host_processor STREQUAL x86_64 AND CMAKE_SIZEOF_VOID_P EQUAL 4)
  # The compiler was given -m32.
  set(rust_targets i686${host_system})
elseif(NOT CMAKE_CROSSCOMPILING)
  set(rust_targets ${rust_host})
endif()

if(NOT rust_targets)
  message(FATAL_ERROR "To cross-compile Terrace, set TERRACE_RUST_TARGET to a line of `rustc --print target-list`.")
endif()
