find_package(Threads REQUIRED)
wordcover_test(lexicon wordcover_lexicon Threads::Threads)
target_compile_definitions(test_lexicon PRIVATE
                           WORDCOVER_HAS_USUAL_LANGUAGES=$<STREQUAL:$<JOIN:${WORDCOVER_BUILT_IN_LANGUAGES},+>,en+es+nl>)
