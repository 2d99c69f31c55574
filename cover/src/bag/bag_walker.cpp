#include <algorithm>
#include <numeric>

#include "arena.hpp"
#include "bag/bag_plan.hpp"

namespace wordcover::cover {
namespace {

using std::uint32_t;

template <class Packed>
class BagWalker final : public Walker {
 public:
  explicit BagWalker(const BagPlan& plan)
      : plan_(plan),
        values_(plan.values.begin(), plan.values.end()),
        every_rank_(plan.values.size()),
        tops_(static_cast<Packed>(plan.tops)),
        slack_(static_cast<Packed>(plan.slack)),
        last_turn_mask_(static_cast<Packed>(plan.last_turn_mask)),
        last_turn_(static_cast<Packed>(plan.last_turn)) {
    std::iota(every_rank_.begin(), every_rank_.end(), 0);
  }

  void reset(std::span<const Decision> assumptions) override {
    assumptions_.assign(assumptions.begin(), assumptions.end());
    frames_.clear();
    started_ = false;
  }

  Event run(std::uint64_t until, std::uint64_t* found) override {
    if (cost_limit < 0) frames_.clear(), started_ = true;
    if (!started_) {
      if (steps >= until) return Event::paused;
      start();
    }
    while (!frames_.empty()) {
      if (steps >= until) return Event::paused;
      Frame& frame = frames_.back();
      if (frame.taken != kNone) put_back(std::exchange(frame.taken, kNone));
      if (frame.next != frame.branches_end) {
        try_next(frame);
        continue;
      }
      const bool solved = frame.solves;
      arena_.release(frame.mark);
      frames_.pop_back();
      if (!solved) continue;
      steps += 1;
      if (!found) return solution = taken_, Event::solution;
      ++*found;
    }
    return Event::finished;
  }

  [[nodiscard]] std::vector<Subtree> remaining() const override {
    if (!started_) return {Subtree{assumptions_}};
    std::vector<Subtree> subtrees;
    each_open_frame([&](std::size_t at, double share) {
      const Frame& frame = frames_[at];
      if (at + 1 < frames_.size() || frame.next == frame.branches_end)
        return subtrees.push_back(rest_of(at, share)), true;
      // The next branch on its own, so that a walk of one node already divides the tree.
      const double first = share / static_cast<double>(frame.branches_end - frame.next);
      const Option option{plan_.options[*frame.next]};
      for (const Decision& decision : {Decision::forbid(option), Decision::take(option)}) {
        // Listing one more copy of a forbidden option would allow it.
        if (decision.kind == Decision::Kind::take && left_[*frame.next] == 0) break;
        subtrees.push_back(rest_of(at, decision.kind == Decision::Kind::take ? first : share - first));
        subtrees.back().decisions.push_back(decision);
      }
      return true;
    });
    return subtrees;
  }

  [[nodiscard]] std::optional<Subtree> split() override {
    std::optional<Subtree> given;
    each_open_frame([&](std::size_t at, double share) {
      if (at + 1 == frames_.size()) return false;
      given = rest_of(at, share);
      frames_[at].branches_end = frames_[at].next;
      frames_[at].solves = false;
      return false;
    });
    return given;
  }

  [[nodiscard]] double share_left() const override {
    double left = started_ ? 0 : 1;
    each_open_frame([&](std::size_t, double share) { return left += share, true; });
    return left;
  }

 private:
  /// Ranks that fit, ascending. Each of [begin, branches_end) is taken in turn, and those before it ruled
  /// out.
  struct Frame {
    Packed room;
    const uint32_t* begin;
    const uint32_t* next;
    const uint32_t* branches_end;
    const uint32_t* end;
    Arena::Mark mark;
    uint32_t ways;
    uint32_t taken;
    bool solves;  // with all its branches ruled out
  };

  [[nodiscard]] bool fits(Packed value, Packed room) const {
    return (((room | tops_) - value) & tops_) == tops_;
  }
  [[nodiscard]] Packed unmet(Packed room) const { return ~((slack_ | tops_) - room) & tops_; }
  [[nodiscard]] std::span<const Counts::Weight> loose_of(uint32_t rank) const {
    return {plan_.loose.data() + plan_.loose_starts[rank], plan_.loose.data() + plan_.loose_starts[rank + 1]};
  }
  [[nodiscard]] static uint32_t lowest_bit(Packed bits) {
    const auto low = static_cast<std::uint64_t>(bits);
    return low ? std::countr_zero(low)
               : 64 + std::countr_zero(static_cast<std::uint64_t>(BagPlan::Packed{bits} >> 64));
  }

  [[nodiscard]] bool take(uint32_t rank) {
    if (left_[rank] == 0) return false;
    for (const auto [counter, amount] : loose_of(rank))
      if (loose_room_[counter] < amount) return false;
    for (const auto [counter, amount] : loose_of(rank)) loose_room_[counter] -= amount;
    --left_[rank];
    taken_.push_back({plan_.options[rank]});
    return true;
  }

  void put_back(uint32_t rank) {
    for (const auto [counter, amount] : loose_of(rank)) loose_room_[counter] += amount;
    ++left_[rank];
    taken_.pop_back();
  }

