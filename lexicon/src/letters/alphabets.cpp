#include "letters/alphabets.hpp"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <string>

namespace wordcover::lexicon {
namespace {

constexpr Alphabet kAlphabets[] = {
#include "letters/alphabets.inc"
};

}  // namespace

std::span<const Alphabet> alphabets_of(std::string_view language) {
  const auto [first, last] =
      std::equal_range(std::begin(kAlphabets), std::end(kAlphabets), Alphabet{language},
                       [](const Alphabet& a, const Alphabet& b) { return a.language < b.language; });
  return {first, last};
}

bool runs_right_to_left(std::string_view script) {
  const int code = u_getPropertyValueEnum(UCHAR_SCRIPT, std::string(script).c_str());
  return code >= 0 && uscript_isRightToLeft(static_cast<UScriptCode>(code)) != 0;
}

}  // namespace wordcover::lexicon
