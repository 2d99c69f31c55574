// Words laid on a board, and the statements that tell a solver about them.
#pragma once

#include <string>
#include <vector>

#include "generate/recipe.hpp"

namespace wordcover::generate {

struct Laid {
  Word word;
  std::vector<Cell> cells;  ///< None for a word that is off the board.
};

/// For crosswords, whose words run across and down.
inline Cell moved(Cell cell, Cell step, int times = 1) {
  return {cell.row + step.row * times, cell.column + step.column * times};
}

/// A value for each cell.
template <class T>
class Plane {
 public:
  Plane(Size size, T value) : size_(size), values_(size.cells(), value) {}

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] bool has(Cell cell) const {
    return cell.row >= 0 && cell.row < size_.rows && cell.column >= 0 && cell.column < size_.columns;
  }
  T& operator[](Cell cell) { return values_[cell.row * size_.columns + cell.column]; }
  const T& operator[](Cell cell) const { return values_[cell.row * size_.columns + cell.column]; }
  [[nodiscard]] const std::vector<T>& values() const { return values_; }

 private:
  Size size_;
  std::vector<T> values_;
};

/// kNoLetter where there is none.
using LetterPlane = Plane<Letter>;

/// Row after row.
[[nodiscard]] std::vector<Cell> cells_of(Size size);
[[nodiscard]] std::vector<Cell> line_of(Cell start, Cell step, int length);
void write(const Laid& laid, LetterPlane& letters);
[[nodiscard]] LetterPlane letters_of(Size size, const std::vector<Laid>& words);

enum class Shown : std::uint8_t { letters, cells };
/// A candidate with this answer, on a grid whose blocks are the cells without a letter.
[[nodiscard]] Candidate candidate_on(const LetterPlane& letters, const std::vector<Laid>& words, Shown shown,
                                     const WordPool& pool);

[[nodiscard]] WordSet accepted_set(std::vector<WordTest> tests = {});
/// `rule` for all the answer's words, listed in an order that gives nothing away.
[[nodiscard]] WordRule listed(WordRule rule, const Solution& answer);
/// `rule` once for each length, for as many accepted words as `words` has of it.
[[nodiscard]] std::vector<WordRule> by_length(WordRule rule, const std::vector<Laid>& words);
/// Circles the first cell of each word, and says that every route starts on one of them: for easy, and for
/// medium if the plain puzzle turns out to have another grade.
void give_way_in(Candidate& candidate, Difficulty level);
/// Whether more than half of some word's cells are given.
[[nodiscard]] bool gives_a_word_away(const Solution& answer, const std::vector<Cell>& given);
/// The first cells of up to `count` words, longest first, as letters to give. They give no word away.
[[nodiscard]] std::vector<Cell> first_cells(const Solution& answer, std::size_t count);
void hide(Spec& spec, Showing::Subject subject);

}  // namespace wordcover::generate
