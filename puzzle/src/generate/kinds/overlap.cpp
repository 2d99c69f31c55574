// Words are added to a board one by one, each along a random walk that spells it and mostly reuses letters.
#include <algorithm>
#include <map>

#include "generate/layout.hpp"

namespace wordcover::generate {
namespace {

constexpr int kWalks = 2500;       ///< For one word, at most,
constexpr int kWalksCompared = 6;  ///< or until this many have spelled one.
constexpr std::uint64_t kStepsPerWalk = 60;
constexpr std::uint32_t kHighestCount = 4;
constexpr std::uint32_t kPlentyOfWords = 200, kFewestOfTheme = 14;

class Overlap : public Recipe {
 public:
  explicit Overlap(const Order& order) : order_(order), size_(size_of(order, {4, 4}, 3, 6)) {
    const auto longest = static_cast<std::uint32_t>(std::min(size_.cells() / 2 + 1, 9));
    lengths_ = {size_.cells() < 16 ? 4U : 5U, size_.cells() <= 16 ? std::min(longest, 8U) : longest};
    if (order.level == Difficulty::easy) lengths_.hi = std::max(lengths_.lo + 1, lengths_.hi - 1);
    if (order.words.is_own() && order.answers().with_length(lengths_).size() < kPlentyOfWords)
      lengths_ = {3, longest + 2};
    words_ = order.to_find(order.answers().with_length(lengths_), kPlentyOfWords);
    std::uint64_t letters = 0;
    for (const std::uint64_t count : letter_counts(words_)) letters += count;
    if (words_.size() < 3 || letters <= static_cast<std::uint64_t>(size_.cells()))
      throw Error("there are too few words of " + std::to_string(lengths_.lo) + " to " +
                  std::to_string(lengths_.hi) + " letters to overlap on " + size_.text());

    const Board board = order.board(size_);
    for (const Cell cell : board.cells()) steps_[cell] = board.steps(cell, rule_);
  }

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const auto lists = attempt.meter.once([&] { return lists_for(attempt); });
    return lists->empty() ? std::nullopt : grow({}, lists, attempt);
  }

 private:
  using Lists = std::map<int, WordList>;  ///< By length.

  std::shared_ptr<const Lists> lists_for(Attempt& attempt) const {
    auto lists = std::make_shared<Lists>();
    const WordList words =
        attempt.theme
            ? order_.to_find(attempt.allowed(attempt.theme->words.with_length(lengths_)), kFewestOfTheme)
            : attempt.fresh(words_);
    for (const Word& word : attempt.draw(words, 12)) {
      const auto length = static_cast<std::uint32_t>(word.length());
      if (lists->count(word.length()) == 0) (*lists)[word.length()] = words.with_length({length, length});
    }
    return lists;
  }

  /// A walk that spells a word of the list and writes in at most `spare` empty cells.
  std::optional<Laid> walk(const LetterPlane& letters, const WordList& words, int spare,
                           Random& random) const {
    const std::size_t length = words.letters(0).size();
    std::vector<Cell> route;
    WordList::Prefix prefix = words.root();
    std::vector<std::pair<Cell, WordList::Prefix>> ways;
    while (route.size() < length) {
      ways.clear();
      const auto offer = [&](Cell cell) {
        if (std::find(route.begin(), route.end(), cell) != route.end()) return;
        const bool is_empty = letters[cell] == kNoLetter;
        const WordList::Prefix next = is_empty ? prefix : words.extend(prefix, letters[cell]);
        if (is_empty ? spare > 0 : !next.empty()) ways.emplace_back(cell, next);
      };
      if (route.empty()) {
        offer({random.between(0, size_.rows - 1), random.between(0, size_.columns - 1)});
      } else {
        for (const Cell next : steps_[route.back()]) offer(next);
      }
      if (ways.empty()) return std::nullopt;
      auto [cell, next] = random.pick(ways);
      if (letters[cell] == kNoLetter) {
        --spare;
        const auto word = static_cast<std::uint32_t>(prefix.first + random.below(prefix.last - prefix.first));
        next = words.extend(prefix, words.letters(word)[route.size()]);
      }
      prefix = next;
      route.push_back(cell);
    }
    return Laid{{words, prefix.first}, std::move(route)};
  }

  static Plane<std::uint32_t> counts_of(Size size, const std::vector<Laid>& words) {
    Plane<std::uint32_t> counts(size, 0);
    for (const Laid& laid : words)
      for (const Cell cell : laid.cells) ++counts[cell];
    return counts;
  }

