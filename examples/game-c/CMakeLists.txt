# Or without CMake: cc wheel.c $(pkg-config --cflags --libs wordcover)
cmake_minimum_required(VERSION 3.21)
project(wheel LANGUAGES C)

find_package(wordcover 1 REQUIRED)

add_executable(wheel wheel.c)
set_target_properties(wheel PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(wheel PRIVATE wordcover::c)
