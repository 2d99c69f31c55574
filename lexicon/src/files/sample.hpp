// The first lines of a word file, from which its layout is judged.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>

namespace wordcover::lexicon {

struct SampleLine {
  std::string_view text;  ///< As content_of gives it; never empty.
  int number = 0;
  bool blank_after = false;
  bool underlined = false;
};

using Sample = std::span<const SampleLine>;

template <class Test>
std::size_t count_lines(Sample lines, Test passes) {
  return std::count_if(lines.begin(), lines.end(), [&](const SampleLine& line) { return passes(line.text); });
}

}  // namespace wordcover::lexicon
