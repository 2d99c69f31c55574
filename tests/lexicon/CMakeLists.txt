find_package(Threads REQUIRED)
wordcover_test(lexicon wordcover_lexicon Threads::Threads)
