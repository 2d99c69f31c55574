// A crossword whose clues carry the proof: the user's words in a free-form layout, or a setter's grid.
#include <algorithm>
#include <string>
#include <utility>

#include "generate/clued_grid.hpp"
#include "generate/free_form.hpp"
#include "generate/setting/setter.hpp"

namespace wordcover::generate {
namespace {

constexpr int kPackingsCompared = 6;
/// No further layout is tried once they have taken this long.
constexpr std::uint64_t kStepsForPackings = 10'000'000;
constexpr std::size_t kUncluedNamed = 10;

/// The cells of its box, and more for a long, thin one or one with few crossings.
int sprawl_of(const Packing& layout) {
  constexpr int kCellsPerCrossing = 6;
  const std::vector<Letter> letters = letters_of(layout.size, layout.words).values();
  const auto lettered =
      static_cast<int>(letters.size() - std::count(letters.begin(), letters.end(), kNoLetter));
  int crossings = -lettered;
  for (const Laid& laid : layout.words) crossings += laid.word.length();
  const int overhang = layout.size.rows - layout.size.columns;
  return layout.size.cells() + overhang * overhang / 2 - kCellsPerCrossing * crossings;
}

class FreeFormCrossword : public Recipe {
 public:
  explicit FreeFormCrossword(const Order& order)
      : order_(order), entries_(order), free_form_(order, {3, 12}) {
    warn_of_missing_clues();
  }

  [[nodiscard]] bool has_levels() const override { return false; }

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const std::vector<Word> words = free_form_.draw(attempt);
    const std::uint64_t enough = attempt.meter.spent() + kStepsForPackings;
    std::optional<Packing> best;
    // A short list has few compact layouts, and a batch may have used them up.
    const int compared = attempt.random.between(1, 8) == 1 && attempt.index() > 0 ? 1 : kPackingsCompared;
    for (int again = 0; again < compared && attempt.meter.spent() < enough; ++again) {
      std::optional<Packing> layout = free_form_.lay_out(words, attempt);
      if (layout && (!best || sprawl_of(*layout) < sprawl_of(*best))) best = std::move(layout);
    }
    if (!best) return std::nullopt;

    Candidate candidate =
        candidate_on(letters_of(best->size, best->words), best->words, Shown::cells, order_.words);
    candidate.spec.rules = {listed({.kind = WordRule::Kind::slots}, candidate.answer)};
    hide(candidate.spec, Showing::Subject::words);
    hide(candidate.spec, Showing::Subject::blocks);
    write_in_and_clue(candidate, entries_, Lengths::stated, order_.words.language());
    return candidate;
  }

 private:
  void warn_of_missing_clues() const {
    std::vector<Word> unclued = entries_.words();
    std::erase_if(unclued, [&](const Word& word) { return !entries_.clue_of(word.text).empty(); });
    const std::string& file = order_.options.words;
    if (unclued.size() == entries_.words().size()) {
      order_.warn(file +
                  " has no clues, so only the lengths are printed; put each clue beside its word, or "
                  "make a crisscross, which needs none");
    } else if (!unclued.empty()) {
      const std::size_t more = unclued.size() - std::min(unclued.size(), kUncluedNamed);
      unclued.erase(unclued.end() - static_cast<std::ptrdiff_t>(more), unclued.end());
      order_.warn(file + " has no clue for " + spellings_of(unclued) +
                  (more > 0 ? " and " + std::to_string(more) + " more" : "") +
                  "; only the length is printed");
    }
  }

  const Order& order_;
  Entries entries_;
  FreeForm free_form_;
};

/// With no words to lay out, it is a grid to write clues for. Few languages fill an American one well.
CrosswordStyle usual_style(const Order& order) {
  if (order.words.is_own()) return CrosswordStyle::free_form;
  const std::string& tag = order.words.language().tag();
  return tag == "en" || tag == "en-US" || tag == "en-CA" ? CrosswordStyle::american : CrosswordStyle::british;
}

}  // namespace

std::unique_ptr<Recipe> crossword_recipe(const Order& order) {
  if (order.options.difficulty) throw Error("crossword takes no difficulty; that lies in its clues");
  const CrosswordStyle style = order.options.style.value_or(usual_style(order));
  if (style != CrosswordStyle::free_form) return setter_recipe(order, style);
  if (!order.words.is_own())
    throw Error("a free-form crossword is made from a list of words and their clues");
  return std::make_unique<FreeFormCrossword>(order);
}

}  // namespace wordcover::generate
