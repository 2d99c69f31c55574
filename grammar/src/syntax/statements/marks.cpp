// `mark` and `clue`.
#include <set>

#include "syntax/slot_names.hpp"
#include "syntax/statements.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::syntax {
namespace {

void read_mark(Reader& in, std::size_t /*opening*/) {
  Token key;
  std::uint32_t row = 0;
  std::uint32_t column = 0;
  Parts lines;
  in.read(token::key(key) > token::number(row) > token::comma > token::number(column) > -text_lines(lines));
  const Cell cell{static_cast<int>(row) - 1, static_cast<int>(column) - 1};
  in.spec.marks.push_back({fold_case(key.text), cell, joined(lines, "\n"), in.position});
}

void check_marks(Checker& checker) {
  for (const Mark& mark : checker.spec.marks) {
    checker.need_grid("mark", mark.position);
    check_name(mark.key, is_key_character, mark.position);
    check_text(mark.text, mark.position);
    const Cell cell = mark.cell;
    require(cell.row >= 0 && cell.row < checker.spec.grid->rows && cell.column >= 0 &&
                cell.column < checker.spec.grid->columns,
            "this mark is outside the grid, whose rows and columns count from 1", mark.position);
  }
}

void print_marks(Printer& out) {
  for (const Mark& mark : out.spec.marks)
    out.add("mark " + mark.key + " " + std::to_string(mark.cell.row + 1) + "," +
            std::to_string(mark.cell.column + 1) +
            (mark.text.empty() ? "" : " " + lines_in_quotes(mark.text)));
}

void read_clue(Reader& in, std::size_t /*opening*/) {
  const SlotName slot = read_slot_name(in);
  Parts lines;
  in.read(text_lines(lines));
  in.spec.clues.push_back({slot, joined(lines, "\n"), in.position});
}

void check_clues(Checker& checker) {
  std::set<SlotName> clued;
  for (const Clue& clue : checker.spec.clues) {
    // Its number is not checked against the slots: marks may number a grid in their own way.
    checker.need_grid("clue", clue.position);
    check_number(clue.slot.number, clue.position);
    check_text(clue.text, clue.position);
    const bool slants = clue.slot.slant != SlotName::Slant::none;
    require(slants == (clue.slot.down && checker.spec.hex),
            checker.spec.hex ? "with 'hex', slots run 'across', 'downright' or 'downleft'"
                             : "without 'hex', slots run 'across' or 'down'",
            clue.position);
    if (!clued.insert(clue.slot).second)
      throw Error(name_of(clue.slot) + " already has a clue", clue.position);
  }
}

void print_clues(Printer& out) {
  for (const Clue& clue : out.spec.clues)
    out.add("clue " + name_of(clue.slot) + " " + lines_in_quotes(clue.text));
}

}  // namespace

const Statement kMark{{"mark"}, read_mark, check_marks, print_marks};
const Statement kClue{{"clue"}, read_clue, check_clues, print_clues};

}  // namespace wordcover::syntax
