// Memory that a depth-first search takes on the way down and gives back on the way up.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <new>
#include <vector>

#include "bits.hpp"

namespace wordcover::cover {

/// 32-bit words in the widest vector; blocks of words are aligned to it and padded to a multiple of it.
inline constexpr std::uint32_t kLanes = 16;

struct FreeWords {
  void operator()(std::uint32_t* words) const { ::operator delete (words, std::align_val_t{kLanes * 4}); }
};
using Words = std::unique_ptr<std::uint32_t, FreeWords>;

/// Not initialised, so that untouched pages cost nothing.
inline Words allocate_words(std::size_t count) {
  return Words(static_cast<std::uint32_t*>(::operator new (count * 4, std::align_val_t{kLanes * 4})));
}

class Arena {
 public:
  struct Mark {
    std::size_t block = 0;
    std::size_t used = 0;
  };

  /// `count` is a multiple of kLanes. The words stay where they are until a release.
  std::uint32_t* take(std::size_t count) {
    if (top_.block >= blocks_.size() || top_.used + count > blocks_[top_.block].size) next_block(count);
    top_.used += count;
    return blocks_[top_.block].words.get() + top_.used - count;
  }
  [[nodiscard]] Mark mark() const { return top_; }
  void release(Mark mark) { top_ = mark; }

 private:
  struct Block {
    Words words;
    std::size_t size = 0;
  };

  void next_block(std::size_t count) {
    if (top_.used > 0) top_ = {top_.block + 1, 0};
    if (top_.block == blocks_.size()) blocks_.emplace_back();
    const std::size_t size = std::max(count, std::size_t{16384} << std::min<std::size_t>(top_.block, 6));
    if (blocks_[top_.block].size < count) blocks_[top_.block] = {allocate_words(size), size};
  }

  std::vector<Block> blocks_;
  Mark top_;
};

}  // namespace wordcover::cover
