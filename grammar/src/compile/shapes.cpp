// `place ... on shapes`. Where every letter is given, the words' trie picks the cells in reading order.
// Otherwise each connected set of cells is offered the words of its size.
#include <algorithm>

#include "compile/router.hpp"

namespace wordcover::compiler {
namespace {

/// By cell.
using Neighbours = std::vector<Cells>;

Neighbours neighbours_of(const Board& board) {
  Neighbours neighbours(board.size());
  for (const Cell cell : board.cells()) neighbours[board.index(cell)] = ids_of(board, board.neighbours(cell));
  return neighbours;
}

/// Visits each connected set of up to `largest` cells once, by Redelmeier's method: a cell that was tried
/// and taken back is not tried again below the same choices.
template <class Visit>
class ShapeWalk {
 public:
  ShapeWalk(const Compilation& c, const Neighbours& neighbours, std::size_t largest, Visit visit)
      : c_(c), neighbours_(neighbours), largest_(largest), visit_(visit), is_met_(neighbours.size()) {}

  void run() {
    for (CellId first = 0; first < c_.spots.size(); ++first) {
      is_met_[first] = true;
      if (c_.spots[first].fate != Fate::block) grow({first});
    }
  }

 private:
  void grow(Cells untried) {
    while (!untried.empty()) {
      c_.builder.poll();
      shape_.push_back(untried.back());
      untried.pop_back();
      visit_(shape_);
      if (shape_.size() < largest_) {
        Cells wider = untried;
        for (const CellId cell : neighbours_[shape_.back()])
          if (!is_met_[cell]) wider.push_back(cell);
        const auto met = std::span(wider).subspan(untried.size());
        for (const CellId cell : met) is_met_[cell] = true;
        grow(wider);
        for (const CellId cell : met) is_met_[cell] = false;
      }
      shape_.pop_back();
    }
  }

  const Compilation& c_;
  const Neighbours& neighbours_;
  std::size_t largest_;
  Visit visit_;
  std::vector<bool> is_met_;
  Cells shape_;
};

void offer_every_shape(Compilation& c, std::size_t rule, const Neighbours& neighbours, Router& router) {
  std::vector<Batch> batches = c.placer.batches(
      rule, std::vector<bool>(std::min<std::size_t>(c.spots.size(), kLongestWord) + 1, true));
  while (batches.size() > 2 && batches.back().words.empty()) batches.pop_back();
  std::uint64_t bytes = 0;
  const auto weigh = [&](const Cells& shape) {
    c.builder.check_room(bytes = sum(bytes, 1 + c.placer.bytes_a_route(batches[shape.size()])));
  };
  ShapeWalk(c, neighbours, batches.size() - 1, weigh).run();
  Route route;
  const auto offer = [&](const Cells& shape) {
    route.cells = shape;
    std::sort(route.cells.begin(), route.cells.end());
    router.offer(batches[shape.size()], route);
  };
  ShapeWalk(c, neighbours, batches.size() - 1, offer).run();
  router.finish();
}

class ShapeReader {
 public:
  ShapeReader(Compilation& c, std::size_t rule, const Neighbours& neighbours, Router& router)
      : c_(c), source_(c.vocabulary.of_rule(rule)), neighbours_(neighbours), router_(router) {}

  void run() {
    if (!source_.words.empty()) extend(source_.words.root(), 0, c_.spots.size());
    router_.finish();
  }

 private:
  /// Tries each cell from `first` to before `end` as the next.
  void extend(WordList::Prefix prefix, CellId first, CellId end) {
    for (CellId cell = first; cell < end; ++cell) {
      if (c_.spots[cell].fate == Fate::block) continue;
      const Letter letter = source_.letter_of[c_.spots[cell].given.front()];
      if (letter == kNoColour) continue;
      const WordList::Prefix longer = source_.words.extend(prefix, letter);
      if (longer.empty()) continue;
      c_.builder.poll();
      route_.cells.push_back(cell);
      const Parts parts = parts_so_far();
      const auto word = source_.words.word_at(longer);
      if (word && parts.count == 1 &&
          router_.allows(route_.cells, is_palindrome(source_.words.letters(*word))))
        router_.offer(source_.first + *word, kOften, route_);
      extend(longer, cell + 1, parts.reach);
      route_.cells.pop_back();
    }
  }

  struct Parts {
    std::size_t count = 0;
    CellId reach = kNoCell;  ///< From this cell on, some part could not be joined any more.
  };

  [[nodiscard]] Parts parts_so_far() {
    Parts parts;
    apart_ = route_.cells;
    while (!apart_.empty()) {
      CellId reach = 0;
      reached_.assign(1, apart_.back());
      apart_.pop_back();
      while (!reached_.empty()) {
        const CellId cell = reached_.back();
        reached_.pop_back();
        for (const CellId next : neighbours_[cell]) {
          reach = std::max(reach, next + 1);
          if (std::erase(apart_, next) > 0) reached_.push_back(next);
        }
      }
      parts = {parts.count + 1, std::min(parts.reach, reach)};
    }
    return parts;
  }

  Compilation& c_;
  const Source& source_;
  const Neighbours& neighbours_;
  Router& router_;
  Route route_;
  Cells apart_;
  Cells reached_;
};

}  // namespace

void compile_shapes(Compilation& c, std::size_t rule) {
  const Neighbours neighbours = neighbours_of(c.board);
  Router router(c, rule);
  const bool all_given = c.spots.count(Fate::given) + c.spots.count(Fate::block) == c.spots.size();
  if (all_given && c.options.routes != RouteEncoding::families) {
    ShapeReader(c, rule, neighbours, router).run();
  } else {
    offer_every_shape(c, rule, neighbours, router);
  }
}

}  // namespace wordcover::compiler
