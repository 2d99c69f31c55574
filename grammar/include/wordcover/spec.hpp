// A puzzle as plain data: what a .puzzle file says. docs/language.md gives each part its meaning.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/error.hpp"
#include "wordcover/word_list.hpp"

namespace wordcover {

/// From 0.
struct Cell {
  int row = 0;
  int column = 0;
  friend auto operator<=>(const Cell&, const Cell&) = default;
};

/// Letters as Language::letters gives them.
using Letters = std::vector<std::string>;

struct WordTest {
  enum class Kind : std::uint8_t { length, score, matches, within };
  Kind kind = Kind::length;
  bool negated = false;
  Range range;       ///< For length and score.
  std::string text;  ///< For matches and within, as written.
  Position position;
  friend bool operator==(const WordTest&, const WordTest&) = default;
};

struct ListedWord {
  std::string text;  ///< As written.
  std::uint32_t score = kDefaultScore;
  Position position;
  friend bool operator==(const ListedWord&, const ListedWord&) = default;
};

/// One term, or a group of terms joined left to right; `tests` then filter the result.
struct WordSet {
  enum class Kind : std::uint8_t { name, file, list, group };
  Kind kind = Kind::name;
  std::string text = "dictionary";  ///< The name in lower case, or the path.
  std::vector<ListedWord> words;    ///< For list.
  std::vector<WordSet> terms;       ///< For group.
  bool subtracted = false;          ///< As a later term of a group: "-" instead of "+".
  std::vector<WordTest> tests;
  Position position;
  friend bool operator==(const WordSet&, const WordSet&) = default;
};

struct NamedSet {
  std::string name;  ///< In lower case.
  WordSet set;
  Position position;
  friend bool operator==(const NamedSet&, const NamedSet&) = default;
};

struct Square {
  bool block = false;
  Letters given;    ///< One letter, or several for a rebus: `(heart)`. Set in every cell of a revealed label.
  Letters choices;  ///< `[aeiou]`; empty for any letter.
  std::optional<std::uint32_t> label;
  bool bar_right = false;  ///< `bars { ... }`: no slot, line or orthogonal step crosses a bar.
  bool bar_below = false;
  friend bool operator==(const Square&, const Square&) = default;
};

struct Grid {
  int rows = 0;
  int columns = 0;
  std::vector<Square> squares;  ///< Row after row.
  Position position;

  [[nodiscard]] int index(Cell cell) const { return cell.row * columns + cell.column; }
  [[nodiscard]] Cell cell(int index) const { return {index / columns, index % columns}; }
  [[nodiscard]] const Square& at(Cell cell) const { return squares[index(cell)]; }
  [[nodiscard]] Square& at(Cell cell) { return squares[index(cell)]; }
  /// Inside the board and not a block.
  [[nodiscard]] bool has(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns && !at(cell).block;
  }
  friend bool operator==(const Grid&, const Grid&) = default;
};

enum class Direction : std::uint8_t { right, left, down, up, downright, downleft, upright, upleft };

/// One test after `with`.
struct RouteTest {
  enum class Kind : std::uint8_t { from, to, through, inside };
  Kind kind = Kind::from;
  bool negated = false;
  std::vector<Cell> cells;
  Position position;
  friend bool operator==(const RouteTest&, const RouteTest&) = default;
};

/// `fill`, `place` or `spell`.
struct WordRule {
  enum class Kind : std::uint8_t { fill, slots, lines, paths, spell, shapes, along };
  enum class Step : std::uint8_t { adjacent, knight, linked };
  Kind kind = Kind::fill;
  WordSet set;
  bool all = false;  ///< Every word of the set once; `count` then means nothing.
  Range count;
  std::vector<Direction> directions;  ///< For lines.
  bool king = false;                  ///< For paths; otherwise orthogonal.
  bool revisiting = false;
  bool uncrossed = false;
  Position position;

