// Where a spec's word lists come from.
#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "wordcover/error.hpp"
#include "wordcover/word_list.hpp"

namespace wordcover {

struct LexiconOptions {
  bool allow_files = true;  ///< If false, only bundled and added lists can be opened.
  std::string encoding;     ///< Of word files; see decode_text.
  WarningSink warn;
};

/// Loads each list once. Copies share what is loaded, and every call is safe from any thread.
class Lexicon {
 public:
  Lexicon();
  explicit Lexicon(LexiconOptions options);

  /// Supplies a word file, as text or packed, from memory. A spec that names `name` gets it.
  void add(std::string name, std::string bytes);
  /// The same for a list that is already made. In a language with other letters its spellings are read anew.
  void add(std::string name, WordList words);
  /// The added list of that name, or else the file at `folder / name`. Throws Error or Cancelled.
  [[nodiscard]] WordList open(std::string_view name, const std::filesystem::path& folder,
                              const Language& language, const std::atomic<bool>* cancel = nullptr) const;
  /// The bundled list, or else the system's. Throws Error naming what would supply one.
  [[nodiscard]] WordList dictionary(const Language& language,
                                    const std::atomic<bool>* cancel = nullptr) const;
  /// The bundled offensive words of the language; empty if there are none.
  [[nodiscard]] WordList offensive_words(const Language& language) const;

 private:
  struct Impl;
  std::shared_ptr<Impl> impl_;
};

}  // namespace wordcover
