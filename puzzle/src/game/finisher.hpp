// Searches for a solution that has a player's moves, and remembers what it finds out.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/readings.hpp"
#include "game/terms.hpp"
#include "wordcover/game.hpp"

namespace wordcover::play {

class Finisher {
 public:
  /// Throws Cancelled if the budget ends before an objective's best value is proven.
  Finisher(const Terms& terms, Budget budget);

  /// Takes what it spends out of the budget. Asked about the same moves again, it goes on where it stopped.
  [[nodiscard]] Outlook ask(std::span<const Played> moves, Budget& budget);

  /// A solution: after Outlook::possible, one that has those moves.
  struct Known {
    std::vector<cover::Option> options;  ///< Ascending.
    Solution solution;
  };
  [[nodiscard]] const std::optional<Known>& known() const { return known_; }
  [[nodiscard]] bool is_unique() const { return unique_; }

  /// How many of the first moves the solution has.
  [[nodiscard]] static std::size_t agreement(const Known& known, std::span<const Played> moves);

 private:
  [[nodiscard]] Known remember(cover::Choice options) const;
  [[nodiscard]] Outlook search(Budget& budget);

  const Terms& terms_;
  std::optional<Known> known_;
  std::optional<cover::Cost> best_;
  bool unique_ = false;
  std::vector<std::vector<std::uint64_t>> refuted_;  ///< Sets of serials, each ascending.

  // The question in progress.
  std::optional<std::vector<std::uint64_t>> serials_;
  std::vector<Played> moves_;
  Readings readings_;
  cover::Search search_;
  bool searching_ = false;
};

}  // namespace wordcover::play
