// A cheap measure of the room that a layout leaves.
#pragma once

#include <vector>

#include "find/growth_plan.hpp"

namespace wordcover::cover {

/// The *probes* are the shapes of one middling width. Counting those that a layout spoils tells a snug piece
/// from one that strands a few items between itself and its neighbours, as counting items cannot.
class RoomGauge {
 public:
  /// Sixty-four probes.
  struct Probes {
    std::uint64_t untouched = UINT64_MAX;  ///< No piece, nor the closer of its joints, colours their columns.
    std::uint64_t open = UINT64_MAX;       ///< They could still be laid, colours aside, owing nothing.
  };
  using Room = std::vector<Probes>;

  /// In probes, as if they were kUsualWidth wide.
  struct Loss {
    int untouched = 0;
    int open = 0;
  };

  explicit RoomGauge(const GrowthPlan& plan);

  [[nodiscard]] Room whole() const { return Room(words_); }
  [[nodiscard]] Loss loss(const Room& room, std::uint32_t shape) const {
    Loss loss;
    for (const Shadow& shadow : shadows_[shape]) {
      loss.untouched += count(room[shadow.word].untouched & shadow.spoils.untouched);
      loss.open += count(room[shadow.word].open & shadow.spoils.open);
    }
    if (width_ == kUsualWidth) return loss;
    return {loss.untouched * kUsualWidth / width_, loss.open * kUsualWidth / width_};
  }
  void take(Room& room, std::uint32_t shape) const {
    for (const Shadow& shadow : shadows_[shape]) {
      room[shadow.word].untouched &= ~shadow.spoils.untouched;
      room[shadow.word].open &= ~shadow.spoils.open;
    }
  }

 private:
  static constexpr int kUsualWidth = 4;

  struct Shadow {
    Probes spoils{0, 0};
    std::uint32_t word = 0;
  };

  static int count(std::uint64_t bits) {
    return static_cast<int>(count_bits(static_cast<std::uint32_t>(bits)) +
                            count_bits(static_cast<std::uint32_t>(bits >> 32)));
  }

  int width_ = kUsualWidth;
  std::size_t words_ = 0;
  Lists<Shadow> shadows_;  // by shape
};

}  // namespace wordcover::cover
