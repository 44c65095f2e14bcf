include("${CMAKE_CURRENT_LIST_DIR}/Shaders.cmake")

# Emscripten brings its own OpenGL ES.
add_library(hatchery_gles INTERFACE)
if(EMSCRIPTEN)
  return()
endif()

find_library(HATCHERY_GLES GLESv2 REQUIRED)
hatchery_expose_headers(hatchery_gles INTERFACE "${HATCHERY_PREFIX}/include/GLES3" SYSTEM)
hatchery_expose_headers(hatchery_gles INTERFACE "${HATCHERY_PREFIX}/include/KHR" SYSTEM)
target_link_libraries(hatchery_gles INTERFACE "${HATCHERY_GLES}")

find_library(HATCHERY_EGL EGL REQUIRED)
hatchery_header_library(egl EGL)
target_link_libraries(hatchery_egl INTERFACE hatchery_gles "${HATCHERY_EGL}")
target_link_libraries(hatchery_imgui PRIVATE hatchery_gles)
