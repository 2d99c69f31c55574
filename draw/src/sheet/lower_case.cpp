#include "sheet/sheet.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::draw {

void put_in_lower_case(Sheet& sheet) {
  const auto lower = [&](std::string& text) { text = in_small_letters(text, sheet.spec.language.value); };
  const auto lower_each = [&](Letters& letters) {
    for (std::string& letter : letters) lower(letter);
  };
  sheet.lower_case = true;
  for (ShownCell& cell : sheet.cells) {
    lower(cell.letter);
    lower(cell.choices);
  }
  for (Zone& zone : sheet.features.zones)
    if (zone.kind == Zone::Kind::cage) lower(zone.label);
  for (LineLetters& line : sheet.features.lines) lower_each(line.letters);
  for (WordGroup& group : sheet.lists)
    for (ShownWord& word : group.words) lower(word.text);
  lower_each(sheet.wheel);
  lower_each(sheet.alphabet);
  for (Piece& piece : sheet.spec.pieces)
    for (Square& square : piece.shape.squares) lower_each(square.given);
  if (sheet.spec.tiles)
    for (Tile& tile : sheet.spec.tiles->tiles) lower_each(tile.letters);

  for (Route& route : sheet.routes) lower(route.word);
  for (Letters& word : sheet.message) lower_each(word);
  if (!sheet.answer) return;
  for (Letters& row : sheet.answer->grid) lower_each(row);
  for (UsedWord& word : sheet.answer->words) {
    lower(word.word);
    lower_each(word.tiles);
  }
}

}  // namespace wordcover::draw
