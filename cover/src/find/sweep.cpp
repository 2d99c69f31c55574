#include "find/sweep.hpp"

#include <algorithm>
#include <tuple>

namespace wordcover::cover {
namespace {

using std::int64_t;
using std::uint32_t;
using std::uint64_t;

// The first piece is one of this many random shapes, so that sweeps differ and yet start near a corner.
constexpr std::size_t kSeedShapes = 300;
// With large stocks, a layout's open shapes are tried in random order for this long.
constexpr uint64_t kStepsASample = 30'000;
// Beside the skew, which is about 1 for each unit left of a well-mixed supply.
constexpr int64_t kUnspentWeight = 4;
constexpr int64_t kHighestPriorityHeeded = 100;

}  // namespace

Sweep::Sweep(const Terrain& terrain, uint64_t seed, uint64_t& steps)
    : plan_(*terrain.plan),
      gauge_(terrain.gauge),
      beacons_(terrain.beacons),
      steps_(steps),
      random_(seed),
      layer_(plan_, steps),
      scanner_(plan_, layer_, random_, steps),
      samples_(std::any_of(plan_.stocks.begin(), plan_.stocks.end(),
                           [](const auto& stock) { return stock.words > RowScanner::kMostWordsScanned; })),
      nodes_(1),
      children_(1),
      shape_visits_(plan_.shapes.size()) {}

std::size_t Sweep::bytes_a_layout(const GrowthPlan& plan) {
  // Two generations of places and open shapes, and the trail.
  return 8 * plan.start.size() + plan.shapes.size();
}

void Sweep::begin(std::size_t width, const Taste& taste, std::span<const Piece> assumed) {
  width_ = width;
  taste_ = &taste;
  salt_ = random_.next();
  phase_ = Phase::expand;
  cursor_ = 0;
  count_ = 1;
  moves_.clear();
  trail_.clear();
  best_.reset();
  furthest_ = kNone;
  has_furthest_of_size_ = false;
  seen_hashes_.assign(std::bit_ceil(8 * width), 0);

  nodes_.front() = {layer_.bare(), gauge_.whole(), beacons_.far()};
  for (const Place joint : plan_.given_joints) add_joint(nodes_.front(), joint);
  const bool is_bare = assumed.empty() && plan_.given_joints.empty();
  nodes_.front().has_seeds = is_bare || (assumed.empty() && taste.approach > 0);
  for (std::size_t seeds = 0; is_bare && seeds < kSeedShapes; ++seeds)
    nodes_.front().open.push_back(static_cast<uint32_t>(random_.below(plan_.shapes.size())));
  for (const Piece piece : assumed) {
    grow({.piece = piece}, children_.front());
    std::swap(nodes_.front(), children_.front());
  }
  steps_ += 200 + width;
}

bool Sweep::advance() {
  if (phase_ == Phase::expand) {
    note_if_finished(nodes_[cursor_]);
    if (best_ && !plan_.roles.matrix.has_costs()) return false;
    expand(static_cast<uint32_t>(cursor_));
    if (++cursor_ < count_) return true;
    phase_ = moves_.empty() ? Phase::over : Phase::sort;
    cursor_ = moves_.size();
  } else if (phase_ == Phase::sort) {
    std::pop_heap(moves_.begin(), moves_.begin() + static_cast<std::ptrdiff_t>(cursor_), is_better);
    steps_ += 8;
    if (--cursor_ == 0) phase_ = Phase::grow;
  } else if (phase_ == Phase::grow) {
    if (children_.size() == cursor_) children_.emplace_back();
    grow(moves_[cursor_], children_[cursor_]);
    if (++cursor_ < moves_.size()) return true;
    std::swap(nodes_, children_);
    count_ = std::exchange(cursor_, 0);
    moves_.clear();
    has_furthest_of_size_ = false;
    phase_ = Phase::expand;
  }
  return phase_ != Phase::over;
}

// A total order, so that no standard library's heap has a say in the result.
bool Sweep::is_better(const Move& a, const Move& b) {
  return std::tie(b.rank, b.hash, b.parent) < std::tie(a.rank, a.hash, a.parent);
}

std::vector<Piece> Sweep::pieces_to(uint32_t last) const {
  std::vector<Piece> pieces;
  for (uint32_t at = last; at != kNone; at = trail_[at].before) pieces.push_back(trail_[at].piece);
  std::reverse(pieces.begin(), pieces.end());
  return pieces;
}

int64_t Sweep::lack_of(Place counter) const {
  constexpr std::size_t kSample = 256;
  const std::size_t sample = std::min(count_, kSample);
  int64_t lacking = 0;
  for (std::size_t at = 0; at < sample; ++at)
    lacking += nodes_[at].layout.values[counter] < plan_.counters[counter].lo;
  return lacking * int64_t{kSample} / static_cast<int64_t>(sample);
}

void Sweep::note_if_finished(const Node& node) {
  if (!node.owed.empty()) return;
  if (!std::exchange(has_furthest_of_size_, true)) furthest_ = node.last;
  const Totals& totals = node.layout.totals;
  if (totals.lacking == 0 && (!best_ || totals.cost < best_->cost))
    best_ = {pieces_to(node.last), totals.cost};
}

void Sweep::add_joint(Node& node, Place joint) {
  if (node.layout.values[joint] != 0) return;
  if (layer_.is_owed(node.layout, joint)) return node.owed.push_back(joint);
  scanner_.each_crosser(node.layout, joint, [&](uint32_t shape) {
    node.open.push_back(shape);
    return true;
  });
}

void Sweep::grow(const Move& move, Node& child) {
  const Node& parent = nodes_[move.parent];
  child = parent;
  if (child.owed.empty() && std::exchange(child.has_seeds, false)) child.open.clear();
  steps_ += 20 + child.layout.values.size() / 32 + child.open.size() / 16;
  // Only an assumed piece, or one from a sample, can fail to fit.
  if (!layer_.lay(child.layout, move.piece)) return;
  gauge_.take(child.room, move.piece.shape);
  beacons_.take(child.distances, move.piece.shape);
  std::erase_if(child.owed, [&](Place joint) { return child.layout.values[joint] != 0; });
  for (const Place joint : plan_.wakes[move.piece.shape]) add_joint(child, joint);
  child.merit = move.merit;
  child.hash = move.hash;
  child.last = static_cast<uint32_t>(trail_.size());
  trail_.push_back({move.piece, parent.last});
}

// Offers the node's moves, and drops the open shapes that have none left.
void Sweep::expand(uint32_t parent) {
  Node& node = nodes_[parent];
  scanner_.look_at_supplies(node.layout);
  if (!node.owed.empty()) {
    return scanner_.each_crosser(node.layout, node.owed.front(), [&](uint32_t shape) {
      offer(parent, shape);
      return true;
    });
  }
  ++visit_;
  const uint64_t until = samples_ ? steps_ + kStepsASample : UINT64_MAX;
  std::size_t kept = 0;
  for (std::size_t at = 0; at < node.open.size(); ++at) {
    const bool has_time = steps_ < until;
    if (samples_ && has_time) std::swap(node.open[at], node.open[at + random_.below(node.open.size() - at)]);
    const uint32_t shape = node.open[at];
    if (std::exchange(shape_visits_[shape], visit_) == visit_) continue;
    if (!has_time || offer(parent, shape)) node.open[kept++] = shape;
  }
  steps_ += node.open.size() / 4;
  node.open.resize(kept);
}

Sweep::Siting Sweep::site(const Node& node, uint32_t shape) const {
  Siting siting{.cost = plan_.shapes[shape].cost};
  const auto marks = plan_.marks[shape];
  for (const Place joint : node.owed)
    siting.owed +=
        std::none_of(marks.begin(), marks.end(), [&](const auto& mark) { return mark.place == joint; });
  for (const Place joint : plan_.wakes[shape]) siting.owed += layer_.is_owed(node.layout, joint);
  steps_ += 4;
  if (siting.owed > taste_->most_owed && siting.owed >= node.owed.size()) return {.owed = SIZE_MAX};

  const RoomGauge::Loss loss = gauge_.loss(node.room, shape);
  siting.merit = node.merit - loss.untouched * taste_->untouched - loss.open * taste_->open;
  // What is given is no column, but takes no room either.
  siting.merit += plan_.shapes[shape].given_joints * taste_->width;
  siting.merit += beacons_.approach(node.distances, shape) * taste_->approach;
  for (const Place column : plan_.columns[shape]) {
    if (node.layout.values[column] != 0) continue;
    siting.merit -= taste_->fresh;
    siting.cost -= plan_.rest_costs[column];
  }
  for (const GrowthPlan::Mark& mark : marks)
    if (mark.value != GrowthPlan::kFull && node.layout.values[mark.place] == 0)
      siting.merit -= taste_->margin;
  steps_ += 8;
  return siting;
}

// A piece that a counter needs will take its room sooner or later, so that is no mark against it. The same
// goes for one whose gain pays for its room. Any other is credited with its gain alone.
int64_t Sweep::worth(const Layout& layout, Piece piece, Cost shared_cost) const {
  const GrowthPlan::Stock& stock = plan_.stock_of(piece.shape);
  int64_t credit =
      std::clamp<int64_t>(stock.table->priority(piece.row), -kHighestPriorityHeeded, kHighestPriorityHeeded);
  bool is_needed = false;
  for (const Entry& entry : stock.table->entries(piece.row)) {
    const Place counter = plan_.place_of[entry.item];
    if (layout.values[counter] >= plan_.counters[counter].lo) continue;
    is_needed = true;
    credit += taste_->awkwardness[counter];
  }
  const int64_t for_width = taste_->width * stock.table->width();
  if (stock.costs.empty()) return credit + (is_needed ? for_width : 0);
  // The taste makes a usual gain worth about a piece's width, so only a freak's product could overflow.
  const Cost most = INT32_MAX * Taste::kGainScale / (taste_->gain + 1);
  const Cost gain = std::clamp(-shared_cost - stock.costs[piece.row], -most, most);
  const int64_t for_gain = gain * taste_->gain / Taste::kGainScale;
  return credit + (is_needed ? for_width + for_gain : std::min(for_width, for_gain));
}

// False if no piece of the shape can be laid.
bool Sweep::offer(uint32_t parent, uint32_t shape) {
  const Node& node = nodes_[parent];
  std::optional<Siting> siting;
  scanner_.each_row(node.layout, shape, [&](uint32_t row) {
    if (!siting) siting = site(node, shape);
    if (siting->owed == SIZE_MAX) return false;
    Move move{.parent = parent, .piece = {shape, row}};
    move.merit = siting->merit + worth(node.layout, move.piece, siting->cost);
    move.hash = node.hash + mix(salt_ ^ (uint64_t{shape} << 32 | row));
    move.rank = move.merit + static_cast<int64_t>(move.hash >> 56) * taste_->noise / 256 +
                static_cast<int64_t>(siting->owed) * taste_->owed;
    admit(move, siting->owed > 0);
    return true;
  });
  return siting && siting->owed != SIZE_MAX;
}

// With a piece of the shape just laid in the node's layout.
bool Sweep::can_pay_debts(const Node& node, uint32_t shape) {
  const auto is_payable = [&](Place joint) {
    return !layer_.is_owed(node.layout, joint) || scanner_.can_be_met(node.layout, joint);
  };
  const auto wakes = plan_.wakes[shape];
  return std::all_of(wakes.begin(), wakes.end(), is_payable) &&
         std::all_of(node.owed.begin(), node.owed.end(), is_payable);
}

void Sweep::admit(Move move, bool owes) {
  const auto is_wanted = [&] { return moves_.size() < width_ || is_better(move, moves_.front()); };
  const bool has_supplies = !plan_.bookings.empty();
  if (!has_supplies && !is_wanted()) return;
  if (std::exchange(seen_hashes_[move.hash >> 20 & (seen_hashes_.size() - 1)], move.hash) == move.hash)
    return;
  if (owes || plan_.needs_trials) {
    Node& node = nodes_[move.parent];
    if (!layer_.lay(node.layout, move.piece)) return;
    const Totals& totals = node.layout.totals;
    move.rank -= taste_->supplies * (kUnspentWeight * totals.unspent + totals.skew / (totals.unspent + 1));
    const bool is_fit = is_wanted() && (!owes || can_pay_debts(node, move.piece.shape));
    layer_.take_back(node.layout);
    if (!is_fit) return;
  }
  if (moves_.size() == width_) {
    std::pop_heap(moves_.begin(), moves_.end(), is_better);
    moves_.pop_back();
  }
  moves_.push_back(move);
  std::push_heap(moves_.begin(), moves_.end(), is_better);
  steps_ += 10;
}

}  // namespace wordcover::cover
