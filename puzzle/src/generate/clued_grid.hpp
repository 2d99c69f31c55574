// A finished crossword as a setter's file has it: every letter given but hidden, and a clue for each entry.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "generate/recipe.hpp"

namespace wordcover::generate {

/// The user's words in the order of their file, and their clues.
class Entries {
 public:
  /// Warns of a word that has two clues.
  explicit Entries(const Order& order);

  [[nodiscard]] const std::vector<Word>& words() const { return words_; }
  /// By Word::text; empty if there is none.
  [[nodiscard]] std::string clue_of(const std::string& text) const;

 private:
  std::vector<Word> words_;
  std::map<std::string, std::string> clues_;
};

/// The parts of a phrase, between its spaces and hyphens.
[[nodiscard]] std::vector<std::string> parts_of_phrase(const std::string& spelling);

enum class Lengths : bool { left_out, stated };
/// Writes the candidate's answer into its grid, and states the clues that there are, with lengths such as
/// (5,6).
void write_in_and_clue(Candidate& candidate, const Entries& entries, Lengths lengths,
                       const Language& language);

}  // namespace wordcover::generate
