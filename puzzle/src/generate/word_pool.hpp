// The words that answers are made from, and those that uniqueness is proven against.
#pragma once

#include <string>
#include <vector>

#include "generate/block_list.hpp"
#include "wordcover/generate.hpp"
#include "wordcover/language_pack.hpp"

namespace wordcover::generate {

/// What generated specs call the set of all the words that a solver might think of.
inline constexpr const char* kAccepted = "accepted";

struct Word {
  std::vector<Letter> letters;
  std::string text;  ///< The letters joined.
  std::string spelling;

  Word(const WordList& list, std::uint32_t word);
  [[nodiscard]] int length() const { return static_cast<int>(letters.size()); }
};

[[nodiscard]] std::vector<Word> words_of(const WordList& list);
/// Whether one word is in the other, read either way.
[[nodiscard]] bool are_nested(const Word& a, const Word& b);
/// Whether they are nested, or share a run that makes them look alike.
[[nodiscard]] bool look_alike(const Word& a, const Word& b);

/// Every list that it gives out is written in `alphabet()`, and is part of `accepted()`.
class WordPool {
 public:
  WordPool(const GenerateOptions& options, const std::atomic<bool>* cancel);

  [[nodiscard]] const Language& language() const { return language_; }
  [[nodiscard]] const std::vector<std::string>& alphabet() const { return accepted_.alphabet(); }
  [[nodiscard]] const WordList& accepted() const { return accepted_; }
  /// The same words, as a puzzle file names them.
  [[nodiscard]] const WordSet& accepted_set() const { return accepted_set_; }

  /// Whether answers come from the user's own list.
  [[nodiscard]] bool is_own() const { return is_own_; }
  /// Whether they come from the passed lists of a language pack, whose scores say how familiar a word is.
  [[nodiscard]] bool is_passed() const { return is_passed_; }
  /// The user's words, or the passed ones, or else the dictionary's commonest.
  [[nodiscard]] const WordList& answers() const { return answers_; }
  /// Plurals, other inflections and function words: dull answers, which a crossword cannot do without.
  [[nodiscard]] const WordList& forms() const { return forms_; }
  /// The pack's theme of that name, or all of them for an empty name, with scores as in `answers`.
  [[nodiscard]] std::vector<Theme> themes(std::string_view name) const;

  /// The words less those that are blocked or excluded.
  [[nodiscard]] WordList printable(const WordList& words) const { return words - unprintable_; }
  /// Those words, which no line of a grid may spell.
  [[nodiscard]] const BlockList& banned() const { return banned_; }
  /// Runs that are innocent only inside an answer.
  [[nodiscard]] const BlockList& stems() const { return stems_; }

 private:
  void choose_accepted(const WordList& source, const GenerateOptions& options,
                       const std::atomic<bool>* cancel);
  /// Those of the words that are accepted and hide no banned one, with their own scores.
  [[nodiscard]] WordList usable(const WordList& words) const;
  [[nodiscard]] WordList in_alphabet(const WordList& words) const;

  Language language_;
  std::optional<LanguagePack> pack_;
  bool is_own_;
  bool is_passed_ = false;
  WordList accepted_, answers_, forms_, unprintable_;
  WordList alphabet_bearer_;  ///< One accepted word.
  WordSet accepted_set_;
  BlockList banned_, stems_;
};

/// For each letter of the list's alphabet, how often its words use it.
[[nodiscard]] std::vector<std::uint64_t> letter_counts(const WordList& words);
/// The words written out, as a spec lists them.
[[nodiscard]] WordSet written_out(const WordList& words);

}  // namespace wordcover::generate
