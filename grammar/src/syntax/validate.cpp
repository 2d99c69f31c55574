#include <algorithm>
#include <map>
#include <set>

#include "syntax/boards.hpp"
#include "syntax/cells.hpp"
#include "syntax/routes.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover {
namespace syntax {
namespace {

void check_number(std::uint32_t number, Position position) {
  if (number > kMaxNumber) throw Error("a number may be at most " + std::to_string(kMaxNumber), position);
}

void check_range(Range range, Position position) {
  check_number(range.lo, position);
  if (range.hi != Range::kAny) check_number(range.hi, position);
  require(range.lo <= range.hi, "a range runs backwards", position);
}

void check_text(std::string_view text, Position position) {
  require(text.find('\r') == std::string_view::npos, "text cannot hold a carriage return", position);
}

void check_line(std::string_view text, Position position) {
  require(text.find_first_of("\r\n") == std::string_view::npos, "this text cannot hold a line end", position);
}

class Validator {
 public:
  explicit Validator(const Spec& spec) : spec_(spec), language_(language_of(spec)) {}

  void run() {
    if (spec_.version == 0 || spec_.version > kLanguageVersion)
      throw Error("there is no version " + std::to_string(spec_.version) + " of the puzzle language");
    for (const std::string& letter : spec_.added_letters) check_line(letter, spec_.language.position);
    for (const NamedSet& named : spec_.sets) {
      check_name(named.name, is_name_character, named.position);
      check_set(named.set);
      if (!set_names_.insert(named.name).second)
        throw Error("the name " + cited(named.name) + " is already defined", named.position);
    }
    if (spec_.grid) check_grid(*spec_.grid);
    board_ = checked_board(spec_);
    for (const WordRule& rule : spec_.rules) check_rule(rule);
    check_slots();
    check_counts();
    if (spec_.tiles) check_tiles(*spec_.tiles);
    check_pieces();
    if (spec_.crisscross) check_crisscross();
    check_descriptions();
    check_showings();
  }

 private:
  /// The letters must be what their own text is read as.
  void check_letters(const Letters& letters, Position position) {
    if (good_letters_.contains(letters)) return;
    const Letters read = language_.letters(joined(letters));
    if (read != letters)
      throw Error(cited(joined(letters, " ")) + " is not written as letters of this language, which reads " +
                      cited(joined(read, " ")),
                  position);
    good_letters_.insert(letters);
  }

  void check_tests(const std::vector<WordTest>& tests) const {
    for (const WordTest& test : tests) {
      check_range(test.range, test.position);
      check_line(test.text, test.position);
    }
  }

  void check_set(const WordSet& set, std::size_t depth = 1) const {
    check_tests(set.tests);
    switch (set.kind) {
      case WordSet::Kind::name:
        if (!set_names_.contains(set.text))
          throw Error("no word set named " + cited(set.text) + " is defined above", set.position);
        break;
      case WordSet::Kind::file:
        require(!set.text.empty(), "the file's name is empty", set.position);
        check_line(set.text, set.position);
        break;
      case WordSet::Kind::list:
        for (const ListedWord& word : set.words) {
          check_line(word.text, word.position);
          check_number(word.score, word.position);
          if (language_.letters(word.text).empty())
            throw Error("there is no letter in " + cited(word.text), word.position);
        }
        break;
      case WordSet::Kind::group:
        if (depth > kMaxNesting)
          throw Error("parentheses may nest at most " + std::to_string(kMaxNesting) + " deep", set.position);
        require(!set.terms.empty(), "a group of word sets is empty", set.position);
        require(!set.terms[0].subtracted, "the first term of a word set cannot be subtracted", set.position);
        for (const WordSet& term : set.terms) check_set(term, depth + 1);
        break;
    }
  }

  void check_grid(const Grid& grid) {
    const auto fits = [](int side) { return side >= 1 && static_cast<std::uint32_t>(side) <= kMaxSide; };
    if (!fits(grid.rows) || !fits(grid.columns))
      throw Error("a grid has from 1 to " + std::to_string(kMaxSide) + " rows and columns", grid.position);
    require(grid.squares.size() == static_cast<std::size_t>(grid.rows * grid.columns),
            "the number of squares is not rows times columns", grid.position);
    std::map<std::uint32_t, const Letters*> revealed;
    for (const Square& square : grid.squares) {
      if (!square.given.empty()) check_letters(square.given, grid.position);
      for (const std::string& letter : square.choices) check_letters({letter}, grid.position);
      require(std::set(square.choices.begin(), square.choices.end()).size() == square.choices.size(),
              "a cell lists one of its choices twice", grid.position);
      require(!square.block || (square.given.empty() && square.choices.empty() && !square.label),
              "a block cannot have a letter or a label", grid.position);
      require(square.choices.empty() || (square.given.empty() && !square.label),
              "a cell with choices cannot have a given letter or a label", grid.position);
      if (!square.label) continue;
      check_number(*square.label, grid.position);
      require(square.given.size() <= 1, "a label stands for one letter, not a rebus", grid.position);
      if (*revealed.emplace(*square.label, &square.given).first->second != square.given)
        throw Error("the cells labelled " + std::to_string(*square.label) + " differ in their given letter",
                    grid.position);
    }
  }

