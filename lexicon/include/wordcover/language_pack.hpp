// A language as data: its dictionary, the words that puzzles are made of, and the players' sentences.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/word_list.hpp"

namespace wordcover {

struct Theme {
  std::string name;   ///< As `--theme` takes it: "farm-animals".
  std::string title;  ///< As it is printed.
  WordList words;     ///< May hold phrases, and other words that the dictionary lacks.
};

/// One pack, read with the letters and the regional spelling of one Language. Lexicon::pack gives it.
/// Immutable, cheap to copy and safe to share between threads. A list is read on first use, which throws
/// Error if it is damaged; one that the pack lacks is empty.
class LanguagePack {
 public:
  /// In the block list, the score of a stem: no word itself, and harmless inside an answer.
  static constexpr std::uint32_t kStemScore = 1;

  /// That of every list here. It is the one asked for, but in version 1 if no later pack was found.
  [[nodiscard]] const Language& language() const;
  [[nodiscard]] std::uint32_t version() const;     ///< Of the pack's data.
  [[nodiscard]] std::string_view licence() const;  ///< An SPDX expression.
  [[nodiscard]] std::string_view credit() const;

  /// What a spec's `dictionary` is.
  [[nodiscard]] WordList dictionary(const std::atomic<bool>* cancel = nullptr) const;
  /// The words of the dictionary that are fit to be answers, with scores of their own for familiarity.
  [[nodiscard]] WordList answers() const;
  /// The same for inflected forms and function words, which only dense grids need.
  [[nodiscard]] WordList forms() const;
  /// What no puzzle may spell, not even by chance.
  [[nodiscard]] WordList blocked() const;
  [[nodiscard]] std::vector<Theme> themes() const;
  /// For Catalogue::parse. Valid as long as the pack is.
  [[nodiscard]] std::string_view sentences() const;

  struct Impl;  ///< Private to the library, like the constructor.
  explicit LanguagePack(std::shared_ptr<const Impl> impl) : impl_(std::move(impl)) {}

 private:
  std::shared_ptr<const Impl> impl_;
};

/// Where packs are looked for: in $WORDCOVER_LANGUAGES, in `wordcover-languages` beside the program or the
/// shared library, and in `share/wordcover/languages` of their installation.
[[nodiscard]] std::vector<std::filesystem::path> usual_pack_folders();

}  // namespace wordcover
