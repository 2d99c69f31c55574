// The families that wait to be revised.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace wordcover::cover {

/// Has room for every family, so that adding one needs no branch.
class FamilyQueue {
 public:
  explicit FamilyQueue(std::size_t families) : families_(families + 1), keys_(families + 1) {}

  void push_if(std::uint32_t one_or_zero, std::uint32_t family, std::uint32_t rows) {
    families_[size_] = family;
    keys_[size_] = std::uint64_t{rows} << 32 | size_;
    size_ += one_or_zero;
  }
  /// Notes that a family has lost rows, if it is waiting here.
  void recount(std::uint32_t family, std::uint32_t rows) {
    for (std::size_t at = 0; at < size_; ++at)
      if (families_[at] == family) keys_[at] = std::uint64_t{rows} << 32 | at;
  }
  std::uint32_t pop_last() { return families_[--size_]; }
  /// The one with the fewest rows.
  std::uint32_t pop_smallest() {
    std::uint64_t smallest = keys_[--size_];
    for (std::size_t at = 0; at < size_; ++at) smallest = std::min(smallest, keys_[at]);
    const auto hole = static_cast<std::uint32_t>(smallest);
    const std::uint32_t family = families_[hole];
    families_[hole] = families_[size_];
    keys_[hole] = keys_[size_] - size_ + hole;
    return family;
  }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  std::vector<std::uint32_t> families_;
  std::vector<std::uint64_t> keys_;  // the rows above the place in the queue
  std::size_t size_ = 0;
};

}  // namespace wordcover::cover
