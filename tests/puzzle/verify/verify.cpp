#include "wordcover/internal/verify.hpp"

#include <doctest/doctest.h>

#include "wordcover/json.hpp"

namespace wordcover {
namespace {

/// "00 12" is the cells [0,0] and [1,2].
std::vector<Cell> cells_of(std::string_view digits) {
  std::vector<Cell> cells;
  for (std::size_t at = 0; at < digits.size(); at += 3)
    cells.push_back({digits[at] - '0', digits[at + 1] - '0'});
  return cells;
}

UsedWord on(std::string word, std::string_view cells) { return {std::move(word), 0, cells_of(cells)}; }
UsedWord from(std::string word, Letters tiles) { return {std::move(word), 0, {}, std::move(tiles)}; }

/// "valid", or the rule, its line and the message.
std::string verdict(const std::string& text, const Solution& answer) {
  const Spec spec = parse_spec(text);
  const std::optional<Violation> fault = verify(spec, WordSets(spec, {}, {}), answer);
  return fault ? fault->rule + " " + std::to_string(fault->position.line) + ": " + fault->message : "valid";
}

std::string of_words(const std::string& text, std::vector<UsedWord> words) {
  return verdict(text, {.words = std::move(words)});
}

std::string of_pieces(const std::string& text, std::vector<UsedPiece> pieces) {
  return verdict(text, {.pieces = std::move(pieces)});
}

std::vector<UsedWord> square() {
  return {on("AT", "00 01"), on("NO", "10 11"), on("AN", "00 10"), on("TO", "01 11")};
}

TEST_CASE("every slot holds one word of the set, and crossing words agree") {
  const std::string spec = "grid 2x2\nfill { at no an to so }\n";
  CHECK(of_words(spec, square()) == "valid");
  CHECK(of_words(spec, {on("at", "00 01")}) == "fill 2: 3 across holds no word");
  CHECK(of_words(spec, {on("ox", "00 01")}) == "fill 2: OX is not in the word set");
  CHECK(of_words(spec, {on("at", "01 00")}) == "fill 2: AT does not lie on a slot");
  CHECK(of_words(spec, {on("at", "01 02")}) == "grid 1: AT lies on r1c3, which is outside the grid");
  CHECK(of_words(spec, {on("at", "00 01"), on("so", "00 10")}) ==
        "grid 1: SO puts S in r1c1, which already holds A");
}

TEST_CASE("a violation names its cell") {
  const Spec spec = parse_spec("grid { . x }\nfill { at }");
  CHECK(verify(spec, WordSets(spec, {}, {}), {.words = {on("at", "00 01")}})->cell == Cell{0, 1});
}

TEST_CASE("cells keep their givens, choices and labels") {
  const std::string fill = "\nfill { at no an to }";
  CHECK(of_words("grid { a [st] / 1 2 }" + fill, square()) == "valid");
  CHECK(of_words("grid { i. / .. }" + fill, square()) == "grid 1: AT puts A in r1c1, which is given as I");
  CHECK(of_words("grid { [io]. / .. }" + fill, square()) ==
        "grid 1: AT puts A in r1c1, which allows only IO");
  CHECK(of_words("grid { 1. / .1 }" + fill, square()) == "grid 1: label 1 is O at r2c2, but A elsewhere");
  CHECK(of_words("grid { 1 2 }\nfill { aa }", {on("aa", "00 01")}) ==
        "grid 1: label 2 is A at r1c2, but so is label 1");
}

TEST_CASE("fill accepts a given word that is in no set, at no score") {
  CHECK(of_words("grid { zq }\nfill { at }", {on("zq", "00 01")}) == "valid");
  CHECK(of_words("grid { zq }\nfill { at }", {{"zq", 50, cells_of("00 01")}}) ==
        "words 0: ZQ scores 0, not 50");
  CHECK(of_words("grid { zq }\nplace any of { at } on slots", {on("zq", "00 01")}) != "valid");
}

TEST_CASE("a rebus holds several letters, and a bar ends a slot") {
  CHECK(of_words("grid { (ear) . }\nfill { earn }", {on("earn", "00 01")}) == "valid");
  CHECK(of_words("grid { (ear) . }\nfill { at }", {on("at", "00 01")}) ==
        "words 0: AT has 2 letters, but its cells hold 4");
  const std::string barred = "grid 1x4\nbars { .|.. }\n";
  CHECK(of_words(barred + "fill { at no }", {on("at", "00 01"), on("no", "02 03")}) == "valid");
  CHECK(of_words(barred + "place 1 of { at } on lines right", {on("at", "01 02")}) ==
        "bars 1: AT crosses the bar between r1c2 and r1c3");
}

TEST_CASE("rules for one slot") {
  const std::string spec = "grid 2x2\nfill { at no an to=60 }\n";
  CHECK(of_words(spec + "slot 2 down where score 60..", square()) == "valid");
  CHECK(of_words(spec + "slot 1 down where score 60..", square()) ==
        "slot 3: 1 down cannot hold AN: it fails the slot's tests");
  CHECK(of_words(spec + "slot 1 down of { ax }", square()) ==
        "slot 3: 1 down cannot hold AN: that is not in its word set");
  CHECK(of_words(spec + "slot 1 down empty", square()) ==
        "slot 3: 1 down cannot hold AN: it must stay empty");
  const std::string region = "grid { .. / .# }\nfill { at an no }\nslot 1 down empty";
  CHECK(of_words(region, {on("no", "00 01")}) == "valid");
  CHECK(of_words("grid { .. / x# }\nfill { ax no }\nslot 1 down empty", {on("no", "00 01")}) ==
        "slot 3: no word is left that fits 1 down");
}

TEST_CASE("how many words there are, and how often each comes") {
  const std::vector<UsedWord> twice{on("at", "00 01"), on("at", "10 11")};
  const auto spec = [](const std::string& count) {
    return "grid 2x2\nplace " + count + " of { at no } on lines all\n";
  };
  CHECK(of_words(spec("2") + "repeat 2", twice) == "valid");
  CHECK(of_words(spec("2"), twice) == "repeat 0: AT is used twice, but may be used at most once");
  CHECK(of_words(spec("3..") + "repeat any", twice) ==
        "place 2: the number of words is 2, but must be at least 3");
  CHECK(of_words(spec("all") + "repeat 2", twice) ==
        "place 2: AT is used twice, but 'all' uses each word once");
  CHECK(of_words(spec("all"), {twice[0]}) == "place 2: NO is missing");
  CHECK(of_words(spec("any"), {}) == "valid");
}

TEST_CASE("a word in two rules belongs to the first, and fill comes last") {
  CHECK(of_words("grid 1x2\nfill { at }\nplace 0 of { at } on slots", {on("at", "00 01")}) ==
        "place 3: the number of words is 1, but must be exactly 0");
}

TEST_CASE("a palindrome's route and its reverse are one placement") {
  const std::string spec = "grid 1x3\nplace any of { eve } on lines left\nrepeat 2";
  CHECK(of_words(spec, {on("eve", "00 01 02")}) == "valid");
  CHECK(of_words(spec, {on("eve", "00 01 02"), on("eve", "02 01 00")}) ==
        "words 0: EVE is placed twice on the same route");
}

TEST_CASE("lines and paths have their shapes") {
  const auto route = [](const std::string& routes, std::string_view cells) {
    return of_words("grid 3x3\nplace 1 of { aha } on " + routes, {on("aha", cells)});
  };
  CHECK(route("lines downleft", "02 11 20") == "valid");
  CHECK(route("lines right", "00 10 20") == "place 2: AHA runs in a direction that is not allowed");
  CHECK(route("lines all", "00 01 11") == "place 2: AHA bends at r1c2");
  CHECK(route("paths king", "00 11 12") == "valid");
  CHECK(route("paths orthogonal", "00 11 12") == "place 2: AHA steps diagonally to r2c2");
  CHECK(route("paths king", "00 02 12") == "place 2: AHA goes from r1c1 to r1c3, which are not neighbours");
  CHECK(route("paths king", "00 11 00") == "place 2: AHA comes back to r1c1");
  CHECK(route("paths king revisiting uncrossed", "00 11 00") == "valid");
}

TEST_CASE("diagonals cross only where a rule lets them") {
  const std::vector<UsedWord> cross{on("at", "00 11"), on("no", "01 10")};
  const std::string first = "grid 2x2\nplace 1 of { at } on paths king uncrossed\n";
  CHECK(of_words(first + "place 1 of { no } on paths king", cross) == "valid");
  CHECK(of_words(first + "place 1 of { no } on paths king uncrossed", cross) ==
        "place 3: NO crosses AT between r1c2 and r2c1");
}

TEST_CASE("cover counts every visit") {
  const std::string spec = "grid 1x2\nplace 1 of { aha } on paths king revisiting\n";
  CHECK(of_words(spec + "cover { 2 1 }", {on("aha", "00 01 00")}) == "valid");
  CHECK(of_words(spec + "cover 1", {on("aha", "00 01 00")}) ==
        "cover 3: words cover r1c1 twice, but its count is exactly 1");
}

TEST_CASE("contains and distinct") {
  const std::string spec = "grid 2x2\nfill { at no an to }\n";
  CHECK(of_words(spec + "contains \"tan\"\ndistinct 2", square()) == "valid");
  CHECK(of_words(spec + "contains \"too\"", square()) ==
        "contains 3: the board has O once, but needs it twice");
  CHECK(of_words(spec + "distinct 1", square()) == "distinct 3: AT and AN share A");
}

TEST_CASE("a crisscross has no stray runs and hangs together") {
  const std::string spec = "grid 4x4\nplace any of { at an cat no } on lines right down\ncrisscross";
  CHECK(of_words(spec, {on("at", "00 01"), on("an", "00 10")}) == "valid");
  CHECK(of_words(spec, {on("at", "00 01"), on("no", "10 11")}) ==
        "crisscross 3: the letters AN from r1c1 are no placed word");
  CHECK(of_words(spec, {on("cat", "00 01 02"), on("at", "01 02")}) ==
        "crisscross 3: AT is not a whole run of two or more letters");
  CHECK(of_words(spec, {on("at", "00 01"), on("no", "12 13")}) ==
        "crisscross 3: r2c3 is not connected to r1c1");
}

TEST_CASE("spelled words take their tiles from the bag") {
  const std::string spec = "tiles { th=9 e ?=0 }\nspell 1.. of { the thee he }\nmaximize tiles";
  CHECK(verdict(spec, {.words = {from("thee", {"TH", "?", "E"})}, .objective = 10}) == "valid");
  CHECK(verdict(spec, {.words = {from("thee", {"TH", "?", "E"})}, .objective = 11}) ==
        "maximize 3: the objective comes to 10, not 11");
  CHECK(of_words(spec, {from("the", {"TH", "E"})}) == "tiles 1: a blank is left over");
  CHECK(of_words(spec, {from("the", {"?", "E"})}) == "spell 2: the tiles of THE do not spell it");
  CHECK(of_words(spec, {from("he", {"H", "E"})}) == "tiles 1: HE needs the tile H, which is not in the bag");
  CHECK(of_words(spec, {from("thee", {"TH", "E", "E"})}) ==
        "tiles 1: THEE needs the tile E, but none is left");
}

TEST_CASE("each lettered cell that was not given takes a tile") {
  const std::string spec = "grid { c.. }\nfill { cat }\ntiles \"a?\"";
  const std::vector<UsedWord> cat{on("cat", "00 01 02")};
  CHECK(verdict(spec, {.words = cat, .blanks = {{0, 2}}}) == "valid");
  CHECK(verdict(spec, {.words = cat}) == "tiles 3: r1c3 needs the tile T, which is not in the bag");
  CHECK(verdict(spec, {.words = cat, .blanks = {{0, 0}}}) ==
        "tiles 3: a blank lies on r1c1, which takes no tile");
  CHECK(verdict(spec + " use 1", {.words = cat, .blanks = {{0, 2}}}) ==
        "tiles 3: the number of tiles used is 2, but must be exactly 1");
}

TEST_CASE("a piece turns and flips only if it may") {
  const auto lies = [](const std::string& freedom, std::string_view cells) {
    return of_pieces("grid 3x3\ncover any\npiece L " + freedom + " { ... / .## }",
                     {{"l", cells_of(cells)}}) == "valid";
  };
  CHECK(lies("fixed", "10 11 12 20"));
  CHECK_FALSE(lies("fixed", "00 01 11 21"));
  CHECK(lies("turning", "00 01 11 21"));
  CHECK_FALSE(lies("turning", "00 01 02 12"));
  CHECK(lies("flipping", "00 01 02 12"));
  CHECK_FALSE(lies("flipping", "00 01 02 11"));
}

TEST_CASE("pieces have numbers and letters, and cover each cell once unless told otherwise") {
  const std::string spec = "grid 1x2\npiece a any { . }\npiece b ..1 turning { x. }\n";
  const UsedPiece left{"a", {{0, 0}}};
  CHECK(of_pieces(spec, {{"b", cells_of("00 01"), {"", "X"}}}) == "valid");
  CHECK(of_pieces(spec, {{"b", cells_of("00 01")}}) == "piece 3: piece b cannot lie as it does from r1c1");
  CHECK(of_pieces(spec, {left}) == "cover 2: pieces cover r1c2 0 times, but its count is exactly 1");
  CHECK(of_pieces(spec + "cover any", {left, left}) == "piece 2: piece a is placed twice in the same way");
  CHECK(of_pieces(spec + "pieces 1", {left, {"a", {{0, 1}}}}) ==
        "pieces 4: the number of pieces is 2, but must be exactly 1");
  CHECK(of_pieces(spec, {{"c", {{0, 0}}}}) == "piece 0: there is no piece named c");
}

TEST_CASE("a stated grid must be the one that the words make") {
  const std::string spec = "grid { ..#. }\nfill { at }";
  CHECK(verdict(spec, {{{"a", "T", "#", ""}}, {on("at", "00 01")}}) == "valid");
  CHECK(verdict(spec, {{{"A", "T", "#", "X"}}, {on("at", "00 01")}}) ==
        "grid 1: the answer's grid shows X at r1c4, where no word or piece puts a letter");
  CHECK(verdict(spec, {{{"A", "T"}}, {on("at", "00 01")}}) == "grid 1: the answer's grid is not 1x4");
}

TEST_CASE("the answer to a matrix is checked against its items") {
  const Puzzle puzzle = Puzzle::parse_dlx("a 2|b | x\na x:1 |3\n2|b x:1\nb x:2\nx\n");
  const auto fault = [&](std::string_view json) {
    return puzzle.verify(parse_solution(json)).value_or(Violation{"", "valid"}).message;
  };
  CHECK(fault(R"({"options":[2,1],"objective":3})") == "valid");
  CHECK(fault(R"({"options":[1,2],"objective":4})") == "the total cost is 3, not 4");
  CHECK(fault(R"({"options":[1]})") == "the item b is covered 0 times, but its count is exactly 2");
  CHECK(fault(R"({"options":[1,3]})") == "the item x is shared by options that do not agree on a colour");
  CHECK(fault(R"({"options":[3,3]})") == "option 3 is taken twice");
  CHECK(fault(R"({"options":[4]})") == "there is no option 4 with a primary item");
  CHECK(fault("{}") == "the answer to a .dlx matrix is a list of options");
}

TEST_CASE("a track is filled once, in one direction") {
  const std::string spec = "grid 1x4\nplace any of { at go } along row 1 reversible";
  CHECK(of_words(spec, {on("at", "01 00"), on("go", "03 02")}) == "valid");
  CHECK(of_words(spec, {on("at", "00 01")}) ==
        "place 2: the words along the track use r1c3 0 times, not once");
  CHECK(of_words(spec, {on("at", "00 01"), on("go", "03 02")}) ==
        "place 2: GO runs the other way along the track than AT");
  CHECK(of_words(spec, {on("at", "00 02")}) == "place 2: AT does not run along its track");
}

TEST_CASE("the keywords and tests of a rule name the word that breaks them") {
  const std::string place = "grid 3x3\nplace any of { at tea eat } on ";
  CHECK(of_words(place + "lines all unnested", {on("eat", "00 01 02"), on("at", "01 02")}) ==
        "place 2: AT lies wholly on the cells of EAT");
  CHECK(of_words(place + "lines all chained", {on("at", "00 01"), on("tea", "01 11 21")}) == "valid");
  CHECK(of_words(place + "lines all chained", {on("tea", "01 11 21"), on("at", "00 01")}) ==
        "place 2: AT does not start where TEA ends");
  CHECK(of_words(place + "lines all with to row 2", {on("at", "00 01")}) ==
        "place 2: AT does not pass the tests after 'with'");
  CHECK(of_words(place + "paths knight", {on("at", "00 11")}) ==
        "place 2: AT goes from r1c1 to r2c2, which is no knight's move");
  CHECK(of_words(place + "shapes", {on("tea", "01 00 10")}) == "place 2: TEA is not read row by row at r1c1");
  CHECK(of_words(place + "shapes", {on("at", "00 11")}) == "place 2: AT has r2c2 apart from its other cells");
}

TEST_CASE("an answer names the sharing rule of a word where that is in doubt") {
  const std::string rule = "place ..1 of { at } on lines right sharing\n";
  const std::string spec = "grid 1x2\n" + rule + rule;
  CHECK(of_words(spec, {on("at", "00 01")}) ==
        "words 0: several rules could have placed AT, so the answer must give its 'rule'");
  UsedWord word = on("at", "00 01");
  word.rule = 2;
  CHECK(of_words(spec, {word}) == "valid");
  word.rule = 3;
  CHECK(of_words(spec, {word}) == "words 0: AT names rule 3, but the puzzle has 2 rules");
}

}  // namespace
}  // namespace wordcover
