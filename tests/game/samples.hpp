// Small puzzles, of every kind of statement that a player meets.
#pragma once

#include <array>
#include <string_view>

#include "wordcover/wordcover.hpp"

namespace samples {

inline constexpr std::string_view kOverlap = R"(grid { c a t / o r e / # d s }
words w = { cat, car, cod, red, tea, are, care, core, cord, rate, tear, dear, reds, cart, orca }
place 1 of w where length 3 on paths king
place 2 of w where length 4 on paths king
cover { 2 2 1 / 1 2 1 / # 1 1 })";

inline constexpr std::string_view kFillIn = R"(grid { ..... / .#.#. / .#... / ...## }
place all of { ant, dot, rat, goat, toad, tiger } on slots)";

inline constexpr std::string_view kCrossword = R"(grid { ... / .#. / ... }
fill { cat, cot, cow, toe, tie, web, woe, wet, tab, tot, bee, cab })";

inline constexpr std::string_view kCodeword = R"(grid { 1 2 3 / 4 # 5 / 3 2 6 }
fill { cat, cot, cut, tan, tab, ten, tin, tub, bat, bit, bet, tar, top, tap })";

inline constexpr std::string_view kAnagram = R"(tiles { th t h in i n e }
spell any of { thin, hint, the, then, tin, hen, net, nth, thine, in, hit })";

inline constexpr std::string_view kJigsaw = R"(grid 2x3
piece A { ca }
piece B { t / e }
piece C { ar }
fill { cat, are, ca, ar, te, ac, ra, art, cae })";

inline constexpr std::string_view kTiling = R"(grid { a p p r a / e l p e b / l e a n a / m o n a n }
place any of { apple, banana, lemon, lime, melon, orange, pear, plum } on paths king uncrossed
cover 1)";

inline constexpr std::string_view kBestHand = R"(tiles { qu=9 i=2 t=3 e=2 z=14 } use ..4
spell 1..2 of { quit, quite, quiz, tie, it, zit }
maximize tiles)";

inline constexpr std::array<std::string_view, 31> kAll{
    kOverlap,
    kFillIn,
    kCrossword,
    kCodeword,
    kAnagram,
    kJigsaw,
    kTiling,
    kBestHand,
    "grid { l e v e l / o y a y t / n e t e s }\nplace all of { level, eye, set } on lines all",
    "grid 5x5\nplace all of { red, green, gold } on lines right down\ncrisscross",
    "grid 3x3\ntiles \"catoe\"\nplace any of { cat, toe, cot, tea, at, to } on lines right down\ncrisscross",
    "grid 1x4\ntiles { n o*2 t ?=0 } use 4\nfill { noon, toot, onto, note, tune }",
    "grid { w.. / ... }\nplace all of { word, row } on paths orthogonal",
    "grid 2x2\nplace all of { banana } on paths king revisiting",
    "grid 2x4\npiece domino any turning { .. }\npiece L ..2 flipping { .. / .# }",
    "grid 2x3\npiece dot any { . }\npiece bar any turning { .. }\nminimize pieces",
    "grid 1x2\npiece D turning { a. }",
    "tiles \"teamteam?\" use 8\nspell any of { team, mate, meat, tame }\nrepeat any",
    "language nl\ngrid { .... / #.#. }\nfill { rijst, lijst, wijn, ijs, ijl, te, nu, tijd, prijs }",
    "grid { (heart) . / . # }\nfill { hearts, hearth, hearty }",
    "grid 2x3\nplace any of { at, cat, to } on lines right down\nmaximize letters",
    "grid { c a t / o r e }\nhex\nplace any of { cat, car, ore, are, core, rate, to } on paths king\ncover "
    "1..2",
    "grid { a t c / g d o }\nwrap across\nplace all of { cat, dog } on lines right",
    "grid 2x2\nfill { at, to, an, no, on, ta }\ncontains \"at\" in row 1\ncontains \"o\" in r2c1..r2c2",
    "grid { 1 2 / 2 3 }\nlabels loose\nfill { at, to, tt, aa }\nrepeat any",
    "grid 1x6\nplace any of { war, ton, raw, not, at, on } along row 1\n"
    "place any of { war, ton, raw, not, at, on } along r1c6..r1c1",
    "grid { c a d / t o g }\nplace any of { cat, dog, cot, ado, cad, tog } on shapes\ncover 1",
    "grid { a t / e n }\nlink row 1 to row 2\nplace ..3 of { ten, net, nae, an, et, tea, nt } on paths "
    "linked chained\ncover 1..",
    "grid { h e a r t }\nplace 2 of { heart, hear, ear, art } on lines right unnested",
    "grid { c . . / . . a / t . . }\nplace all of { cat } on paths knight with from r1c1",
    "grid 3x3\nplace 1.. of { aa, aba } on lines right down\ncrisscross\nsymmetric",
};

inline wordcover::Puzzle load(std::string_view text) { return wordcover::Puzzle::parse(text); }

inline wordcover::Move across(int row, int column, const std::string& word) {
  std::vector<wordcover::Cell> cells;
  for (std::size_t i = 0; i < word.size(); ++i) cells.push_back({row, column++});
  return wordcover::Move::trace(cells, word);
}

}  // namespace samples
