// How text becomes letters.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace wordcover {

/// Immutable, cheap to copy and safe to share between threads.
class Language {
 public:
  /// `tag` is BCP 47; `added_letters` are those of a `letters` statement. Throws Error if either is bad.
  explicit Language(std::string_view tag = "en", const std::vector<std::string>& added_letters = {});
  /// As a spec that states `version 1` has it: with the first release's letters and dictionary.
  [[nodiscard]] static Language of_version_1(std::string_view tag,
                                             const std::vector<std::string>& added_letters = {});

  /// One string a cell: upper case where the script has case, in NFC. Spaces and punctuation are dropped.
  [[nodiscard]] std::vector<std::string> letters(std::string_view text) const;
  /// Keys compare as their texts do in the alphabet's own order: Ñ after N, and Swedish Å before Ä.
  [[nodiscard]] std::u32string sort_key(std::string_view text) const;

  [[nodiscard]] const std::string& tag() const;
  [[nodiscard]] const std::vector<std::string>& added_letters() const;
  [[nodiscard]] std::uint32_t version() const;  ///< Of the puzzle language: 1 or 2.
  [[nodiscard]] bool right_to_left() const;

  struct Rules;  ///< Private to the library.
  [[nodiscard]] const Rules& rules() const { return *rules_; }

 private:
  std::shared_ptr<const Rules> rules_;
};

}  // namespace wordcover
