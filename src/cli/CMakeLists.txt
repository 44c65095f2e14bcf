find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.cpp")
add_executable(hatch ${sources})
set_target_properties(hatch PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
hatchery_expose_headers(hatch PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(hatch PRIVATE ${HATCHERY_WARNINGS})
target_compile_definitions(hatch PRIVATE HATCHERY_VERSION="${PROJECT_VERSION}")
target_link_libraries(hatch PRIVATE
  hatchery_headless hatchery_import hatchery_sprite
  hatchery_model hatchery_print
  hatchery_native CLI11::CLI11)
# So that an installed hatch needs no newer C++ library than the system has.
target_link_options(hatch PRIVATE -static-libstdc++ -static-libgcc)

# Optimising CLI11 takes far longer than it could ever save.
set_source_files_properties(command.cpp PROPERTIES COMPILE_OPTIONS -O0)
