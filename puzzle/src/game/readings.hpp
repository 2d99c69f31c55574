// Whether a player's moves can all be meant at once.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "deduce/played.hpp"

namespace wordcover::play {

using deduce::Played;
using deduce::Way;

/// Goes through the readings of some moves: one way for each, such that no item is overdrawn and all
/// colours agree. It does not look at what must still be added.
class Readings {
 public:
  struct Clash {
    cover::Item item = 0;
    std::optional<std::size_t> holder;  ///< The index of the last move that touched the item.
  };

  explicit Readings(const cover::Matrix& matrix);

  /// Starts over. The moves must stay as they are until the last call of `next`.
  void reset(std::vector<const Played*> moves);
  /// Moves to the next reading; false if there is none.
  [[nodiscard]] bool next();
  /// `next` gave up before it had tried every reading.
  [[nodiscard]] bool gave_up() const { return tries_left_ == 0; }

  [[nodiscard]] const Way& way(std::size_t move) const { return moves_[move]->ways[chosen_[move].way]; }
  [[nodiscard]] std::vector<cover::Decision> decisions() const;
  /// The first thing that stood in the way of the last move.
  [[nodiscard]] const std::optional<Clash>& clash() const { return clash_; }

 private:
  struct Claim {
    std::uint32_t value = 0;  ///< The weight or the colour.
    std::uint32_t owner = 0;  ///< 1 + the index of a move, or 0.
  };
  struct Undo {
    cover::Item item;
    Claim claim;
  };
  struct Chosen {
    std::size_t way;
    std::size_t trail_size;  ///< Before it.
  };

  [[nodiscard]] bool claim(const Way& way);
  void unwind(std::size_t trail_size);

  const cover::Matrix* matrix_;
  std::vector<const Played*> moves_;
  std::vector<Claim> claims_;
  std::vector<Undo> trail_;
  std::vector<Chosen> chosen_;
  std::optional<Clash> clash_;
  std::uint64_t tries_left_ = 1;
  bool fresh_ = true;
};

}  // namespace wordcover::play
