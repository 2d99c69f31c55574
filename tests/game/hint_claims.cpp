// What each hint says is held to a brute force from the position that the player sees.
#include <doctest/doctest.h>

#include "oracle.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover::game_test {
namespace {

using About = Subject::Kind;

bool has_cell(const Move& move, Cell cell) {
  return std::count(move.cells.begin(), move.cells.end(), cell) > 0;
}

struct Checked {
  int counts = 0, letters = 0, dead_ends = 0;
};

/// Finds the ways to settle a subject by putting every move to the referee, which knows nothing of hints.
class ClaimChecker {
 public:
  ClaimChecker(const Puzzle& puzzle, Checked& checked)
      : spec_(puzzle.spec()), game_(puzzle), checked_(checked) {
    const cover::Matrix& matrix = puzzle.solver().matrix();
    const auto add = [&](cover::Option option) {
      for (const Move& move : whole_moves(puzzle.model().decode({&option, 1})))
        if (!has_twins() || std::none_of(moves_.begin(), moves_.end(), [&](const Move& known) {
              return known == move || (move.kind == Move::Kind::word && is_instance(known, move));
            }))
          moves_.push_back(move);
    };
    for (std::uint32_t option = 0; option < matrix.plain_count(); ++option) add({option});
    for (std::uint32_t family = 0; family < matrix.families().size() && matrix.option_count() < 5000;
         ++family)
      for (std::uint32_t row = 0; row < matrix.families()[family].table->size(); ++row) add({row, family});
    WordList words;
    for (const WordRule& rule : spec_.rules) words = words + puzzle.words(rule.set);
    for (const SlotRule& rule : spec_.slot_rules)
      if (rule.set) words = words + puzzle.words(*rule.set);
    for (std::size_t rule = 0; rule < spec_.rules.size(); ++rule)
      if (!fills_slots(spec_.rules[rule]) && !is_sharing(spec_.rules[rule]))
        words = words - puzzle.model().words_of_rule(rule);
    words_ = words;
    count_full_slots();
  }

  void check_and_follow(const Hint& hint) {
    CAPTURE(hint.nudge);
    CAPTURE(hint.reason);
    CAPTURE(hint.answer);
    if (hint.reason.find("nly ") != std::string::npos && hint.reason.find("track") == std::string::npos)
      check_ways(hint, hint.reason.find("piece can") != std::string::npos ||
                           hint.reason.find("a piece to") != std::string::npos);
    for (const Rival& rival : hint.rivals)
      if (hint.technique == Technique::look_ahead && is_plain()) check_dead_end(rival);
    REQUIRE(game_.play(hint.move).message == "");
    count_full_slots();
  }

 private:
  /// A word counts as used once its letters fill a slot.
  void count_full_slots() {
    for (const Slot& slot : fills_slots(spec_) ? slots_of(spec_) : std::vector<Slot>())
      if (is_filled(slot)) game_.play(Move::trace(slot.cells));
  }

  [[nodiscard]] bool is_filled(const Slot& slot) const {
    return std::none_of(spec_.slot_rules.begin(), spec_.slot_rules.end(),
                        [&](const SlotRule& rule) { return rule.empty && rule.slot == slot.name; });
  }
  [[nodiscard]] bool has_twins() const {
    return std::any_of(spec_.rules.begin(), spec_.rules.end(),
                       [](const WordRule& rule) { return is_sharing(rule) || rule.chained; });
  }
  /// Elsewhere the referee also refuses some moves that fit the subject but clash with another statement.
  [[nodiscard]] bool is_plain() const {
    const auto& squares = spec_.grid ? spec_.grid->squares : std::vector<Square>();
    const bool labels =
        std::any_of(squares.begin(), squares.end(), [](const Square& s) { return s.label.has_value(); });
    const bool codeword =
        spec_.rules.size() == 1 && fills_slots(spec_) && spec_.slot_rules.empty() && squares.size() > 9;
    const bool cages = !labels && spec_.rules.size() == 1 && fills_slots(spec_) &&
                       std::all_of(spec_.contains_in.begin(), spec_.contains_in.end(), is_cage);
    return !(spec_.tiles && spec_.grid) && (!labels || codeword) && (spec_.contains_in.empty() || cages) &&
           !has_twins() && std::none_of(spec_.rules.begin(), spec_.rules.end(), [](const WordRule& rule) {
             return rule.unnested;
           });
  }

