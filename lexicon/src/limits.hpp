// The limits of docs/limits.md that this folder enforces, and the check for cancellation.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "wordcover/error.hpp"

namespace wordcover::lexicon {

inline constexpr std::size_t kMaxFileBytes = std::size_t{1} << 30;
/// With kMaxWordLetters, this keeps the place of every letter of a list within 32 bits.
inline constexpr std::uint32_t kMaxWords = 16'000'000;
inline constexpr std::uint32_t kMaxWordLetters = 255;
inline constexpr std::uint32_t kMaxAlphabet = 65'000;
inline constexpr std::uint32_t kMaxScore = 1'000'000'000;

inline Error too_many_letters() {
  return Error("the words have more different letters than the limit of " + std::to_string(kMaxAlphabet));
}

inline void throw_if_cancelled(const std::atomic<bool>* cancel) {
  if (cancel != nullptr && cancel->load(std::memory_order_relaxed)) throw Cancelled();
}

}  // namespace wordcover::lexicon
