// The options that choose words without a puzzle.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "frame/options.hpp"
#include "wordcover/language_pack.hpp"
#include "wordcover/word_list.hpp"

namespace wordcover::cli {

/// The value of --letters: "ch,ll,rr".
[[nodiscard]] std::vector<std::string> listed_letters(const std::string& text);

/// --exclude, --min-score, --length, --matches, --language, --letters and --encoding.
class WordFlags {
 public:
  void declare(Options& options);
  /// The words of the files ("-" for standard input), or of the dictionary if there are none, as the options
  /// narrow them. A word has the score of its first file. Throws Error, UsageError or Cancelled.
  [[nodiscard]] WordList load(const std::vector<std::string>& files) const;
  /// The same for the words of a theme.
  [[nodiscard]] WordList load_theme(const std::string& name) const;
  [[nodiscard]] std::vector<Theme> themes() const;
  /// Whether any option leaves words out.
  [[nodiscard]] bool narrows() const { return !excluded_.empty() || min_score_ > 0 || length_ || regex_; }

 private:
  class Opener;
  [[nodiscard]] Language language() const { return Language(language_, listed_letters(letters_)); }
  [[nodiscard]] WordList narrowed(WordList words, Opener& opener) const;

  std::vector<std::string> excluded_;
  std::uint32_t min_score_ = 0;
  std::optional<std::string> length_;
  std::optional<std::string> regex_;
  std::string language_ = "en";
  std::string letters_;
  std::string encoding_;
};

}  // namespace wordcover::cli
