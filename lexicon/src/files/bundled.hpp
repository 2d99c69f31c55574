// The files of wordlists/, which are part of the library.
#pragma once

#include <string_view>

namespace wordcover::lexicon {

/// The text of word files; empty where there is none.
struct Bundle {
  std::string_view words, offensive;
};

[[nodiscard]] Bundle bundle_for(std::string_view language);

}  // namespace wordcover::lexicon
