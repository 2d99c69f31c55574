#include "wordcover/explain.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "wordcover/candidates.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::explain_test {
namespace {

/// A grid of 3 by 3 with a few blocks and letters, and a list so short that about half have no fill.
struct SmallCrossword {
  std::vector<std::string> words;
  std::string text = "grid {";

  explicit SmallCrossword(std::uint64_t seed) {
    Random random(seed);
    const std::string letters = "ABC";
    for (int index = 0; index < 9; ++index) {
      text += random.percent(12) ? '#' : random.percent(12) ? random.pick(letters) : '.';
      text += index == 8 ? " }\nfill {" : index % 3 == 2 ? " / " : " ";
    }
    std::set<std::string> distinct;
    for (int left = random.between(8, 26); left > 0; --left) {
      std::string word;
      for (int length = random.percent(25) ? 2 : 3; length > 0; --length) word += random.pick(letters);
      distinct.insert(word);
    }
    words.assign(distinct.begin(), distinct.end());
    for (const std::string& word : words) text += " " + word;
    text += " }\n";
  }

  /// Whether the runs can all hold words, by trying every one. A run of given letters is a word itself.
  [[nodiscard]] bool can_fill(const Grid& grid, const std::vector<std::vector<Cell>>& runs,
                              bool repeats) const {
    std::string board;
    for (const Square& square : grid.squares) board += square.given.empty() ? '.' : square.given[0][0];
    const std::string givens = board;
    std::multiset<std::string> used;
    const auto fill_from = [&](const auto& self, std::size_t run, const std::string& before) -> bool {
      if (run == runs.size()) return true;
      std::string given;
      for (const Cell cell : runs[run]) given += givens[grid.index(cell)];
      for (const std::string& word : given.find('.') == std::string::npos ? std::vector{given} : words) {
        std::string after = before;
        bool fits = word.size() == runs[run].size() && (repeats || !used.contains(word));
        for (std::size_t i = 0; fits && i < word.size(); ++i) {
          char& held = after[grid.index(runs[run][i])];
          fits = held == '.' || held == word[i];
          held = word[i];
        }
        if (!fits) continue;
        const auto mark = used.insert(word);
        if (self(self, run + 1, after)) return true;
        used.erase(mark);
      }
      return false;
    };
    return fill_from(fill_from, 0, board);
  }
};

std::string reasons_of(const Puzzle& puzzle) {
  const Explanation explanation = explain(puzzle);
  std::string text = explanation.verdict == Verdict::none ? "" : "it has a solution";
  for (const Reason& reason : explanation.conflict.reasons) text += (text.empty() ? "" : " | ") + reason.text;
  return explanation.conflict.way_out.empty() ? text : text + " -> " + explanation.conflict.way_out;
}
std::string reasons_of(const std::string& spec) { return reasons_of(Puzzle::parse(spec)); }

TEST_CASE("a conflict cannot be met, and can without any one of its reasons") {
  int conflicts = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const SmallCrossword crossword(seed);
    CAPTURE(crossword.text);
    const Puzzle puzzle = Puzzle::parse(crossword.text);
    const Grid& grid = *puzzle.spec().grid;
    const Explanation explanation = explain(puzzle);
    REQUIRE(explanation.verdict == puzzle.check().verdict);
    if (explanation.verdict != Verdict::none) continue;

    std::vector<std::vector<Cell>> runs;
    bool repeats = true;
    for (const Reason& reason : explanation.conflict.reasons) {
      repeats &= !reason.cells.empty();
      if (!reason.cells.empty()) runs.push_back(reason.cells);
    }
    if (explanation.conflict.kind == Conflict::Kind::each_alone) {
      for (const auto& run : runs) CHECK_FALSE(crossword.can_fill(grid, {run}, true));
      continue;
    }
    ++conflicts;
    REQUIRE(explanation.conflict.kind == Conflict::Kind::minimal);
    CHECK_FALSE(crossword.can_fill(grid, runs, repeats));
    if (!repeats) CHECK(crossword.can_fill(grid, runs, true));
    for (std::size_t spared = 0; spared < runs.size(); ++spared) {
      auto rest = runs;
      rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(spared));
      CHECK(crossword.can_fill(grid, rest, repeats));
    }
  }
  CHECK(conflicts > 30);
}

