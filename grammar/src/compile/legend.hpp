// What each item and option of a compiled spec stands for. The many are numbers only, and their text is
// made on demand.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "compile/vocabulary.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover::compiler {

using cover::Cost;
using cover::Entry;
using cover::Item;
using cover::Option;

/// Grid::index of a cell.
using CellId = std::uint32_t;
using Cells = std::vector<CellId>;
inline constexpr Item kNoItem = UINT32_MAX;
inline constexpr CellId kNoCell = UINT32_MAX;

/// An item's part in the puzzle. Each comment begins with what Tag::index is.
enum class Role : std::uint8_t {
  letter,        ///< A cell; its colour is the cell's letter.
  given,         ///< A cell; has one colour, so that a table's column can be bound to a given letter.
  written,       ///< A cell; something puts a letter there, or it is declared empty.
  word_cover,    ///< A cell.
  piece_cover,   ///< A cell.
  cell_tile,     ///< A cell; it takes one tile, or is empty.
  cell_label,    ///< A cell; it agrees with its label, or is empty.
  across,        ///< A cell of a crisscross; it lies in one across word, or in none.
  down,          ///< The same, down.
  corner,        ///< The cell above and left of it; its colour is the diagonal that passes.
  slot,          ///< A slot.
  open_slot,     ///< A slot that stays empty; some word still fits it.
  word,          ///< A word.
  run,           ///< The first word with this run of letters, for `distinct`.
  word_count,    ///< A rule.
  chain_step,    ///< A chain; one letter of its word is placed.
  chain_link,    ///< A chain; its colour is the cell of one letter.
  chain_visit,   ///< A chain; it visits one cell at most once.
  tile,          ///< A kind of tile.
  tile_total,    ///< Nothing.
  piece,         ///< A piece.
  piece_total,   ///< Nothing.
  label,         ///< A label; it stands for one letter.
  label_colour,  ///< A label whose cells may all stay empty; its colour is the label's letter.
  label_letter,  ///< A letter; its colour is the label that stands for it.
  described,     ///< One of Legend::descriptions, as are the next two. A new statement needs no other role.
  word_place,    ///< A leg of a track or a turn of a chain; one word takes it.
  joint,         ///< Its colour is the cell where two chained words meet.
  anything,      ///< Nothing; the primary item of options that have no other.
};

struct Tag {
  Role role;
  std::uint32_t index = 0;
};

struct Description {
  std::string name;
  Origin origin;
};

/// Which sharing or chained rule places a word, and where among its words: a turn, or a place on a track.
struct Seat {
  std::uint32_t rule = 0;
  std::uint32_t place = 0;
  friend auto operator<=>(const Seat&, const Seat&) = default;
};
inline constexpr std::uint32_t kNoSeat = UINT32_MAX;

/// What taking an option means. `details` lie in Legend::pool.
struct Meaning {
  enum class Kind : std::uint8_t {
    bookkeeping,
    slot_word,    ///< The subject is the word, the details are its cells.
    routed_word,  ///< The same, on any other route.
    spelled,      ///< The word, and its tiles in a row.
    chain_step,  ///< The chain; the letter's position, its cell, the cell before, and any Progress before and
                 ///< after.
    piece,       ///< The pose, and its cells ascending.
    blank,       ///< The cell.
  };
  Kind kind = Kind::bookkeeping;
  std::uint32_t subject = 0;  ///< Unused in a family: each row is another word.
  std::uint32_t size = 0;
  std::uint32_t begin = 0;
  std::uint32_t seat = kNoSeat;  ///< Among Legend::seats.
};

/// A piece, and the letters that it puts in its cells.
struct Pose {
  std::uint32_t piece = 0;
  Colours letters;  ///< One for each cell, kNoColour on a plain square; none for a plain piece.
};

/// Makes the cells ascend, each with its letter.
void sort_squares(Pose& pose, Cells& cells);

/// One copy of a word, whose route is chosen a letter at a time.
struct Chain {
  WordId word = 0;
  std::uint32_t length = 0;
  std::uint32_t first_option = 0, end_option = 0;
  std::uint32_t seat = kNoSeat;
};

struct Legend {
  std::vector<Tag> items;
  std::vector<Meaning> options;
  std::vector<Meaning> families;
  std::vector<std::shared_ptr<const std::vector<WordId>>> family_words;  ///< By row, ascending; or null.
  std::vector<std::uint32_t> pool;
  std::vector<Description> descriptions;
  std::vector<Seat> seats;
  std::vector<Pose> poses;
  std::vector<Chain> chains;
  std::vector<std::uint32_t> labels;  ///< By the colour of a label_letter item.
  std::vector<Item> letter_items;     ///< By cell.
  Cost objective_offset = 0;          ///< The objective's value at cost 0.
  std::optional<Stated<std::string>> rule_beyond_items;

  /// With the subject filled in for a row.
  [[nodiscard]] Meaning meaning(Option option) const {
    if (option.is_plain()) return options[option.index];
    Meaning row = families[option.family];
    if (const auto& words = family_words[option.family]) row.subject = (*words)[option.index];
    return row;
  }
  [[nodiscard]] std::span<const std::uint32_t> details(const Meaning& meaning) const {
    return {pool.data() + meaning.begin, meaning.size};
  }
};

}  // namespace wordcover::compiler
