// What each square of the board shows.
#include <charconv>

#include "sheet/steps.hpp"

namespace wordcover::draw {
namespace {

using CellKind = ShownCell::Kind;

constexpr std::uint32_t kDefaultShade = 0xdcdfe4;

// A count that is the same in every cell is in the rules instead, unless a solver has to tick it off.
std::string count_at(const std::optional<CoverRule>& cover, int index) {
  if (!cover) return {};
  const Range range = cover->at(index);
  const bool worth_showing =
      cover->ranges.size() > 1 ? range != Range{} : range.lo == range.hi && range.lo > 1;
  return worth_showing ? short_range(range) : "";
}

// Lightened, if need be, so that print and pencil show on it.
std::uint32_t shade_of(std::string_view text) {
  std::uint32_t shade = kDefaultShade;
  if (text.starts_with('#')) text.remove_prefix(1);
  if (text.size() == 6 && text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos)
    std::from_chars(text.data(), text.data() + text.size(), shade, 16);
  return (shade & 0x8000) != 0 ? shade : (shade >> 1 | 0x808080);
}

void apply_marks(const std::vector<std::string>& written, Sheet& sheet) {
  for (const Mark& mark : sheet.spec.marks) {
    ShownCell& cell = sheet.cells[sheet.board.index(mark.cell)];
    if (mark.key == "circle") cell.circled = true;
    if (mark.key == "number") cell.number = mark.text;
    if (mark.key == "shown") cell.letter = written[sheet.board.index(mark.cell)];
    if (mark.key == "omitted" && !sheet.board.has(mark.cell)) cell.kind = CellKind::outside;
    if (mark.key == "shade") cell.shade = shade_of(mark.text);
  }
  for (const Cell cell : sheet.setter.shaped) sheet.cells[sheet.board.index(cell)].circled = true;
}

void find_holes(Sheet& sheet) {
  const Board& board = sheet.board;
  std::vector<Cell> outside;
  for (int index = 0; index < board.size(); ++index) {
    if (sheet.cells[index].kind != CellKind::outside) continue;
    sheet.cells[index].kind = CellKind::hole;
    const Cell square = board.cell(index);
    for (const Direction side : board.sides())
      if (!board.beyond(square, side) || board.crosses_seam(square, side)) outside.push_back(square);
  }
  while (!outside.empty()) {
    const Cell square = outside.back();
    outside.pop_back();
    CellKind& kind = sheet.cells[board.index(square)].kind;
    if (kind != CellKind::hole) continue;
    kind = CellKind::outside;
    for (const Direction side : board.sides()) outside.push_back(board.beyond(square, side).value_or(square));
  }
  // A crossword of hexagons gets its shape from blocks round the edge, and those within are a crossword's.
  if (!board.is_hex() || !fills_slots(sheet.spec)) return;
  for (ShownCell& cell : sheet.cells)
    if (cell.kind == CellKind::hole) cell.kind = CellKind::block;
}

Look look_of(const Sheet& sheet) {
  const Spec& spec = sheet.spec;
  if (!spec.links.empty() && !fills_slots(spec) && spec.pieces.empty()) return Look::discs;
  if (!sheet.lettered) return Look::ruled;
  return sheet.straight && !spec.cover_by_words ? Look::bare : Look::tiles;
}

}  // namespace

void add_cells(const Display& display, Sheet& sheet) {
  const Spec& spec = sheet.spec;
  const std::vector<std::string> written = written_answers(spec);
  sheet.lettered = !spec.rules.empty() && !fills_slots(spec) && spec.pieces.empty() && !spec.crisscross;
  for (int index = 0; index < sheet.board.size(); ++index) {
    const Square& square = spec.grid->squares[index];
    ShownCell& cell = sheet.cells.emplace_back();
    if (square.block) {
      cell.kind = display.black_blocks ? CellKind::block : CellKind::outside;
      continue;
    }
    if (display.givens) cell.letter = written[index];
    sheet.lettered &= !cell.letter.empty();
    if (square.label) cell.number = std::to_string(*square.label);
    cell.choices = joined(square.choices);
    cell.word_count = count_at(spec.cover_by_words, index);
    cell.piece_count = count_at(spec.cover_by_pieces, index);
  }
  sheet.look = look_of(sheet);
  if (sheet.look == Look::ruled) find_holes(sheet);
  if (display.numbers) {
    for (const Slot& slot : sheet.board.slots())
      sheet.cells[sheet.board.index(slot.cells.front())].number = std::to_string(slot.name.number);
  }
  apply_marks(written, sheet);
}

}  // namespace wordcover::draw
