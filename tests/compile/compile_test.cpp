// What the random specs are too small to show: sizes, limits, known counts and exact text.
#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "wordcover/internal/model.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover {
namespace {

std::uint64_t count_of(const std::string& text, bool up_to_symmetry = false) {
  const Count count = Puzzle::parse(text).count({.up_to_symmetry = up_to_symmetry});
  REQUIRE(count.complete);
  return count.found;
}

std::uint64_t count_as(RouteEncoding routes, const std::string& text) {
  const Spec spec = parse_spec(text);
  const auto model = compile(spec, WordSets(spec, {}, {}), {.routes = routes});
  return cover::count(cover::Solver(model->matrix())).found;
}

std::set<std::string> lines_of(const std::string& text) {
  const Puzzle puzzle = Puzzle::parse(text);
  std::set<std::string> lines;
  cover::visit_all(puzzle.solver(), [&](cover::Choice choice) {
    std::string line;
    puzzle.append_line(choice, line);
    return lines.insert(line).second;
  });
  return lines;
}

template <class Work>
Diagnostic refusal_by(const Work& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.diagnostic();
  }
  return {"no error"};
}

Diagnostic refusal_of(const std::string& text, std::uint64_t max_memory = LoadOptions().max_memory) {
  return refusal_by([&] { Puzzle::parse(text, {.name = "test.puzzle", .max_memory = max_memory}); });
}

bool says(const Diagnostic& diagnostic, const char* words) {
  return diagnostic.message.find(words) != std::string::npos;
}

TEST_CASE("chains and listed routes agree on boards too large for brute force") {
  for (const char* text :
       {"grid { .a.. / .... / ...l }\nplace all of { abcdef ghijkl } on paths king uncrossed\ncover 1",
        "grid 3x4\nplace all of { abc defg hijkl } on paths orthogonal\ncover 1",
        "grid 3x3\nplace 2..3 of { level noon } on paths king\nrepeat 2\ncover ..1",
        "grid 2x3\nplace all of { banana nab } on paths king revisiting\ncover ..2"}) {
    CAPTURE(text);
    const std::uint64_t listed = count_as(RouteEncoding::listed, text);
    CHECK(listed > 0);
    CHECK(count_as(RouteEncoding::chains, text) == listed);
    CHECK(count_as(RouteEncoding::families, text) == listed);
  }
}

TEST_CASE("long paths on an open board are not listed") {
  const Puzzle puzzle = Puzzle::parse("grid 8x6\nplace all of { abcdefgh } on paths king");
  CHECK(puzzle.solver().matrix().option_count() < 3000);
}

TEST_CASE("slots of one length share a table") {
  const Puzzle puzzle = Puzzle::parse("grid 5x5\nfill dictionary");
  const std::vector<cover::Family>& families = puzzle.solver().matrix().families();
  REQUIRE(families.size() == 10);
  for (const cover::Family& family : families) CHECK(family.table == families[0].table);
}

TEST_CASE("an anagram's matrix has an item for each letter and no other") {
  for (const char* repeat : {"", "\nrepeat any"}) {
    const Puzzle puzzle =
        Puzzle::parse(std::string("tiles \"dormitory\"\nspell any of { dirty room dorm }") + repeat);
    CHECK(puzzle.solver().matrix().item_count() == 7);
    CHECK(puzzle.count().found == 1);
  }
}

TEST_CASE("a solution that is symmetric itself is one class") {
  const std::string dominoes = "piece d any turning { .. }\ngrid ";
  CHECK(count_of(dominoes + "4x4") == 36);
  CHECK(count_of(dominoes + "4x4", true) == 9);
  CHECK(count_of(dominoes + "2x3", true) == 2);
}

TEST_CASE("only the motions that keep the puzzle count") {
  CHECK(count_of("grid 2x2\nfill { ab cd ac bd }") == 2);
  CHECK(count_of("grid 2x2\nfill { ab cd ac bd }", true) == 1);
  CHECK(count_of("grid 3x3\nplace all of { cat } on lines all", true) == 3);
  CHECK(count_of("grid 3x3\nplace all of { cat } on lines right", true) == 2);
  CHECK(count_of("grid { x.. / ... / ... }\nplace all of { cat } on lines right", true) == 2);
  CHECK(count_of("grid 1x3\npiece p { . }\ncover { 0 ..1 ..1 }", true) == 2);
  CHECK(says(refusal_by([] { count_of("tiles \"a\"\nspell any of { a }", true); }), "no grid"));
}

TEST_CASE("a line shows the grid, the spelled words and what the grid cannot") {
  using Lines = std::set<std::string>;
  CHECK(lines_of("grid { a. / .# }\nfill { at an }") == Lines{"AT/N#", "AN/T#"});
  CHECK(lines_of("tiles { th e ? }\nspell any of { them }") == Lines{"THEM=TH+E+?"});
  CHECK(lines_of("tiles \"dormitory\"\nspell any of { room dirty }") == Lines{"DIRTY ROOM"});
  CHECK(lines_of("grid { no }\nplace ..1 of { on } on paths king") == Lines{"-", "ON@r1c2-r1c1"});
  CHECK(lines_of("grid 1x2\npiece p { a. }") == Lines{"A. p@r1c1=A,r1c2"});
}

