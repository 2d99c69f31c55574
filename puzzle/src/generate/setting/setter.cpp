#include "generate/setting/setter.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "generate/clued_grid.hpp"
#include "generate/request.hpp"
#include "generate/setting/blocks.hpp"
#include "generate/setting/fill_stock.hpp"

namespace wordcover::generate {
namespace {

constexpr int kSmallestSetGrid = 4;
/// Blocks are chosen for the least awkward of some sketches, and the better of two such layouts is filled.
constexpr int kSketchesCompared = 3, kGridsCompared = 2;
constexpr int kSketchesBeforeRefusal = 300;
constexpr std::uint64_t kSketchStepsPerCell = 150;
/// What a unit of a sketch's awkwardness adds to the cost of its blocks.
constexpr int kAwkwardnessCost = kBit;

// Most grids are refuted at once, so the trial is short. Poor words take longer to get out again.
constexpr std::uint64_t kTrialStepsPerCell = 4000, kPolishStepsPerCell = 40'000,
                        kPoorPolishStepsPerCell = 80'000;
/// The failed tries after which each step of leniency is taken, and the poor words are let in.
constexpr std::array kSetbacksBeforeLeniency{6U, 12U, 20U, 70U, 160U};
constexpr unsigned kSetbacksBeforePoorWords = 36;
constexpr int kRefillsForTwins = 2;
constexpr int kFillsCompared = 4;
constexpr std::uint64_t kStepsPerCellForComparing = 300'000;

struct Layout {
  Sketch sketch;
  Blocking blocking;
  [[nodiscard]] int cost() const { return blocking.cost + kAwkwardnessCost * sketch.awkwardness; }
};

/// The words that some slot can take. Most long ones fit none, and would only slow the compiler.
WordList words_that_fit(const WordList& words, const Layout& layout) {
  std::vector<std::set<std::vector<Letter>>> patterns(kLargestSetGrid + 1);
  for (const Slot& slot : slots_of(layout.blocking.grid)) {
    std::vector<Letter> pattern;
    pattern.reserve(slot.cells.size());
    for (const Cell cell : slot.cells) pattern.push_back(layout.sketch.letters[cell]);
    patterns[pattern.size()].insert(std::move(pattern));
  }
  return words.filter([&](std::uint32_t word) {
    const std::span<const Letter> letters = words.letters(word);
    const auto& open = patterns[letters.size()];
    // A pattern without letters sorts last.
    return std::any_of(open.rbegin(), open.rend(),
                       [&](const std::vector<Letter>& pattern) { return fits(letters, pattern); });
  });
}

/// The answer's words that are another of them with an ending: RATE and RATED.
WordList twins_in(const Solution& answer, const Language& language) {
  constexpr std::size_t kLongestEnding = 3;
  std::vector<ScoredWord> twins;
  for (const UsedWord& word : answer.words) {
    const auto is_stem = [&](const UsedWord& stem) {
      if (word.word == stem.word || !word.word.starts_with(stem.word)) return false;
      // Three letters start many words by chance.
      return stem.cells.size() > kShortestEntry ? word.cells.size() <= stem.cells.size() + kLongestEnding
                                                : word.word == stem.word + 'S';
    };
    if (std::any_of(answer.words.begin(), answer.words.end(), is_stem))
      twins.push_back({word.spelling.empty() ? word.word : word.spelling});
  }
  return {twins, language};
}

class Setter : public Recipe {
 public:
  Setter(const Order& order, CrosswordStyle style)
      : order_(order),
        style_(style),
        size_(size_of(order, {15, 15}, kSmallestSetGrid, kLargestSetGrid)),
        entries_(order),
        stock_(fill_stock(order, entries_.words(), size_)),
        good_words_(stock_.words.with_score({stock_.good_score})),
        supply_(stock_.words, stock_.good_score) {
    if (order.options.word_count != 0)
      throw Error("a symmetric crossword takes no number of words; its size decides");
    for (const Word& entry : entries_.words())
      theme_.emplace_back(stock_.words, stocked(entry.spelling).value());
    pairs_ = pair_up(theme_, size_);
    if (style == CrosswordStyle::american) refuse_letters_that_nothing_crosses();
    refuse_a_crowded_theme();
    order.warn("the words that fill the grid have no clues yet; write them into a .puzzle or .ipuz file");
  }

