// The packs that are part of the library, which WORDCOVER_BUILT_IN_LANGUAGES chooses.
#pragma once

#include <string_view>
#include <vector>

namespace wordcover::lexicon {

struct BuiltInPack {
  std::string_view language;
  std::string_view bytes;
};

[[nodiscard]] std::vector<BuiltInPack> built_in_packs();

}  // namespace wordcover::lexicon
