# Programs that use the engine alone. tests/examples runs them.
foreach(name hexiamonds queens sudoku)
  add_executable(example_${name} cover/${name}.cpp)
  target_link_libraries(example_${name} PRIVATE wordcover::cover)
  set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name})
  wordcover_target_defaults(example_${name})
endforeach()
