#include "wordcover/candidates.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <mutex>
#include <system_error>

#include "explain/slot_options.hpp"

namespace wordcover {
namespace {

using explaining::SlotOptions;

std::vector<Slot> slots_to_fill(const Puzzle& puzzle) {
  if (!fills_slots(puzzle.spec()))
    throw Error(
        Diagnostic{"candidates are words for slots, and this puzzle has neither 'fill' nor 'on slots'",
                   puzzle.load_options().name});
  return slots_of(puzzle.spec());
}

SlotChoices choices_in(const Spec& spec, const Slot& slot) {
  const SlotRule* rule = explaining::rule_for(spec, slot.name);
  return {.slot = slot,
          .pattern = explaining::slot_pattern(*spec.grid, slot),
          .stays_empty = rule && rule->empty};
}

Letters letters_left(const Puzzle& puzzle, Cell cell, const cover::State& state) {
  const std::optional<cover::Item> item = puzzle.model().letter_item(cell);
  if (!item) return puzzle.spec().grid->at(cell).given;
  const std::span<const std::string> alphabet = puzzle.model().alphabet();
  Letters letters;
  for (std::size_t colour = 0; colour < alphabet.size(); ++colour)
    if (state.allows(*item, static_cast<cover::Colour>(colour))) letters.push_back(alphabet[colour]);
  return letters;
}

struct RankedOption {
  UsedWord word;
  cover::Option option;
};

std::vector<RankedOption> best_options(const Model& model, const std::vector<cover::Option>& options,
                                       std::uint64_t limit) {
  std::vector<RankedOption> ranked;
  for (const cover::Option& option : options)
    for (UsedWord& word : model.decode({&option, 1}).words) ranked.push_back({std::move(word), option});
  std::stable_sort(ranked.begin(), ranked.end(), [](const RankedOption& a, const RankedOption& b) {
    return a.word.score != b.word.score ? a.word.score > b.word.score : a.word.word < b.word.word;
  });
  if (ranked.size() > limit) ranked.resize(limit);
  return ranked;
}

/// Tries the words in turn with growing budgets, so that one hard word does not hold up the rest.
class CandidateTrials {
 public:
  CandidateTrials(const Puzzle& puzzle, const std::vector<RankedOption>& ranked, const SearchOptions& options)
      : puzzle_(puzzle),
        ranked_(ranked),
        options_(options),
        steps_left_(options.budget.steps),
        standings_(ranked.size(), Candidate::Standing::undecided) {
    for (std::size_t index = 0; index < ranked.size(); ++index) queue_.push_back({index, kFirstSteps});
  }

  std::vector<Candidate::Standing> run() {
    std::vector<std::future<void>> others;
    try {
      while (others.size() + 1 < std::min<std::size_t>(options_.threads, ranked_.size()))
        others.push_back(std::async(std::launch::async, [this] { work(); }));
    } catch (const std::system_error&) {
      // The threads that did start do all the work.
    }
    work();
    for (std::future<void>& other : others) other.get();
    return standings_;
  }

 private:
  static constexpr std::uint64_t kFirstSteps = 2'000'000;
  static constexpr std::uint64_t kGrowth = 4;
  /// A new word seldom disturbs a fill further away than this many cells.
  static constexpr int kReach = 2;

  struct Turn {
    std::size_t index;
    std::uint64_t steps;
  };

  void work() {
    cover::Search search(puzzle_.solver(), {cover::Goal::first, options_.seed});
    const std::atomic<bool>* cancel = options_.budget.cancel;
    std::unique_lock lock(mutex_);
    while (!queue_.empty() && steps_left_ > 0 && !(cancel && *cancel)) {
      const Turn turn = queue_.front();
      queue_.pop_front();
      const std::uint64_t before = search.steps();
      const Budget budget{std::min(turn.steps, steps_left_), cancel};
      const std::vector<cover::Decision> far = far_words_;
      lock.unlock();
      const Event event = attempt(search, ranked_[turn.index].option, far, budget);
      lock.lock();
      steps_left_ -= std::min(steps_left_, search.steps() - before);
      if (event == Event::paused) {
        queue_.push_back({turn.index, std::min(turn.steps, UINT64_MAX / kGrowth) * kGrowth});
      } else if (event == Event::finished) {
        standings_[turn.index] = Candidate::Standing::ruled_out;
      } else {
        standings_[turn.index] = Candidate::Standing::fills;
        remember_far_words(search.solution());
      }
    }
  }

