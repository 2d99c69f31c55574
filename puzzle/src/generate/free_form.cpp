#include "generate/free_form.hpp"

#include <algorithm>
#include <tuple>

namespace wordcover::generate {
namespace {

/// The words that compete for each turn.
constexpr std::size_t kRivalWords = 12;

struct Box {
  Cell first, last;
  [[nodiscard]] Size size() const { return {last.row - first.row + 1, last.column - first.column + 1}; }
  [[nodiscard]] Box with(Cell start, Cell end) const {
    return {{std::min(first.row, start.row), std::min(first.column, start.column)},
            {std::max(last.row, end.row), std::max(last.column, end.column)}};
  }
};

/// Smaller for a small, square box.
int sprawl(Size size) { return size.cells() + (size.rows - size.columns) * (size.rows - size.columns) / 2; }

struct Spot {
  int merit = INT32_MIN, crossings = 0;
  std::size_t word = 0;
  Cell start, step;
};

/// The first word starts in the middle, so a layout within the limit never reaches the edge.
class Canvas {
 public:
  explicit Canvas(Size limit)
      : limit_(limit),
        board_({2 * limit.rows + 1, 2 * limit.columns + 1}, kNoLetter),
        words_through_(board_.size(), 0),
        box_{{limit.rows, limit.columns}, {limit.rows, limit.columns}} {}

  /// Improves on `best` if the word has a better spot. Returns the steps that it took.
  std::uint64_t offer(const Word& word, std::size_t index, Random& random, Spot& best) const {
    const auto consider = [&](Cell start, Cell step) {
      const Size size = box_.with(start, moved(start, step, word.length() - 1)).size();
      if (size.rows > limit_.rows || size.columns > limit_.columns) return;
      const int crossings = crossings_at(word, start, step);
      if (crossings < 0) return;
      const int growth = layout_.words.empty() ? 0 : sprawl(size) - sprawl(box_.size());
      const int merit = 60 * crossings + 14 * word.length() - growth + random.between(0, 24);
      if (merit > best.merit) best = {merit, crossings, index, start, step};
    };
    if (layout_.words.empty())
      for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) consider(box_.first, step);
    for (const Hook& hook : hooks_)
      for (int i = 0; i < word.length(); ++i)
        if (word.letters[i] == hook.letter && words_through_[hook.cell] == 1)
          consider(moved(hook.cell, hook.step, -i), hook.step);
    return hooks_.size() * word.letters.size() / 3;
  }

  void lay(const Word& word, const Spot& spot) {
    const Laid& laid = layout_.words.emplace_back(Laid{word, line_of(spot.start, spot.step, word.length())});
    write(laid, board_);
    for (const Cell cell : laid.cells)
      if (++words_through_[cell] == 1)
        hooks_.push_back({cell, {spot.step.column, spot.step.row}, board_[cell]});
    box_ = box_.with(laid.cells.front(), laid.cells.back());
    layout_.crossings += spot.crossings;
  }

  [[nodiscard]] FreeForm finish(std::vector<Word> left_out) && {
    for (Laid& laid : layout_.words)
      for (Cell& cell : laid.cells) cell = moved(cell, box_.first, -1);
    layout_.size = box_.size();
    layout_.left_out = std::move(left_out);
    return std::move(layout_);
  }

 private:
  /// A letter, and the way in which a word could cross it.
  struct Hook {
    Cell cell, step;
    Letter letter;
  };

  /// -1 if the word would clash with a letter, touch one that it does not cross or run along a word.
  [[nodiscard]] int crossings_at(const Word& word, Cell start, Cell step) const {
    const auto is_empty = [&](Cell cell) { return board_[cell] == kNoLetter; };
    if (!is_empty(moved(start, step, -1)) || !is_empty(moved(start, step, word.length()))) return -1;
    const Cell side{step.column, step.row};
    int crossings = 0;
    for (int i = 0; i < word.length(); ++i) {
      const Cell cell = moved(start, step, i);
      if (is_empty(cell)) {
        if (!is_empty(moved(cell, side)) || !is_empty(moved(cell, side, -1))) return -1;
      } else {
        if (board_[cell] != word.letters[i] || !is_empty(moved(cell, step))) return -1;
        ++crossings;
      }
    }
    return crossings;
  }

  Size limit_;
  LetterPlane board_;
  Plane<std::uint8_t> words_through_;
  Box box_;
  std::vector<Hook> hooks_;
  FreeForm layout_;
};

FreeForm lay_out_once(std::vector<Word> words, std::size_t count, Size limit, Random& random, Meter& meter) {
  Canvas canvas(limit);
  std::uint64_t steps = 1000;
  for (std::size_t laid = 0; laid < count; ++laid) {
    Spot best;
    const std::size_t rivals = laid == 0 ? 1 : kRivalWords;
    for (std::size_t index = 0; index < words.size() && (index < rivals || best.merit == INT32_MIN); ++index)
      steps += canvas.offer(words[index], index, random, best);
    if (best.merit == INT32_MIN) break;
    canvas.lay(words[best.word], best);
    words.erase(words.begin() + static_cast<std::ptrdiff_t>(best.word));
    if (laid > 0) continue;
    random.shuffle(words);
    if (words.size() < count)  // All must go in, and long words are the hardest to fit late.
      std::stable_sort(words.begin(), words.end(),
                       [](const Word& a, const Word& b) { return a.length() > b.length(); });
  }
  meter.charge(steps);
  return std::move(canvas).finish(std::move(words));
}

}  // namespace

FreeForm lay_out(const std::vector<Word>& words, std::size_t count, Size limit, int tries, Random& random,
                 Meter& meter) {
  const auto rank = [](const FreeForm& layout) {
    return std::tuple(layout.words.size(), 12 * layout.crossings - sprawl(layout.size));
  };
  FreeForm best = lay_out_once(words, count, limit, random, meter);
  for (int again = 1; again < tries; ++again)
    if (FreeForm other = lay_out_once(words, count, limit, random, meter); rank(other) > rank(best))
      best = std::move(other);
  return best;
}

}  // namespace wordcover::generate
