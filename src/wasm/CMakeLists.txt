# Makes NAME.js and NAME.wasm at the top of the build folder, for web/ to bundle.
function(hatchery_wasm name)
  cmake_parse_arguments(PARSE_ARGV 1 wasm "NO_EMBIND" "" "SOURCES;USES")
  add_executable(${name} abort.cpp ${wasm_SOURCES})
  target_compile_options(${name} PRIVATE ${HATCHERY_WARNINGS} -fno-exceptions)
  if(NOT wasm_NO_EMBIND)
    list(APPEND wasm_USES bindings)
  endif()
  list(TRANSFORM wasm_USES PREPEND hatchery_)
  target_link_libraries(${name} PRIVATE hatchery_viewer ${wasm_USES})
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
target_sources(hatchery_bindings INTERFACE host.cpp)
target_link_libraries(hatchery_bindings INTERFACE embind)

# A player holds one kind. Its own copies of the list of kinds and of that kind's gene table, which
# has no help, take the place of the libraries'.
foreach(kind IN ITEMS dragon monster)
  hatchery_wasm(player-${kind} NO_EMBIND
    SOURCES player_bindings.cpp ../stage/kinds.cpp ../${kind}/genes.cpp)
  target_compile_definitions(player-${kind} PRIVATE HATCHERY_ONLY_KIND=${kind}Kind)
endforeach()

# The playground. Building it builds the modules below too.
hatchery_wasm(hatchery
  SOURCES colour_bindings.cpp export_bindings.cpp leg_bindings.cpp page_bindings.cpp
          shape_bindings.cpp viewer_bindings.cpp workshop_bindings.cpp no_default_font.cpp
  USES export workshop)
target_link_options(hatchery PRIVATE
  -Wl,--wrap=_ZN11ImFontAtlas14AddFontDefaultEPK12ImFontConfig)

# What hatchery.js loads.
hatchery_wasm(library
  SOURCES heredity_bindings.cpp leg_bindings.cpp library_bindings.cpp sprite_bindings.cpp
  USES report sprite workshop)
add_dependencies(hatchery library)

# The Export menu's formats, which the page loads into a Worker when it first needs one, and the
# Sprite tab's recolouring.
file(GLOB formats CONFIGURE_DEPENDS "exporter/*.cpp")
hatchery_wasm(exporter SOURCES ${formats} sprite_bindings.cpp USES export model print)
add_dependencies(hatchery exporter)

hatchery_wasm(leg-reader SOURCES leg_reader_bindings.cpp USES import)
add_dependencies(hatchery leg-reader)

# Recolouring a 16-bit PNG of the largest size holds its 512 MB four times over, and by default a
# module's memory ends at 2 GB.
target_link_options(library PRIVATE -sMAXIMUM_MEMORY=4GB)
target_link_options(exporter PRIVATE -sMAXIMUM_MEMORY=4GB)
