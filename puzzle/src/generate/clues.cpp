#include "generate/clues.hpp"

#include <algorithm>
#include <set>

#include "generate/searching.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover {
namespace generate {
namespace {

using Assumptions = std::vector<cover::Decision>;

constexpr std::uint64_t kRecompileCharge = 50'000;

const std::string& letter_at(const Solution& solution, Cell cell) {
  return solution.grid[cell.row][cell.column];
}

bool contains(const std::vector<Cell>& cells, Cell cell) {
  return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

/// The cells whose letter could be given, one for each label.
std::vector<Cell> hidden_cells(const Spec& spec, const Solution& answer) {
  std::vector<Cell> cells;
  if (!spec.grid) return cells;
  std::set<std::uint32_t> labels;
  for (int index = 0; index < spec.grid->rows * spec.grid->columns; ++index) {
    const Square& square = spec.grid->squares[index];
    const Cell cell = spec.grid->cell(index);
    if (square.block || !square.given.empty() || letter_at(answer, cell).empty()) continue;
    if (!square.label || labels.insert(*square.label).second) cells.push_back(cell);
  }
  return cells;
}

/// Whether giving a letter only rules out the solutions with another letter there. It does more where a
/// cell may stay empty or takes a tile.
bool givens_are_assumptions(const Spec& spec) {
  if (!spec.grid || spec.tiles || !spec.slot_rules.empty()) return false;
  std::set<Cell> filled;
  if (fills_slots(spec))
    for (const Slot& slot : slots_of(spec)) filled.insert(slot.cells.begin(), slot.cells.end());
  // A cell that lies on one track alone has an item for its letter only if a cage counts it.
  std::set<Cell> caged;
  for (const ContainsRule& rule : spec.contains_in)
    if (is_cage(rule)) caged.insert(rule.cells.begin(), rule.cells.end());
  for (const WordRule& rule : spec.rules)
    for (const Cell cell : rule.track)
      if (!rule.all && rule.count.lo > 0 && caged.contains(cell)) filled.insert(cell);
  return !filled.empty() && filled.size() == Board(spec).cells().size();
}

Puzzle puzzle_like(const Puzzle& puzzle, Spec spec) {
  LoadOptions options = puzzle.load_options();
  options.warn = nullptr;
  return Puzzle(std::move(spec), options);
}

/// Asks whether the answer is the one solution with some of its letters given.
class ClueTester {
 public:
  ClueTester(const Puzzle& puzzle, const Solution& answer, std::uint64_t cap, Meter& meter)
      : puzzle_(puzzle),
        answer_(answer),
        cap_(cap),
        meter_(meter),
        assumes_(givens_are_assumptions(puzzle.spec())) {}

  /// If so, one letter more never adds a solution.
  [[nodiscard]] bool assumes() const { return assumes_; }

  ClueChoice test(const std::vector<Cell>& given) {
    return meter_.once([&] { return search_with(given); });
  }

 private:
  ClueChoice search_with(const std::vector<Cell>& given) {
    const Puzzle puzzle = assumes_ || given.empty() ? puzzle_ : meter_.once([&] {
      meter_.charge(kRecompileCharge);
      return puzzle_like(puzzle_, with_given(puzzle_.spec(), answer_, given));
    });
    const Found found = find_two(puzzle.solver(), assumes_ ? assumptions(given) : Assumptions());

    ClueChoice choice{found.verdict(), given};
    if (choice.verdict == Verdict::unique && !assumes_ && !given.empty()) {
      // A given letter counts as placed, so under an objective it can let a new solution outdo the answer.
      if (Solution only = puzzle.decode(found.solutions[0]); !is_answer(only))
        return {Verdict::several, given, std::move(only)};
    }
    if (choice.verdict != Verdict::several) return choice;
    choice.rival = puzzle.decode(found.solutions[0]);
    Solution second = puzzle.decode(found.solutions[1]);
    if (distance(second) > distance(choice.rival)) choice.rival = std::move(second);
    return choice;
  }

  /// A user's puzzle has no cap. It may have an objective or be hard, which takes all that `check` knows.
  Found find_two(const cover::Solver& solver, const Assumptions& assumed) {
    if (cap_ != UINT64_MAX) return find_solutions(solver, {.cap = cap_, .assumptions = assumed}, meter_);
    cover::Uniqueness found = cover::check(solver, {.assumptions = assumed, .budget = meter_.slice(cap_)});
    meter_.charge(found.result.steps);
    return {std::move(found.solutions), found.verdict != Verdict::undecided};
  }

  [[nodiscard]] Assumptions assumptions(const std::vector<Cell>& given) const {
    const auto alphabet = puzzle_.model().alphabet();
    Assumptions decisions;
    for (const Cell cell : given) {
      const auto colour = std::find(alphabet.begin(), alphabet.end(), letter_at(answer_, cell));
      if (const auto item = puzzle_.model().letter_item(cell))
        decisions.push_back(
            cover::Decision::keep_colour(*item, static_cast<cover::Colour>(colour - alphabet.begin())));
    }
    return decisions;
  }

  /// Of the one solution left. Without an objective, the answer stays a solution whatever is given.
  [[nodiscard]] bool is_answer(const Solution& other) const {
    return !puzzle_.spec().objective || (distance(other) == 0 && other.words.size() == answer_.words.size() &&
                                         other.pieces == answer_.pieces);
  }

  [[nodiscard]] int distance(const Solution& other) const {
    int differences = other.grid != answer_.grid ? 1 : 0;
    if (!answer_.pieces.empty() && other.pieces != answer_.pieces) ++differences;
    for (const UsedWord& word : answer_.words) differences += has_word(other, word) ? 0 : 1;
    return differences;
  }

  const Puzzle& puzzle_;
  const Solution& answer_;
  std::uint64_t cap_;
  Meter& meter_;
  bool assumes_;
};

/// A cell in which the rival has another letter, or else none, or else any.
Cell telling_cell(const std::vector<Cell>& cells, const Solution& answer, const Solution& rival) {
  const auto rank = [&](Cell cell) {
    const std::string& letter = letter_at(rival, cell);
    return letter == letter_at(answer, cell) ? 0 : letter.empty() ? 1 : 2;
  };
  return *std::max_element(cells.begin(), cells.end(), [&](Cell a, Cell b) { return rank(a) < rank(b); });
}

/// False if a search was cut short, so that a letter may be needless.
bool take_back(ClueTester& tester, std::vector<Cell>& given, std::size_t least) {
  for (bool again = true; again;) {
    again = false;
    for (std::size_t index = 0; index < given.size() && given.size() > least;) {
      std::vector<Cell> fewer = given;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
      const Verdict verdict = tester.test(fewer).verdict;
      if (verdict == Verdict::undecided) return false;
      if (verdict != Verdict::unique) {
        ++index;
        continue;
      }
      given = std::move(fewer);
      again = !tester.assumes();
    }
  }
  return true;
}

void take_tile(TileBag& bag, const Letters& letters) {
  const auto tile = std::find_if(bag.tiles.begin(), bag.tiles.end(),
                                 [&](const Tile& other) { return other.letters == letters; });
  if (tile == bag.tiles.end()) return;
  if (--tile->count == 0) bag.tiles.erase(tile);
  if (!bag.use) return;
  if (bag.use->lo > 0) --bag.use->lo;
  if (bag.use->hi != Range::kAny) --bag.use->hi;
}

}  // namespace

bool has_word(const Solution& answer, const UsedWord& word) {
  return std::any_of(answer.words.begin(), answer.words.end(), [&](const UsedWord& other) {
    return other.word == word.word &&
           (other.cells == word.cells ||
            std::equal(other.cells.rbegin(), other.cells.rend(), word.cells.begin(), word.cells.end()));
  });
}

Spec with_given(Spec spec, const Solution& answer, const std::vector<Cell>& cells) {
  for (const Cell cell : cells) {
    Grid& grid = *spec.grid;
    const std::string& letter = letter_at(answer, cell);
    const auto label = grid.at(cell).label;
    for (int index = 0; index < grid.rows * grid.columns; ++index) {
      Square& square = grid.squares[index];
      if (!square.given.empty() || (label ? square.label != label : grid.cell(index) != cell)) continue;
      square.given = {letter};
      square.choices.clear();
      if (spec.tiles && !letter_at(answer, grid.cell(index)).empty())
        take_tile(*spec.tiles, contains(answer.blanks, grid.cell(index)) ? Letters{} : Letters{letter});
    }
  }
  return spec;
}

namespace {

ClueChoice choose_among(std::vector<Cell> hidden, ClueTester& tester, const Solution& answer,
                        const ClueLimits& limits, Random& random) {
  ClueChoice choice = tester.test(limits.starters);
  if (choice.verdict != Verdict::several || limits.most == 0) return choice;

  random.shuffle(hidden);
  const Solution first_rival = choice.rival;
  // Later letters make earlier ones needless, so it pays to go past the limit.
  while (choice.verdict == Verdict::several && !hidden.empty() && choice.given.size() / 2 <= limits.most) {
    const Cell cell = telling_cell(hidden, answer, choice.rival);
    if (tester.assumes() && letter_at(answer, cell) == letter_at(choice.rival, cell)) return choice;
    hidden.erase(std::find(hidden.begin(), hidden.end(), cell));
    choice.given.push_back(cell);
    choice = tester.test(choice.given);
  }
  if (choice.verdict != Verdict::unique) return choice;
  if (!take_back(tester, choice.given, limits.starters.size())) return {};
  if (choice.given.size() > limits.most) return {Verdict::several, {}, first_rival};
  return choice;
}

/// All the letters that could be given, and then fewer: a given letter may meet a statement that a word had
/// to meet, and so let in solutions that the puzzle did not have.
std::vector<std::vector<Cell>> sets_to_try(const Spec& spec, const Solution& answer) {
  std::vector<std::vector<Cell>> sets{hidden_cells(spec, answer)};
  const bool letters_count =
      spec.contains || !spec.contains_in.empty() || spec.symmetric || spec.symmetric_mirror;
  if (!letters_count || givens_are_assumptions(spec)) return sets;
  const auto add_without = [&](const Letters& letters) {
    std::vector<Cell> rest = sets.front();
    std::erase_if(rest, [&](Cell cell) {
      return std::count(letters.begin(), letters.end(), letter_at(answer, cell)) > 0;
    });
    if (std::find(sets.begin(), sets.end(), rest) == sets.end()) sets.push_back(std::move(rest));
  };
  Letters stated = spec.contains ? spec.contains->value : Letters();
  for (const ContainsRule& rule : spec.contains_in)
    stated.insert(stated.end(), rule.letters.begin(), rule.letters.end());
  add_without(stated);
  for (const Cell cell : hidden_cells(spec, answer)) add_without({letter_at(answer, cell)});
  return sets;
}

/// If it fails, the rival is the one that all the letters leave.
ClueChoice single_out(const Puzzle& puzzle, const Solution& answer, Random& random, Meter& meter) {
  ClueTester tester(puzzle, answer, UINT64_MAX, meter);
  if (ClueChoice none = tester.test({}); none.verdict != Verdict::several) return none;
  std::optional<ClueChoice> failed;
  for (const std::vector<Cell>& cells : sets_to_try(puzzle.spec(), answer)) {
    ClueChoice choice = tester.test(cells);
    if (choice.verdict == Verdict::unique) return choose_among(cells, tester, answer, {cells.size()}, random);
    if (!failed) failed = std::move(choice);
  }
  return std::move(*failed);
}

}  // namespace

ClueChoice choose_clues(const Puzzle& puzzle, const Solution& answer, const ClueLimits& limits,
                        std::uint64_t cap, Random& random, Meter& meter) {
  return meter.once([&] {
    ClueTester tester(puzzle, answer, cap, meter);
    return choose_among(hidden_cells(puzzle.spec(), answer), tester, answer, limits, random);
  });
}

}  // namespace generate

Clued add_clues(const Puzzle& puzzle, std::uint64_t seed, Budget budget) {
  if (puzzle.is_matrix()) throw Error("a matrix has no letters to give");
  generate::Meter meter(budget);
  Random random(seed);
  Clued clued{.spec = puzzle.spec()};
  // Letters may single out one solution though they fail for another; the first nearly always serves.
  const auto try_solutions = [&](std::uint64_t limit, std::size_t first) {
    std::vector<Solution> answers;
    const auto keep = [&](cover::Choice options) {
      answers.push_back(puzzle.decode(options));
      return true;
    };
    const cover::Result found =
        cover::solve(puzzle.solver(), keep, limit, {.budget = meter.slice(UINT64_MAX), .seed = seed});
    meter.charge(found.steps);
    if (answers.empty()) clued.status = Clued::Status::no_solution;
    for (std::size_t index = first; index < answers.size(); ++index) {
      clued.answer = answers[index];
      generate::ClueChoice choice = generate::single_out(puzzle, clued.answer, random, meter);
      clued.status = Clued::Status::same_letters;
      clued.rival = std::move(choice.rival);
      if (choice.verdict != Verdict::unique) continue;

      clued.status = Clued::Status::unique;
      clued.spec = generate::with_given(puzzle.spec(), clued.answer, choice.given);
      clued.given = std::move(choice.given);
      std::sort(clued.given.begin(), clued.given.end());
      return;
    }
  };
  try {
    try_solutions(1, 0);
    if (clued.status == Clued::Status::same_letters) try_solutions(Clued::kSolutionsTried, 1);
    if (clued.status != Clued::Status::unique) return clued;
    Uniqueness proof = generate::puzzle_like(puzzle, clued.spec).check({.budget = meter.slice(UINT64_MAX)});
    if (proof.verdict == Verdict::unique) {
      clued.answer = std::move(proof.solutions[0]);
      return clued;
    }
  } catch (const generate::OutOfBudget&) {
  } catch (const Cancelled&) {
  }
  return {.spec = puzzle.spec()};
}

}  // namespace wordcover
