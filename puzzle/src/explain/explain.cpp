#include "wordcover/explain.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "explain/counts.hpp"
#include "explain/slot_options.hpp"
#include "explain/trials.hpp"
#include "explain/wording.hpp"

namespace wordcover {
namespace explaining {
namespace {

constexpr std::uint64_t kQuickSteps = 50'000'000;
constexpr std::uint64_t kTrialSteps = 20'000'000;
/// A shorter list of reasons is worth some seconds, on top of a few times what the proof took.
constexpr std::uint64_t kReducingSteps = 1'000'000'000;

template <class T>
std::vector<T> only_in(std::vector<T> a, std::vector<T> b) {
  const auto before = [](const T& x, const T& y) {
    if constexpr (std::is_same_v<T, UsedWord>) {
      return std::tie(x.cells, x.word, x.tiles, x.rule) < std::tie(y.cells, y.word, y.tiles, y.rule);
    } else if constexpr (std::is_same_v<T, UsedPiece>) {
      return std::tie(x.name, x.cells, x.letters) < std::tie(y.name, y.cells, y.letters);
    } else {
      return x < y;
    }
  };
  std::sort(a.begin(), a.end(), before);
  std::sort(b.begin(), b.end(), before);
  std::vector<T> rest;
  std::set_difference(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(rest), before);
  return rest;
}

Difference difference(const Solution& a, const Solution& b) {
  Solution own{.words = only_in(a.words, b.words),
               .pieces = only_in(a.pieces, b.pieces),
               .blanks = only_in(a.blanks, b.blanks)};
  if (a.options && b.options) own.options = only_in(*a.options, *b.options);
  return {a, std::move(own)};
}

std::vector<Cell> differing_cells(const std::vector<Difference>& both) {
  const auto& first = both[0].solution.grid;
  std::vector<Cell> cells;
  for (int row = 0; row < static_cast<int>(first.size()); ++row)
    for (int column = 0; column < static_cast<int>(first[row].size()); ++column)
      if (first[row][column] != both[1].solution.grid[row][column]) cells.push_back({row, column});
  if (!cells.empty()) return cells;
  for (const Difference& each : both) {
    for (const UsedWord& word : each.own.words)
      cells.insert(cells.end(), word.cells.begin(), word.cells.end());
    for (const UsedPiece& piece : each.own.pieces)
      cells.insert(cells.end(), piece.cells.begin(), piece.cells.end());
    cells.insert(cells.end(), each.own.blanks.begin(), each.own.blanks.end());
  }
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

/// The items that must be covered, and that some option touches or else that none does.
std::vector<cover::Item> required_items(const cover::Matrix& matrix, bool met) {
  std::vector<bool> touched(matrix.item_count());
  std::vector<cover::Entry> entries;
  const auto touch = [&](cover::Option option) {
    if (!matrix.expand(option, entries)) return;
    for (const cover::Entry& entry : entries) touched[entry.item] = true;
  };
  for (std::uint32_t index = 0; index < matrix.plain_count(); ++index) touch({index});
  for (std::uint32_t family = 0; family < matrix.families().size(); ++family)
    for (std::uint32_t row = 0; row < matrix.families()[family].table->size(); ++row) touch({row, family});
  std::vector<cover::Item> items;
  for (cover::Item item = 0; item < matrix.item_count(); ++item)
    if (touched[item] == met && matrix.is_primary(item) && matrix.bounds(item).lo > 0) items.push_back(item);
  return items;
}

// The compiler leaves out what a statement rules out: the words that the tiles cannot make, say.
const Model& without_statements(Trials& trials) {
  Demands plain = trials.all();
  std::erase_if(plain, [&](const Demand& demand) {
    return is_statement(demand) &&
           (demand.kind != Demand::Kind::repeat || repeat_of(trials.puzzle().spec()) == 0);
  });
  return trials.compile_for(plain) ? trials.model() : trials.puzzle().model();
}

/// A slot or cell that only a statement leaves without options is no reason by itself.
std::vector<cover::Item> unmet_items(Trials& trials) {
  const Model& model = trials.puzzle().model();
  std::vector<cover::Item> unmet = required_items(*model.matrix(), false);
  if (unmet.empty() || trials.puzzle().is_matrix()) return unmet;
  const Model& plain = without_statements(trials);
  const auto key_of = [](const Origin& origin) {
    return std::tuple(origin.kind, origin.cell, origin.index, origin.text);
  };
  std::set<decltype(key_of(Origin()))> met;
  for (const cover::Item item : required_items(*plain.matrix(), true)) met.insert(key_of(plain.origin(item)));
  std::erase_if(unmet, [&](cover::Item item) { return met.contains(key_of(model.origin(item))); });
  return unmet;
}

struct Floors {
  std::uint32_t stated = 0;
  std::optional<std::uint32_t> enough;  ///< If set, it is that of the last trial.
};

/// Goes down from the puzzle's score floor in round steps until the demands can be met.
Floors try_lower_floors(Trials& trials, const Demands& demands) {
  Spec copy = trials.puzzle().spec();
  Floors floors{lower_floors(copy, demands, 0)};
  if (floors.stated == 0 || trials.run(demands, kTrialSteps, 0) == Event::finished) return floors;
  const std::uint32_t step = 10 * (floors.stated / 200 + 1);
  for (std::uint32_t floor = floors.stated; floor > 0 && !floors.enough;) {
    floor = (floor - 1) / step * step;
    if (trials.run(demands, kTrialSteps, floor) == Event::solution) floors.enough = floor;
  }
  return floors;
}

/// ", at score 50 or more; 3 fit at 40".
std::string floor_advice(Trials& trials, std::uint32_t slot) {
  constexpr std::size_t kMostExamples = 3;
  const Floors floors = try_lower_floors(trials, {{Demand::Kind::slot, slot}});
  if (floors.stated == 0) return "";
  std::string stated = ", at score " + std::to_string(floors.stated) + " or more";
  if (!floors.enough) return stated;
  const auto options = SlotOptions(trials.model(), slots_of(trials.puzzle().spec()).size()).matching(slot);
  std::string examples;
  for (std::size_t i = 0; i < std::min(options.size(), kMostExamples); ++i)
    for (const UsedWord& word : trials.model().decode({&options[i], 1}).words)
      examples += (examples.empty() ? ": " : ", ") + word.word;
  return stated + "; " + std::to_string(options.size()) + (options.size() == 1 ? " fits at " : " fit at ") +
         std::to_string(*floors.enough) + (options.size() > kMostExamples ? "" : examples);
}

std::vector<Reason> lone_reasons(Trials& trials) {
  const Puzzle& puzzle = trials.puzzle();
  std::vector<Reason> reasons;
  for (const cover::Item item : unmet_items(trials)) {
    std::optional<Reason> reason = describe_unmet(puzzle, item);
    if (!reason) continue;
    if (const Origin origin = puzzle.model().origin(item); origin.kind == Origin::Kind::slot)
      reason->text += floor_advice(trials, origin.index);
    reasons.push_back(std::move(*reason));
  }
  return reasons;
}

std::string find_way_out(Trials& trials, const Demands& demands) {
  if (const Floors floors = try_lower_floors(trials, demands); floors.enough)
    return "with words of score " + std::to_string(*floors.enough) + " or more, instead of " +
           std::to_string(floors.stated);
  if (demands.empty() || demands.front().kind != Demand::Kind::repeat) return "";
  if (trials.run(Demands(demands.begin() + 1, demands.end()), kTrialSteps) != Event::solution) return "";
  std::map<std::string, std::uint32_t> uses;
  std::vector<std::string> repeated;
  for (const UsedWord& word : trials.solution().words)
    if (uses[word.word]++ == repeat_of(trials.puzzle().spec())) repeated.push_back(word.word);
  return repeated.empty() ? "" : "by repeating " + in_a_row(repeated);
}

/// `impossible` is a set of demands already known not to hold together; none if only the whole is.
Conflict find_conflict(Trials& trials, std::optional<Demands> impossible, std::uint64_t steps_each) {
  if (std::vector<Reason> reasons = lone_reasons(trials); !reasons.empty())
    return {Conflict::Kind::each_alone, std::move(reasons)};
  if (!impossible) impossible = find_bad_corner(trials);
  Demands demands = impossible.value_or(trials.all());
  const bool minimal = reduce(trials, demands, steps_each);
  std::vector<Reason> reasons = describe(trials.puzzle(), demands, without_statements(trials));
  return {minimal ? Conflict::Kind::minimal : Conflict::Kind::unreduced, std::move(reasons),
          find_way_out(trials, demands)};
}

}  // namespace
}  // namespace explaining

Explanation explain(const Puzzle& puzzle, const SearchOptions& options) {
  using namespace explaining;
  Budget left = options.budget;
  const auto check = [&](std::uint64_t steps) {
    cover::Request request = puzzle.request(options);
    request.budget.steps = std::min(steps, left.steps);
    cover::Uniqueness result = cover::check(puzzle.solver(), request);
    left.steps -= std::min(left.steps, result.result.steps);
    return result;
  };
  if (std::vector<Reason> counts = miscounts(puzzle); !counts.empty()) {
    Trials trials(puzzle, {std::min(left.steps, kReducingSteps), left.cancel});
    std::vector<Reason> reasons = lone_reasons(trials);
    reasons.insert(reasons.end(), counts.begin(), counts.end());
    return {Verdict::none, {Conflict::Kind::each_alone, std::move(reasons)}};
  }
  // A search of the whole grid can miss for long that one corner is hopeless.
  cover::Uniqueness found = check(fills_slots(puzzle.spec()) ? kQuickSteps : UINT64_MAX);
  std::optional<Demands> corner;
  if (found.verdict == Verdict::undecided && found.solutions.empty() && left.steps > 0) {
    Trials trials(puzzle, {std::min(left.steps, kReducingSteps), left.cancel});
    corner = find_bad_corner(trials);
  }
  if (found.verdict == Verdict::undecided && !corner) found = check(UINT64_MAX);

  Explanation explanation{corner ? Verdict::none : found.verdict};
  if (explanation.verdict == Verdict::none) {
    const std::uint64_t steps_each = kTrialSteps + (corner ? 0 : 2 * found.result.steps);
    Trials trials(puzzle, {std::min(left.steps, kReducingSteps + 4 * steps_each), left.cancel});
    explanation.conflict = find_conflict(trials, std::move(corner), steps_each);
  } else if (explanation.verdict == Verdict::several) {
    const Solution first = puzzle.decode(found.solutions[0]);
    const Solution second = puzzle.decode(found.solutions[1]);
    explanation.differences = {difference(first, second), difference(second, first)};
    explanation.cells = differing_cells(explanation.differences);
  }
  return explanation;
}

}  // namespace wordcover
