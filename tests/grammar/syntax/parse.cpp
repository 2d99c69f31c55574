#include <doctest/doctest.h>

#include "../fault.hpp"
#include "wordcover/spec.hpp"
#include "wordcover/text.hpp"

namespace wordcover {
namespace {

std::vector<Letters> givens_of(std::string_view text) {
  const Spec spec = parse_spec(text);
  std::vector<Letters> givens;
  for (const Square& square : spec.grid->squares) givens.push_back(square.given);
  return givens;
}

TEST_CASE("a grid has blocks, givens, choices, labels and a rebus") {
  const Grid grid = *parse_spec("grid {\n #a[ei,o]\n\n 12 12=t (heart) }").grid;
  REQUIRE(grid.rows == 2);
  REQUIRE(grid.columns == 3);
  CHECK(grid.squares[0] == Square{.block = true});
  CHECK(grid.squares[1] == Square{.given = {"A"}});
  CHECK(grid.squares[2] == Square{.choices = {"E", "I", "O"}});
  CHECK(grid.squares[3] == Square{.given = {"T"}, .label = 12});
  CHECK(grid.squares[4] == grid.squares[3]);
  CHECK(grid.squares[5] == Square{.given = {"H", "E", "A", "R", "T"}});
}

TEST_CASE("a size is rows by columns") {
  const Grid grid = *parse_spec("grid 5x8").grid;
  CHECK(grid.rows == 5);
  CHECK(grid.columns == 8);
  CHECK(grid == parse_spec("GRID 5 × 8").grid);
}

TEST_CASE("the language decides where a drawing's letters end, wherever it is stated") {
  CHECK(givens_of("grid { ijs }").size() == 3);
  CHECK(givens_of("grid { ijs }\nlanguage nl") == std::vector<Letters>{{"IJ"}, {"S"}});
  CHECK(givens_of("grid { i js }\nlanguage nl").size() == 3);
  CHECK(givens_of("grid { ñch }\nletters { ñ ch }") == std::vector<Letters>{{"Ñ"}, {"CH"}});
  CHECK(givens_of("grid { 1=ab (7) }") == std::vector<Letters>{{"A"}, {"B"}, {"7"}});
}

TEST_CASE("bars lie to the right of cells and below them, and end slots") {
  const Spec spec = parse_spec("grid 2x4\nbars { .|._ / .... }");
  CHECK(spec.grid->at({0, 1}).bar_right);
  CHECK(spec.grid->at({0, 3}).bar_below);
  std::string names;
  for (const Slot& slot : slots_of(spec))
    names += std::to_string(slot.name.number) + (slot.name.down ? "d" : "a") +
             std::to_string(slot.cells.size()) + " ";
  CHECK(names == "1a2 3a2 4a4 1d2 2d2 3d2 ");
}

TEST_CASE("a run below the shortest slot length gets no number") {
  const std::vector<Slot> slots = slots_of(parse_spec("grid { #.. / ... / ... }\nslots 3.."));
  REQUIRE(slots.size() == 4);
  CHECK(slots[0].name == SlotName{3, false});
  CHECK(slots[2].name == SlotName{1, true});
}

TEST_CASE("every form of range") {
  const auto range = [](const std::string& text) { return parse_spec("pieces " + text).piece_count->value; };
  CHECK(range("3") == Range{3, 3});
  CHECK(range("2..5") == Range{2, 5});
  CHECK(range("2..") == Range{2, Range::kAny});
  CHECK(range("..5") == Range{0, 5});
  CHECK(range("Any") == Range{});
  CHECK(range("1000000000").lo == 1'000'000'000);
}

TEST_CASE("word rules keep their order, counts and routes") {
  const Spec spec = parse_spec(R"(grid 4x4
      place all of { cat } on lines up downleft up
      fill dictionary
      place 2..3 of dictionary on paths king uncrossed revisiting
      place any of dictionary on slots
      spell 1 of dictionary
      tiles "abc"
      repeat any
      minimize words)");
  using Kind = WordRule::Kind;
  REQUIRE(spec.rules.size() == 5);
  CHECK(spec.rules[0].all);
  CHECK(spec.rules[0].directions == std::vector{Direction::up, Direction::downleft});
  CHECK(spec.rules[1] == WordRule{});
  CHECK(spec.rules[2] ==
        WordRule{.kind = Kind::paths, .count = {2, 3}, .king = true, .revisiting = true, .uncrossed = true});
  CHECK(spec.rules[3] == WordRule{.kind = Kind::slots});
  CHECK(spec.rules[4] == WordRule{.kind = Kind::spell, .count = {1, 1}});
  CHECK(spec.repeat->value == Range::kAny);
  CHECK(spec.objective == Objective{false, Objective::Measure::words});
}

TEST_CASE("tiles of one kind add up") {
  const TileBag bag = *parse_spec("tiles { a*3 qu=9 e=1*12 ?=0*2, A } use ..7").tiles;
  CHECK(bag.tiles == std::vector<Tile>{{{"A"}, 1, 4}, {{"Q", "U"}, 9, 1}, {{"E"}, 1, 12}, {{}, 0, 2}});
  CHECK(bag.use == Range{0, 7});
  CHECK(parse_spec("tiles \"a? a-b?\"").tiles->tiles ==
        std::vector<Tile>{{{"A"}, 1, 2}, {{}, 1, 2}, {{"B"}, 1, 1}});
}

TEST_CASE("cover counts whatever the puzzle has") {
  CHECK(parse_spec("cover 2\ngrid 1x2\nfill { ab }").cover_by_words->ranges == std::vector<Range>{{2, 2}});
  const Spec spec = parse_spec("cover { 1..2 # any }\ngrid { .#. }\npiece Dot 2.. turning { a }");
  CHECK_FALSE(spec.cover_by_words);
  CHECK(spec.cover_by_pieces->at(0) == Range{1, 2});
  CHECK(spec.pieces[0].name == "Dot");
  CHECK(spec.pieces[0].copies == Range{2, Range::kAny});
  CHECK(spec.pieces[0].freedom == Piece::Freedom::turning);
}

TEST_CASE("rules for one slot") {
  const Spec spec = parse_spec(R"(grid 3x3
      fill dictionary
      slot 1 across of { cat } where length 3
      slot 2 down where score 60.. and not matches "e.*"
      slot 5 across empty
      distinct 3
      contains "zoo")");
  REQUIRE(spec.slot_rules.size() == 3);
  CHECK(spec.slot_rules[0].set->tests.size() == 1);
  CHECK(spec.slot_rules[1].slot == SlotName{2, true});
  CHECK(spec.slot_rules[1].tests == std::vector<WordTest>{{WordTest::Kind::score, false, {60, Range::kAny}},
                                                          {WordTest::Kind::matches, true, {}, "e.*"}});
  CHECK(spec.slot_rules[2].empty);
  CHECK(spec.distinct->value == 3);
  CHECK(spec.contains->value == Letters{"Z", "O", "O"});
}

TEST_CASE("quotes have two escapes and hide comments") {
  CHECK(parse_spec(R"(title "a \"b\" \\ \w // c" // d)").title == R"(a "b" \ \w // c)");
  CHECK(parse_spec("title \"a “b” c\"").title == "a “b” c");
  CHECK(parse_spec("note Rules {\n \"one\"\n \"two\" }").notes == std::vector<Note>{{"rules", "one\ntwo"}});
}

TEST_CASE("clues and marks") {
  const Spec spec = parse_spec("grid 2x3\nclue 1 down \"Up\"\nmark circle 2,3\nmark shade 1,1 \"red\"");
  CHECK(spec.clues == std::vector<Clue>{{{1, true}, "Up"}});
  CHECK(spec.marks == std::vector<Mark>{{"circle", {1, 2}, ""}, {"shade", {0, 0}, "red"}});
}

TEST_CASE("a spec means the same however it was saved") {
  const std::string clean = "title \"Año\"\nlanguage es\ngrid {\n ñ....\n}\nfill dictionary - { el }\n";
  const auto read = [](std::string bytes) { return parse_spec(decode_text(std::move(bytes), "spec")); };
  const auto with = [&](std::string_view from, std::string_view to) {
    std::string text = clean;
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
      text.replace(at, from.size(), to);
    return text;
  };
  std::string utf16 = "\xFF\xFE";
  for (const char latin1 : with("ñ", "\xF1")) utf16 += {latin1, '\0'};
  for (const std::string& saved :
       {with("\n", "\r\n"), with("\n", "\r"), with("\n", " \t\n\n"), with(" ", "\t"), with(" ", "\u00A0"),
        with(" ñ", " n\u0303"), with("\"Año\"", "“Año”"), with("\"Año\"", "„Año“"), with("\"Año\"", "«Año»"),
        with("...", "…"), with(" - ", " – "), with("fill dictionary", "Fill Dictionary"), with("ñ", "\xF1"),
        "\uFEFF" + clean, clean.substr(0, clean.size() - 1), utf16}) {
    CAPTURE(saved);
    CHECK(read(saved) == read(clean));
  }
}

TEST_CASE("a statement that can have no effect gets a warning") {
  const auto warnings = [](std::string_view text) {
    std::string all;
    static_cast<void>(parse_spec(text, "a", [&](const Diagnostic& doubt) { all += test::placed(doubt); }));
    return all;
  };
  CHECK(warnings("grid 2x2\nfill dictionary\nmaximize score").empty());
  CHECK(warnings("grid 2x2\nfill dictionary\nmaximize tiles") ==
        "3:1: 'tiles' is 0 in every solution of this puzzle");
  CHECK(warnings("grid 2x2\nfill dictionary\npieces 2") == "3:1: there is no 'piece' for this to count");
  CHECK(warnings("grid 2x2").find("nothing is placed") != std::string::npos);
}

}  // namespace
}  // namespace wordcover
