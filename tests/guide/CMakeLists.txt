# The code of docs/games.md: the blocks of each language, joined, are one program.
set(guide "${PROJECT_SOURCE_DIR}/docs/games.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${guide}")

function(guide_program language)
  file(READ "${guide}" rest)
  set(code "")
  while(rest MATCHES "```${language}\n([^`]*)```(.*)")
    string(APPEND code "${CMAKE_MATCH_1}")
    set(rest "${CMAKE_MATCH_2}")
  endwhile()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/guide.${language}")
  file(CONFIGURE OUTPUT "${source}" CONTENT "${code}" @ONLY)
  add_executable(guide_${language} "${source}")
  target_compile_options(guide_${language} PRIVATE -O0)
  add_test(NAME guide.${language} COMMAND guide_${language})
  set_tests_properties(guide.${language} PROPERTIES PASS_REGULAR_EXPRESSION "Solved")
endfunction()

guide_program(cpp)
target_link_libraries(guide_cpp PRIVATE wordcover::wordcover)
wordcover_target_defaults(guide_cpp)

guide_program(c)
target_link_libraries(guide_c PRIVATE wordcover::c)
target_compile_options(guide_c PRIVATE -std=c99 -pedantic-errors -Wall -Wextra)
# Under the sanitizers, the library needs their C++ runtime.
set_target_properties(guide_c PROPERTIES LINKER_LANGUAGE CXX)
