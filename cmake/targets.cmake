# Defines the targets, both in a build from source and for find_package:
#   terrace::static, and terrace::shared where the platform has one
#   terrace::terrace, which is the shared one if TERRACE_SHARED is on, or is unset while BUILD_SHARED_LIBS is on
function(terrace_import_targets)
  cmake_parse_arguments(arg "" "INCLUDE_FOLDER;LIBRARY_FOLDER;DLL_FOLDER;STATIC;SHARED;IMPORT;BUILT_BY"
    SYSTEM_LIBRARIES ${ARGN})
  if(TARGET terrace::terrace)
    return()
  endif()

  add_library(terrace::static STATIC IMPORTED GLOBAL)
  set_target_properties(terrace::static PROPERTIES
    IMPORTED_LOCATION "${arg_LIBRARY_FOLDER}/${arg_STATIC}" INTERFACE_LINK_LIBRARIES "${arg_SYSTEM_LIBRARIES}")
  set(targets terrace::static)

  if(arg_SHARED)
    add_library(terrace::shared SHARED IMPORTED GLOBAL)
    list(APPEND targets terrace::shared)
    if(arg_IMPORT)
      set_target_properties(terrace::shared PROPERTIES
        IMPORTED_LOCATION "${arg_DLL_FOLDER}/${arg_SHARED}" IMPORTED_IMPLIB "${arg_LIBRARY_FOLDER}/${arg_IMPORT}")
    else()
      set_target_properties(terrace::shared PROPERTIES IMPORTED_LOCATION "${arg_LIBRARY_FOLDER}/${arg_SHARED}")
    endif()
  endif()

  foreach(target IN LISTS targets)
    set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDE_FOLDER}")
    if(arg_BUILT_BY)
      add_dependencies(${target} ${arg_BUILT_BY})
    endif()
  endforeach()

  if(NOT DEFINED TERRACE_SHARED AND arg_SHARED)
    set(TERRACE_SHARED ${BUILD_SHARED_LIBS})
  endif()
  if(NOT TERRACE_SHARED)
    add_library(terrace::terrace ALIAS terrace::static)
  elseif(arg_SHARED)
    add_library(terrace::terrace ALIAS terrace::shared)
  else()
    message(FATAL_ERROR "TERRACE_SHARED is on, but Terrace has only a static library for this platform.")
  endif()
endfunction()
