// Hunspell dictionaries. Only their stems are read, and the affix file says which of those are no words.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace wordcover::lexicon {

struct HunspellEntry {
  std::string_view stem, flags;
};
/// Of a line of a .dic file, without the morphological fields (`po:noun`) that may follow.
[[nodiscard]] HunspellEntry hunspell_entry(std::string_view line);

/// The encoding that an affix file declares for itself and its dictionary; empty if none.
[[nodiscard]] std::string hunspell_encoding(std::string_view affixes);

class HunspellFlags {
 public:
  /// From the bytes of the affix file, and the dictionary's encoding if it is known.
  HunspellFlags(std::string_view affixes, std::string_view encoding);

  /// Whether an entry with these flags is a known misspelling.
  [[nodiscard]] bool forbid(std::string_view flags) const { return has_any(flags, forbidden_); }
  /// Whether it is a word only in a compound, or with an affix that changes it.
  [[nodiscard]] bool bind(const HunspellEntry& entry) const;

 private:
  enum class Form { kCharacter, kPair, kNumber };

  [[nodiscard]] bool has_any(std::string_view flags, const std::vector<std::string>& wanted) const;

  Form form_ = Form::kCharacter;
  std::vector<std::string> aliases_;  ///< If there are any, an entry has the number of one, from 1.
  std::vector<std::string> forbidden_, needs_affix_, needs_compound_;
  /// By the ending that they take away and put back, the flags of affixes that leave a word as it is. The
  /// French dictionaries make every singular and infinitive so.
  std::map<std::string, std::vector<std::string>> idle_affixes_;
};

}  // namespace wordcover::lexicon
