#include "compile/router.hpp"

#include <algorithm>

namespace wordcover::compiler {

Router::Router(Compilation& c, std::size_t rule)
    : c_(c),
      index_(rule),
      rule_(c.spec.rules[rule]),
      waits_(rule_.unnested || rule_.chained),
      seat_(is_sharing(rule_) ? c.builder.seat(rule, 0) : kNoSeat) {}

bool Router::allows(std::span<const CellId> cells, bool palindrome) const {
  if (rule_.with.empty() && !rule_.untangled) return true;
  std::vector<Cell> route = cells_of(c_.board, cells);
  if (rule_.untangled && c_.board.tangle(route)) return false;
  if (passes_tests(rule_, route)) return true;
  std::reverse(route.begin(), route.end());
  return palindrome && passes_tests(rule_, route);
}

void Router::seat(Route& route) const {
  if (route.seat == kNoSeat) route.seat = seat_;
}

void Router::keep(Batch* batch, WordId word, const Route& route) {
  c_.builder.spend(sizeof(Offer) + option_bytes(route.entries.size()) + sizeof(CellId) * route.cells.size());
  offers_.push_back({batch, word, route});
}

void Router::offer(Batch& batch, Route& route) {
  if (batch.words.empty() || !allows(route.cells, true)) return;
  Batch& words = allows(route.cells, false) ? batch : batch.palindromes();
  seat(route);
  if (!waits_) {
    c_.placer.place(words, route);
  } else if (const auto singles = c_.placer.singles(words, route)) {
    for (const WordId word : *singles) offer(word, words.most_uses, route);
  } else {
    keep(&words, 0, route);
  }
}

void Router::offer(WordId word, std::uint64_t most_uses, Route& route) {
  seat(route);
  if (!waits_) {
    c_.placer.place(word, index_, most_uses, route);
    return;
  }
  c_.builder.poll();
  const Colours letters = c_.vocabulary.colours(word);
  const auto accepts = [&](CellId cell, Colour letter) { return c_.spots.accepts(cell, letter); };
  if (std::equal(route.cells.begin(), route.cells.end(), letters.begin(), accepts))
    keep(nullptr, word, route);
}

void Router::finish() {
  if (rule_.unnested) keep_unnested(c_, index_, offers_);
  if (rule_.chained) {
    place_in_turns(c_, index_, offers_);
  } else {
    for (const Offer& kept : offers_) place(c_, index_, kept);
  }
}

void place(Compilation& c, std::size_t rule, const Offer& offer) {
  if (offer.batch) {
    c.placer.place(*offer.batch, offer.route);
  } else {
    c.placer.place(offer.word, rule, kOften, offer.route);
  }
}

}  // namespace wordcover::compiler
