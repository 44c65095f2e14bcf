# The shipped mesher's own object code, in a program for Node.
add_executable(meshing main.cpp)
target_compile_options(meshing PRIVATE ${HATCHERY_WARNINGS} -fno-exceptions)
target_link_libraries(meshing PRIVATE hatchery_geometry)
target_link_options(meshing PRIVATE -sENVIRONMENT=node -sALLOW_MEMORY_GROWTH -sSINGLE_FILE)
set_target_properties(meshing PROPERTIES SUFFIX .cjs)
