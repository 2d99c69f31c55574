// Restarts find a solution soonest and a plain walk refutes soonest, so the two take turns. On a packing, a
// scout finds one far sooner than either, and takes turns too.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "drivers/scout.hpp"
#include "walker.hpp"

namespace wordcover::cover {

/// The first walker to finish, or to find `quota` solutions, goes on alone. Turns are counted in steps, so
/// the winner is the same on every machine. What the scout finds until then is yielded first, and the winner
/// passes over it.
class Race final : public Walker {
 public:
  enum class Scouting : std::uint8_t { on, at_once, off };

  Race(Solver solver, std::optional<std::uint64_t> seed, std::size_t quota = 1,
       Scouting scouting = Scouting::on);

  void reset(std::span<const Decision> assumptions) override;
  Event run(std::uint64_t until, std::uint64_t* found) override;
  /// Includes the solutions that are held back for the quota.
  [[nodiscard]] std::vector<Subtree> remaining() const override;
  [[nodiscard]] std::optional<Subtree> split() override { return std::nullopt; }
  [[nodiscard]] double share_left() const override;

  /// Ends the race in favour of the walker with most solutions, which `run` then yields first.
  void decide();
  [[nodiscard]] std::size_t held() const { return runners_[current()].held.size(); }
  /// Whether the plain walk has done enough of its tree to be likely to finish.
  [[nodiscard]] bool proof_is_near() const;
  /// Whether spare threads would do more for the scout than for a proof.
  [[nodiscard]] bool wants_helpers() const { return is_scouting() && !proof_is_near(); }
  void set_helpers(unsigned count);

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
  [[nodiscard]] bool is_scouting() const { return scout_ && !scout_gave_up_ && !decided_; }
  Event advance(Runner& runner, std::uint64_t until, std::uint64_t* found);
  void take_turn(std::uint64_t until);
  void take_scouts_turn(std::uint64_t until);
  [[nodiscard]] bool next_held();
  Event run_winner(std::uint64_t until, std::uint64_t* found);

  Solver solver_;
  std::size_t quota_;
  std::array<Runner, 2> runners_;
  std::vector<Decision> assumptions_;
  std::size_t turn_ = 0;
  std::uint64_t turn_left_ = 0;
  bool decided_ = false;

  Scouting scouting_;
  std::uint64_t scout_due_at_ = UINT64_MAX;
  std::unique_ptr<Scout> scout_;
  std::uint64_t scouts_favour_ = 1;
  std::uint64_t scouts_turn_left_ = 0;
  std::size_t finds_yielded_ = 0;
  bool scout_gave_up_ = false;
};

}  // namespace wordcover::cover
