// States the layout as a `crisscross` on an open board, and takes what the engine proposes for it.
#include <algorithm>

#include "generate/packing.hpp"
#include "wordcover/internal/model.hpp"
#include "wordcover/internal/proposal.hpp"

namespace wordcover::generate {
namespace {

// The words' letters, in percent of a box's cells. The first box is one that is usually filled at once. In
// the last, it is not for want of room that a word is left out.
constexpr int kSnugPercent = 52;
constexpr int kRoomyPercent = 15;
constexpr std::uint64_t kStepsAnOption = 60;
// Narrow sweeps come first, and a few of them take this long.
constexpr std::uint64_t kBriefStepsAWord = 15'000;

WordRule crossing(std::span<const Word> words, std::size_t count) {
  const auto wanted = static_cast<std::uint32_t>(count);
  WordRule rule{.kind = WordRule::Kind::lines,
                .set = {.kind = WordSet::Kind::list, .text = ""},
                .all = count == words.size(),
                .count = {wanted, wanted},
                .directions = {Direction::right, Direction::down}};
  for (const Word& word : words) rule.set.words.push_back({word.spelling});
  return rule;
}

/// Moves the words into the top left corner of a box that just holds them.
void crop(Packing& packing) {
  Cell first{INT32_MAX, INT32_MAX};
  for (const Laid& laid : packing.words)
    first = {std::min(first.row, laid.cells.front().row), std::min(first.column, laid.cells.front().column)};
  packing.size = {};
  for (Laid& laid : packing.words) {
    for (Cell& cell : laid.cells) cell = moved(cell, first, -1);
    packing.size = {std::max(packing.size.rows, laid.cells.back().row + 1),
                    std::max(packing.size.columns, laid.cells.back().column + 1)};
  }
}

class CrosswordPacker {
 public:
  CrosswordPacker(std::size_t count, const Language& language, Random& random, Meter& meter)
      : count_(count), language_(language), random_(random), meter_(meter) {}

  Packing pack(std::span<const Word> words, Size box, std::uint64_t effort) {
    Spec spec;
    state_language(spec, language_);
    spec.grid = Grid{box.rows, box.columns, std::vector<Square>(box.cells())};
    spec.crisscross.emplace();
    spec.rules = {crossing(words.first(1), 1)};
    if (count_ > 1) spec.rules.push_back(crossing(words.subspan(1), count_ - 1));
    const auto model = compile(spec, WordSets(spec, lexicon_, {}), {.cancel = meter_.cancel()});
    meter_.charge(kStepsAnOption * model->matrix()->plain_count());
    const cover::Proposal proposal = cover::propose(*model->matrix(), random_.next(), meter_.slice(effort));
    meter_.charge(proposal.steps);

    const std::vector<UsedWord> laid = model->decode(proposal.options).words;
    Packing packing;
    for (const Word& word : words) {
      const auto found = std::find_if(laid.begin(), laid.end(),
                                      [&](const UsedWord& used) { return used.word == word.text; });
      if (found != laid.end()) {
        packing.words.push_back({word, found->cells});
      } else if (packing.left_out.size() + laid.size() < count_) {
        packing.left_out.push_back(word);
      }
    }
    crop(packing);
    return packing;
  }

 private:
  std::size_t count_;
  const Language& language_;
  Lexicon lexicon_;
  Random& random_;
  Meter& meter_;
};

/// A little larger, within the limit: the shorter side first.
Size grown(Size box, Size limit) {
  const bool grows_rows = box.columns == limit.columns || (box.rows < box.columns && box.rows < limit.rows);
  ++(grows_rows ? box.rows : box.columns);
  return box;
}

}  // namespace

Packing pack_crossword(const std::vector<Word>& words, std::size_t count, Size limit,
                       const Language& language, std::uint64_t effort, Random& random, Meter& meter) {
  count = std::min(count, words.size());
  const std::span<const Word> preferred = std::span(words).first(count);
  int letters = 0;
  int longest = 0;
  for (const Word& word : preferred) {
    letters += word.length();
    longest = std::max(longest, word.length());
  }
  Size box{std::min(longest, limit.rows), std::min(longest, limit.columns)};
  const auto grow_to = [&](int cells) {
    while (box.cells() < std::min(cells, limit.cells())) box = grown(box, limit);
  };
  // A box of one size would give a short list few layouts.
  grow_to(letters * random.between(100, 115) / kSnugPercent);

  CrosswordPacker packer(count, language, random, meter);
  for (;; grow_to(box.cells() * 5 / 4 + 1)) {
    const bool is_limit = box.cells() == limit.cells();
    const std::uint64_t steps = is_limit && effort > kBriefEffort ? effort : kBriefStepsAWord * count;
    Packing packing = packer.pack(preferred, box, count < words.size() ? kBriefStepsAWord * count : steps);
    if (!packing.left_out.empty() && count < words.size()) packing = packer.pack(words, box, steps);
    if (packing.left_out.empty() || is_limit || box.cells() * kRoomyPercent >= letters * 100) return packing;
  }
}

}  // namespace wordcover::generate
