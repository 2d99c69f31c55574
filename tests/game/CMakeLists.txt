wordcover_test(game wordcover_formats)
target_sources(test_game PRIVATE ../compile/random_spec.cpp ../compile/random_spec_2.cpp)
