// Reading, refusing and printing what version 2 added.
#include <doctest/doctest.h>

#include "../fault.hpp"
#include "wordcover/internal/meaning.hpp"

namespace wordcover {
namespace {

std::string cells_named(const std::string& cells) {
  const Spec spec =
      parse_spec("grid { ... / .#. / ... }\nregions { a a b / . # b / c c b }\nregion it = " + cells);
  std::string names;
  for (const Cell cell : spec.regions.back().cells) names += name_of(cell) + ' ';
  return names;
}

void check_refused(const std::string& text, const std::string& start) {
  const std::string fault = test::fault_of([&] { return parse_spec(text); });
  INFO(text, "\n", fault);
  CHECK(fault.substr(0, start.size()) == start);
}

TEST_CASE("lists of cells keep their order and skip blocks") {
  CHECK(cells_named("R2C3") == "r2c3 ");
  CHECK(cells_named("r3c2..r2c1") == "r3c2 r3c1 r2c1 ");
  CHECK(cells_named("{ Row 2, column 2\n r1c1 }") == "r2c1 r2c3 r1c2 r3c2 r1c1 ");
  CHECK(cells_named("{ B a }") == "r1c3 r2c3 r3c3 r1c1 r1c2 ");
  CHECK(cells_named("{ }").empty());
}

TEST_CASE("regions of one character need no spaces, and keywords can be names") {
  CHECK(parse_spec("grid 2x3\nregions { aab / c.b }") == parse_spec("grid 2x3\nregions { a a b / c . b }"));
  const Spec spec =
      parse_spec("region row = r1c1\nregion to = r2c2\nlink row to to\nlink { row row 2 } to row\ngrid 2x2");
  CHECK(spec.links[0] == Link{{{0, 0}}, {{1, 1}}});
  CHECK(spec.links[1].from.size() == 3);
}

TEST_CASE("a bad list of cells is refused at its term") {
  const std::string grid = "grid { .. / .# }\n";
  check_refused(grid + "region a = { r1c1 r2c2 }", "2:19: r2c2 is a block");
  check_refused(grid + "region a = r1c1..r3c1", "2:12: r3c1 is outside the grid, which has 2 rows");
  check_refused(grid + "region a = r0c1", "2:12: r0c1 is outside the grid");
  check_refused(grid + "region a = column 3", "2:12: column 3 is outside the grid");
  check_refused(grid + "region a = { row 1 column 1 }", "2:20: this list names r1c1 twice");
  check_refused(grid + "contains \"a\" in top\nregion top = row 1",
                "2:17: no region named 'top' is defined above");
  check_refused(grid + "contains \"a\" in row", "2:17: 'row' needs a number");
  check_refused(grid + "region a = row 1\nregions { . . / A . }", "3:17: the name 'a' is already defined");
  check_refused(grid + "regions { . . / . a }", "2:19: the grid has '#' here");
  check_refused(grid + "region r1c1 = row 1", "2:8: 'r1c1' names a cell");
  check_refused("link r1c1 to r1c2", "1:1: this statement needs a 'grid'");
}

TEST_CASE("what has no meaning together is refused by name") {
  const std::string place = "grid 3x3\nplace 1 of { cat } ";
  check_refused("hex\ngrid 1x2\nbars { | . }", "3:1: 'bars' have no meaning with 'hex'");
  check_refused("hex\ngrid 3x3\ncrisscross", "3:1: 'crisscross' has no meaning with 'hex'");
  check_refused(place + "on lines down\nhex", "2:1: with 'hex', no line runs straight");
  check_refused(place + "on paths knight\nhex", "2:1: 'paths knight' has no meaning with 'hex'");
  check_refused(place + "on paths linked", "2:1: 'paths linked' needs a 'link");
  check_refused(place + "on paths knight uncrossed", "2:36: 'uncrossed' is about diagonal steps");
  check_refused(place + "on lines all revisiting", "2:33: 'revisiting' is for paths only");
  check_refused(place + "on shapes round", "2:30: 'round' is for a track");
  check_refused(place + "along row 1 chained", "2:32: 'chained' has no meaning 'along' a track");
  check_refused(place + "on slots sharing", "2:29: 'sharing' is not for slots");
  check_refused(place + "on slots with from row 1", "2:1: 'with' is not for slots");
  check_refused("grid 3x2\nwrap down across", "2:1: 'wrap across' needs at least 3 columns");
  check_refused("grid 3x3\nhex\nwrap down", "3:1: with 'hex', 'wrap down' needs an even number of rows");
  check_refused("grid { #.. / ... }\nwrap across\nfill { cat }",
                "2:1: the slot through r2c1 and r2c2 closes into a ring");
  check_refused("grid 3x3\nhex\nsymmetric", "3:1: no half turn takes these hexagons");
  check_refused("grid 2x2\nhex\nfill { at }\nslot 1 down empty", "4:1: the grid has no slot 1 down");
  check_refused("grid 2x2\nclue 1 downleft \"?\"", "2:1: without 'hex', slots run");
  check_refused("grid 3x3\nwrap down\nwrap down", "3:1: 'wrap down' may come only once");
  check_refused("symmetric", "1:1: 'symmetric' needs a 'grid'");
}

TEST_CASE("a rebus on a path is refused with the way to write it") {
  check_refused(
      "grid { (qu) i t }\nplace 1 of { quit } on paths king",
      "2:1: a grid with a rebus takes words on slots only; to make 'qu' one letter, add 'letters { qu }'");
}

TEST_CASE("every new statement is printed as it was read") {
  const std::string text = R"(version 2

grid 4x4
hex
wrap across down
symmetric
regions {
  a a . .
  . a b b
  . . . .
  . . . .
}
link a to { row 3 r1c4 }

place all of { cat } on lines all unnested sharing with from b and not to column 2 or inside r1c1..r2c4
place ..2 of dictionary on paths linked revisiting untangled chained
place any of dictionary along { r1c4..r1c2 r2c2 r3c3 } reversible round
place 1 of dictionary on shapes
contains "AB" in b

hide words dictionary
show blocks
clue 1 downleft "Slanting"
)";
  CHECK(to_text(parse_spec(text)) == text);
}

TEST_CASE("a rule's lengths and letters are those of the sets that it names") {
  const Spec spec = parse_spec(
      "grid 2x2\nwords a = dictionary where length 3..6 and within \"tea\"\n"
      "fill a - { eat } where length ..4");
  CHECK(lengths_of(spec, spec.rules[0]) == Range{3, 4});
  CHECK(within_of(spec, spec.rules[0]) == Letters{"T", "E", "A"});
}

TEST_CASE("a grid of version 1 is read with the letters of version 1") {
  CHECK(parse_spec("version 1\nlanguage gl\ngrid { ñ }").grid->squares[0].given == Letters{"N"});
  CHECK(parse_spec("language gl\ngrid { ñ }").grid->squares[0].given == Letters{"Ñ"});
}

TEST_CASE("what is shown is stated, and a name or a kind says it only in an older file") {
  const std::string text =
      "note kind \"crisscross\"\ngrid { ..# / ... }\nwords accepted = { at }\nfill accepted\n";
  for (const std::string version : {"", "version 1\n"}) {
    const Spec older = parse_spec(version + text);
    CHECK_FALSE(display_of(older).lists[0]);
    CHECK_FALSE(display_of(older).black_blocks);
    CHECK(parse_spec(to_text(older)) == older);
  }
  CHECK(display_of(parse_spec("version 2\n" + text)).lists[0]);
  CHECK(display_of(parse_spec("version 2\n" + text)).black_blocks);
  const Display stated = display_of(parse_spec("version 2\nhide words accepted\nhide numbers\n" + text));
  CHECK_FALSE(stated.lists[0]);
  CHECK_FALSE(stated.numbers);
  CHECK(identity_text(parse_spec(text)) == identity_text(parse_spec("version 2\n" + text)));
  check_refused("grid 2x2\nhide words theme", "2:1: there is no word set named 'theme'");
  check_refused("grid 2x2\nhide blocks\nshow blocks", "3:1: an earlier 'show' or 'hide' settles this");
}

}  // namespace
}  // namespace wordcover
