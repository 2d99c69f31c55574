find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

# Each file test_NAME.py is the test cli.NAME.
file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script IN LISTS scripts)
  get_filename_component(module "${script}" NAME_WE)
  string(REGEX REPLACE "^test_" "cli." name ${module})
  if(TARGET wordcover_cli)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${module}
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "WORDCOVER=$<TARGET_FILE:wordcover_cli>")
  endif()
endforeach()
