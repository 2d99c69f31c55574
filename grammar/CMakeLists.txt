find_package(Boost 1.74 REQUIRED)

wordcover_library(grammar)
target_link_libraries(wordcover_grammar PUBLIC wordcover_cover wordcover_lexicon)
# Spirit is headers only, so those who link the installed library need no Boost.
target_include_directories(wordcover_grammar SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})
