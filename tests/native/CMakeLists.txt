find_package(GTest REQUIRED)
add_custom_target(unit_tests)

# One program for each folder of src, so that a change relinks little.
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true "*")
foreach(folder IN LISTS folders)
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*_test.cpp")
  if(NOT sources)
    continue()
  endif()
  add_executable(${name}_test ${sources})
  target_include_directories(${name}_test PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_compile_options(${name}_test PRIVATE ${HATCHERY_WARNINGS} -Wno-double-promotion)
  target_link_libraries(${name}_test PRIVATE hatchery_${name} GTest::gtest_main)
  add_dependencies(unit_tests ${name}_test)
  add_test(NAME ${name} COMMAND ${name}_test)
endforeach()

target_compile_definitions(import_test PRIVATE
  HATCHERY_LEG_MODELS="${PROJECT_SOURCE_DIR}/tests/legs/models")

find_package(rapidcheck REQUIRED)
target_link_libraries(genome_test PRIVATE rapidcheck utf8proc::utf8proc)
set_tests_properties(genome PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=500")
target_link_libraries(export_test PRIVATE hatchery_headless)

# These functions' last bits differ between platforms, so the core has its own (base/math.h).
set(transcendentals
  "a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?|[lt]gamma")
add_test(NAME core_avoids_libm COMMAND bash -c
  [[symbols=$(llvm-nm --undefined-only --print-file-name "$@") && ! grep -E "$0" <<<"$symbols"]]
  " U _*(${transcendentals})[fl]?$" ${HATCHERY_CORE})

add_executable(gene_pages gene_reference.cpp)
target_compile_options(gene_pages PRIVATE ${HATCHERY_WARNINGS})
target_link_libraries(gene_pages PRIVATE hatchery_stage)
add_dependencies(unit_tests gene_pages)
add_custom_target(gene_reference COMMAND gene_pages write "${PROJECT_SOURCE_DIR}/docs/genes.md")
add_test(NAME gene_reference COMMAND gene_pages check "${PROJECT_SOURCE_DIR}/docs/genes.md")
