// Reads word lists as people keep them.
#pragma once

#include <atomic>
#include <string>
#include <string_view>

#include "wordcover/error.hpp"
#include "wordcover/word_list.hpp"

namespace wordcover::lexicon {

class HunspellFlags;

struct WordSource {
  std::string name;  ///< For messages.
  Language language;
  WarningSink warn;
  const std::atomic<bool>* cancel = nullptr;
  /// False for a list that the user did not write, in which merged words are no news.
  bool report_repeats = true;
  bool is_plain = false;                 ///< Known to be `word;score` lines, with no heading.
  const HunspellFlags* flags = nullptr;  ///< Of a Hunspell dictionary whose affix file is there.
};

/// `text` is as decode_text gives it. Sends at most one warning, which sums up every line that was not
/// taken as it stands. Throws Error if the layout is unclear or a limit is passed.
[[nodiscard]] WordList read_word_file(std::string_view text, const WordSource& source);

}  // namespace wordcover::lexicon
