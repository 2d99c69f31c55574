// The options that choose words without a puzzle.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "frame/options.hpp"
#include "wordcover/word_list.hpp"

namespace wordcover::cli {

/// --exclude, --min-score, --length, --matches, --language, --letters and --encoding.
class WordFlags {
 public:
  void declare(Options& options);
  /// The words of the files ("-" for standard input), or of the dictionary if there are none, as the options
  /// narrow them. A word has the score of its first file. Throws Error, UsageError or Cancelled.
  [[nodiscard]] WordList load(const std::vector<std::string>& files) const;

 private:
  std::vector<std::string> excluded_;
  std::uint32_t min_score_ = 0;
  std::optional<std::string> length_;
  std::optional<std::string> regex_;
  std::string language_ = "en";
  std::string letters_;
  std::string encoding_;
};

}  // namespace wordcover::cli
