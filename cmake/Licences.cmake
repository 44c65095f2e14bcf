# Gathers in licences/ of the build folder the licence of every library that this build ships.
# The repository's licences/ has those whose packages install none.

set(HATCHERY_LICENCES "${PROJECT_BINARY_DIR}/licences")

function(hatchery_licence name file)
  configure_file("${file}" "${HATCHERY_LICENCES}/${name}.txt" COPYONLY)
endfunction()

hatchery_licence(hatchery LICENSE)

get_property(fetched GLOBAL PROPERTY HATCHERY_FETCHED)
foreach(name IN LISTS fetched)
  file(GLOB licence "${${name}_SOURCE}/LICENSE*" "${${name}_SOURCE}/COPYING")
  hatchery_licence(${name} "${licence}")
endforeach()

set(packaged cgltf eigen glm xsimd)
if(EMSCRIPTEN)
  hatchery_licence(emscripten "${EMSCRIPTEN_ROOT_PATH}/LICENSE")
  hatchery_licence(libcxx "${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT")
  hatchery_licence(musl "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT")
else()
  list(APPEND packaged cli11 utf8proc)
endif()
foreach(name IN LISTS packaged)
  hatchery_licence(${name} licences/${name}.txt)
endforeach()
