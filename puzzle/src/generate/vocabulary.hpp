// The words that answers are made from, and those that uniqueness is proven against.
#pragma once

#include <string>
#include <vector>

#include "generate/block_list.hpp"
#include "wordcover/generate.hpp"

namespace wordcover::generate {

/// The name of the set of all the words that a solver might think of.
inline constexpr const char* kAccepted = "accepted";

struct Word {
  std::vector<Letter> letters;
  std::string text;  ///< The letters joined.
  std::string spelling;

  Word(const WordList& list, std::uint32_t word);
  [[nodiscard]] int length() const { return static_cast<int>(letters.size()); }
};

[[nodiscard]] std::vector<Word> words_of(const WordList& list);
/// Whether one word is in the other, or they share a run that makes them look alike.
[[nodiscard]] bool look_alike(const Word& a, const Word& b);

/// How far down the dictionary a kind reaches. The user's own list is always taken whole.
enum class Tier : std::uint8_t {
  plain,   ///< Words that everybody knows, without plurals and other regular endings.
  common,  ///< Words that everybody knows.
  fair,    ///< Also those that a dense grid needs.
};

/// Every list that it gives out is written in `alphabet()`.
class Vocabulary {
 public:
  Vocabulary(const GenerateOptions& options, const std::atomic<bool>* cancel);

  [[nodiscard]] const Language& language() const { return language_; }
  [[nodiscard]] const std::vector<std::string>& alphabet() const { return accepted_.alphabet(); }
  [[nodiscard]] const WordList& accepted() const { return accepted_; }
  /// The same words, as a puzzle file names them.
  [[nodiscard]] const WordSet& accepted_set() const { return accepted_set_; }
  /// Whether answers come from the user's own list.
  [[nodiscard]] bool is_own() const { return is_own_; }
  [[nodiscard]] WordList answers(Tier tier, Range length = {}) const;
  /// The words less those that are offensive or excluded.
  [[nodiscard]] WordList printable(const WordList& words) const { return words - offensive_ - excluded_; }
  [[nodiscard]] const BlockList& block_list() const { return block_list_; }

 private:
  Language language_;
  bool is_own_;
  WordList accepted_, source_, offensive_, excluded_;
  WordSet accepted_set_;
  BlockList block_list_;
};

/// For each letter of the list's alphabet, how often its words use it.
[[nodiscard]] std::vector<std::uint64_t> letter_counts(const WordList& words);

}  // namespace wordcover::generate
