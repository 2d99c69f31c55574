// Has the engine lay given words out: here as a connected free-form crossword, and in pack_on_lines.hpp.
#pragma once

#include <vector>

#include "generate/layout.hpp"

namespace wordcover::generate {

struct Packing {
  Size size;
  std::vector<Laid> words;
  std::vector<Word> left_out;  ///< Empty if there was a place for as many as were asked for.
};

/// The steps after which a packing that is not easy is given up.
inline constexpr std::uint64_t kBriefEffort = 400'000;
/// For a size that the user chose, and that therefore cannot grow.
inline constexpr std::uint64_t kFullEffort = 200'000'000;

/// `count` of the words, in as small a box within `limit` as comes easily. The first is always among them,
/// and those after the first `count` stand in only if need be.
[[nodiscard]] Packing pack_crossword(const std::vector<Word>& words, std::size_t count, Size limit,
                                     const Language& language, std::uint64_t effort, Random& random,
                                     Meter& meter);

}  // namespace wordcover::generate
