#include <algorithm>

#include "verify/review.hpp"

namespace wordcover {
namespace review {
namespace {

void add_rules(Rulebook& book) {
  std::vector<const WordRule*> order;
  for (const WordRule& rule : book.spec.rules) {
    if (rule.kind == WordRule::Kind::fill) {
      book.fill = &rule;
    } else {
      order.push_back(&rule);
    }
    if (rule.kind == WordRule::Kind::slots) book.slot_filler = &rule;
  }
  if (book.fill != nullptr) order.push_back(book.slot_filler = book.fill);
  for (const WordRule* rule : order) {
    WordList words = book.sets.evaluate(rule->set);
    for (const Rulebook::Rule& earlier : book.rules)
      if (!earlier.shares && !is_sharing(*rule)) words = words - earlier.words;
    book.rules.push_back({rule, std::move(words), is_sharing(*rule)});
  }
}

void add_slots(Rulebook& book) {
  std::map<SlotName, const SlotRule*> rules;
  for (const SlotRule& rule : book.spec.slot_rules) rules[rule.slot] = &rule;
  for (const Slot& slot : find_slots(book.spec)) {
    const SlotRule* rule = rules[slot.name];
    book.slot_on[slot.cells] = book.slots.size();
    book.slots.push_back({slot, rule, std::nullopt});
    if (rule != nullptr && rule->set) book.slots.back().own_words = book.sets.evaluate(*rule->set);
  }
}

std::int64_t measured(const Review& review, Objective::Measure measure) {
  std::int64_t score = 0;
  switch (measure) {
    case Objective::Measure::words:
      return static_cast<std::int64_t>(review.words.size());
    case Objective::Measure::pieces:
      return static_cast<std::int64_t>(review.answer.pieces.size());
    case Objective::Measure::letters:
      return std::count_if(review.held.begin(), review.held.end(), [](auto& held) { return !held.empty(); });
    case Objective::Measure::tiles:
      return review.tile_value;
    case Objective::Measure::score:
      for (const Word& word : review.words) score += word.score;
  }
  return score;
}

void check_objective(const Review& review) {
  const std::optional<std::int64_t>& claimed = review.answer.objective;
  const std::optional<Objective>& objective = review.spec.objective;
  if (!claimed) return;
  if (!objective) breach("objective", "the answer states an objective, but the puzzle has none");
  const std::int64_t value = measured(review, objective->measure);
  if (value != *claimed)
    breach(objective->maximize ? "maximize" : "minimize",
           "the objective comes to " + std::to_string(value) + ", not " + std::to_string(*claimed),
           objective->position);
}

}  // namespace
}  // namespace review

Verifier::Verifier(const Spec& spec, const WordSets& sets) {
  Rulebook book{spec, sets};
  review::add_rules(book);
  if (book.slot_filler != nullptr) review::add_slots(book);
  rulebook_ = std::make_shared<const Rulebook>(std::move(book));
}

std::optional<Violation> Verifier::verify(const Solution& answer) const {
  using namespace review;
  const Spec& spec = rulebook_->spec;
  Review state{*rulebook_, spec, answer, rulebook_->sets.language()};
  if (spec.grid)
    for (const Square& square : spec.grid->squares) state.held.push_back(joined(square.given));
  state.word_cover.resize(state.held.size());
  state.piece_cover.resize(state.held.size());
  try {
    if (answer.options) breach("options", "the answer lists options, as that of a .dlx matrix does");
    check_words(state);
    check_pieces(state);
    check_slots(state);
    check_word_counts(state);
    check_company(state);
    check_board(state);
    check_tiles(state);
    check_objective(state);
  } catch (const Breach& fault) {
    return fault.violation;
  }
  return std::nullopt;
}

std::optional<Violation> Puzzle::verify(const Solution& answer) const {
  return is_matrix() ? review::verify_options(model(), answer)
                     : wordcover::verify(spec(), word_sets(), answer);
}

}  // namespace wordcover
