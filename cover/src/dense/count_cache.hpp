// Remembers how many solutions a subproblem had: different options often leave the same counts.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "dense/dense_plan.hpp"

namespace wordcover::cover {

/// Keys are compared whole, so a hit is exact. It grows to 16 MB at most, and then forgets small subtrees.
class CountCache {
 public:
  struct Known {
    CountsKey key = 0;
    std::uint64_t solutions = 0;
    std::uint32_t nodes = 0;
    std::uint32_t era = 0;
  };

  [[nodiscard]] static std::uint64_t hash(CountsKey key) {
    const std::uint64_t folded =
        (static_cast<std::uint64_t>(key) + static_cast<std::uint64_t>(key >> 64) * 0xbf58476d1ce4e5b9) *
        0x9e3779b97f4a7c15;
    return (folded ^ folded >> 32) * 0x94d049bb133111eb >> 32;
  }

  [[nodiscard]] const Known* find(CountsKey key) const {
    for (const Known& known : pairs_[place(key)].known)
      if (known.key == key && known.era == era_) return &known;
    return nullptr;
  }

  void add(CountsKey key, std::uint64_t solutions, std::uint32_t nodes) {
    if (++added_ > pairs_.size() && pairs_.size() < kMostPairs) grow();
    put({key, solutions, nodes, era_});
  }

  void forget_all() {
    added_ = 0;
    if (++era_ == 0) *this = {};
  }

 private:
  static constexpr std::size_t kMostPairs = 1 << 18;
  /// The larger subtree, then the latest other.
  struct alignas(64) Pair {
    std::array<Known, 2> known;
  };

  [[nodiscard]] std::size_t place(CountsKey key) const { return hash(key) * pairs_.size() >> 32; }

  void put(const Known& next) {
    auto& [larger, latest] = pairs_[place(next.key)].known;
    latest = larger.era != era_ || larger.nodes <= next.nodes ? std::exchange(larger, next) : next;
  }

  void grow() {
    for (const Pair& pair : std::exchange(pairs_, std::vector<Pair>(4 * pairs_.size())))
      for (const Known& known : pair.known)
        if (known.era == era_) put(known);
  }

  std::vector<Pair> pairs_ = std::vector<Pair>(64);
  std::size_t added_ = 0;
  std::uint32_t era_ = 1;
};

}  // namespace wordcover::cover
