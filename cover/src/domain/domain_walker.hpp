// The kernel that holds every matrix: depth-first search over the network, with restarts.
#pragma once

#include <functional>

#include "domain/bound.hpp"
#include "domain/brancher.hpp"
#include "domain/network.hpp"
#include "walker.hpp"
#include "wordcover/cover.hpp"

namespace wordcover::cover {

class DomainWalker final : public Walker {
 public:
  DomainWalker(const DomainPlan& plan, InstructionSet set, Strategy strategy);

  void reset(std::span<const Decision> assumptions) override;
  Event run(std::uint64_t until, std::uint64_t* found) override;
  [[nodiscard]] std::vector<Subtree> remaining() const override;
  [[nodiscard]] std::optional<Subtree> split() override;
  [[nodiscard]] double share_left() const override;

  void observe(std::function<void(const TraceStep&, const State&)> observer);

 private:
  enum class Phase : std::uint8_t { start, visit, retreat, finished };

  /// One decision on the way down. A colour that is done with stays behind as a `second` frame.
  struct Frame {
    Network::Mark mark;
    Branch branch;
    std::uint32_t colour = kNone;
    std::uint32_t depth = 0;
    bool second = false;  ///< The search is in "rule it out".
    bool open = true;     ///< "Rule it out" is still to come, and ours.
  };

  [[nodiscard]] bool visit();
  void descend(const Branch& branch, std::uint32_t from_colour, std::uint32_t depth);
  void retreat();
  void restart();
  [[nodiscard]] Decision decision_of(const Frame& frame, bool second) const;
  [[nodiscard]] Subtree subtree_at(std::size_t frames, double share) const;
  template <class Visit>
  double each_open_frame(Visit visit) const;
  void report(TraceStep::Kind kind, std::uint32_t item, std::uint64_t branches = 0,
              Decision decision = {}) const;

  const DomainPlan& plan_;
  Strategy strategy_;
  Network network_;
  Brancher brancher_;
  CostBound bound_;
  std::vector<Decision> assumptions_;
  std::vector<Frame> frames_;
  Phase phase_ = Phase::start;
  std::uint32_t depth_ = 0;
  std::uint32_t run_ = 0;
  std::uint64_t failures_left_ = 0;
  std::uint64_t run_length_ = 0;
  bool may_restart_ = false;
  std::function<void(const TraceStep&, const State&)> observer_;
};

}  // namespace wordcover::cover