  void check_rule(const WordRule& rule) {
    check_set(rule.set);
    check_range(rule.count, rule.position);
    if (rule.kind == WordRule::Kind::spell) {
      require(spec_.tiles.has_value(), "'spell' needs 'tiles'", rule.position);
    } else {
      need_grid(spec_, rule.kind == WordRule::Kind::fill ? "fill" : "place", rule.position);
    }
    if (rule.kind == WordRule::Kind::fill) {
      require(!has_fill_, "'fill' may come only once", rule.position);
      require(!rule.all && rule.count == Range{}, "'fill' takes no count", rule.position);
      has_fill_ = true;
    }
    check_routes(spec_, board_, rule);
  }

  void check_slot_name(SlotName name, Position position) const {
    if (board_.slot(name) != nullptr) return;
    const std::vector<Slot>& slots = board_.slots();
    const auto other = std::find_if(slots.begin(), slots.end(),
                                    [&](const Slot& slot) { return slot.name.number == name.number; });
    throw Error("the grid has no slot " + name_of(name) +
                    (other == slots.end() ? "" : "; did you mean " + name_of(other->name) + "?"),
                position);
  }

  void check_slots() {
    if (spec_.shortest_slot) {
      const Position position = spec_.shortest_slot->position;
      need_grid(spec_, "slots", position);
      check_number(spec_.shortest_slot->value, position);
      require(spec_.shortest_slot->value >= 2, "a slot has at least 2 cells", position);
    }
    std::set<SlotName> ruled;
    for (const SlotRule& rule : spec_.slot_rules) {
      require(fills_slots(spec_), "'slot' needs 'fill' or 'place ... on slots'", rule.position);
      check_slot_name(rule.slot, rule.position);
      if (!ruled.insert(rule.slot).second)
        throw Error(name_of(rule.slot) + " already has a rule", rule.position);
      require(rule.empty != (rule.set || !rule.tests.empty()),
              "a slot's rule gives it a word set or tests, or else leaves it empty", rule.position);
      if (rule.set) check_set(*rule.set);
      check_tests(rule.tests);
    }
  }

  void check_counts() {
    for (const std::optional<CoverRule>* cover : {&spec_.cover_by_words, &spec_.cover_by_pieces}) {
      if (!*cover) continue;
      const CoverRule& rule = **cover;
      need_grid(spec_, "cover", rule.position);
      require(rule.ranges.size() == 1 || rule.ranges.size() == spec_.grid->squares.size(),
              "'cover' needs one range, or one for each square", rule.position);
      for (const Range range : rule.ranges) check_range(range, rule.position);
    }
    if (spec_.repeat && spec_.repeat->value != Range::kAny)
      check_number(spec_.repeat->value, spec_.repeat->position);
    if (spec_.distinct) {
      check_number(spec_.distinct->value, spec_.distinct->position);
      require(spec_.distinct->value >= 1, "a run has at least 1 letter", spec_.distinct->position);
    }
    if (spec_.contains) {
      need_grid(spec_, "contains", spec_.contains->position);
      for (const std::string& letter : spec_.contains->value)
        check_letters({letter}, spec_.contains->position);
    }
    for (const ContainsRule& rule : spec_.contains_in) {
      need_grid(spec_, "contains", rule.position);
      for (const std::string& letter : rule.letters) check_letters({letter}, rule.position);
      check_cells(board_, rule.cells, rule.position);
    }
  }

  void check_tiles(const TileBag& bag) {
    std::set<Letters> faces;
    for (const Tile& tile : bag.tiles) {
      check_letters(tile.letters, bag.position);
      check_number(tile.value, bag.position);
      check_number(tile.count, bag.position);
      require(faces.insert(tile.letters).second, "a kind of tile is listed twice", bag.position);
    }
    if (bag.use) check_range(*bag.use, bag.position);
  }

