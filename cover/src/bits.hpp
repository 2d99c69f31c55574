// Small helpers for sets kept as bits.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace wordcover::cover {

inline constexpr std::uint32_t kNone = UINT32_MAX;

template <class T>
constexpr T divide_up(T value, std::size_t divisor) {
  return static_cast<T>((value + divisor - 1) / divisor);
}

template <class T>
constexpr T round_up(T value, std::size_t multiple) {
  return static_cast<T>(divide_up(value, multiple) * multiple);
}

/// Outside the vectorised files, std::popcount is a library call on x86.
constexpr std::uint32_t count_bits(std::uint32_t word) {
  word -= word >> 1 & 0x55555555;
  word = (word & 0x33333333) + (word >> 2 & 0x33333333);
  return ((word + (word >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24;
}

constexpr bool has_bit(const std::uint32_t* words, std::uint32_t bit) {
  return words[bit / 32] >> bit % 32 & 1;
}
constexpr void set_bit(std::uint32_t* words, std::uint32_t bit) { words[bit / 32] |= 1U << bit % 32; }
constexpr void clear_bit(std::uint32_t* words, std::uint32_t bit) { words[bit / 32] &= ~(1U << bit % 32); }

/// Calls `visit(base + i)` for each bit i of the word, ascending.
template <class Word, class Visit>
constexpr void for_each_bit(Word word, std::uint32_t base, Visit&& visit) {
  for (; word; word &= word - 1) visit(base + static_cast<std::uint32_t>(std::countr_zero(word)));
}

}  // namespace wordcover::cover