  [[nodiscard]] bool has_levels() const override { return false; }

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const auto leniency = std::count_if(kSetbacksBeforeLeniency.begin(), kSetbacksBeforeLeniency.end(),
                                        [&](unsigned setbacks) { return attempt.setbacks >= setbacks; });
    const HouseRules rules = house_rules(style_, size_, static_cast<int>(leniency));
    const std::optional<Layout> layout = best_layout(rules, attempt);
    std::optional<Candidate> filled = layout ? best_fill(*layout, attempt) : std::nullopt;
    if (!filled) {
      // That some grids were not filled says more than that others were not found.
      if (layout || attempt.obstacle.empty()) attempt.obstacle = obstacle(layout.has_value());
      return std::nullopt;
    }

    Candidate candidate = best_of_several(std::move(*filled), rules, attempt);
    candidate.spec.rules = {{.set = accepted_set()}};
    // No entry is a blocked word, and nobody reads a crossword backwards or aslant.
    candidate.quoted = Board(candidate.spec).cells();
    write_in_and_clue(candidate, entries_,
                      style_ == CrosswordStyle::british ? Lengths::stated : Lengths::left_out,
                      order_.words.language());
    return candidate;
  }

 private:
  [[nodiscard]] std::optional<std::uint32_t> stocked(const std::string& spelling) const {
    return stock_.words.find(order_.words.language().letters(spelling));
  }

  void refuse_letters_that_nothing_crosses() const {
    std::vector<std::uint64_t> uses = letter_counts(stock_.words);
    for (const Word& entry : theme_)
      for (const Letter letter : entry.letters) --uses[letter];
    std::vector<std::string> faults;
    for (const Word& entry : theme_) {
      const auto lone = std::find_if(entry.letters.begin(), entry.letters.end(),
                                     [&](Letter letter) { return uses[letter] == 0; });
      if (lone != entry.letters.end())
        faults.push_back("every letter must be crossed, and no word to fill with has the " +
                         stock_.words.alphabet()[*lone] + " of " + entry.text);
    }
    refuse_words(faults);
  }

  void refuse_a_crowded_theme() const {
    Random random(0);
    const ThemePair* left_out = nullptr;
    for (int tried = 0; tried < kSketchesBeforeRefusal; ++tried) {
      left_out = sketch_theme(pairs_, size_, style_, random).left_out;
      if (!left_out) return;
    }
    refuse_words({"no symmetric place was found in " + size_.text() + " for " + left_out->first.text +
                  (left_out->second ? " and " + left_out->second->text : "") +
                  "; another size or fewer entries would help"});
  }

  [[nodiscard]] std::string obstacle(bool has_grid) const {
    std::string text =
        has_grid ? "no fill was found for the grids that were tried"
                 : "no blocks were found that keep the style's rules and leave a word for each slot";
    const auto ease_of = [&](const Word& entry) {
      int ease = 0;
      for (const Letter letter : entry.letters) ease += std::min(0, supply_.ease_of(letter));
      return ease;
    };
    const auto hardest = std::min_element(
        theme_.begin(), theme_.end(), [&](const Word& a, const Word& b) { return ease_of(a) < ease_of(b); });
    if (hardest != theme_.end()) text += "; " + hardest->text + " is the hardest entry to cross";
    return text + "; a longer list to accept" +
           (style_ == CrosswordStyle::american ? ", the British style" : "") + " or another size would help";
  }

  std::optional<Layout> best_layout(const HouseRules& rules, Attempt& attempt) const {
    std::optional<Layout> best;
    for (int tried = 0; tried < kGridsCompared; ++tried) {
      std::optional<Layout> layout = attempt.meter.once([&] { return random_layout(rules, attempt); });
      if (layout && (!best || layout->cost() < best->cost())) best = std::move(layout);
    }
    return best;
  }

  std::optional<Layout> random_layout(const HouseRules& rules, Attempt& attempt) const {
    attempt.meter.charge(kSketchStepsPerCell * kSketchesCompared * size_.cells());
    Sketch sketch = sketch_theme(pairs_, size_, style_, attempt.random);
    for (int again = 1; again < kSketchesCompared; ++again) {
      Sketch other = sketch_theme(pairs_, size_, style_, attempt.random);
      if (!other.left_out && (sketch.left_out || other.awkwardness < sketch.awkwardness))
        sketch = std::move(other);
    }
    if (sketch.left_out) return std::nullopt;
    std::optional<Blocking> blocking = choose_blocks(sketch, rules, supply_, attempt.random, attempt.meter);
    if (!blocking) return std::nullopt;
    return Layout{std::move(sketch), std::move(*blocking)};
  }

