// A filled crossword, with its words listed and its letters taken out again.
#include "generate/board.hpp"
#include "generate/filler.hpp"

namespace wordcover::generate {
namespace {

class FillIn : public Recipe {
 public:
  // Few slots share a long word's length, so it is an easy way in.
  explicit FillIn(const Order& order) : filler_(order, {11, 11}, true, order.by_level(8, 8, 5)) {}

  std::optional<Candidate> propose(Attempt& attempt) const override {
    std::optional<Candidate> candidate = filler_.fill(attempt);
    if (!candidate) return std::nullopt;
    candidate->spec.rules = {listed({.kind = WordRule::Kind::slots}, candidate->answer)};
    candidate->rules = "Fit every word into the grid, across or down.";
    candidate->clues.most = 1 + candidate->answer.words.size() / 4;
    return candidate;
  }

 private:
  Filler filler_;
};

}  // namespace

std::unique_ptr<Recipe> fill_in_recipe(const Order& order) { return std::make_unique<FillIn>(order); }

}  // namespace wordcover::generate
