// A free-form layout of the words, with its letters taken out again.
#include "generate/free_form.hpp"

namespace wordcover::generate {
namespace {

class Crisscross : public Recipe {
 public:
  // Many words of one length leave many choices for each slot.
  explicit Crisscross(const Order& order)
      : order_(order), free_form_(order, order.by_level<Range>({3, 10}, {4, 7}, {5, 6})) {}

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const std::optional<Packing> layout = free_form_.lay_out(free_form_.draw(attempt), attempt);
    if (!layout) return std::nullopt;
    Candidate candidate =
        candidate_on(letters_of(layout->size, layout->words), layout->words, Shown::cells, order_.words);
    candidate.spec.rules = {listed({.kind = WordRule::Kind::slots}, candidate.answer)};
    hide(candidate.spec, Showing::Subject::blocks);
    hide(candidate.spec, Showing::Subject::numbers);
    if (order_.level == Difficulty::easy) candidate.clues.starters = first_cells(candidate.answer, 1);
    candidate.clues.most = (free_form_.listing().takes_all() ? 2 : 0) + layout->words.size() / 4;
    return candidate;
  }

 private:
  const Order& order_;
  FreeForm free_form_;
};

}  // namespace

std::unique_ptr<Recipe> crisscross_recipe(const Order& order) { return std::make_unique<Crisscross>(order); }

}  // namespace wordcover::generate
