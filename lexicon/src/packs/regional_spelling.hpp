// COLOUR for en-GB, where the pack's lists have COLOR.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "packs/pack_file.hpp"
#include "wordcover/language.hpp"

namespace wordcover::lexicon {

class RegionalSpelling {
 public:
  /// From the pack's spellings-REGION.txt for the language's region, if it has one.
  RegionalSpelling(const PackFile& pack, const Language& language);

  /// The text with each word as the region spells it. A first capital stays.
  [[nodiscard]] std::string of(std::string_view text) const;

 private:
  std::map<std::string, std::string, std::less<>> regional_;
};

}  // namespace wordcover::lexicon