  /// Only spares the referee most of a dictionary.
  [[nodiscard]] bool may_fit(std::uint32_t word, const std::vector<Cell>& cells) const {
    const auto letters = words_.letters(word);
    if (std::any_of(cells.begin(), cells.end(),
                    [&](Cell cell) { return spec_.grid->at(cell).given.size() > 1; }))
      return true;
    return std::equal(letters.begin(), letters.end(), cells.begin(), cells.end(),
                      [&](Letter letter, Cell cell) {
                        const std::string seen = game_.letter(cell);
                        return seen.empty() || seen == words_.alphabet()[letter];
                      });
  }

  /// None if this brute force does not know the subject.
  std::optional<Moves> ways_to_settle(const Subject& subject, bool by_pieces) {
    Moves ways;
    if (subject.kind == About::slot) {
      for (std::uint32_t word = 0; word < words_.size(); ++word)
        if (may_fit(word, subject.cells)) ways.push_back(Move::trace(subject.cells, words_.text(word)));
    } else if (subject.kind == About::label) {
      for (const std::string& letter : game_.puzzle().model().alphabet())
        ways.push_back(Move::write(subject.cells.front(), letter));
    } else if (subject.kind == About::other ||
               (subject.kind == About::word_count && !names_one_rule(subject))) {
      return std::nullopt;
    }
    for (const Move& move : moves_) {
      const bool is_piece = move.kind == Move::Kind::piece;
      const std::size_t length = move.cells.empty() ? move.text.size() : move.cells.size();
      if (subject.kind == About::cell    ? is_piece == by_pieces && has_cell(move, subject.cells.front())
          : subject.kind == About::word  ? !is_piece && move.text == subject.name && suits_its_list(move)
          : subject.kind == About::piece ? is_piece && move.text == subject.name
          : subject.kind == About::tile
              ? move.cells.empty() && std::count(move.letters.begin(), move.letters.end(), subject.name) > 0
              : subject.kind == About::word_count && !is_piece &&
                    (subject.name.empty() || std::to_string(length) == subject.name))
        ways.push_back(move);
    }
    std::erase_if(ways, [&](const Move& move) { return !game_.check(move); });
    return ways;
  }

  /// A sharing rule may take a listed word too, but a place that only it allows does not settle the list.
  [[nodiscard]] bool suits_its_list(const Move& move) const {
    if (!has_twins() || move.cells.empty()) return true;
    const Board board(spec_);
    const bool palindrome = std::equal(move.text.begin(), move.text.end(), move.text.rbegin());
    return std::any_of(spec_.rules.begin(), spec_.rules.end(), [&](const WordRule& rule) {
      return rule.all && rule.kind != WordRule::Kind::spell &&
             !route_fault(board, rule, move.cells, palindrome);
    });
  }

  [[nodiscard]] bool names_one_rule(const Subject& subject) const {
    return (spec_.rules.size() == 1 && spec_.slot_rules.empty()) || !subject.name.empty();
  }

  void check_ways(const Hint& hint, bool by_pieces) {
    const std::optional<Moves> ways = ways_to_settle(hint.subject, by_pieces);
    if (!ways || (spec_.tiles && spec_.grid)) return;
    ++checked_.counts;
    CHECK(ways->size() <= hint.choices);
    if (is_plain()) CHECK(ways->size() == hint.choices);
    if (hint.technique != Technique::common_letter) return;
    ++checked_.letters;
    CHECK(game_.letter(hint.move.cells.front()) == "");
    for (const Move& way : *ways) {
      REQUIRE(game_.play(way));
      CHECK(game_.letter(hint.move.cells.front()) == hint.move.text);
      game_.undo();
    }
  }

