add_executable(daily_hashes hashes.cpp)
target_link_libraries(daily_hashes PRIVATE wordcover_puzzle)
wordcover_target_defaults(daily_hashes)
add_test(NAME daily COMMAND daily_hashes "${CMAKE_CURRENT_SOURCE_DIR}/pinned.txt")
