// The alphabets of CLDR.
#pragma once

#include <span>
#include <string_view>

namespace wordcover::lexicon {

struct Alphabet {
  std::string_view language;
  std::string_view script;  ///< ISO 15924: "Latn".
  /// Upper case, in the alphabet's order, with single spaces between them and a digraph in braces. Empty in
  /// a script whose marks are never dropped.
  std::string_view letters;
};

/// One for each script of the language, the usual one first; none if CLDR does not know it.
[[nodiscard]] std::span<const Alphabet> alphabets_of(std::string_view language);
/// By its ISO 15924 code, in any case.
[[nodiscard]] bool runs_right_to_left(std::string_view script);

}  // namespace wordcover::lexicon
