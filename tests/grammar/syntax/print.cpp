#include <doctest/doctest.h>

#include "../fault.hpp"
#include "wordcover/internal/random.hpp"
#include "wordcover/spec.hpp"

namespace wordcover {
namespace {

TEST_CASE("text in the printer's own layout comes back unchanged") {
  const std::string text = R"(version 1
title "A \"big\" one"
author "Nobody"
note rules {
  "First"
  "Second"
}
language nl
letters { ñ }

grid {
  # IJ  [AE]
  1 2=Ñ (HART)
}
bars {
  . | .
  . . .
}
cover {
  #   1   2..
  ..3 any 0
} by words
cover ..1 by pieces
tiles { A*3 QU=9 ?=0*2 } use ..7
piece L 2 flipping { A . / . # }
pieces 1..

words pets = { cat, dog=60, "ice cream" }
slots 2..
place all of pets on slots
fill "my words.txt" + (dictionary where score 60..) - pets where not matches "\d.*"
spell 1..2 of pets where within "garden" and length 3
slot 3 across where score 70..
slot 1 down empty
repeat 2
distinct 4
contains { I J }
maximize tiles

mark circle 1,2
clue 3 across "A clue"
)";
  CHECK(to_text(parse_spec(text)) == text);
}

/// Makes specs in code, with the texts and shapes that are hardest to print. Some are not valid.
class SpecMaker {
 public:
  explicit SpecMaker(std::uint64_t seed) : random_(seed) {}

  Spec make() {
    Spec spec{.title = text(), .author = text() + (chance(4) ? "\n" + text() : "")};
    if (chance(2)) spec.language.value = "nl";
    spec.added_letters = {"ch", "ñ"};
    spec.sets.push_back({"where", set(2)});
    spec.grid = grid(false);
    for (std::uint32_t n = below(3); n > 0; --n) spec.rules.push_back(rule());
    if (chance(4)) spec.slot_rules.push_back({{1, chance(2)}, set(1), tests()});
    if (chance(2)) spec.cover_by_words = CoverRule{{range()}};
    if (chance(3)) spec.cover_by_pieces = CoverRule{{range()}};
    if (chance(3)) spec.contains = {{letter(), letter(), letter()}, {}};
    if (chance(3)) spec.repeat = {range().hi, {}};
    if (chance(3)) spec.pieces.push_back({"any", range(), Piece::Freedom(below(3)), grid(true)});
    if (chance(3)) spec.objective = Objective{chance(2), Objective::Measure(below(5))};
    if (chance(3)) spec.marks.push_back({"a-b", {0, 0}, text()});
    spec.tiles = TileBag{{{{letter()}, below(3), below(3)}, {{"Q", letter()}}, {{}, below(3), 2}}};
    return spec;
  }

 private:
  std::uint32_t below(std::uint32_t n) { return static_cast<std::uint32_t>(random_.below(n)); }
  bool chance(std::uint32_t one_in) { return below(one_in) == 0; }
  std::string pick(std::initializer_list<const char*> texts) {
    return texts.begin()[below(static_cast<std::uint32_t>(texts.size()))];
  }
  std::string letter() { return pick({"A", "C", "H", "CH", "I", "J", "Ñ", "7", "語"}); }

  std::string text() {
    std::string made;
    for (std::uint32_t n = below(4); n > 0; --n)
      made += pick({"a", "é", " ", "\\", "\"", "“", "//", "}", "=", ",", "*", "?", "…", "\t", "1"});
    return made;
  }

  Range range() {
    const std::uint32_t lo = below(3);
    return {lo, chance(3) ? Range::kAny : lo + below(2)};
  }

  std::vector<WordTest> tests() {
    std::vector<WordTest> made;
    while (chance(3)) {
      WordTest& test = made.emplace_back(WordTest{WordTest::Kind(below(4)), chance(2)});
      if (test.kind < WordTest::Kind::matches) {
        test.range = range();
      } else {
        test.text = text();
      }
    }
    return made;
  }

  WordSet set(std::uint32_t depth) {
    WordSet made{.kind = WordSet::Kind(below(depth > 0 ? 4 : 3)), .tests = tests()};
    if (made.kind == WordSet::Kind::file) made.text = "f" + text();
    while (made.kind == WordSet::Kind::list && !chance(4))
      made.words.push_back({text() + "w" + text(), 49 + below(3)});
    while (made.kind == WordSet::Kind::group && (made.terms.empty() || chance(2)))
      made.terms.emplace_back(set(depth - 1)).subtracted = chance(2);
    if (!made.terms.empty()) made.terms[0].subtracted = false;
    return made;
  }

  Grid grid(bool of_piece) {
    Grid made{1 + static_cast<int>(below(3)), 1 + static_cast<int>(below(3))};
    made.squares.resize(made.rows * made.columns);
    for (Square& square : made.squares) {
      const std::uint32_t kind = below(of_piece ? 3 : 8);
      square.block = kind == 0;
      if (kind == 1 || kind == 3) square.given = {letter()};
      if (kind == 3) square.label = 100 + static_cast<std::uint32_t>(&square - made.squares.data());
      if (kind == 4) square.label = below(12);
      if (kind == 5) square.choices = {"C", "H", "I", "J"};
      if (kind == 6 && chance(4)) square.given = {"B", letter()};
      square.bar_right = !of_piece && chance(9);
      square.bar_below = !of_piece && chance(9);
    }
    return made;
  }

  WordRule rule() {
    WordRule made{.kind = WordRule::Kind(below(5)), .set = set(2)};
    if (made.kind == WordRule::Kind::fill) return made;
    made.all = chance(3);
    if (!made.all) made.count = range();
    if (made.kind == WordRule::Kind::lines) made.directions = {Direction(4 + below(4)), Direction(below(4))};
    if (made.kind == WordRule::Kind::paths)
      for (bool* flag : {&made.king, &made.revisiting, &made.uncrossed}) *flag = chance(2);
    return made;
  }

  Random random_;
};

TEST_CASE("a valid spec built in code prints as text that parses back to it") {
  int valid = 0;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    const Spec spec = SpecMaker(seed).make();
    if (test::fault_of([&] { validate(spec); }) != "accepted") continue;
    ++valid;
    const std::string text = to_text(spec);
    INFO("seed ", seed, "\n", text);
    REQUIRE(parse_spec(text) == spec);
  }
  CHECK(valid > 1000);
}

}  // namespace
}  // namespace wordcover
