# The shipped object code of a frame and of the skin weights, in programs for Node.
foreach(name frame weights)
  add_executable(${name} ${name}.cpp)
  target_compile_options(${name} PRIVATE ${HATCHERY_WARNINGS} -fno-exceptions)
  target_link_libraries(${name} PRIVATE hatchery_stage)
  target_link_options(${name} PRIVATE
    -sENVIRONMENT=node -sALLOW_MEMORY_GROWTH -sSINGLE_FILE -sSTACK_SIZE=1MB -sNODERAWFS)
  set_target_properties(${name} PROPERTIES SUFFIX .cjs)
endforeach()