  Step step = Step::adjacent;  ///< For paths; `king` says which cells are adjacent.
  std::vector<Cell> track;     ///< For along, with the next two.
  bool reversible = false;
  bool round = false;
  bool untangled = false;
  bool unnested = false;
  bool chained = false;
  bool sharing = false;  ///< A rule `along` a track shares without it.
  /// A route passes every test of one of these lists, if there are any.
  std::vector<std::vector<RouteTest>> with;
  friend bool operator==(const WordRule&, const WordRule&) = default;
};

/// `17 across`.
struct SlotName {
  enum class Slant : std::uint8_t { none, right, left };
  std::uint32_t number = 0;
  bool down = false;
  Slant slant = Slant::none;  ///< With `down`, among hexagons: `17 downright` or `17 downleft`.
  friend auto operator<=>(const SlotName&, const SlotName&) = default;
};

/// `slot 17 across of SET`, `slot 17 across where TEST and ...` or `slot 17 across empty`.
struct SlotRule {
  SlotName slot;
  std::optional<WordSet> set;   ///< Takes the place of the other rules' words in this slot.
  std::vector<WordTest> tests;  ///< Narrow the words that may go here.
  bool empty = false;           ///< Holds no word; if it crosses a filled slot, some word must still fit it.
  Position position;
  friend bool operator==(const SlotRule&, const SlotRule&) = default;
};

struct CoverRule {
  std::vector<Range> ranges;  ///< One for all cells, or one for each square; those of blocks mean nothing.
  Position position;
  [[nodiscard]] Range at(int index) const { return ranges[ranges.size() == 1 ? 0 : index]; }
  friend bool operator==(const CoverRule&, const CoverRule&) = default;
};

struct Tile {
  Letters letters;  ///< None for a blank.
  std::uint32_t value = 1;
  std::uint32_t count = 1;
  friend bool operator==(const Tile&, const Tile&) = default;
};

struct TileBag {
  std::vector<Tile> tiles;   ///< Each kind once.
  std::optional<Range> use;  ///< All of them if not set.
  Position position;
  friend bool operator==(const TileBag&, const TileBag&) = default;
};

struct Piece {
  enum class Freedom : std::uint8_t { fixed, turning, flipping };
  std::string name;  ///< As written; compared ignoring case.
  Range copies{1, 1};
  Freedom freedom = Freedom::fixed;
  Grid shape;  ///< Blocks, plain squares and single given letters.
  Position position;
  friend bool operator==(const Piece&, const Piece&) = default;
};

struct Objective {
  enum class Measure : std::uint8_t { score, words, pieces, letters, tiles };
  bool maximize = true;
  Measure measure = Measure::score;
  Position position;
  friend bool operator==(const Objective&, const Objective&) = default;
};

/// The argument of a statement that comes at most once.
template <class T>
struct Stated {
  T value{};
  Position position;
  friend bool operator==(const Stated&, const Stated&) = default;
};

/// `note KEY "text"`: copyright, difficulty, rules and the like. Constrains nothing.
struct Note {
  std::string key;  ///< In lower case; each once.
  std::string text;
  Position position;
  friend bool operator==(const Note&, const Note&) = default;
};

/// `clue 17 across "text"`. Constrains nothing.
struct Clue {
  SlotName slot;
  std::string text;
  Position position;
  friend bool operator==(const Clue&, const Clue&) = default;
};

/// `mark KEY ROW,COLUMN ["text"]`, from 1 in the file: a circle, a printed number. Constrains nothing.
struct Mark {
  std::string key;  ///< In lower case.
  Cell cell;
  std::string text;
  Position position;
  friend bool operator==(const Mark&, const Mark&) = default;
};

/// `show SUBJECT` or `hide SUBJECT`: what a player gets to see. Constrains nothing.
struct Showing {
  enum class Subject : std::uint8_t {
    words,    ///< The lists of the rules that draw on `set`, or of all rules.
    blocks,   ///< Filled in black; hidden ones are left out of the picture.
    givens,   ///< The given letters.
    numbers,  ///< Those of the slots.
    order,    ///< That in which `within` gives a wheel's letters; if it is hidden they are sorted.
  };
  Subject subject = Subject::words;
  bool shown = true;
  std::string set;  ///< A name in lower case, or empty.
  Position position;
  friend bool operator==(const Showing&, const Showing&) = default;
};

/// `region NAME = CELLS`, or one part of `regions { ... }`. Other statements hold their cells themselves.
struct Region {
  std::string name;  ///< In lower case.
  std::vector<Cell> cells;
  Position position;
  friend bool operator==(const Region&, const Region&) = default;
};

/// `contains "tea" in CELLS`. With as many letters as cells, it is a cage.
struct ContainsRule {
  Letters letters;
  std::vector<Cell> cells;
  Position position;
  friend bool operator==(const ContainsRule&, const ContainsRule&) = default;
};

/// `link CELLS to CELLS`: both ways, for `paths linked`.
struct Link {
  std::vector<Cell> from;
  std::vector<Cell> to;
  Position position;
  friend bool operator==(const Link&, const Link&) = default;
};

struct Spec {
  std::string title;
  std::string author;
  std::vector<Note> notes;
  std::vector<Clue> clues;
  std::vector<Mark> marks;