  /// How far its words score under the best of their lengths.
  [[nodiscard]] std::uint64_t shortfall_of(const Solution& answer) const {
    std::uint64_t shortfall = 0;
    for (const UsedWord& word : answer.words) {
      const auto is_it = [&](const Word& entry) { return entry.text == word.word; };
      if (std::none_of(theme_.begin(), theme_.end(), is_it))
        shortfall += stock_.best_scores[word.cells.size()] - word.score;
    }
    return shortfall;
  }

  /// The blocks decide a fill's score more than a longer search does, so what time is left goes to other
  /// grids.
  Candidate best_of_several(Candidate best, const HouseRules& rules, Attempt& attempt) const {
    for (int fills = 1; fills < kFillsCompared && shortfall_of(best.answer) > 0 &&
                        attempt.meter.spent() < kStepsPerCellForComparing * size_.cells();) {
      const std::optional<Layout> layout = best_layout(rules, attempt);
      std::optional<Candidate> other = layout ? best_fill(*layout, attempt) : std::nullopt;
      if (!other) continue;
      ++fills;
      if (shortfall_of(other->answer) < shortfall_of(best.answer)) best = std::move(*other);
    }
    return best;
  }

  [[nodiscard]] Spec spec_of(const Layout& layout) const {
    Spec spec;
    spec.grid = layout.blocking.grid;
    for (const Cell cell : cells_of(size_))
      if (const Letter letter = layout.sketch.letters[cell]; letter != kNoLetter)
        spec.grid->at(cell).given = {stock_.words.alphabet()[letter]};
    spec.rules = {{.set = accepted_set()}};
    spec.objective.emplace();
    return spec;
  }

  std::optional<Candidate> best_fill(const Layout& layout, Attempt& attempt) const {
    WordList words = attempt.meter.once([&] {
      const WordList& all = attempt.setbacks < kSetbacksBeforePoorWords ? good_words_ : stock_.words;
      attempt.meter.charge(all.size());
      return attempt.fresh(words_that_fit(all, layout), kShortestRemembered);
    });
    std::optional<Solution> answer = fill(layout, words, attempt);
    for (int again = 0; answer && again < kRefillsForTwins; ++again) {
      const WordList twins = twins_in(*answer, words.language());
      if (twins.empty()) break;
      words = words - twins;
      std::optional<Solution> without = fill(layout, words, attempt);
      if (!without) break;
      answer = std::move(without);
    }
    if (!answer) return std::nullopt;
    // A batch may have taken a theme's entry off the list, and its spelling with it.
    for (UsedWord& word : answer->words)
      for (const Word& entry : theme_)
        if (word.word == entry.text) word.spelling = entry.spelling;
    Candidate candidate{.answer = std::move(*answer)};
    candidate.spec.grid = layout.blocking.grid;
    return candidate;
  }

  /// A short search tells whether the grid fills. A long one with the same seed then goes on from that fill.
  std::optional<Solution> fill(const Layout& layout, const WordList& words, Attempt& attempt) const {
    Meter& meter = attempt.meter;
    const Puzzle puzzle = compile_with(spec_of(layout), words, order_.options.tuning, meter);
    const std::uint64_t seed = attempt.random.next();
    const auto search = [&](std::uint64_t steps_per_cell) {
      return meter.once([&] {
        std::optional<Solution> best;
        const auto keep = [&](cover::Choice options) {
          best = puzzle.decode(options);
          return true;
        };
        const cover::Request request{.budget = meter.slice(steps_per_cell * size_.cells()), .seed = seed};
        meter.charge(cover::solve(puzzle.solver(), keep, 1, request).steps);
        return best;
      });
    };
    if (!search(kTrialStepsPerCell)) return std::nullopt;
    return search(attempt.setbacks < kSetbacksBeforePoorWords ? kPolishStepsPerCell
                                                              : kPoorPolishStepsPerCell);
  }

  const Order& order_;
  CrosswordStyle style_;
  Size size_;
  Entries entries_;
  FillStock stock_;
  WordList good_words_;
  Supply supply_;
  std::vector<Word> theme_;  ///< In the letters of the stock.
  std::vector<ThemePair> pairs_;
};

}  // namespace

std::unique_ptr<Recipe> setter_recipe(const Order& order, CrosswordStyle style) {
  return std::make_unique<Setter>(order, style);
}

}  // namespace wordcover::generate
