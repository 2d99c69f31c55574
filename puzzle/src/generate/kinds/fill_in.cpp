// A filled crossword, with its words listed and its letters taken out again.
#include <algorithm>

#include "generate/filler.hpp"
#include "generate/layout.hpp"

namespace wordcover::generate {
namespace {

constexpr std::size_t kEasyStarters = 3;

class FillIn : public Recipe {
 public:
  // Few slots share a long word's length, so it is an easy way in.
  explicit FillIn(const Order& order)
      : order_(order), filler_(order, {11, 11}, Weave::dense, order.by_level(9, 8, 5)) {}

  std::optional<Candidate> propose(Attempt& attempt) const override {
    std::optional<Candidate> candidate = filler_.fill(attempt);
    if (!candidate) return std::nullopt;
    candidate->spec.rules = {listed({.kind = WordRule::Kind::slots}, candidate->answer)};
    hide(candidate->spec, Showing::Subject::numbers);
    if (order_.level == Difficulty::easy)
      candidate->clues.starters = first_cells(candidate->answer, kEasyStarters);
    candidate->clues.most =
        std::max(candidate->clues.starters.size(), 1 + candidate->answer.words.size() / 4);
    return candidate;
  }

 private:
  const Order& order_;
  Filler filler_;
};

}  // namespace

std::unique_ptr<Recipe> fill_in_recipe(const Order& order) { return std::make_unique<FillIn>(order); }

}  // namespace wordcover::generate
