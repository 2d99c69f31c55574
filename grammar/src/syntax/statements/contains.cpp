// `contains`, for the board or `in` some cells.
#include "syntax/cells.hpp"
#include "syntax/statements.hpp"

namespace wordcover::syntax {
namespace {

void read_contains(Reader& in, std::size_t /*opening*/) {
  std::vector<Token> entries;
  std::optional<CellList> among;
  in.read((token::quoted(entries) | block(token::word(entries))) >
          -keyword("in")([&](const Token&) { among = read_cells(in); }));
  if (!among) in.once();
  in.later([entries, among, position = in.position](Finishing& finishing) {
    Letters letters;
    for (const Token& entry : entries)
      for (std::string& letter : some_letters(finishing.language, unquoted(entry), entry.position))
        letters.push_back(std::move(letter));
    if (among) {
      finishing.spec.contains_in.push_back({std::move(letters), among->cells(finishing), position});
    } else {
      finishing.spec.contains = {std::move(letters), position};
    }
  });
}

void check_contains(Checker& checker) {
  const auto check = [&](const Letters& letters, Position position) {
    checker.need_grid("contains", position);
    for (const std::string& letter : letters) checker.check_letters({letter}, position);
  };
  if (checker.spec.contains) check(checker.spec.contains->value, checker.spec.contains->position);
  for (const ContainsRule& rule : checker.spec.contains_in) {
    check(rule.letters, rule.position);
    check_cells(checker.board(), rule.cells, rule.position);
  }
}

std::string contains_text(const Letters& letters, const Language& language) {
  const bool reads_back = !letters.empty() && language.letters(joined(letters)) == letters;
  return "contains " + (reads_back ? in_quotes(joined(letters)) : letters_block(letters));
}

void print_contains(Printer& out) {
  if (out.spec.contains) out.add(contains_text(out.spec.contains->value, out.language));
  for (const ContainsRule& rule : out.spec.contains_in)
    out.add(contains_text(rule.letters, out.language) + " in " +
            cells_text(out.board, out.spec.regions, rule.cells));
}

}  // namespace

const Statement kContains{{"contains"}, read_contains, check_contains, print_contains};

}  // namespace wordcover::syntax