  void check_pieces() {
    std::set<std::string> names;
    for (const Piece& piece : spec_.pieces) {
      need_grid(spec_, "piece", piece.position);
      if (!consists_of(piece.name, is_key_character))
        throw Error(cited(piece.name) + " cannot be a name", piece.position);
      if (!names.insert(fold_case(piece.name)).second)
        throw Error("the name " + cited(piece.name) + " is already defined", piece.position);
      check_range(piece.copies, piece.position);
      check_grid(piece.shape);
      bool has_square = false;
      for (const Square& square : piece.shape.squares) {
        require(square.given.size() <= 1 && square.choices.empty() && !square.label && !square.bar_right &&
                    !square.bar_below,
                "a piece is drawn from '.', '#' and single letters", piece.position);
        has_square = has_square || !square.block;
      }
      require(has_square, "a piece needs at least one square", piece.position);
    }
    if (spec_.piece_count) check_range(spec_.piece_count->value, spec_.piece_count->position);
  }

  void check_crisscross() const {
    need_grid(spec_, "crisscross", *spec_.crisscross);
    for (const WordRule& rule : spec_.rules) {
      const bool reads_forward = std::all_of(rule.directions.begin(), rule.directions.end(), [](Direction d) {
        return d == Direction::right || d == Direction::down;
      });
      require(rule.kind == WordRule::Kind::spell || (rule.kind == WordRule::Kind::lines && reads_forward),
              "a crisscross places words only 'on lines' with 'right' or 'down'", rule.position);
    }
    require(!spec_.shortest_slot, "a crisscross has no slots; filter its words by length", *spec_.crisscross);
    for (const Square& square : spec_.grid->squares)
      require(square.given.size() <= 1 && !square.bar_right && !square.bar_below,
              "a crisscross cannot have bars or a rebus", *spec_.crisscross);
  }

  void check_descriptions() {
    check_text(spec_.title, {});
    check_text(spec_.author, {});
    std::set<std::string_view> keys;
    for (const Note& note : spec_.notes) {
      check_name(note.key, is_key_character, note.position);
      check_text(note.text, note.position);
      if (!keys.insert(note.key).second)
        throw Error("there is already a note " + cited(note.key), note.position);
    }
    std::set<SlotName> clued;
    for (const Clue& clue : spec_.clues) {
      // Its number is not checked against the slots: marks may number a grid in their own way.
      need_grid(spec_, "clue", clue.position);
      check_number(clue.slot.number, clue.position);
      check_text(clue.text, clue.position);
      const bool slants = clue.slot.slant != SlotName::Slant::none;
      require(slants == (clue.slot.down && spec_.hex),
              spec_.hex ? "with 'hex', slots run 'across', 'downright' or 'downleft'"
                        : "without 'hex', slots run 'across' or 'down'",
              clue.position);
      if (!clued.insert(clue.slot).second)
        throw Error(name_of(clue.slot) + " already has a clue", clue.position);
    }
    for (const Mark& mark : spec_.marks) {
      need_grid(spec_, "mark", mark.position);
      check_name(mark.key, is_key_character, mark.position);
      check_text(mark.text, mark.position);
      const Cell cell = mark.cell;
      require(cell.row >= 0 && cell.row < spec_.grid->rows && cell.column >= 0 &&
                  cell.column < spec_.grid->columns,
              "this mark is outside the grid, whose rows and columns count from 1", mark.position);
    }
  }

  void check_showings() const {
    std::set<std::pair<Showing::Subject, std::string>> settled;
    for (const Showing& showing : spec_.showings) {
      if (!showing.set.empty()) {
        require(showing.subject == Showing::Subject::words, "only 'words' is followed by a set's name",
                showing.position);
        require(set_names_.contains(showing.set), "there is no word set named " + cited(showing.set),
                showing.position);
      }
      require(settled.emplace(showing.subject, showing.set).second,
              "an earlier 'show' or 'hide' settles this", showing.position);
    }
  }

  const Spec& spec_;
  Language language_;
  std::set<std::string> set_names_{"dictionary"};
  std::set<Letters> good_letters_;
  Board board_;
  bool has_fill_ = false;
};

}  // namespace
}  // namespace syntax

Language language_of(const Spec& spec) {
  if (!syntax::consists_of(spec.language.value, syntax::is_key_character))
    throw Error(syntax::cited(spec.language.value) + " is not a language tag", spec.language.position);
  try {
    if (spec.version == 1) return Language::of_version_1(spec.language.value, spec.added_letters);
    return Language(spec.language.value, spec.added_letters);
  } catch (const Error& error) {
    throw Error(error.diagnostic().message, spec.language.position);
  }
}

void validate(const Spec& spec) { syntax::Validator(spec).run(); }

}  // namespace wordcover
