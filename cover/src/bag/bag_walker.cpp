#include <algorithm>
#include <numeric>

#include "arena.hpp"
#include "bag/bag_plan.hpp"
#include "bag/fit.hpp"

namespace wordcover::cover {
namespace {

using std::uint32_t;

template <class Packed>
class BagWalker final : public Walker {
 public:
  BagWalker(const BagPlan& plan, InstructionSet set)
      : plan_(plan),
        keep_fitting_(keep_fitting_for(set, plan.planes())),
        values_(plan.values.begin(), plan.values.end()),
        every_kind_(plan.values.size()),
        tops_(static_cast<Packed>(plan.tops)),
        met_at_(static_cast<Packed>(plan.met_at)),
        stock_mask_(static_cast<Packed>(plan.stock_mask)),
        last_turn_mask_(static_cast<Packed>(plan.last_turn_mask)),
        last_turn_(static_cast<Packed>(plan.last_turn)) {
    std::iota(every_kind_.begin(), every_kind_.end(), 0);
  }

  void reset(std::span<const Decision> assumptions) override {
    assumptions_.assign(assumptions.begin(), assumptions.end());
    frames_.clear();
    started_ = false;
  }

  Event run(std::uint64_t until, std::uint64_t* found) override {
    if (cost_limit < 0) {
      frames_.clear();
      started_ = true;
    }
    if (!started_) {
      if (steps >= until) return Event::paused;
      start();
    }
    while (!frames_.empty()) {
      if (steps >= until) return Event::paused;
      Frame& frame = frames_.back();
      if (frame.taken != kNone) come_back_to(frame);
      if (frame.next != frame.branches_end) {
        try_next(frame);
        continue;
      }
      const bool solved = frame.solves;
      arena_.release(frame.mark);
      frames_.pop_back();
      if (!solved) continue;
      steps += 1;
      ++signs_of_life_;
      if (!found) {
        solution = taken_;
        return Event::solution;
      }
      ++*found;
    }
    return Event::finished;
  }

