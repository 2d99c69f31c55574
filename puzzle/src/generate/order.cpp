#include "generate/order.hpp"

#include <algorithm>

#include "deduce/familiarity.hpp"

namespace wordcover::generate {
namespace {

using deduce::kEveryday;
using deduce::kWellKnown;

/// Fewer listed words than these would soon come round again.
constexpr std::uint32_t kWordsForABook = 2500;

WordList narrowed(const Order& order, const WordList& list, Range scores, std::uint32_t least) {
  if (!order.words.is_passed()) return list;
  const WordList suited = list.with_score(scores);
  return suited.size() >= least ? suited : list;
}

}  // namespace

WordList Order::to_find(const WordList& list, std::uint32_t least) const {
  const WordList known = to_list(list, least);
  return narrowed(*this, known, by_level<Range>({kEveryday}, {}, {0, kWellKnown}), least);
}

WordList Order::to_list(const WordList& list, std::uint32_t least) const {
  const WordList known = narrowed(*this, list, by_level<Range>({kWellKnown}, {kWellKnown}, {}), least);
  return level == Difficulty::easy ? narrowed(*this, known, {kEveryday}, std::max(least, kWordsForABook))
                                   : known;
}

Board Order::board(Size size) const {
  Spec spec;
  spec.grid = Grid{size.rows, size.columns, std::vector<Square>(size.cells())};
  if (options.board == BoardKind::hex) spec.hex.emplace();
  return Board(spec);
}

Size size_of(const Order& order, Size usual, int least, int most) {
  const Size size{order.options.rows, order.options.columns};
  if (size.rows == 0 && size.columns == 0) return usual;
  if (std::min(size.rows, size.columns) < least || std::max(size.rows, size.columns) > most)
    throw Error(std::string(name(order.options.kind)) + " takes sizes from " + Size{least, least}.text() +
                " to " + Size{most, most}.text() + ", not " + size.text());
  return size;
}

int count_of(int asked, int usual, int least, int most, const std::string& things) {
  if (asked == 0) return usual;
  if (asked < least || asked > most)
    throw Error("the number of " + things + " must be from " + std::to_string(least) + " to " +
                std::to_string(most) + ", not " + std::to_string(asked));
  return asked;
}

}  // namespace wordcover::generate