TEST_CASE("a matrix past the memory limit is refused at its statement") {
  const std::pair<const char*, const char*> cases[] = {
      {"'fill'", "grid 9x9\nfill dictionary"},
      {"'place'", "grid 60x60\nplace any of dictionary on lines all"},
      {"'place'", "grid 8x8\nplace any of dictionary on paths king"},
      {"'spell'", "tiles { ?*20 e*3 s*3 t*3 }\nspell any of dictionary"},
      {"'piece'", "grid 100x100\npiece p any flipping { ... / ..# }"}};
  for (const auto& [statement, text] : cases) {
    const Diagnostic refusal = refusal_of(text, std::string(statement) == "'fill'" ? 1 << 20 : 8 << 20);
    CAPTURE(refusal.message);
    CHECK(says(refusal, statement));
    CHECK(says(refusal, "--max-memory"));
    CHECK(refusal.file == "test.puzzle");
    CHECK(refusal.position.line == 2);
  }
}

TEST_CASE("an objective that could overflow is refused") {
  CHECK(says(refusal_of("tiles { a=1000000000*1000000000 }\nspell any of { a }\nrepeat any\nmaximize tiles"),
             "limit"));
}

TEST_CASE("compiling can be cancelled") {
  const Spec spec = parse_spec("grid 9x9\nplace all of { cat } on lines all");
  const WordSets sets(spec, {}, {});
  const std::atomic<bool> cancel{true};
  CHECK_THROWS_AS((void)compile(spec, sets, {.cancel = &cancel}), Cancelled);
}

TEST_CASE("only a rule that items cannot express keeps a matrix from being written") {
  const Puzzle most =
      Puzzle::parse("grid 2x3\nplace any of { at cat } on lines right down\nmaximize letters");
  CHECK(Puzzle::parse_dlx(most.to_dlx()).count().found == most.count().found);
  const Puzzle joined = Puzzle::parse("grid 3x3\nplace any of { cat } on lines right\ncrisscross");
  const Diagnostic refusal = refusal_by([&] { (void)joined.to_dlx(); });
  CHECK(says(refusal, "hang together"));
  CHECK(refusal.position.line == 3);
}

TEST_CASE("the fingerprint follows the rules and the words, not the description") {
  const auto fingerprint = [](const std::string& text) { return Puzzle::parse(text).fingerprint(); };
  const std::string rules = "grid { cat }\nplace any of { cat } on lines right";
  CHECK(fingerprint(rules) ==
        fingerprint("title \"Pets\"\nwords pets = { CAT }\ngrid { cat }\nplace any of pets on lines right"));
  CHECK(fingerprint(rules) != fingerprint("grid { dog }\nplace any of { dog } on lines right"));
  CHECK(fingerprint(rules) != fingerprint("grid { cat }\nplace any of { cat=60 } on lines right"));
}

TEST_CASE("words with high scores are tried first, and a seed changes the solution") {
  CHECK(Puzzle::parse("grid 1x3\nfill { ant bee=90 cow }").solve().solutions.at(0).words.at(0).word == "BEE");
  for (const char* text :
       {"grid 4x4\nfill dictionary where score 50..",
        "grid 5x5\nplace all of { apple melon lemon grape peach } on paths king\ncover 1",
        "grid 9x9\nplace all of { apple melon lemon grape peach } on lines right down\ncrisscross"}) {
    CAPTURE(text);
    const Puzzle puzzle = Puzzle::parse(text);
    std::set<std::vector<std::vector<std::string>>> grids;
    for (std::uint64_t seed = 1; seed <= 6; ++seed)
      grids.insert(puzzle.solve(1, {.seed = seed}).solutions.at(0).grid);
    CHECK(grids.size() >= 5);
  }
}

TEST_CASE("a tile that no word can take is found out without a search") {
  const Puzzle puzzle = Puzzle::parse(
      "grid 11x11\ntiles \"qaeeiost\"\nplace any of dictionary where not matches \".*q.*\" on lines right "
      "down\ncrisscross");
  CHECK(puzzle.check({.budget = {.steps = 1'000'000}}).verdict == Verdict::none);
}

TEST_CASE("an instance of each size benchmark is solved within a budget of steps") {
  for (const std::string kind :
       {"codeword", "word-search", "lettered-tiling", "empty-tiling", "tile-crossword", "crisscross-crowded",
        "best-play", "cages", "hex-crossword", "quote-drop", "shape-tower", "wrapped-crossword"}) {
    CAPTURE(kind);
    const Puzzle puzzle = Puzzle::load(WORDCOVER_SOURCE_DIR "/bench/sizes/" + kind + "/02.puzzle");
    const Answers answers = puzzle.solve(1, {.budget = {.steps = 200'000'000}});
    REQUIRE(answers.outcome != Outcome::undecided);
    CHECK(!puzzle.verify(answers.solutions.at(0)));
  }
}

}  // namespace
}  // namespace wordcover
