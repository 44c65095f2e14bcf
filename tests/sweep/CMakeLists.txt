file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
add_executable(sweep ${sources})
set_target_properties(sweep PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_options(sweep PRIVATE ${HATCHERY_WARNINGS} -Wno-double-promotion)
target_link_libraries(sweep PRIVATE
  hatchery_workshop hatchery_headless hatchery_model hatchery_print)
