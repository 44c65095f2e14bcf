set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# What everything that includes a core header needs in order to give the same bits everywhere.
add_library(hatchery_options INTERFACE)
target_compile_options(hatchery_options INTERFACE -ffp-contract=off -fno-math-errno)
target_compile_definitions(hatchery_options INTERFACE EIGEN_DONT_VECTORIZE GLM_FORCE_XYZW_ONLY)
if(EMSCRIPTEN)
  option(HATCHERY_QUICK_LINK "Link in seconds, into modules too large to ship" OFF)
  if(HATCHERY_QUICK_LINK)
    target_link_options(hatchery_options INTERFACE -O1)
  else()
    # -flto is kept from the link line, where it would have Emscripten rebuild its system libraries.
    target_compile_options(hatchery_options INTERFACE -flto -fmerge-all-constants
                           $<$<COMPILE_LANGUAGE:CXX>:-fno-c++-static-destructors>)
    # A call takes few bytes in WebAssembly, so inlining saves less than LLVM expects.
    target_compile_options(hatchery_options INTERFACE -mllvm=-inline-call-penalty=0)
    target_link_options(hatchery_options INTERFACE -Wl,-mllvm=-inline-call-penalty=0)
  endif()
  target_compile_options(hatchery_options INTERFACE -msimd128 -fdeclspec # see base/wasm_vectors.h
                         $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
  target_compile_definitions(hatchery_options INTERFACE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(hatchery_options INTERFACE -msse4.1)
endif()

set(HATCHERY_WARNINGS -Wall -Wextra -Wshadow -Wdouble-promotion -Werror
    -Wno-missing-designated-field-initializers -Wno-missing-field-initializers)
