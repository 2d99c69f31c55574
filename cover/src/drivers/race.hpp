// Restarts find a solution soonest and a plain walk refutes soonest, so the two take turns.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "walker.hpp"

namespace wordcover::cover {

/// The first walker to finish, or to find `quota` solutions, goes on alone. Turns are counted in steps, so
/// the winner is the same on every machine.
class Race final : public Walker {
 public:
  Race(Solver solver, std::optional<std::uint64_t> seed, std::size_t quota = 1);

  void reset(std::span<const Decision> assumptions) override;
  Event run(std::uint64_t until, std::uint64_t* found) override;
  /// Includes the solutions that are held back for the quota.
  [[nodiscard]] std::vector<Subtree> remaining() const override {
    return runners_[current()].walker->remaining();
  }
  [[nodiscard]] std::optional<Subtree> split() override { return std::nullopt; }
  [[nodiscard]] double share_left() const override;

  /// Ends the race in favour of the walker with most solutions, which `run` then yields first.
  void decide();
  [[nodiscard]] std::size_t held() const { return runners_[current()].held.size(); }

 private:
  struct Held {
    std::vector<Option> solution;
    Cost cost = 0;
  };
  struct Runner {
    Strategy strategy;
    std::unique_ptr<Walker> walker;
    bool started = false;
    std::vector<Held> held;
  };

  [[nodiscard]] std::size_t current() const { return decided_ ? turn_ : 0; }
  Event advance(Runner& runner, std::uint64_t until, std::uint64_t* found);
  void take_turn(std::uint64_t until);

  Solver solver_;
  std::size_t quota_;
  std::array<Runner, 2> runners_;
  std::vector<Decision> assumptions_;
  std::size_t turn_ = 0;
  std::uint64_t turn_left_ = 0;
  bool decided_ = false;
};

}  // namespace wordcover::cover
