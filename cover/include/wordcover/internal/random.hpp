// The standard library's distributions and shuffle differ between platforms; these do not.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

namespace wordcover {

/// The SplitMix64 finaliser (Steele, Lea and Flood, 2014).
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

inline constexpr std::uint64_t kGoldenGamma = 0x9e3779b97f4a7c15;

/// Folds a value into a hash, or derives an independent seed.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  return mix(mix(hash + kGoldenGamma) ^ value);
}

/// Folds each byte into the hash. Checkpoints and saved games hold its values.
constexpr std::uint64_t mix_bytes(std::uint64_t hash, std::string_view text) {
  for (const char byte : text) hash = mix(hash, static_cast<unsigned char>(byte));
  return hash;
}

/// The same and then the length, so that where one text ends and the next begins counts too.
constexpr std::uint64_t hash_text(std::uint64_t hash, std::string_view text) {
  return mix(mix_bytes(hash, text), text.size());
}

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix(seed + kGoldenGamma)) {}

  std::uint64_t next() { return mix(state_ += kGoldenGamma); }
  /// From 0 to bound - 1.
  std::uint64_t below(std::uint64_t bound) { return next() % bound; }
  /// From lo to hi, both included.
  int between(int lo, int hi) {
    return lo + static_cast<int>(below(static_cast<std::uint64_t>(hi - lo) + 1));
  }
  bool percent(unsigned chance) { return below(100) < chance; }

  template <class Range>
  void shuffle(Range& range) {
    for (auto i = range.size(); i > 1; --i) std::swap(range[i - 1], range[below(i)]);
  }
  template <class Range>
  const auto& pick(const Range& range) {
    return range[below(range.size())];
  }

 private:
  std::uint64_t state_;
};

}  // namespace wordcover
