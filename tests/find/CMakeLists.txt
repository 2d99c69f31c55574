wordcover_test(find wordcover_puzzle)
# These tests start the scout at once, which only the engine's own headers allow.
target_include_directories(test_find PRIVATE "${PROJECT_SOURCE_DIR}/cover/src")
target_sources(test_find PRIVATE ../compile/brute_force.cpp)
