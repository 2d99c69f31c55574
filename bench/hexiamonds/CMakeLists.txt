# Building this target times the count of O'Beirne's hexagon, and fails unless it is Knuth's 124,519.
add_custom_target(bench_hexiamonds
                  COMMAND "${CMAKE_COMMAND}" -E time $<TARGET_FILE:example_hexiamonds> count > count.txt
                  COMMAND "${CMAKE_COMMAND}" -E cat count.txt
                  COMMAND grep -q "^124519 solutions" count.txt
                  DEPENDS example_hexiamonds USES_TERMINAL VERBATIM)