  [[nodiscard]] std::vector<Subtree> remaining() const override {
    if (!started_) return {Subtree{assumptions_}};
    std::vector<Subtree> subtrees;
    each_open_frame([&](std::size_t at, double share) {
      const Frame& frame = frames_[at];
      if (at + 1 < frames_.size() || frame.next == frame.branches_end) {
        subtrees.push_back(rest_of(at, share));
        return true;
      }
      // The next branch on its own, so that a walk of one node already divides the tree.
      const double first = share / branches_left(frame) / size_of_kind(*frame.next);
      const Option option{plan_.options[frame.rank]};
      for (const Decision& decision : {Decision::forbid(option), Decision::take(option)}) {
        // Listing one more copy of a forbidden option would allow it.
        if (decision.kind == Decision::Kind::take && left_[frame.rank] == 0) break;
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
    each_open_frame([&](std::size_t, double share) {
      left += share;
      return true;
    });
    return left;
  }

 private:
  /// Kinds that fit, ascending. Each option of [begin, branches_end) is taken in turn, and those before it
  /// ruled out.
  struct Frame {
    Packed room;
    std::int64_t slack;  // what is left of the stock's
    const uint32_t* begin;
    const uint32_t* next;
    const uint32_t* branches_end;
    const uint32_t* end;
    std::size_t stride;
    Arena::Mark mark;
    std::uint64_t signs_before;  // signs_of_life_ when `taken` was
    uint32_t rank;               // the next to try, of the kind *next; all before it are done with
    uint32_t ways;               // in kinds
    uint32_t taken;
    bool solves;  // with all its branches ruled out
  };

  [[nodiscard]] bool fits(Packed value, Packed room) const {
    return (((room | tops_) - value) & tops_) == tops_;
  }
  [[nodiscard]] Packed unmet(Packed room) const { return ~((met_at_ | tops_) - room) & tops_; }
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
      if (loose_room_[counter] < amount) {
        ++signs_of_life_;
        return false;
      }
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
    std::int64_t slack = plan_.stock_slack;
    for (const Decision& decision : assumptions_) {
      if (decision.kind != Decision::Kind::take) continue;
      const uint32_t rank = plan_.rank_of[decision.option.index];
      if (rank == kNone || !fits(values_[plan_.kinds[rank]], room) || !take(rank)) return;
      room -= values_[plan_.kinds[rank]];
      slack -= plan_.excess[plan_.kinds[rank]];
    }
    for (const Decision& decision : assumptions_)
      if (const uint32_t rank = plan_.rank_of[decision.option.index];
          decision.kind == Decision::Kind::forbid && rank != kNone)
        left_[rank] = 0;
    const std::size_t stride = stride_for(values_.size());
    uint32_t* const allowed = new_list(stride);
    uint32_t* end = allowed;
    for (uint32_t rank = 0; rank < left_.size(); ++rank) {
      const uint32_t kind = plan_.kinds[rank];
      if (left_[rank] == 0 || (end != allowed && end[-1] == kind)) continue;
      for (std::size_t plane = 0; plane < plan_.planes(); ++plane)
        end[(plane + 1) * stride] = BagPlan::plane_of(values_[kind], plane);
      *end++ = kind;
    }
    open(room, slack, 0, allowed, end, stride);
  }

  // Lists are laid out as FitJob says.
  [[nodiscard]] static std::size_t stride_for(std::size_t kinds) { return round_up(kinds, kLanes) + kLanes; }
  [[nodiscard]] uint32_t* new_list(std::size_t stride) { return arena_.take(stride * (plan_.planes() + 1)); }

  void go_to_next_kind(Frame& frame) const {
    const uint32_t done = *frame.next++;
    frame.rank = plan_.first_ranks[frame.next == frame.branches_end ? done + 1 : *frame.next];
  }

  void try_next(Frame& frame) {
    const uint32_t* kind = frame.next;
    const uint32_t rank = frame.rank;
    if (++frame.rank == plan_.first_ranks[*kind + 1]) go_to_next_kind(frame);
    steps += 1;
    if (!take(rank)) return;
    frame.taken = rank;
    frame.signs_before = signs_of_life_;
    open(frame.room - values_[*kind], frame.slack - plan_.excess[*kind], rank, kind, frame.end, frame.stride);
  }

  // Where the packed counts alone refuted an option, they refute the rest of its kind.
  void come_back_to(Frame& frame) {
    const uint32_t rank = std::exchange(frame.taken, kNone);
    put_back(rank);
    if (frame.signs_before == signs_of_life_ && frame.next != frame.branches_end &&
        *frame.next == plan_.kinds[rank])
      go_to_next_kind(frame);
  }

  // The first kind that would leave an unmet field behind, or more of the stock than the slack pays for.
  [[nodiscard]] uint32_t first_hopeless_kind(Packed room, Packed wanting, std::int64_t slack) const {
    if (!wanting) return kNone;
    const uint32_t past_unmet = plan_.kinds_past[lowest_bit(wanting)];
    for (Packed unused = room & stock_mask_; unused; unused &= unused - 1) {
      const uint32_t bit = lowest_bit(unused);
      slack -= plan_.bit_worth[bit];
      if (slack < 0) return std::min(past_unmet, plan_.kinds_past[bit]);
    }
    return past_unmet;
  }

  // There is one at most, unless each option is a kind of its own.
  [[nodiscard]] std::span<const uint32_t> kinds_with(Packed value, uint32_t least_rank) const {
    uint32_t first = plan_.kind_with(value);
    if (first == kNone) return {};
    first = std::max(first, plan_.kinds[least_rank]);
    uint32_t last = first;
    while (last < values_.size() && values_[last] == value) ++last;
    return {every_kind_.data() + first, last - first};
  }

  // Makes a frame for a node, unless it is a dead end. Ranks below `least` are ruled out.
  void open(Packed room, std::int64_t slack, uint32_t least, const uint32_t* from, const uint32_t* end,
            std::size_t stride) {
    ++nodes;
    if (slack < 0) return;
    const Packed wanting = unmet(room);
    const Packed turns = room & last_turn_mask_;
    const Arena::Mark mark = arena_.mark();
    const uint32_t* branches_end = nullptr;
    if (last_turn_ != 0 && turns <= last_turn_) {
      const std::span<const uint32_t> last =
          turns == 0 ? std::span<const uint32_t>() : kinds_with(room, least);
      from = last.data();
      branches_end = end = from + last.size();
    } else {
      const uint32_t* middle = first_not_below(from, end, first_hopeless_kind(room, wanting, slack));
      const FitJob job{&plan_, room | tops_, stride, stride_for(static_cast<std::size_t>(end - from))};
      stride = job.to_stride;
      uint32_t* const kept = new_list(stride);
      uint32_t* const kept_middle = keep_fitting(job, from, middle, kept);
      // Below a node with two turns left, the hash does the rest.
      const bool needs_rest = kept_middle != kept && (last_turn_ == 0 || turns > 2 * last_turn_);
      end = needs_rest ? keep_fitting(job, middle, end, kept_middle) : kept_middle;
      from = kept;
      branches_end = kept_middle;
    }
    if (from == branches_end && wanting) return arena_.release(mark);
    const uint32_t rank = from == branches_end ? 0 : std::max(least, plan_.first_ranks[*from]);
    frames_.push_back({room, slack, from, from, branches_end, end, stride, mark, 0, rank,
                       static_cast<uint32_t>(branches_end - from), kNone, !wanting});
  }

  // As std::lower_bound, with no branch to mispredict.
  [[nodiscard]] static const uint32_t* first_not_below(const uint32_t* from, const uint32_t* end,
                                                       uint32_t kind) {
    if (from == end) return end;
    for (std::ptrdiff_t size = end - from; size > 1; size -= size / 2)
      from += from[size / 2] < kind ? size / 2 : 0;
    return from + (*from < kind ? 1 : 0);
  }

  uint32_t* keep_fitting(const FitJob& job, const uint32_t* from, const uint32_t* end, uint32_t* to) {
    steps += 1 + static_cast<std::size_t>(end - from) / 8;
    return keep_fitting_(job, from, end, to);
  }

  // In kinds, of which the next may be partly done.
  [[nodiscard]] double branches_left(const Frame& frame) const {
    if (frame.next == frame.branches_end) return 0;
    const double done =
        static_cast<double>(frame.rank - plan_.first_ranks[*frame.next]) / size_of_kind(*frame.next);
    return static_cast<double>(frame.branches_end - frame.next) - done;
  }

  [[nodiscard]] uint32_t size_of_kind(uint32_t kind) const {
    return plan_.first_ranks[kind + 1] - plan_.first_ranks[kind];
  }

  // Calls visit(index, share of what is left of it) while that returns true.
  template <class Visit>
  void each_open_frame(Visit visit) const {
    double share = 1;
    for (std::size_t at = 0; at < frames_.size(); ++at) {
      const Frame& frame = frames_[at];
      share /= std::max(frame.ways, 1U);
      if ((frame.next != frame.branches_end || frame.solves) && !visit(at, share * branches_left(frame)))
        return;
      if (frame.taken != kNone) share /= size_of_kind(plan_.kinds[frame.taken]);
    }
  }

  [[nodiscard]] Subtree rest_of(std::size_t index, double share) const {
    Subtree subtree{assumptions_, share};
    for (std::size_t at = 0; at <= index; ++at) {
      const Frame& frame = frames_[at];
      const uint32_t ruled_out_end = at == index ? frame.rank : frame.taken;
      for (const uint32_t kind : std::span(frame.begin, frame.end))
        for (uint32_t rank = plan_.first_ranks[kind];
             rank < std::min(ruled_out_end, plan_.first_ranks[kind + 1]); ++rank)
          subtree.decisions.push_back(Decision::forbid({plan_.options[rank]}));
      if (at != index) subtree.decisions.push_back(Decision::take({plan_.options[frame.taken]}));
    }
    return subtree;
  }

  const BagPlan& plan_;
  KeepFitting keep_fitting_;
  std::vector<Packed> values_;
  std::vector<uint32_t> every_kind_;
  Packed tops_, met_at_, stock_mask_, last_turn_mask_, last_turn_;
  std::vector<Decision> assumptions_;
  bool started_ = false;
  std::vector<uint32_t> left_;
  std::vector<uint32_t> loose_room_;
  std::vector<Option> taken_;
  std::vector<Frame> frames_;
  std::uint64_t signs_of_life_ = 0;  // solutions, and options that only their loose items kept out
  Arena arena_;
};

}  // namespace

std::unique_ptr<Walker> make_bag_walker(const BagPlan& plan, InstructionSet set) {
  if (plan.bits <= 64) return std::make_unique<BagWalker<std::uint64_t>>(plan, set);
  return std::make_unique<BagWalker<BagPlan::Packed>>(plan, set);
}

}  // namespace wordcover::cover