TEST_CASE("a candidate fills exactly if some fill has it, and no fill's letter is left out") {
  int ruled_out = 0;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    const SmallCrossword crossword(seed);
    CAPTURE(crossword.text);
    const Puzzle puzzle = Puzzle::parse(crossword.text);
    const std::vector<Solution> fills = puzzle.solve(UINT64_MAX).solutions;
    const GridChoices choices = grid_choices(puzzle);
    if (choices.impossible) CHECK(fills.empty());
    for (const Slot& slot : slots_of(puzzle.spec())) {
      std::set<std::string> in_fills;
      for (const Solution& fill : fills)
        for (const UsedWord& word : fill.words)
          if (word.cells == slot.cells) in_fills.insert(word.word);
      std::set<std::string> marked;
      const SearchOptions options{.threads = 1 + static_cast<unsigned>(seed % 2)};
      for (const Candidate& each : candidates(puzzle, slot.name, UINT64_MAX, options).words) {
        CHECK(each.standing != Candidate::Standing::undecided);
        if (each.standing == Candidate::Standing::fills) marked.insert(each.word.word);
        ruled_out += each.standing == Candidate::Standing::ruled_out;
      }
      CHECK(marked == in_fills);
      for (const std::string& word : in_fills) {
        const Letters& left = choices.letters[puzzle.spec().grid->index(slot.cells[0])];
        CHECK(std::count(left.begin(), left.end(), word.substr(0, 1)) == 1);
      }
    }
  }
  CHECK(ruled_out > 30);
}

TEST_CASE("candidates come best first, and without a budget none is decided") {
  const Puzzle puzzle = Puzzle::parse("grid { . a . }\nfill { cat=10 bat=70 hat=70 rat=90 dog=99 }");
  const Candidates found = candidates(puzzle, {1}, 3, {.budget = {0}});
  CHECK(found.choices.pattern == "?A?");
  CHECK(found.choices.left == 4);
  std::string order;
  for (const Candidate& each : found.words) {
    order += each.word.word + " ";
    CHECK(each.standing == Candidate::Standing::undecided);
  }
  CHECK(order == "RAT BAT HAT ");
}

TEST_CASE("a slot without a word is named, with the floor that would give it one") {
  CHECK(reasons_of("grid { q . x }\nfill { qax=40 qix=45 qox=20 cat=60 } where score 50..") ==
        "no word fits 1 across, Q?X, at score 50 or more; 2 fit at 40: QAX, QIX");
  CHECK(reasons_of("grid { q . x }\nfill { cat }") == "no word fits 1 across, Q?X");
}

TEST_CASE("a conflict comes with a way out where there is a simple one") {
  CHECK(reasons_of("grid { . a / b # }\nfill { ca db cb=30 } where score 50..") ==
        "1 across, ?A, needs the one word that fits it | 1 down, ?B, needs the one word that fits it"
        " -> with words of score 30 or more, instead of 50");
  CHECK(reasons_of("grid { . . # . . }\nfill { ox }") ==
        "1 across, ??, needs the one word that fits it | 2 across, ??, needs the one word that fits it"
        " | no word may be used twice -> by repeating OX");
}

TEST_CASE("every kind of puzzle is explained in its own terms") {
  CHECK(reasons_of("grid { c a t }\nplace all of { cat, dog } on lines right") == "DOG fits nowhere");
  CHECK(reasons_of("grid { c a t / x x x }\nplace all of { cat, at, xx } on lines right\ncover ..1") ==
        "r1c3 must be covered by words at most 1 time | AT and CAT must be placed on lines");
  CHECK(reasons_of("tiles \"catq\"\nspell any of { cat }") == "no word can use the tile Q");
  CHECK(reasons_of("tiles \"cat\" use any\nspell 2 of { cat, act }") ==
        "exactly 2 words must be spelled from the tiles");
  CHECK(reasons_of("grid 1x3\npiece domino any { . . }") ==
        "r1c1, r1c2 and r1c3 must each be covered by pieces exactly 1 time");
  CHECK(reasons_of(Puzzle::parse_dlx("A B C D\nA B\nB C\nD\n")) ==
        "item A must be covered exactly 1 time | item B must be covered exactly 1 time"
        " | item C must be covered exactly 1 time");
}

