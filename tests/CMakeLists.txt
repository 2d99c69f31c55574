find_package(doctest REQUIRED)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           WORDCOVER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(test_main PRIVATE -O0)
target_compile_features(test_main PRIVATE cxx_std_20)

# The program test_<name>, from the current folder's sources, linked with the given libraries.
function(wordcover_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE test_main ${ARGN})
  # Test code spends its time in the libraries; optimising it only slows the build.
  target_compile_options(test_${name} PRIVATE -O0)
  wordcover_target_defaults(test_${name})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

file(GLOB_RECURSE suites CONFIGURE_DEPENDS */CMakeLists.txt)
list(REMOVE_ITEM suites "${CMAKE_CURRENT_LIST_FILE}")
list(FILTER suites EXCLUDE REGEX "/node_modules/")
if(WIN32)
  # windows/run tests the program there. The other two are slow to build, and find nothing particular to a platform.
  list(FILTER suites EXCLUDE REGEX "/tests/(cli|fuzz|guide)/CMakeLists.txt$")
endif()
foreach(suite IN LISTS suites)
  get_filename_component(folder "${suite}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()
