# Included, this gives hatchery_embed_shaders. Run as a script, it writes the header OUTPUT, with
# each of SOURCES as a string named after its file: surface.frag becomes kSurfaceFrag.

function(hatchery_embed_shaders target)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
  set(folder "${PROJECT_BINARY_DIR}/generated/${target}")
  add_custom_command(
    OUTPUT "${folder}/shaders.h"
    COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${sources}" "-DOUTPUT=${folder}/shaders.h"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${sources} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMENT "Embedding shaders"
    VERBATIM)
  target_sources(${target} PRIVATE "${folder}/shaders.h")
  target_include_directories(${target} SYSTEM PRIVATE "${folder}")
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE)
  return()
endif()

set(header "#pragma once\nnamespace hatchery::shaders {\n")
foreach(source IN LISTS SOURCES)
  cmake_path(GET source FILENAME file)
  string(REGEX MATCHALL "[a-z]+" words "${file}")
  set(name k)
  foreach(word IN LISTS words)
    string(SUBSTRING "${word}" 0 1 initial)
    string(SUBSTRING "${word}" 1 -1 rest)
    string(TOUPPER "${initial}" initial)
    string(APPEND name "${initial}${rest}")
  endforeach()

  # Shaders have only line comments and no preprocessor lines, so all line breaks can go.
  file(READ "${source}" text)
  string(REGEX REPLACE "//[^\n]*" "" text "${text}")
  string(REGEX REPLACE "[ \n]+" " " text "${text}")
  string(REGEX REPLACE " ?([][(){},;=*/<>?:&|^]) ?" "\\1" text "${text}")
  string(REGEX REPLACE " ([-+]) ([^-+])" "\\1\\2" text "${text}")
  string(APPEND header "inline constexpr char ${name}[] = \"${text}\";\n")
endforeach()
file(WRITE "${OUTPUT}" "${header}}\n")
