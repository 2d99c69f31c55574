// What a kind is asked to make.
#pragma once

#include <string>
#include <vector>

#include "generate/word_pool.hpp"
#include "wordcover/generate.hpp"
#include "wordcover/internal/board.hpp"

namespace wordcover::generate {

struct Size {
  int rows = 0, columns = 0;
  [[nodiscard]] int cells() const { return rows * columns; }
  [[nodiscard]] std::string text() const { return std::to_string(rows) + "x" + std::to_string(columns); }
};

/// The user's options at one level. It outlives its recipe.
struct Order {
  const GenerateOptions& options;
  const WordPool& words;
  Difficulty level = Difficulty::medium;  ///< To aim at; the grade decides.
  std::vector<Theme> themes;              ///< Each puzzle has one of them, if there are any.
  WarningSink warnings;
  const std::atomic<bool>* cancel = nullptr;  ///< Only while the recipe is being made.

  /// One of three values, by the level aimed at.
  template <class T>
  [[nodiscard]] T by_level(T easy, T medium, T hard) const {
    return level == Difficulty::easy ? easy : level == Difficulty::medium ? medium : hard;
  }
  void warn(const std::string& message) const {
    if (warnings) warnings({message});
  }

  /// The words of a theme, or without one the pool's answers.
  [[nodiscard]] const WordList& answers(const Theme* theme = nullptr) const {
    return theme ? theme->words : words.answers();
  }
  /// Those of the words that suit the level where a solver must think of them: everyday ones for easy, and
  /// the others for hard. If that leaves fewer than `least`, or they are the user's own, all of them.
  [[nodiscard]] WordList to_find(const WordList& list, std::uint32_t least) const;
  /// The same where the words are listed, and need only be recognised.
  [[nodiscard]] WordList to_list(const WordList& list, std::uint32_t least) const;

  /// An open board of this size, with the kind of cells that was asked for.
  [[nodiscard]] Board board(Size size) const;
};

/// The size asked for, or else the usual one. Throws Error unless both sides are within the limits.
[[nodiscard]] Size size_of(const Order& order, Size usual, int least, int most);
/// The same for a number of `things`.
[[nodiscard]] int count_of(int asked, int usual, int least, int most, const std::string& things);

}  // namespace wordcover::generate
