// One beam search: grows layouts a piece at a time, and keeps the best few of each size.
#pragma once

#include <optional>
#include <vector>

#include "find/beacons.hpp"
#include "find/room.hpp"
#include "find/row_scanner.hpp"

namespace wordcover::cover {

/// What makes one layout better than another with as many pieces. All are in the same arbitrary unit.
struct Taste {
  std::int64_t width = 0;      ///< Credit for each column of a piece: wide ones are the hardest to fit late.
  std::int64_t fresh = 0;      ///< Debit for each column that was not inked already.
  std::int64_t margin = 0;     ///< Debit for each other secondary item that it is the first to colour.
  std::int64_t untouched = 0;  ///< Debit for each probe: see RoomGauge.
  std::int64_t open = 0;
  std::int64_t noise = 0;
  std::int64_t owed = 0;  ///< Credit for each owed joint, whose piece will cost little room.
  std::size_t most_owed = 0;
  std::int64_t supplies = 0;  ///< Debit for what is left of them, and for its being unlike what pieces use.
  std::int64_t gain = 0;      ///< Credit for kGainScale less cost.
  /// Credit for each step towards a beacon. With any, the layout grows from only one of the given joints,
  /// since layouts that grow from several may never join.
  std::int64_t approach = 0;
  std::vector<std::int64_t> awkwardness;  ///< By counter: credit for meeting it.

  static constexpr std::int64_t kGainScale = 1 << 16;
};

/// What all sweeps over one matrix share.
struct Terrain {
  explicit Terrain(std::unique_ptr<const GrowthPlan> from)
      : plan(std::move(from)), gauge(*plan), beacons(*plan) {}

  std::unique_ptr<const GrowthPlan> plan;
  RoomGauge gauge;
  Beacons beacons;
};

class Sweep {
 public:
  struct Finished {
    std::vector<Piece> pieces;
    Cost cost = 0;  ///< As in Totals.
  };

  Sweep(const Terrain& terrain, std::uint64_t seed, std::uint64_t& steps);

  /// The taste must stay as it is until the sweep is over.
  void begin(std::size_t width, const Taste& taste, std::span<const Piece> assumed);
  /// Does a small part of the work. False once the sweep is over: with no costs, at the first finished
  /// layout.
  [[nodiscard]] bool advance();

  /// The cheapest layout that met every counter and owed nothing.
  [[nodiscard]] const std::optional<Finished>& best() const { return best_; }
  /// The best of the largest layouts that owed nothing.
  [[nodiscard]] std::vector<Piece> furthest() const { return pieces_to(furthest_); }
  /// Of 256 of the largest layouts, how many lack the counter.
  [[nodiscard]] std::int64_t lack_of(Place counter) const;
  [[nodiscard]] PieceLayer& layer() { return layer_; }
  /// Whether the stocks are so large that a layout is offered only some of its moves.
  [[nodiscard]] bool samples() const { return samples_; }
  /// Roughly, for each unit of width.
  [[nodiscard]] static std::size_t bytes_a_layout(const GrowthPlan& plan);

 private:
  struct Node {
    Layout layout;
    RoomGauge::Room room;
    Beacons::Distances distances;
    std::vector<std::uint32_t> open;  ///< Every shape that may meet an open joint; perhaps others, or twice.
    std::vector<Place> owed;          ///< The joints that only a piece can meet. They come first.
    bool has_seeds = false;  ///< The open shapes are ways to start: the first one taken closes the others.
    std::int64_t merit = 0;
    std::uint64_t hash = 0;      ///< Of the set of pieces.
    std::uint32_t last = kNone;  ///< In `trail_`.
  };
  struct Move {
    std::int64_t rank = 0;  ///< The merit, with what does not add up from piece to piece.
    std::int64_t merit = 0;
    std::uint64_t hash = 0;
    std::uint32_t parent = 0;
    Piece piece;
  };
  struct Footstep {
    Piece piece;
    std::uint32_t before = kNone;
  };
  /// What all pieces of a shape would do to one layout.
  struct Siting {
    std::int64_t merit = 0;
    Cost cost = 0;
    std::size_t owed = 0;
  };
  enum class Phase : std::uint8_t { expand, sort, grow, over };

  [[nodiscard]] static bool is_better(const Move& a, const Move& b);
  [[nodiscard]] std::vector<Piece> pieces_to(std::uint32_t last) const;
  void add_joint(Node& node, Place joint);
  void grow(const Move& move, Node& child);
  void note_if_finished(const Node& node);
  void expand(std::uint32_t parent);
  [[nodiscard]] Siting site(const Node& node, std::uint32_t shape) const;
  [[nodiscard]] std::int64_t worth(const Layout& layout, Piece piece, Cost shared_cost) const;
  bool offer(std::uint32_t parent, std::uint32_t shape);
  void admit(Move move, bool owes);
  [[nodiscard]] bool can_pay_debts(const Node& node, std::uint32_t shape);

  const GrowthPlan& plan_;
  const RoomGauge& gauge_;
  const Beacons& beacons_;
  std::uint64_t& steps_;
  Random random_;
  PieceLayer layer_;
  RowScanner scanner_;
  bool samples_;

  const Taste* taste_ = nullptr;
  std::size_t width_ = 0;
  std::uint64_t salt_ = 0;
  Phase phase_ = Phase::over;
  std::size_t cursor_ = 0;
  std::size_t count_ = 0;  // of nodes_ in use; the others keep their memory
  std::vector<Node> nodes_;
  std::vector<Node> children_;
  std::vector<Move> moves_;  // a heap with the worst on top, until it is sorted
  std::vector<Footstep> trail_;
  std::vector<std::uint64_t> seen_hashes_;
  std::vector<std::uint64_t> shape_visits_;
  std::uint64_t visit_ = 0;
  std::optional<Finished> best_;
  std::uint32_t furthest_ = kNone;  // in `trail_`
  bool has_furthest_of_size_ = false;
};

}  // namespace wordcover::cover