  /// Whether the moves made and those that are still legal cover the cell too seldom.
  bool lacks_cover(Cell cell, bool by_pieces) {
    Moves moves = ways_to_settle({About::cell, {}, {cell}}, by_pieces).value();
    for (const Move& move : game_.moves())
      if (move.kind == (by_pieces ? Move::Kind::piece : Move::Kind::word)) moves.push_back(move);
    std::size_t times = 0;
    for (const Move& move : moves) times += std::count(move.cells.begin(), move.cells.end(), cell);
    return times < (by_pieces ? piece_cover_at : word_cover_at)(spec_, spec_.grid->index(cell)).lo;
  }

  void check_dead_end(const Rival& rival) {
    CAPTURE(rival.move.text);
    CHECK(rival.forced_moves == 0);
    REQUIRE(game_.play(rival.move).message == "");
    const Subject& end = rival.dead_end;
    const bool tallies = spec_.crisscross || spec_.contains || spec_.objective || spec_.symmetric ||
                         spec_.symmetric_mirror || !spec_.slot_rules.empty();
    if (end.kind == About::slot || end.kind == About::word || end.kind == About::label) {
      ++checked_.dead_ends;
      CHECK(ways_to_settle(end, false).value().empty());
    } else if (end.kind == About::cell && !tallies) {
      ++checked_.dead_ends;
      CHECK((lacks_cover(end.cells.front(), false) || lacks_cover(end.cells.front(), true)));
    }
    game_.undo();
  }

  const Spec& spec_;
  Game game_;
  Checked& checked_;
  Moves moves_;
  WordList words_;  ///< Those that slots may take.
};

void check_path(const Puzzle& puzzle, Checked& checked) {
  CAPTURE(to_text(puzzle.spec()));
  const HintPath path = hint_path(puzzle);
  REQUIRE(path.outcome == Outcome::finished);
  CHECK(path.grade == grade(puzzle));
  std::array<std::uint32_t, kTechniques> uses{};
  for (const Hint& hint : path.hints) ++uses[static_cast<std::size_t>(hint.technique)];
  CHECK(path.grade.uses == uses);

  const Oracle oracle(puzzle);
  ClaimChecker checker(puzzle, checked);
  Game game(puzzle);
  for (const Hint& hint : path.hints) {
    CAPTURE(hint.answer);
    const std::size_t left = oracle.count_with(game.moves());
    for (const Rival& rival : hint.rivals) CHECK(oracle.count_with(with(game.moves(), rival.move)) == 0);
    checker.check_and_follow(hint);
    if (oracle.solutions.size() == 1) CHECK(game.hint().hint == hint);
    REQUIRE(game.play(hint.move).message == "");
    if (hint.technique != Technique::guess) CHECK(oracle.count_with(game.moves()) == left);
  }
  CHECK(game.solved());
}

TEST_CASE("the hints of random specs say only what is true") {
  Checked checked;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    CAPTURE(seed);
    if (const std::optional<Puzzle> puzzle = random_puzzle(seed)) check_path(*puzzle, checked);
  }
  for (const std::string_view text : samples::kAll) check_path(samples::load(text), checked);
  CHECK(checked.counts > 500);
  CHECK(checked.letters > 30);
  CHECK(checked.dead_ends > 30);
}

TEST_CASE("the hints of generated puzzles say only what is true") {
  const Lexicon lexicon;
  Checked checked;
  for (const PuzzleKind kind : puzzle_kinds()) {
    if (kind == PuzzleKind::crossword) continue;  // Its clues are no rules to play by.
    GenerateOptions options{.kind = kind, .difficulty = Difficulty::hard, .lexicon = lexicon};
    if (kind == PuzzleKind::codeword) options.rows = options.columns = 7;
    const Generated made = Generator(options).generate(5).value();
    check_path(Puzzle(made.spec, {.lexicon = lexicon}), checked);
  }
  CHECK(checked.counts > 50);
  CHECK(checked.dead_ends > 10);
}

}  // namespace
}  // namespace wordcover::game_test
