// One alphabet and one numbering for all the words of a spec.
#pragma once

#include <atomic>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "wordcover/internal/word_sets.hpp"
#include "wordcover/matrix.hpp"

namespace wordcover::compiler {

using cover::Colour;
using Colours = std::vector<Colour>;
using WordId = std::uint32_t;
inline constexpr Colour kNoColour = UINT16_MAX;

/// A list whose words have the ids from `first` on. Both alphabets ascend, so ids ascend with colours.
struct Source {
  WordList words;
  WordId first = 0;
  Colours colour_of;              ///< By the list's letter.
  std::vector<Letter> letter_of;  ///< By colour; kNoColour if the list lacks it.

  [[nodiscard]] std::optional<WordId> find(std::span<const Colour> colours) const;
};

/// Source i holds the words that rule i owns, so no two of these share a word. The sets of the slot rules
/// follow, then those of the sharing rules, and last the words that are written into the grid and have no
/// owner.
class Vocabulary {
 public:
  Vocabulary(const Spec& spec, const WordSets& sets, const std::atomic<bool>* cancel);

  [[nodiscard]] const Language& language() const { return language_; }
  [[nodiscard]] const std::vector<std::string>& alphabet() const { return alphabet_; }
  /// The colour of a cell that holds no letter.
  [[nodiscard]] Colour empty() const { return static_cast<Colour>(alphabet_.size()); }
  /// kNoColour for a letter that the spec never uses.
  [[nodiscard]] Colour colour(std::string_view letter) const;
  [[nodiscard]] Colours colours(const Letters& letters) const;

  [[nodiscard]] const Source& of_rule(std::size_t rule) const { return sources_[source_of_rule_[rule]]; }
  [[nodiscard]] const Source& of_slot_rule(std::size_t rule) const { return sources_[rules_ + rule]; }
  WordId add_given(const Colours& word);
  [[nodiscard]] bool is_given(WordId word) const { return word >= first_given_; }
  [[nodiscard]] WordId size() const { return first_given_ + static_cast<WordId>(given_.size()); }

  /// Every id of the word, ascending.
  [[nodiscard]] std::vector<WordId> find(const Colours& word) const;
  /// The least id of the same word.
  [[nodiscard]] WordId identity(WordId word) const;
  /// The rule that owns the source in which the id lies.
  [[nodiscard]] std::optional<std::size_t> rule_of(WordId word) const;
  /// The same, or else the first sharing rule that draws on that source.
  [[nodiscard]] std::optional<std::size_t> first_rule_with(WordId word) const;

  void append_colours(WordId word, Colours& out) const;
  [[nodiscard]] Colours colours(WordId word) const;
  [[nodiscard]] std::uint32_t score(WordId word) const;
  [[nodiscard]] std::string text(WordId word) const;
  [[nodiscard]] std::string spelling(WordId word) const;

 private:
  void collect_alphabet(const Spec& spec);
  [[nodiscard]] const Source& source_of(WordId word) const;

  Language language_;
  std::vector<std::string> alphabet_;
  std::vector<Source> sources_;
  std::vector<std::size_t> source_of_rule_;
  std::size_t rules_ = 0;
  WordId first_given_ = 0;
  std::vector<Colours> given_;
  std::map<Colours, WordId> given_ids_;
};

[[nodiscard]] bool is_palindrome(std::span<const Colour> word);

}  // namespace wordcover::compiler