  /// Higher for a word that fills its share of the board, spreads the counts and strands no empty cell.
  std::optional<int> merit(const Laid& laid, const std::vector<Laid>& words, int wanted,
                           Plane<std::uint32_t> counts) const {
    const auto alike = [&](const Laid& other) { return look_alike(laid.word, other.word); };
    if (std::any_of(words.begin(), words.end(), alike)) return std::nullopt;
    int written = 0, merit = 0;
    for (const Cell cell : laid.cells) {
      if (counts[cell] == kHighestCount) return std::nullopt;
      written += counts[cell] == 0 ? 1 : 0;
      merit -= counts[cell]++ > 1 ? 1 : 0;
    }
    if (written == 0) return std::nullopt;
    const auto is_empty = [&](Cell cell) { return counts[cell] == 0; };
    for (const Cell cell : cells_of(size_))
      if (is_empty(cell) && std::none_of(steps_[cell].begin(), steps_[cell].end(), is_empty)) merit -= 5;
    return merit - 4 * std::abs(written - wanted);
  }

  std::optional<Laid> next_word(const std::vector<Laid>& words, const Lists& lists, int empty,
                                Attempt& attempt) const {
    const LetterPlane letters = letters_of(size_, words);
    const Plane<std::uint32_t> counts = counts_of(size_, words);
    const auto any_list = [&] { return std::next(lists.begin(), attempt.random.below(lists.size())); };
    auto list = words.empty() ? std::prev(lists.end()) : any_list();
    std::optional<Laid> best;
    int best_merit = 0, compared = 0, walks = 0;
    for (; walks < kWalks && compared < kWalksCompared; ++walks) {
      if (walks > kWalks / 4 && !best) list = any_list();
      const int length = list->first;
      const int share = (length * order_.by_level(60, 52, 45) + 50) / 100;
      const int wanted = words.empty() ? length : empty <= share + 1 ? empty : share;
      const int spare = wanted + (best ? 0 : 4 * walks / kWalks + static_cast<int>(attempt.setbacks / 8));
      std::optional<Laid> laid = walk(letters, list->second, spare, attempt.random);
      const std::optional<int> found = laid ? merit(*laid, words, wanted, counts) : std::nullopt;
      if (!found) continue;
      ++compared;
      if (best && *found <= best_merit) continue;
      best = std::move(laid);
      best_merit = *found;
    }
    attempt.meter.charge(kStepsPerWalk * walks);
    return best;
  }

  std::optional<Candidate> grow(std::vector<Laid> words, const std::shared_ptr<const Lists>& lists,
                                Attempt& attempt) const {
    for (;;) {
      const LetterPlane letters = letters_of(size_, words);
      const auto empty = std::count(letters.values().begin(), letters.values().end(), kNoLetter);
      if (empty == 0) break;
      std::optional<Laid> laid =
          attempt.meter.once([&] { return next_word(words, *lists, static_cast<int>(empty), attempt); });
      if (!laid) return std::nullopt;
      words.push_back(std::move(*laid));
    }

    CoverRule cover;
    int shared = 0;
    const Plane<std::uint32_t> counts = counts_of(size_, words);
    for (const std::uint32_t count : counts.values()) {
      cover.ranges.push_back({count, count});
      shared += count > 1 ? 1 : 0;
    }
    const int least_shared = size_.cells() * 3 / 8 - static_cast<int>(attempt.setbacks / 16);
    if (shared < std::max(least_shared, 2) ||
        static_cast<int>(words.size()) * static_cast<int>(lengths_.lo) > 2 * size_.cells())
      return std::nullopt;

    Candidate candidate = candidate_on(letters_of(size_, words), words, Shown::letters, order_.words);
    candidate.spec.rules = by_length(rule_, words);
    candidate.spec.cover_by_words = cover;
    if (order_.options.board == BoardKind::hex) candidate.spec.hex.emplace();
    give_way_in(candidate, order_.level);
    candidate.revise = [this, words, lists](const Fault& fault, Attempt& again) -> std::optional<Candidate> {
      if (fault.words.empty()) return std::nullopt;
      std::vector<Laid> kept = words;
      kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(again.random.pick(fault.words)));
      return grow(std::move(kept), lists, again);
    };
    return candidate;
  }

  const Order& order_;
  Size size_;
  WordRule rule_{.kind = WordRule::Kind::paths, .king = true};
  Plane<std::vector<Cell>> steps_{size_, {}};  ///< Where a path may go next.
  Range lengths_;
  WordList words_;  ///< For a puzzle without a theme.
};

}  // namespace

std::unique_ptr<Recipe> overlap_recipe(const Order& order) { return std::make_unique<Overlap>(order); }

}  // namespace wordcover::generate
