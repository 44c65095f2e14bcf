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
