cmake_minimum_required(VERSION 3.21)
project(overlap LANGUAGES CXX)

set(WORDCOVER_URL "" CACHE STRING "Build wordcover from this git URL instead of using an installed copy")
set(WORDCOVER_TAG main CACHE STRING "The tag or commit to build")

if(WORDCOVER_URL)
  include(FetchContent)
  FetchContent_Declare(wordcover GIT_REPOSITORY "${WORDCOVER_URL}" GIT_TAG "${WORDCOVER_TAG}")
  FetchContent_MakeAvailable(wordcover)
else()
  find_package(wordcover 1 REQUIRED)
endif()

add_executable(overlap overlap.cpp)
target_link_libraries(overlap PRIVATE wordcover::wordcover)
