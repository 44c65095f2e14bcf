cmake_minimum_required(VERSION 3.28)
project(Hatchery VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/Options.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Module.cmake)

# The core. Each folder sees only the headers of those that it names.
hatchery_module(base USES glm xsimd)
hatchery_module(genome USES base)
hatchery_module(geometry USES base)
hatchery_module(paint USES base)
hatchery_module(rig USES geometry eigen)
hatchery_module(physics USES geometry)
hatchery_module(frame USES geometry)
hatchery_module(creature USES genome paint rig physics frame)
hatchery_module(motion USES creature)
hatchery_module(dragon USES motion)
hatchery_module(monster USES motion)
hatchery_module(stage USES dragon monster)
set(HATCHERY_CORE ${HATCHERY_LIBRARIES})

hatchery_module(report USES stage)
hatchery_module(io USES base lodepng deflate)

if(NOT EMSCRIPTEN)
  enable_testing()
  add_subdirectory(tests/native)
endif()
