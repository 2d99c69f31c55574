// SET and the tests after `where`: read, checked and printed.
#pragma once

#include "syntax/checker.hpp"
#include "syntax/printer.hpp"
#include "syntax/reader.hpp"

namespace wordcover::syntax {

[[nodiscard]] WordSet read_set(Reader& in, std::size_t depth = 0);
/// What follows `where`.
[[nodiscard]] std::vector<WordTest> read_tests(Reader& in);

void check_set(const Checker& checker, const WordSet& set, std::size_t depth = 1);
void check_tests(const std::vector<WordTest>& tests);

[[nodiscard]] std::string set_text(const WordSet& set);
/// With a space and `where` before them, if there are any.
[[nodiscard]] std::string tests_text(const std::vector<WordTest>& tests);

}  // namespace wordcover::syntax