TEST_CASE("numbers that cannot agree are named") {
  CHECK(reasons_of(
            "grid { ... # .... / ######## / ... # .... }\nplace all of { cat, dog, hen, bird } on slots") ==
        "the list has 3 words of 3 letters, but the grid has 2 slots of that length"
        " | the list has 1 word of 4 letters, but the grid has 2 slots of that length");
  CHECK(reasons_of("grid 2x3\nplace all of { cat, bird } on paths king\ncover 1") ==
        "the words have 7 letters in all, but the cells' counts add up to 6");
  CHECK(reasons_of("grid 2x3\npiece domino ..2 turning { .. }") ==
        "the pieces have at most 4 squares in all, but must cover 6");
  CHECK(reasons_of("tiles \"catt\"\nspell 1 of { cat, act }") ==
        "the words have 3 letters in all, but the tiles have 4");
}

TEST_CASE("a rule whose words belong to another is named, in loading too") {
  std::vector<Diagnostic> warnings;
  const Puzzle puzzle = Puzzle::parse(
      "grid { ox / ax }\nplace 1 of { ox, ax } on lines right\nplace 1 of { ax } on lines right",
      {.warn = [&](const Diagnostic& warning) { warnings.push_back(warning); }});
  CHECK(reasons_of(puzzle) == "this rule has no word to use; all its words belong to line 2");
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0].position.line == 3);
  CHECK(warnings[0].message.find("all its words belong to line 2") != std::string::npos);
  CHECK(reasons_of(
            "grid { ox / ax }\nplace 1 of { ox } on lines right\nplace 2 of { ox, ax } on lines right") ==
        "exactly 2 words must be placed on lines; 1 of its words belongs to line 2");
}

TEST_CASE("a statement that leaves a slot without words is part of the reason") {
  CHECK(reasons_of("grid 1x3\ntiles \"caxy\" use any\nfill { cat }") ==
        "each cell of a slot needs a tile that a word can use");
}

TEST_CASE("each statement of version 2 can be the reason") {
  const auto names = [](const std::string& spec, const std::string& reason) {
    CAPTURE(reasons_of(spec));
    CHECK(reasons_of(spec).find(reason) != std::string::npos);
  };
  names("grid 1x3\nfill { cat }\ncontains \"t\" in r1c1..r1c2", "the 2 cells from r1c1 must contain T");
  names("grid 1x3\nplace all of { ox } on lines right\nsymmetric", "the same after a half turn");
  names("grid { ox / ax }\nplace all of { ox } on lines right with from row 2", "the tests after 'with'");
  names("grid { hear }\nplace all of { hear, ear } on lines right unnested", "wholly on another");
  names("grid { ox / at }\nplace all of { ox, at } on lines right chained", "where the one before it ends");
  names("grid { ab / ba }\nplace all of { aa, bb } on paths king uncrossed", "paths may not cross");
  names("grid 1x5\nplace all of { ox, at } along row 1", "4 letters in all, but their track holds 5");
  names("grid 1x2\nplace any of { ox } along row 1\nplace any of { at } along row 1",
        "along the track from r1c1 to r1c2");
  names("grid { q. / .. }\nhex\nfill { qa, aa }", "downright");
}

TEST_CASE("two solutions are shown with the cells where they differ") {
  const Explanation letters = explain(Puzzle::parse("grid { c . t }\nfill { cat, cot }"));
  REQUIRE(letters.verdict == Verdict::several);
  CHECK(letters.cells == std::vector<Cell>{{0, 1}});
  CHECK(letters.differences[0].own.words.at(0).word != letters.differences[1].own.words.at(0).word);

  const Explanation routes = explain(Puzzle::parse("grid { o x o z }\nplace all of { ox } on lines all"));
  REQUIRE(routes.verdict == Verdict::several);
  CHECK(routes.cells == std::vector<Cell>{{0, 0}, {0, 1}, {0, 2}});
}

TEST_CASE("an explanation that is cut short claims nothing") {
  const Puzzle puzzle = Puzzle::parse("grid 7x7\nfill dictionary where score 50..");
  CHECK(explain(puzzle, {.budget = {1000}}).verdict == Verdict::undecided);
}

}  // namespace
}  // namespace wordcover::explain_test
