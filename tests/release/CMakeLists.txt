# The test release.NAME builds a program of the first release, which must print what it printed then.
function(release_program name source expected library)
  add_executable(release_${name} ${source})
  target_link_libraries(release_${name} PRIVATE ${library})
  target_compile_options(release_${name} PRIVATE -O0)
  # The sanitizers' runtime for C++ comes only with its linker.
  if(CMAKE_C_FLAGS MATCHES "-fsanitize")
    set_target_properties(release_${name} PROPERTIES LINKER_LANGUAGE CXX)
  endif()
  wordcover_target_defaults(release_${name})
  add_test(NAME release.${name}
           COMMAND ${CMAKE_COMMAND} -DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR} -DPROGRAM=$<TARGET_FILE:release_${name}>
                   -DEXPECTED=${CMAKE_CURRENT_SOURCE_DIR}/expected/${expected}.txt
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/same_output.cmake
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/stored")
  add_dependencies(test_release release_${name})
endfunction()

add_custom_target(test_release)
release_program(stored_files stored_files.cpp stored_files wordcover::wordcover)
release_program(engine engine.cpp engine wordcover::cover)
release_program(library library.cpp library wordcover::wordcover)
release_program(c_source interface.c interface wordcover::c)
release_program(c_binary interface.c interface wordcover::c)
target_include_directories(release_c_binary BEFORE PRIVATE stored/include)