  void start() {
    started_ = true;
    left_ = plan_.times;
    loose_room_ = plan_.loose_room;
    taken_.clear();
    arena_.release({});
    steps += 4 + assumptions_.size() + left_.size() / 8;
    auto room = static_cast<Packed>(plan_.room);
    for (const Decision& decision : assumptions_) {
      if (decision.kind != Decision::Kind::take) continue;
      const uint32_t rank = plan_.rank_of[decision.option.index];
      if (rank == kNone || !fits(values_[rank], room) || !take(rank)) return;
      room -= values_[rank];
    }
    for (const Decision& decision : assumptions_)
      if (const uint32_t rank = plan_.rank_of[decision.option.index];
          decision.kind == Decision::Kind::forbid && rank != kNone)
        left_[rank] = 0;
    allowed_.clear();
    std::copy_if(every_rank_.begin(), every_rank_.end(), std::back_inserter(allowed_),
                 [&](uint32_t rank) { return left_[rank] > 0; });
    open(room, 0, allowed_.data(), allowed_.data() + allowed_.size());
  }

  void try_next(Frame& frame) {
    const uint32_t* from = frame.next++;
    steps += 1;
    if (!take(*from)) return;
    frame.taken = *from;
    open(frame.room - values_[*from], *from, from, frame.end);
  }

  // Makes a frame for a node, unless it is a dead end. Ranks below `least` are ruled out.
  void open(Packed room, uint32_t least, const uint32_t* from, const uint32_t* end) {
    ++nodes;
    const Packed wanting = unmet(room);
    const Packed turns = room & last_turn_mask_;
    const Arena::Mark mark = arena_.mark();
    const uint32_t* branches_end = nullptr;
    if (last_turn_ != 0 && turns <= last_turn_) {
      const BagPlan::Ranks last = turns == 0 ? BagPlan::Ranks{} : plan_.ranks_with(room);
      from = every_rank_.data() + std::min(std::max(last.first, least), last.last);
      branches_end = end = every_rank_.data() + last.last;
    } else {
      const uint32_t bound = wanting ? plan_.ranks_to[lowest_bit(wanting)] : kNone;
      const uint32_t* middle = std::lower_bound(from, end, bound);
      uint32_t* const kept = arena_.take(round_up(static_cast<std::size_t>(end - from) + 1, kLanes));
      uint32_t* const kept_middle = keep_fitting(from, middle, room, kept);
      // Below a node with two turns left, the hash does the rest.
      const bool needs_rest = kept_middle != kept && (last_turn_ == 0 || turns > 2 * last_turn_);
      end = needs_rest ? keep_fitting(middle, end, room, kept_middle) : kept_middle;
      from = kept;
      branches_end = kept_middle;
    }
    if (from == branches_end && wanting) return arena_.release(mark);
    frames_.push_back({room, from, from, branches_end, end, mark, static_cast<uint32_t>(branches_end - from),
                       kNone, !wanting});
  }

  uint32_t* keep_fitting(const uint32_t* from, const uint32_t* end, Packed room, uint32_t* to) {
    steps += 1 + static_cast<std::size_t>(end - from) / 8;
    const Packed tops = tops_;
    const Packed* values = values_.data();
    for (room |= tops; from != end; ++from) {
      const uint32_t rank = *from;
      *to = rank;
      to += ((room - values[rank]) & tops) == tops;
    }
    return to;
  }

  // Calls visit(index, share of what is left of it) while that returns true.
  template <class Visit>
  void each_open_frame(Visit visit) const {
    double share = 1;
    for (std::size_t at = 0; at < frames_.size(); ++at) {
      const Frame& frame = frames_[at];
      share /= std::max(frame.ways, 1U);
      if ((frame.next != frame.branches_end || frame.solves) &&
          !visit(at, share * static_cast<double>(frame.branches_end - frame.next)))
        return;
    }
  }

  [[nodiscard]] Subtree rest_of(std::size_t index, double share) const {
    Subtree subtree{assumptions_, share};
    for (std::size_t at = 0; at <= index; ++at) {
      const Frame& frame = frames_[at];
      const uint32_t* ruled_out_end = at == index ? frame.next : frame.next - 1;
      for (const uint32_t* rank = frame.begin; rank != ruled_out_end; ++rank)
        subtree.decisions.push_back(Decision::forbid({plan_.options[*rank]}));
      if (at != index) subtree.decisions.push_back(Decision::take({plan_.options[frame.taken]}));
    }
    return subtree;
  }

  const BagPlan& plan_;
  std::vector<Packed> values_;
  std::vector<uint32_t> every_rank_;
  Packed tops_, slack_, last_turn_mask_, last_turn_;
  std::vector<Decision> assumptions_;
  bool started_ = false;
  std::vector<uint32_t> allowed_;
  std::vector<uint32_t> left_;
  std::vector<uint32_t> loose_room_;
  std::vector<Option> taken_;
  std::vector<Frame> frames_;
  Arena arena_;
};

}  // namespace

std::unique_ptr<Walker> make_bag_walker(const BagPlan& plan) {
  if (plan.bits <= 64) return std::make_unique<BagWalker<std::uint64_t>>(plan);
  return std::make_unique<BagWalker<BagPlan::Packed>>(plan);
}

}  // namespace wordcover::cover
