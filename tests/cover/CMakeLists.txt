wordcover_test(cover wordcover::cover)
# The reference search is the slow part of this suite.
target_compile_options(test_cover PRIVATE -O1)
