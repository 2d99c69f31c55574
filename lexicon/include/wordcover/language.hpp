// How text becomes letters.
#pragma once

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

  /// One string a cell: upper case where the script has case, in NFC. Spaces and punctuation are dropped.
  [[nodiscard]] std::vector<std::string> letters(std::string_view text) const;

  [[nodiscard]] const std::string& tag() const;
  [[nodiscard]] const std::vector<std::string>& added_letters() const;
  [[nodiscard]] bool right_to_left() const;

  struct Rules;  ///< Private to the library.
  [[nodiscard]] const Rules& rules() const { return *rules_; }

 private:
  std::shared_ptr<const Rules> rules_;
};

}  // namespace wordcover
