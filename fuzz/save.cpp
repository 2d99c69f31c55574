// Restores the input as a saved game: as it is, and as the moves of a save whose checksum is right.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

#include "wordcover/game.hpp"
#include "wordcover/internal/random.hpp"

namespace {

using namespace wordcover;

std::vector<Game> games_of_each_move() {
  std::vector<Game> games;
  for (const char* text : {
           "grid { 1 2 3 / 4 # 5 / 3 2 6 }\nfill { cat, cot, cut, tan, tab, ten, tin, tub, bat, bit }",
           "grid { c a t / o r e }\nplace 2 of { cat, car, core, rate } on paths king uncrossed\ncover ..2",
           "tiles { th t h in i n ? } use any\nspell 1..2 of { thin, hint, tin, in }",
           "grid 2x3\npiece A turning { ca }\npiece B any turning { .. }",
           "grid 3x3\ntiles \"catoe\"\nplace any of { cat, toe, at } on lines right down\ncrisscross",
       })
    games.emplace_back(Puzzle::parse(text));
  return games;
}

std::string sealed(const std::string& text) {
  std::uint64_t checksum = 0;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream fields(line);
    std::string plain;
    for (std::string field; fields >> field;) plain += (plain.empty() ? "" : " ") + field;
    if (!plain.empty()) checksum = hash_text(checksum, plain);
  }
  char end[32];
  std::snprintf(end, sizeof end, "\nend %016llx\n", static_cast<unsigned long long>(checksum));
  return text + end;
}

void try_save(Game& game, const std::string& text) {
  const std::string empty = game.save();
  try {
    game.restore(text);
  } catch (const Error&) {
    if (game.save() != empty) std::abort();
    return;
  }
  const std::vector<Move> moves = game.moves();
  game.restore(game.save());
  if (game.moves() != moves) std::abort();
  if (const Advice advice = game.hint(); advice.hint && !game.check(advice.hint->move)) std::abort();
  while (game.undo()) continue;
  if (!game.moves().empty()) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static std::vector<Game> games = games_of_each_move();
  const std::string input(data, data + size);
  try_save(games.front(), input);
  for (Game& game : games) {
    const std::string empty = game.save();
    const std::string head = empty.substr(0, empty.rfind("end "));
    game.restore(sealed(head));  // Throws if `sealed` has fallen behind the format.
    try_save(game, sealed(head + input));
  }
  return 0;
}