  /// Mending the last fill around the slot is far cheaper than a new one, but its failure proves nothing.
  static Event attempt(cover::Search& search, cover::Option option, std::vector<cover::Decision> far,
                       Budget budget) {
    const cover::Decision take = cover::Decision::take(option);
    if (!far.empty()) {
      far.push_back(take);
      search.reset(far);
      if (search.next({budget.steps / kGrowth, budget.cancel}) == Event::solution) return Event::solution;
    }
    search.reset({&take, 1});
    return search.next(budget);
  }

  void remember_far_words(cover::Choice fill) {
    const std::vector<Cell>& slot = ranked_.front().word.cells;
    const auto is_near = [&](Cell cell) {
      return cell.row >= slot.front().row - kReach && cell.row <= slot.back().row + kReach &&
             cell.column >= slot.front().column - kReach && cell.column <= slot.back().column + kReach;
    };
    far_words_.clear();
    for (const cover::Option& option : fill)
      for (const UsedWord& word : puzzle_.decode({&option, 1}).words)
        if (std::none_of(word.cells.begin(), word.cells.end(), is_near))
          far_words_.push_back(cover::Decision::take(option));
  }

  const Puzzle& puzzle_;
  const std::vector<RankedOption>& ranked_;
  const SearchOptions& options_;
  std::mutex mutex_;  ///< Guards all that follows.
  std::uint64_t steps_left_;
  std::vector<Candidate::Standing> standings_;
  std::deque<Turn> queue_;
  std::vector<cover::Decision> far_words_;
};

}  // namespace

GridChoices grid_choices(const Puzzle& puzzle) {
  const std::vector<Slot> slots = slots_to_fill(puzzle);
  const Grid& grid = *puzzle.spec().grid;
  const SlotOptions options(puzzle.model(), slots.size());
  cover::Probe probe(puzzle.solver());
  GridChoices result{.impossible = !probe.assume({})};
  for (std::size_t index = 0; index < slots.size(); ++index) {
    SlotChoices& choices = result.slots.emplace_back(choices_in(puzzle.spec(), slots[index]));
    choices.matching = options.matching(index).size();
    if (!result.impossible) choices.left = options.left(index, probe.state()).size();
  }
  result.letters.resize(grid.squares.size());
  for (int index = 0; index < grid.rows * grid.columns && !result.impossible; ++index)
    result.letters[index] = letters_left(puzzle, grid.cell(index), probe.state());
  return result;
}

Candidates candidates(const Puzzle& puzzle, SlotName slot, std::uint64_t limit,
                      const SearchOptions& options) {
  const std::vector<Slot> slots = slots_to_fill(puzzle);
  const auto found =
      std::find_if(slots.begin(), slots.end(), [&](const Slot& each) { return each.name == slot; });
  const std::string title = name_of(slot);
  const std::string& file = puzzle.load_options().name;
  if (found == slots.end()) throw Error(Diagnostic{"the grid has no slot " + title, file});
  Candidates result{choices_in(puzzle.spec(), *found)};
  if (result.choices.stays_empty) throw Error(Diagnostic{title + " is marked to stay empty", file});

  const std::size_t index = found - slots.begin();
  const SlotOptions slot_options(puzzle.model(), slots.size());
  result.choices.matching = slot_options.matching(index).size();
  cover::Probe probe(puzzle.solver());
  if (!probe.assume({})) return result;
  const std::vector<cover::Option> left = slot_options.left(index, probe.state());
  result.choices.left = left.size();

  const std::vector<RankedOption> ranked = best_options(puzzle.model(), left, limit);
  const std::vector<Candidate::Standing> standings = CandidateTrials(puzzle, ranked, options).run();
  for (std::size_t i = 0; i < ranked.size(); ++i) result.words.push_back({ranked[i].word, standings[i]});
  return result;
}

}  // namespace wordcover
