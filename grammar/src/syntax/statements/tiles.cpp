// `tiles`.
#include <map>
#include <set>

#include "syntax/statements.hpp"

namespace wordcover::syntax {
namespace {

/// Text whose every letter is a tile, or else the letters of one tile.
struct TileEntry {
  std::string text;
  Position position;
  bool one_tile = false;
  std::uint32_t value = 1;
  std::uint32_t count = 1;
};

std::vector<Letters> tile_faces(const Language& language, const TileEntry& entry) {
  const std::string_view text = entry.text;
  if (entry.one_tile) {
    if (text == "?") return {Letters{}};
    if (text.find('?') != std::string_view::npos)
      throw Error("a blank is a '?' by itself; write several as ?*2", entry.position);
    return {some_letters(language, text, entry.position)};
  }
  std::vector<Letters> faces;
  for (std::size_t start = 0;;) {
    const std::size_t blank = text.find('?', start);
    for (std::string& letter : language.letters(text.substr(start, blank - start)))
      faces.push_back({std::move(letter)});
    if (blank == std::string_view::npos) return faces;
    faces.emplace_back();
    start = blank + 1;
  }
}

std::vector<Tile> tiles_of(const Language& language, const std::vector<TileEntry>& entries) {
  std::vector<Tile> tiles;
  std::map<Letters, std::size_t> places;
  for (const TileEntry& entry : entries) {
    for (const Letters& face : tile_faces(language, entry)) {
      const auto [place, is_new] = places.emplace(face, tiles.size());
      if (is_new) tiles.push_back({face, entry.value, 0});
      Tile& tile = tiles[place->second];
      const std::string name = face.empty() ? "?" : joined(face);
      if (tile.value != entry.value)
        throw Error("the tile " + name + " already has the value " + std::to_string(tile.value),
                    entry.position);
      tile.count += entry.count;
      if (tile.count > kMaxNumber)
        throw Error("there may be at most " + std::to_string(kMaxNumber) + " of the tile " + name,
                    entry.position);
    }
  }
  return tiles;
}

void read_tiles(Reader& in, std::size_t /*opening*/) {
  in.once();
  TileBag& bag = in.spec.tiles.emplace(TileBag{.position = in.position});
  std::vector<TileEntry> entries;
  const auto text = [&](const Token& letters) { entries.push_back({unquoted(letters), letters.position}); };
  const auto tile = [&](const Token& letters) {
    entries.push_back({unquoted(letters), letters.position, true});
  };
  const auto value = [&](const Token& number) { entries.back().value = number_of(number); };
  const auto count = [&](const Token& number) { entries.back().count = number_of(number); };
  const auto use = [&](const Token& range) { bag.use = range_of(range); };
  const auto entry =
      token::tile(tile) > -(token::equals > token::number(value)) > -(token::star > token::number(count));
  in.read((token::quoted(text) | block(entry)) > -(keyword("use") > token::range(use)));
  in.later([read = std::move(entries)](Finishing& finishing) {
    finishing.spec.tiles->tiles = tiles_of(finishing.language, read);
  });
}

void check_tiles(Checker& checker) {
  if (!checker.spec.tiles) return;
  const TileBag& bag = *checker.spec.tiles;
  std::set<Letters> faces;
  for (const Tile& tile : bag.tiles) {
    checker.check_letters(tile.letters, bag.position);
    check_number(tile.value, bag.position);
    check_number(tile.count, bag.position);
    require(faces.insert(tile.letters).second, "a kind of tile is listed twice", bag.position);
  }
  if (bag.use) check_range(*bag.use, bag.position);
}

std::string tiles_text(const TileBag& bag) {
  Parts entries;
  for (const Tile& tile : bag.tiles)
    entries.push_back((tile.letters.empty() ? "?" : bare_or_quoted(joined(tile.letters))) +
                      (tile.value == 1 ? "" : "=" + std::to_string(tile.value)) +
                      (tile.count == 1 ? "" : "*" + std::to_string(tile.count)));
  return "tiles " + list_block(entries) + (bag.use ? " use " + range_text(*bag.use) : "");
}

void print_tiles(Printer& out) {
  if (out.spec.tiles) out.add(tiles_text(*out.spec.tiles));
}

}  // namespace

const Statement kTiles{{"tiles"}, read_tiles, check_tiles, print_tiles};

}  // namespace wordcover::syntax
