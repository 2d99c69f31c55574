#include <doctest/doctest.h>

#include "../fault.hpp"
#include "wordcover/spec.hpp"

namespace wordcover {
namespace {

/// Each text must be refused with a message that starts as given.
void check_refusals(std::initializer_list<std::pair<std::string, std::string_view>> cases) {
  for (const auto& refusal : cases) {
    const std::string fault = test::fault_of([&] { return parse_spec(refusal.first); });
    INFO(refusal.first.substr(0, 200), "\n", fault);
    CHECK(fault.substr(0, refusal.second.size()) == std::string(refusal.second));
  }
}

TEST_CASE("a syntax error says what could stand there") {
  check_refusals({
      {"gird 3x3", "1:1: no statement starts with 'gird'; did you mean 'grid'?"},
      {"# a comment", "1:1: no statement starts with '#'; a comment starts with //"},
      {"grid 3", "1:7: expected 'x', not the end of the file"},
      {"grid 3x3 fill dictionary", "1:10: expected the end of the line, not 'fill'"},
      {"grid {\n..\n..", "1:6: this '{' is never closed"},
      {"grid {\n..\n.?\n}", "3:2: expected a cell"},
      {"title \"Año", "1:7: these quotes are not closed on their line"},
      {"grid 3x3\nfill { año=-5 }", "2:12: a number cannot be negative"},
      {"grid 3x3\nfill dictionary where lenght 3",
       "2:23: expected 'not', 'length', 'score', 'matches' or 'within', not 'lenght'; did you mean "
       "'length'?"},
      {"grid 3x3\nplace 1 of dictionary on lines across", "2:32: expected 'all', 'right', "},
      {"grid 3x3\nplace 1 of dictionary\n",
       "2:22: expected '+', '-', 'where', 'on' or 'along', not the end of the line"},
      {"pieces 2...5", "1:8: expected a number or range"},
      {"pieces 2 ..5", "1:10: expected the end of the line"},
      {std::string("grid 1x1\n\0", 10), "2:1: no statement starts with the control character 0"},
  });
}

TEST_CASE("what is said twice is refused the second time") {
  check_refusals({
      {"grid 1x1\n\ngrid 2x2", "3:1: 'grid' may come only once, and line 1 has one"},
      {"maximize score\nminimize words", "2:1: an objective may come only once"},
      {"words a = { b }\nwords A = { c }", "2:7: the name 'a' is already defined"},
      {"words dictionary = { c }", "1:7: the name 'dictionary' is already defined"},
      {"grid 1x1\npiece p { . }\npiece P { . }", "3:1: the name 'P' is already defined"},
      {"grid 1x1\ncover 1\ncover 2 by words", "3:1: the cover by words is already set on line 2"},
      {"tiles { e=1*2 t e=2 }", "1:17: the tile E already has the value 1"},
      {"grid { 1=a 1=b }", "1:12: label 1 already stands for A"},
      {"grid 2x2\nfill { a }\nslot 1 down empty\nslot 1 down of { b }", "4:1: 1 down already has a rule"},
      {"grid 2x2\nclue 1 down \"a\"\nclue 1 down \"b\"", "3:1: 1 down already has a clue"},
  });
}

TEST_CASE("statements that cannot stand together are refused") {
  check_refusals({
      {"fill dictionary", "1:1: 'fill' needs a 'grid'"},
      {"spell 1 of dictionary", "1:1: 'spell' needs 'tiles'"},
      {"piece a { . }", "1:1: 'piece' needs a 'grid'"},
      {"grid 1x1\nfill pets\nwords pets = { cat }", "2:6: no word set named 'pets' is defined above"},
      {"words pets = pets", "1:14: no word set named 'pets'"},
      {"words a = dictionery", "1:11: no word set named 'dictionery' is defined above; did you mean"},
      {"grid {\n ...\n ..\n}", "3:2: this row has 2 cells, but the first has 3"},
      {"grid { .# }\ncover { 1 1 }", "2:11: the grid has '#' here"},
      {"grid 2x1\ncover { 1 }", "2:1: the grid has 2 rows, but this drawing has 1"},
      {"grid 1x2\nfill { a }\npiece a { . }\ncover 1", "4:1: with both words and pieces"},
      {"grid 2x2\ncrisscross\nfill dictionary", "3:1: a crisscross places words only"},
      {"grid 2x2\ncrisscross\nplace 1 of dictionary on lines up", "3:1: a crisscross places words only"},
      {"grid { (ab). }\nplace 1 of dictionary on lines right", "2:1: a grid with a rebus"},
      {"grid 2x2\nfill { a }\nslot 2 across empty",
       "3:1: the grid has no slot 2 across; did you mean 2 down?"},
      {"grid 2x2\nslot 1 across empty", "2:1: 'slot' needs 'fill'"},
      {"grid 2x2\nmark circle 0,1", "2:1: this mark is outside the grid"},
  });
}

TEST_CASE("a value that can mean nothing is refused") {
  check_refusals({
      {"pieces 5..2", "1:8: the range '5..2' runs backwards"},
      {"grid { }", "1:1: the drawing is empty"},
      {"grid { [a-z] }", "1:8: brackets list each letter"},
      {"grid 1x1\npiece a { # }", "2:1: a piece needs at least one square"},
      {"words a = { cat \"!\" }", "1:17: there is no letter in '!'"},
      {"tiles { ?? }", "1:9: a blank is a '?' by itself"},
      {"grid 1x1\nslots 3", "2:7: 'slots' sets the shortest length only"},
      {"version 3", "1:9: this file is in version 3"},
      {"language x", "1:10: "},
      {"letters { ch \"!\" ll }", "1:14: "},
  });
}

TEST_CASE("input past a limit is refused by name") {
  check_refusals({
      {"pieces 1000000001", "1:8: a number may be at most 1000000000"},
      {"pieces 1.." + std::string(50, '9'), "1:8: a number may be at most"},
      {"tiles { a*1000000000 a*1000000000 }", "1:22: there may be at most 1000000000 of the tile A"},
      {"grid 1001x1", "1:6: a grid has from 1 to 1000 rows and columns"},
      {"grid 1x0", "1:8: a grid has from 1 to 1000"},
      {"grid { " + std::string(1001, '.') + " }", "1:1008: a drawing has at most 1000 rows and columns"},
      {"grid { " + std::string(1001, 'a') + " }", "1:8: a drawing has at most 1000 rows and columns"},
      {"words a = " + std::string(100'000, '('), "1:112: parentheses may nest at most 100 deep"},
  });
  CHECK_NOTHROW(static_cast<void>(
      parse_spec("words a = " + std::string(100, '(') + "dictionary" + std::string(100, ')'))));
}

TEST_CASE("an error carries the file's name and the line") {
  try {
    static_cast<void>(parse_spec("title \"ñ\"\nauthor \"ñ\" x\n", "my.puzzle"));
    FAIL("accepted");
  } catch (const Error& error) {
    CHECK(error.diagnostic().file == "my.puzzle");
    CHECK(error.diagnostic().source_line == "author \"ñ\" x");
    CHECK(error.diagnostic().position.column == 12);
  }
}

TEST_CASE("a spec built in code is held to the same rules") {
  const auto refused = [](void (*change)(Spec&)) {
    Spec spec = parse_spec("grid 2x2\nfill dictionary");
    change(spec);
    return test::fault_of([&] { validate(spec); }) != "accepted";
  };
  CHECK_FALSE(refused([](Spec& spec) { spec.grid->squares[0].given = {"A"}; }));
  CHECK(refused([](Spec& spec) { spec.grid->squares[0].given = {"a"}; }));
  CHECK(refused([](Spec& spec) { spec.grid->squares[0] = {.block = true, .label = 1}; }));
  CHECK(refused([](Spec& spec) { spec.grid->squares.pop_back(); }));
  CHECK(refused([](Spec& spec) { spec.rules[0].set.text = "unknown"; }));
  CHECK(refused([](Spec& spec) { spec.rules[0].set.kind = WordSet::Kind::group; }));
  CHECK(refused([](Spec& spec) { spec.rules[0].kind = WordRule::Kind::lines; }));
  CHECK(refused([](Spec& spec) { spec.rules.emplace_back(); }));
  CHECK(refused([](Spec& spec) { spec.cover_by_words = CoverRule{{Range{}, Range{}}}; }));
  CHECK(refused([](Spec& spec) { spec.tiles = TileBag{{{{"A"}}, {{"A"}}}}; }));
}

}  // namespace
}  // namespace wordcover
