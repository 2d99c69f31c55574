// A catalogue file: Java properties in UTF-8, whose values are in ICU's MessageFormat.
#pragma once

#include "wordcover/internal/messages.hpp"

namespace wordcover::lexicon {

/// The text of languages/en/sentences.properties.
extern const std::string_view kEnglishCatalogue;

/// `text` is clean UTF-8. A translation is held to the keys and arguments of `original`, if there is one.
[[nodiscard]] Catalogue::Messages read_catalogue(std::string_view text, const std::string& name,
                                                 const Catalogue::Messages* original,
                                                 const WarningSink& warn);

}  // namespace wordcover::lexicon
