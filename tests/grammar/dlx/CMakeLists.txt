wordcover_test(dlx wordcover_grammar)
