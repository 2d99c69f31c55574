#include "game/hunt.hpp"

#include <algorithm>
#include <set>

#include "deduce/familiarity.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover::play {
namespace {

using deduce::Familiarity;

// The points of each figure at its worst.
constexpr int kRarityPoints = 40, kWindingPoints = 30, kLengthPoints = 25, kDecoyPoints = 25,
              kBlankPoints = 50;
/// A word of this many parts adds nothing, and each part more or less is worth kPointsPerPart.
constexpr int kPlainLength = 5, kPointsPerPart = 5, kMostPointsOff = 10;
constexpr int kPointsPerDecoyOfWord = 2;
/// A crossword with this share of its letters given is no longer blank.
constexpr int kPercentThatOpens = 35;
/// Cages of the first size all but give their letters, and those of the second leave a crossword blank.
constexpr int kTellingCage = 2, kBlankCage = 5;
/// Where no words cross, as in a quote drop: for each letter beyond kTellingCage that a cell may take.
constexpr int kPointsPerLooseLetter = 30;
/// The share of the points that is left with a theme, and with the first letters marked.
constexpr int kPercentWithTheme = 70, kPercentWithStarts = 35;
constexpr std::uint32_t kMediumPoints = 30, kHardPoints = 60;

/// Past these, there are more decoys than can add points.
constexpr std::uint32_t kOptionsLookedAt = 20'000;

int percent(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<int>(100 * part / whole);
}

/// The answer's words that no list shows.
std::vector<UsedWord> hidden_words(const Puzzle& puzzle, const Display& display, const Solution& answer) {
  std::vector<UsedWord> words = answer.words;
  const Spec& spec = puzzle.spec();
  for (std::size_t rule = 0; rule < spec.rules.size() && !words.empty(); ++rule) {
    if (!display.lists[rule]) continue;
    const WordList listed = puzzle.words(spec.rules[rule].set);
    std::erase_if(words,
                  [&](const UsedWord& word) { return listed.find(listed.language().letters(word.word)); });
  }
  return words;
}

std::size_t parts_of(const UsedWord& word) { return std::max(word.cells.size(), word.tiles.size()); }

std::uint32_t rarity_of(const std::vector<UsedWord>& words, const std::optional<Familiarity>& familiarity) {
  std::size_t halves = 0;
  for (const UsedWord& word : words) {
    const std::uint32_t score = familiarity ? familiarity->of(word.word) : deduce::kWellKnown;
    halves += score >= deduce::kEveryday ? 0 : score >= deduce::kWellKnown ? 1 : 2;
  }
  return percent(halves, 2 * words.size());
}

std::uint32_t count_decoys(const Puzzle& puzzle, const Solution& answer, const Familiarity& familiarity) {
  const Model& model = puzzle.model();
  std::set<std::string> fitting;
  std::uint32_t looked_at = 0;
  std::vector<cover::Entry> entries;
  const auto look_at = [&](cover::Option option) {
    if (model.matrix()->expand(option, entries) && model.is_move(option))
      for (UsedWord& word : model.decode({&option, 1}).words) fitting.insert(std::move(word.word));
    return ++looked_at < kOptionsLookedAt;
  };
  const cover::Matrix& matrix = *model.matrix();
  for (std::uint32_t index = 0; index < matrix.plain_count(); ++index)
    if (!look_at({index})) break;
  for (std::uint32_t family = 0; family < matrix.families().size(); ++family)
    for (std::uint32_t row = 0; row < matrix.families()[family].table->size(); ++row)
      if (!look_at({row, family})) break;
  for (const UsedWord& word : answer.words) fitting.erase(word.word);
  return std::count_if(fitting.begin(), fitting.end(),
                       [&](const std::string& word) { return familiarity.find(word); });
}

// From one letter to the next, a route may turn and may leave by a corner. Tiles part there, or do not.
std::uint32_t winding_of(const std::vector<UsedWord>& words, const Board& board, const Language& language) {
  std::size_t snags = 0, chances = 0;
  for (const UsedWord& word : words) {
    if (!word.tiles.empty()) {
      snags += word.tiles.size() - 1;
      chances += language.letters(word.word).size() - 1;
    }
    std::optional<Direction> heading;
    for (std::size_t i = 1; i < word.cells.size(); ++i) {
      const std::optional<Direction> step = board.direction(word.cells[i - 1], word.cells[i]);
      const bool leaves_by_a_side = step && std::count(board.sides().begin(), board.sides().end(), *step) > 0;
      snags += (leaves_by_a_side ? 0 : 1) + (!step || (heading && step != heading) ? 1 : 0);
      chances += 2;
      heading = step;
    }
  }
  return percent(snags, chances);
}

bool marks_starts(const Spec& spec) {
  const auto says_where = [](const std::vector<RouteTest>& tests) {
    return std::any_of(tests.begin(), tests.end(), [](const RouteTest& test) {
      return test.kind == RouteTest::Kind::from && !test.negated;
    });
  };
  return std::all_of(spec.rules.begin(), spec.rules.end(), [&](const WordRule& rule) {
    return !rule.with.empty() && std::all_of(rule.with.begin(), rule.with.end(), says_where);
  });
}

/// The share of the words' letters that stand in the grid from the start.
int percent_given(const std::vector<UsedWord>& words, const Grid& grid) {
  std::size_t given = 0, all = 0;
  for (const UsedWord& word : words) {
    for (const Cell cell : word.cells) given += grid.at(cell).given.empty() ? 0 : 1;
    all += word.cells.size();
  }
  return percent(given, all);
}

/// Whether a tile or a piece shows a run of letters, which is a start on a word.
bool shows_runs(const Spec& spec) {
  const auto is_run = [](const Tile& tile) { return tile.letters.size() > 1; };
  const auto is_lettered = [](const Piece& piece) {
    const std::vector<Square>& squares = piece.shape.squares;
    return std::any_of(squares.begin(), squares.end(),
                       [](const Square& square) { return !square.given.empty(); });
  };
  return (spec.tiles && std::any_of(spec.tiles->tiles.begin(), spec.tiles->tiles.end(), is_run)) ||
         std::any_of(spec.pieces.begin(), spec.pieces.end(), is_lettered);
}

/// How much of a crossword's blankness its cages leave, by the size of a cell's cage on average.
int percent_left_by_cages(const Spec& spec) {
  int cells = 0, excess = 0;
  for (const ContainsRule& rule : spec.contains_in) {
    const int size = is_cage(rule) ? static_cast<int>(rule.cells.size()) : 0;
    cells += size;
    excess += size * (size - kTellingCage);
  }
  return cells == 0 ? 100 : std::clamp(100 * excess / (cells * (kBlankCage - kTellingCage)), 0, 100);
}

/// By the open cells of an open cell's cage, on average.
int points_of_loose_letters(const Spec& spec) {
  int cells = 0, excess = 0;
  for (const ContainsRule& rule : spec.contains_in) {
    if (!is_cage(rule)) continue;
    const auto open = static_cast<int>(std::count_if(
        rule.cells.begin(), rule.cells.end(), [&](Cell cell) { return spec.grid->at(cell).given.empty(); }));
    cells += open;
    excess += open * (open - kTellingCage);
  }
  return cells == 0 ? 0 : std::max(0, kPointsPerLooseLetter * excess / cells);
}

}  // namespace

