// What a solver is told about a puzzle. Paper and the page both show this.
// Nothing in this folder needs Cairo or Pango.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sheet/features.hpp"
#include "wordcover/catalogue.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/phrases.hpp"
#include "wordcover/internal/setter_text.hpp"

namespace wordcover {
class Puzzle;
}

namespace wordcover::draw {

struct ShownCell {
  /// A hole is no cell, but has cells all round it: left white, it would look like one.
  enum class Kind : std::uint8_t { open, block, outside, hole };
  Kind kind = Kind::open;
  std::string letter;
  std::string choices;
  std::string number;       ///< Of its slots, or its label.
  std::string word_count;   ///< How often words cover it, unless that goes without saying.
  std::string piece_count;  ///< The same for pieces.
  std::optional<std::uint32_t> shade;
  bool circled = false;
};

enum class Look : std::uint8_t {
  ruled,  ///< As a crossword.
  tiles,  ///< Separate letters to trace paths through.
  discs,  ///< The same, with room for links between them.
  bare    ///< As a word search.
};

struct ShownWord {
  std::string text;
  Letters letters;
};

/// Listed words in alphabetical order: those of one length, or all of a word search.
struct WordGroup {
  std::string heading;  ///< May be empty.
  std::vector<ShownWord> words;
};

/// A word of the answer that cannot be read off the grid as a crossword's can.
struct Route {
  std::string word;
  std::vector<Cell> cells;
  bool is_shape = false;
};

enum class Part : std::uint8_t {
  puzzle,
  answer,
  key  ///< An answer in brief, for the back of a book.
};

struct Sheet {
  Spec spec;
  Board board;
  Catalogue catalogue;

  std::string kind;  ///< "word-search"; without a `note kind`, "crossword" or "puzzle".
  std::string title;
  std::string difficulty;
  int level = 0;       ///< 1 to 3 from easy to hard, or 0.
  std::string credit;  ///< The author and the copyright.
  std::vector<RichText> instructions;
  bool worded_by_setter = false;  ///< Otherwise the instructions only put the statements into words.
  bool mirrored = false;          ///< The script runs right to left, so column 0 is on the right.
  bool lower_case = false;
  bool asks_name = false;    ///< It has a line for a pupil's name and the date.
  bool names_pieces = true;  ///< False where nothing refers to them.

  Look look = Look::ruled;
  bool lettered = false;         ///< Every cell shows its letter, and the words are to be found.
  bool straight = false;         ///< No rule lets a route bend.
  bool chained = false;          ///< So `routes` are in the order of the chain.
  std::vector<ShownCell> cells;  ///< One for each square.
  Features features;
  SetterText setter;  ///< With a heading for each list, and a text for each clue.

  std::vector<WordGroup> lists;
  std::vector<std::uint32_t> hidden_lengths;  ///< Of the words that are not listed, longest first.
  Letters wheel;                              ///< The letters that all words are made from.
  Letters alphabet;                           ///< What a cell may hold; empty if too many to show.

  std::optional<Solution> answer;
  std::vector<Route> routes;     ///< Longest first.
  std::vector<Letters> message;  ///< The words of a hidden one. Without an answer only their lengths hold.

  [[nodiscard]] std::string say(std::string_view key,
                                const std::vector<Catalogue::Argument>& arguments = {}) const {
    return catalogue.say(key, arguments);
  }
  /// "Word search".
  [[nodiscard]] std::string kind_name() const;
  /// "Across".
  [[nodiscard]] std::string heading(Direction direction) const;
  /// A diagramless puzzle shows only empty squares.
  [[nodiscard]] bool hides_layout(Part part) const { return setter.diagramless && part == Part::puzzle; }
  [[nodiscard]] const ShownCell& shown(Cell square, Part part) const;
  [[nodiscard]] const std::string& letter(Cell cell, Part part) const;
};

/// Whether the spec's hidden letters are its answer, as far as it has one. The clues then decide what the
/// open cells hold, and a solver's fill would be an invention.
[[nodiscard]] bool holds_own_answer(const Spec& spec);

/// `answer` is not used if the spec holds its own.
[[nodiscard]] Sheet make_sheet(const Puzzle& puzzle, const std::optional<Solution>& answer);

/// Lists the answers to a crossword's clues, if it has both.
void add_word_bank(const Puzzle& puzzle, Sheet& sheet);
/// The letters of the board and of everything beside it, for children who do not yet read capitals.
void put_in_lower_case(Sheet& sheet);

/// "3", "2–5" or "2+".
[[nodiscard]] std::string short_range(Range range);

}  // namespace wordcover::draw
