# Makes NAME.js and NAME.wasm at the top of the build folder, for web/ to bundle.
function(hatchery_wasm name)
  cmake_parse_arguments(PARSE_ARGV 1 wasm "" "" "SOURCES;USES")
  add_executable(${name} ${wasm_SOURCES})
  list(TRANSFORM wasm_USES PREPEND hatchery_)
  target_link_libraries(${name} PRIVATE hatchery_bindings ${wasm_USES} embind)
  target_link_options(${name} PRIVATE
    --no-entry -fno-rtti -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
    -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=GL
    # No eval, so that a strict Content Security Policy allows it.
    -sDYNAMIC_EXECUTION=0
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sTEXTDECODER=2 -sSUPPORT_LONGJMP=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()

add_library(hatchery_bindings INTERFACE)
target_sources(hatchery_bindings INTERFACE abort.cpp host.cpp)
target_compile_options(hatchery_bindings INTERFACE ${HATCHERY_WARNINGS} -fno-exceptions)
target_link_libraries(hatchery_bindings INTERFACE hatchery_viewer)

# A player holds one kind: its own copy of the list of kinds takes the place of the stage's.
foreach(kind IN ITEMS dragon monster)
  hatchery_wasm(player-${kind} SOURCES ../stage/kinds.cpp player_bindings.cpp)
  target_compile_definitions(player-${kind} PRIVATE HATCHERY_ONLY_KIND=${kind}Kind)
endforeach()

hatchery_wasm(hatchery
  SOURCES viewer_bindings.cpp library_bindings.cpp page_bindings.cpp workshop_bindings.cpp shape_bindings.cpp heredity_bindings.cpp
          colour_bindings.cpp export_bindings.cpp leg_bindings.cpp sprite_bindings.cpp
  USES export workshop)

# The Export menu's formats, which the page loads into a Worker when it first needs one.
file(GLOB formats CONFIGURE_DEPENDS "exporter/*.cpp")
hatchery_wasm(exporter SOURCES ${formats} USES export model print)
add_dependencies(hatchery exporter)

hatchery_wasm(leg-reader SOURCES leg_reader_bindings.cpp USES import)
add_dependencies(hatchery leg-reader)

configure_file("${imgui_SOURCE}/LICENSE.txt" "${PROJECT_BINARY_DIR}/dear-imgui-licence.txt" COPYONLY)
configure_file("${meshoptimizer_SOURCE}/LICENSE.md" "${PROJECT_BINARY_DIR}/meshoptimizer-licence.txt"
               COPYONLY)
file(READ "${meshoptimizer_SOURCE}/extern/cgltf.h" cgltf_text)
string(REGEX MATCH "cgltf is distributed under MIT license:.*" cgltf_licence "${cgltf_text}")
string(REGEX MATCH "Copyright \\(c\\) 2010 Serge[^/]*/[^/]*" jsmn_licence "${cgltf_text}")
file(WRITE "${PROJECT_BINARY_DIR}/cgltf-licence.txt" "${cgltf_licence}\njsmn, which it contains:\n\n${jsmn_licence}\n")
