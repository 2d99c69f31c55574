// `symmetric` and `symmetric mirror`.
#include "syntax/statements.hpp"

namespace wordcover::syntax {
namespace {

void read_symmetric(Reader& in, std::size_t /*opening*/) {
  bool mirror = false;
  in.read(-keyword("mirror")(mirror));
  in.once(mirror ? "'symmetric mirror'" : "'symmetric'");
  (mirror ? in.spec.symmetric_mirror : in.spec.symmetric) = in.position;
}

void check_symmetric(Checker& checker) {
  if (const std::optional<Position> stated = checker.spec.symmetric) {
    checker.need_grid("symmetric", *stated);
    require(checker.board().half_turn().has_value(),
            "no half turn takes these hexagons onto each other; add a row, or shape the board with '#'",
            *stated);
  }
  if (const std::optional<Position> stated = checker.spec.symmetric_mirror) {
    checker.need_grid("symmetric mirror", *stated);
    require(checker.board().mirror().has_value(),
            "no mirror takes these hexagons onto each other; end rows 2, 4, ... with '#'", *stated);
  }
}

void print_symmetric(Printer& out) {
  if (out.spec.symmetric) out.add("symmetric");
  if (out.spec.symmetric_mirror) out.add("symmetric mirror");
}

}  // namespace

const Statement kSymmetric{{"symmetric"}, read_symmetric, check_symmetric, print_symmetric};

}  // namespace wordcover::syntax
