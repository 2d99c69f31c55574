// Where a spec's word lists come from.
#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/error.hpp"
#include "wordcover/language_pack.hpp"
#include "wordcover/word_list.hpp"

namespace wordcover {

struct LexiconOptions {
  bool allow_files = true;  ///< If false, only bundled and added lists can be opened.
  std::string encoding;     ///< Of word files; see decode_text.
  WarningSink warn;
  /// Where language packs are looked for, whatever `allow_files` says. If there are none and files are
  /// allowed, in the usual_pack_folders().
  std::vector<std::filesystem::path> pack_folders;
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
  /// Supplies a language pack from memory, in the place of any other for its language. Throws Error if it is
  /// damaged or of a later format.
  void add_pack(std::string bytes);

  /// The added list of that name, or else the file at `folder / name`. Throws Error or Cancelled.
  [[nodiscard]] WordList open(std::string_view name, const std::filesystem::path& folder,
                              const Language& language, const std::atomic<bool>* cancel = nullptr) const;
  /// That of the language's pack, or else the system's. Throws Error naming what would supply one.
  [[nodiscard]] WordList dictionary(const Language& language,
                                    const std::atomic<bool>* cancel = nullptr) const;
  /// The words of the pack's block list; empty if there is none.
  [[nodiscard]] WordList offensive_words(const Language& language) const;
  /// The pack that was added, is built in, or lies in a pack folder. Throws Error if its file is damaged.
  [[nodiscard]] std::optional<LanguagePack> pack(const Language& language) const;

 private:
  struct Impl;
  std::shared_ptr<Impl> impl_;
};

}  // namespace wordcover