void add_hunt(const Puzzle& puzzle, cover::Choice solution, Grade& grade) {
  const Spec& spec = puzzle.spec();
  if (!spec.clues.empty()) return;
  const Display display = display_of(spec);
  const Solution answer = puzzle.decode(solution);
  const std::vector<UsedWord> words = hidden_words(puzzle, display, answer);
  if (words.empty()) return;

  const Language language = language_of(spec);
  std::optional<Familiarity> familiarity;
  if (const auto pack = puzzle.load_options().lexicon.pack(language); pack && !pack->answers().empty())
    familiarity.emplace(*pack);
  const bool is_crossword = fills_slots(spec);
  const int count = static_cast<int>(words.size());
  std::size_t parts = 0;
  for (const UsedWord& word : words) parts += parts_of(word);

  Hunt& hunt = grade.hunt;
  hunt.words = count;
  hunt.parts = static_cast<std::uint32_t>(parts);
  hunt.rarity = rarity_of(words, familiarity);
  hunt.winding = winding_of(words, Board(spec), language);
  // Nearly every word fits somewhere in a crossword, unless a wheel limits its letters.
  if (familiarity && (!is_crossword || !display.wheel.empty()))
    hunt.decoys = count_decoys(puzzle, answer, *familiarity);
  hunt.given = is_crossword ? percent_given(words, *spec.grid) : 0;
  hunt.has_theme = !note_of(spec, "theme").empty();
  hunt.marks_starts = marks_starts(spec);

  const int beyond_plain = static_cast<int>(parts) - kPlainLength * count;
  int points = kRarityPoints * static_cast<int>(hunt.rarity) / 100 +
               kWindingPoints * static_cast<int>(hunt.winding) / 100 +
               std::clamp(kPointsPerPart * beyond_plain / count, -kMostPointsOff, kLengthPoints) +
               std::min(kDecoyPoints, kPointsPerDecoyOfWord * static_cast<int>(hunt.decoys) / count);
  if (is_crossword && !shows_runs(spec))
    points += kBlankPoints * std::max(0, kPercentThatOpens - static_cast<int>(hunt.given)) /
              kPercentThatOpens * percent_left_by_cages(spec) / 100;
  if (!is_crossword) points += points_of_loose_letters(spec);
  if (hunt.has_theme) points = points * kPercentWithTheme / 100;
  if (hunt.marks_starts) points = points * kPercentWithStarts / 100;
  hunt.points = std::max(points, 0);

  const bool has_way_in = hunt.has_theme || hunt.marks_starts || hunt.given > 0 || shows_runs(spec) ||
                          std::any_of(spec.contains_in.begin(), spec.contains_in.end(), is_cage);
  if (hunt.points >= kMediumPoints || !has_way_in)
    grade.difficulty = std::max(grade.difficulty, Difficulty::medium);
  if (hunt.points >= kHardPoints) grade.difficulty = Difficulty::hard;
}

}  // namespace wordcover::play
