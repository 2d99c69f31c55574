// A word search's message: the shaded letters that no word uses, in reading order.
#pragma once

#include <string>
#include <vector>

#include "generate/recipe.hpp"

namespace wordcover::generate {

class HiddenMessage {
 public:
  /// An empty text hides nothing. Throws Error for one without letters, or with more than `longest`.
  HiddenMessage(const std::string& text, const Language& language, int longest);

  [[nodiscard]] int length() const { return static_cast<int>(letters_.size()); }
  [[nodiscard]] const Letters& letters() const { return letters_; }

  struct Places {
    std::vector<Cell> letters;  ///< Evenly spread over the grid.
    std::vector<Cell>
        shaded;  ///< Those, and cells of words that keep it from being read before they are found.
  };
  /// Both lists are in reading order, and there are enough unused cells.
  [[nodiscard]] Places place(const std::vector<Cell>& unused, const std::vector<Cell>& used,
                             Random& random) const;
  /// Shades the cells and notes the lengths of its words, from which print and page take the message.
  void state(const Places& places, Candidate& candidate) const;

 private:
  Letters letters_;
  std::string word_lengths_;
};

}  // namespace wordcover::generate
