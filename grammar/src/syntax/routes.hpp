// What follows the set in a `place` rule: its routes, their keywords and the tests after `with`.
#pragma once

#include "syntax/checker.hpp"
#include "syntax/printer.hpp"
#include "syntax/reader.hpp"

namespace wordcover::syntax {

/// For the last rule of the spec.
void read_routes(Reader& in);
/// For a rule of any kind.
void check_routes(Checker& checker, const WordRule& rule);
[[nodiscard]] std::string routes_text(const Printer& out, const WordRule& rule);

}  // namespace wordcover::syntax
