set(HATCHERY_PREFIX "${PROJECT_SOURCE_DIR}/.toolchain/env" CACHE PATH "Where the libraries are")
list(APPEND CMAKE_PREFIX_PATH "${HATCHERY_PREFIX}")

# Exposes one folder of headers alone: the prefix's other headers would shadow Emscripten's.
function(hatchery_expose_headers target scope folder)
  cmake_path(GET folder FILENAME name)
  set(root "${PROJECT_BINARY_DIR}/include/${target}")
  file(MAKE_DIRECTORY "${root}")
  file(CREATE_LINK "${folder}" "${root}/${name}" SYMBOLIC)
  target_include_directories(${target} ${ARGN} ${scope} "${root}")
endfunction()

function(hatchery_header_library name folder)
  add_library(hatchery_${name} INTERFACE)
  hatchery_expose_headers(hatchery_${name} INTERFACE "${HATCHERY_PREFIX}/include/${folder}" SYSTEM)
endfunction()

hatchery_header_library(glm glm)
hatchery_header_library(xsimd xsimd)
hatchery_header_library(eigen eigen3/Eigen)

if(NOT EMSCRIPTEN)
  find_package(utf8proc REQUIRED)
  add_library(hatchery_utf8proc ALIAS utf8proc::utf8proc)
endif()

include(cmake/Fetch.cmake)
include(cmake/Sources.cmake)

function(hatchery_source_library name folder)
  list(TRANSFORM ARGN PREPEND "${folder}/")
  add_library(hatchery_${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
  target_include_directories(hatchery_${name} SYSTEM PUBLIC "${folder}")
  target_compile_options(hatchery_${name} PRIVATE -fno-exceptions -w)
  target_link_libraries(hatchery_${name} PRIVATE hatchery_options)
endfunction()

hatchery_source_library(imgui "${imgui_SOURCE}"
  imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl3.cpp)
target_compile_definitions(hatchery_imgui PUBLIC
  IMGUI_IMPL_OPENGL_ES3 IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEMO_WINDOWS
  IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_OBSOLETE_FUNCTIONS)

hatchery_source_library(deflate "${libdeflate_SOURCE}"
  lib/adler32.c lib/crc32.c lib/deflate_compress.c lib/deflate_decompress.c lib/utils.c
  lib/zlib_compress.c lib/zlib_decompress.c lib/arm/cpu_features.c lib/x86/cpu_features.c)

# src/io/png.cpp gives LodePNG libdeflate's much faster compression and checksum.
hatchery_source_library(lodepng "${lodepng_SOURCE}" lodepng.cpp)
target_compile_definitions(hatchery_lodepng PUBLIC
  LODEPNG_NO_COMPILE_ZLIB LODEPNG_NO_COMPILE_CRC LODEPNG_NO_COMPILE_DISK LODEPNG_NO_COMPILE_CPP
  LODEPNG_NO_COMPILE_ANCILLARY_CHUNKS)
if(EMSCRIPTEN)
  target_compile_options(hatchery_deflate PRIVATE -Os)
else()
  target_compile_options(hatchery_imgui PRIVATE -Os)
  target_compile_options(hatchery_deflate PRIVATE -O2)
  target_compile_options(hatchery_lodepng PRIVATE -O2)
endif()

hatchery_source_library(meshoptimizer "${meshoptimizer_SOURCE}/src"
  indexgenerator.cpp simplifier.cpp vcacheoptimizer.cpp vfetchoptimizer.cpp)

# src/import compiles these two, with its own limits on memory.
add_library(hatchery_stb INTERFACE)
target_include_directories(hatchery_stb SYSTEM INTERFACE "${stb_SOURCE}")
add_library(hatchery_cgltf INTERFACE)
target_include_directories(hatchery_cgltf SYSTEM INTERFACE "${meshoptimizer_SOURCE}/extern")