  Stated<std::string> language{"en", {}};
  Letters added_letters;
  std::vector<NamedSet> sets;
  std::optional<Grid> grid;
  std::vector<WordRule> rules;  ///< In the order written.
  std::vector<SlotRule> slot_rules;
  std::optional<Stated<std::uint32_t>> shortest_slot;  ///< `slots 3..`: shorter runs are no slots.
  std::optional<Stated<std::uint32_t>> repeat;         ///< 1 if not set; may be Range::kAny.
  std::optional<Stated<std::uint32_t>> distinct;       ///< `distinct 4`: no two used words share such a run.
  std::optional<Stated<Letters>> contains;             ///< `contains "abc"`: in that many cells, at least.
  std::optional<CoverRule> cover_by_words;
  std::optional<CoverRule> cover_by_pieces;
  std::optional<TileBag> tiles;
  std::vector<Piece> pieces;
  std::optional<Stated<Range>> piece_count;
  std::optional<Position> crisscross;
  std::optional<Objective> objective;

  std::uint32_t version = 2;  ///< With 1, the letters and `dictionary` are those of the first release.
  std::vector<Showing> showings;
  std::optional<Position> hex;
  std::optional<Position> wrap_across;
  std::optional<Position> wrap_down;
  std::vector<Link> links;
  std::vector<Region> regions;
  std::vector<ContainsRule> contains_in;
  std::optional<Position> loose_labels;
  std::optional<Position> symmetric;  ///< Under a half turn.
  std::optional<Position> symmetric_mirror;

  friend bool operator==(const Spec&, const Spec&) = default;
};

/// Reads decoded text (see decode_text) and validates it. `name` is for messages. Throws Error.
[[nodiscard]] Spec parse_spec(std::string_view text, std::string_view name = {},
                              const WarningSink& warn = {});
/// Text that parses back to an equal Spec, but for fields that mean nothing where they stand (the `text`
/// of a list, say), which come back as their defaults. It opens with its `version`. Throws as validate does.
/// A control character is written as its picture, such as ␛, or in a listed word as a space.
[[nodiscard]] std::string to_text(const Spec& spec);
/// Throws Error if the statements cannot stand together, or one is malformed or past a limit.
void validate(const Spec& spec);
[[nodiscard]] Language language_of(const Spec& spec);

struct Slot {
  SlotName name;
  std::vector<Cell> cells;
};
/// The runs of at least `shortest` cells between blocks, bars and edges, numbered as crosswords are:
/// the across ones by number, then the down ones.
[[nodiscard]] std::vector<Slot> slots_of(const Grid& grid, std::uint32_t shortest = 2);
/// The same for the spec's board and shortest slot length; none if it has no grid.
[[nodiscard]] std::vector<Slot> slots_of(const Spec& spec);

}  // namespace wordcover
