#include "generate/filler.hpp"

#include <algorithm>

#include "generate/layout.hpp"
#include "generate/searching.hpp"

namespace wordcover::generate {
namespace {

constexpr int kLargestFill = 25;
constexpr std::uint64_t kFillStepsPerCell = 25'000, kStepsPerWordChosen = 2;
constexpr unsigned kSetbacksPerLoosening = 10;
constexpr int kFillsForDifferentWords = 3;
constexpr int kLooseningsPerWeave = 3;
/// The user's pattern cannot be loosened, so its words are, and its searches grow.
constexpr unsigned kSetbacksBeforeSpareWords = 3;
/// Fewer words of 3 to 7 letters than these seldom fill a grid of the weave.
constexpr std::uint32_t kWordsForDense = 10'000, kWordsForOpen = 4000;
constexpr std::uint32_t kFewestForPattern = 60;

/// Words of up to this many letters are too few to be chosen by level.
constexpr std::uint32_t kLongestGlue = 4;
/// Each fill does without this share of the three-letter words, or the handiest would be in every grid.
constexpr unsigned kRestingPercent = 35;
/// And this share of the others, or a pattern with few fills would always get the same one.
constexpr unsigned kLongerRestingPercent = 8;

std::string cell_text(Cell cell) {
  return "row " + std::to_string(cell.row + 1) + ", column " + std::to_string(cell.column + 1);
}

/// With the lowest score, so that a fill tries them last.
WordList as_last_resort(const WordList& words) {
  std::vector<ScoredWord> lowered;
  lowered.reserve(words.size());
  for (std::uint32_t word = 0; word < words.size(); ++word) lowered.push_back({words.spelling(word), 0});
  return {lowered, words.language()};
}

bool has_many_short_slots(const Grid& grid) {
  const std::vector<Slot> slots = Board(grid).slots();
  const auto is_short = [](const Slot& slot) { return slot.cells.size() <= 3; };
  return 3 * std::count_if(slots.begin(), slots.end(), is_short) > std::ssize(slots);
}

/// Such as ERA and ERAS, which no editor lets stand in one grid.
bool has_word_and_its_form(const Solution& answer, const WordList& forms) {
  for (const UsedWord& stem : answer.words)
    for (const UsedWord& word : answer.words) {
      const auto ending = std::ssize(word.cells) - std::ssize(stem.cells);
      if (ending > 0 && ending <= (stem.cells.size() > 3 ? 3 : 1) && word.word.starts_with(stem.word) &&
          forms.find(forms.language().letters(word.word)))
        return true;
    }
  return false;
}

}  // namespace

std::optional<Candidate> OpenGrid::fill(Attempt& attempt, const std::vector<cover::Decision>& assumptions) {
  for (int fill = 0; fill < kFillsForDifferentWords; ++fill) {
    const Found found =
        find_solutions(puzzle_.solver(), {1, cap_, assumptions, attempt.random.next()}, attempt.meter);
    refuted_ = found.is_all && assumptions.empty();
    if (found.solutions.empty()) break;
    Candidate candidate;
    candidate.answer = puzzle_.decode(found.solutions.front());
    if (has_word_and_its_form(candidate.answer, forms_)) continue;
    Grid grid = puzzle_.spec().grid.value();
    for (Square& square : grid.squares) square.given.clear();
    candidate.spec.grid = std::move(grid);
    return candidate;
  }
  return std::nullopt;
}

Filler::Filler(const Order& order, Size usual, Weave weave, std::uint32_t longest)
    : order_(order), size_(size_of(order, usual, 3, kLargestFill)), weave_(weave) {
  const std::optional<Grid>& grid = order.options.grid;
  if (grid) size_ = {grid->rows, grid->columns};
  const auto side = static_cast<std::uint32_t>(std::max(size_.rows, size_.columns));
  const Range lengths{grid ? 2U : 3U, grid ? side : std::min(side, longest)};
  words_ = words_for_level(lengths);
  words_of_length_.resize(lengths.hi + 1);
  if (grid) spare_words_ = (order.answers() + order.words.forms()).with_length(lengths);
  const WordList& all = grid ? spare_words_ : words_;
  for (std::uint32_t word = 0; word < all.size(); ++word) ++words_of_length_[all.letters(word).size()];

  if (grid)
    check_pattern(*grid);
  else if (words_.size() < kFewestForPattern)
    throw Error("a symmetric grid takes hundreds of words to choose from, and there are " +
                std::to_string(words_.size()) + " of a usable length; a crisscross can be made from a few");
  const std::uint32_t supply = (order.answers() + order.words.forms()).with_length({3, 7}).size();
  weave_ = std::max(weave, supply >= kWordsForDense  ? Weave::dense
                           : supply >= kWordsForOpen ? Weave::open
                                                     : Weave::lattice);
}

WordList Filler::words_for_level(Range lengths) const {
  const auto suited = [&](const WordList& all) {
    WordList fitting = all.with_length(lengths);
    // Where most letters are crossed, there is no choosing.
    if (weave_ != Weave::lattice) return fitting;
    const WordList glue = order_.to_list(fitting.with_length({0, kLongestGlue}), kFewestForPattern);
    const WordList others = fitting.with_length({kLongestGlue + 1});
    return glue + (order_.level == Difficulty::hard ? order_.to_find(others, kFewestForPattern)
                                                    : order_.to_list(others, kFewestForPattern));
  };
  return suited(order_.answers()) + as_last_resort(suited(order_.words.forms()));
}

void Filler::check_pattern(const Grid& grid) const {
  Spec spec;
  spec.grid = grid;
  validate(spec);
  if (std::max(grid.rows, grid.columns) > kLargestFill)
    throw Error("the grid is " + size_.text() + "; the limit is " + Size{kLargestFill, kLargestFill}.text());
  Plane<char> in_slot(size_, 0);
  std::vector<std::uint32_t> slots_of_length(words_of_length_.size());
  const std::vector<Slot> slots = Board(grid).slots();
  if (slots.empty()) throw Error("the grid has no room for a word");
  for (const Slot& slot : slots) {
    for (const Cell cell : slot.cells) in_slot[cell] = 1;
    const auto is_given = [&](Cell cell) { return !grid.at(cell).given.empty(); };
    const std::size_t length = slot.cells.size();
    if (!std::all_of(slot.cells.begin(), slot.cells.end(), is_given) &&
        ++slots_of_length[length] > words_of_length_[length])
      throw Error("there are too few words of " + std::to_string(length) + " letters for the grid's slots (" +
                  std::to_string(words_of_length_[length]) + "); the one at " + cell_text(slot.cells[0]) +
                  " gets none");
  }
  for (const Cell cell : cells_of(size_)) {
    const Square& square = grid.at(cell);
    if (!square.block && !in_slot[cell])
      throw Error("no word runs through " + cell_text(cell) + " of the grid");
    const bool may_have_letter = order_.options.kind == PuzzleKind::fill_in;
    if (square.label || !square.choices.empty() || square.given.size() > (may_have_letter ? 1U : 0U))
      throw Error(cell_text(cell) + " of the grid must be open" +
                  (may_have_letter ? ", a block or one letter" : " or a block"));
  }
}

PatternStyle Filler::style(Attempt& attempt) const {
  int looseness = static_cast<int>(attempt.setbacks / kSetbacksPerLoosening);
  Weave weave = weave_;
  for (; weave != Weave::lattice && looseness >= kLooseningsPerWeave; looseness -= kLooseningsPerWeave)
    weave = weave == Weave::dense ? Weave::open : Weave::lattice;
  looseness = std::min(looseness, 6);

  const int side = std::min(size_.rows, size_.columns);
  const auto by_weave = [&](int dense, int open, int lattice) {
    return weave == Weave::dense ? dense : weave == Weave::open ? open : lattice;
  };
  const int blocks =
      by_weave(std::min(20, 3 * side - 3), std::min(24, 3 * side + 2) + attempt.random.between(-3, 4),
               std::min(31, 14 + 2 * side));
  PatternStyle style{weave, blocks + 2 * looseness};
  const int longest = std::max(5, by_weave(6, std::min(7, side - 1), 9) - looseness);
  for (int length = 0; length < static_cast<int>(words_of_length_.size()); ++length) {
    const int too_short = length == 3 ? by_weave(2, 3, 5) : length == 4 ? by_weave(0, 0, 2) : 0;
    style.penalties.push_back(words_of_length_[length] < 8 ? PatternStyle::kUnusable
                                                           : too_short + 3 * std::max(0, length - longest) +
                                                                 (words_of_length_[length] < 40 ? 6 : 0));
  }
  return style;
}

std::optional<Grid> Filler::pattern(Attempt& attempt) const {
  const PatternStyle wanted = style(attempt);
  std::optional<Grid> grid = random_pattern(size_, wanted, attempt.random, attempt.meter);
  const bool is_choosy = wanted.weave == Weave::open && attempt.setbacks < kSetbacksPerLoosening;
  return grid && is_choosy && has_many_short_slots(*grid) ? std::nullopt : grid;
}

WordList Filler::words_for(Attempt& attempt) const {
  attempt.meter.charge(kStepsPerWordChosen * words_.size());
  WordList words = order_.options.grid && attempt.setbacks >= kSetbacksBeforeSpareWords
                       ? attempt.allowed(spare_words_, kShortestRemembered)
                       : attempt.fresh(words_, kShortestRemembered);
  if (!order_.options.grid && order_.words.is_passed()) {
    const std::uint64_t salt = attempt.random.next();
    words = words.filter([&](std::uint32_t word) {
      return mix(salt, word) % 100 >=
             (words.letters(word).size() > 3 ? kLongerRestingPercent : kRestingPercent);
    });
  }
  return words;
}

std::optional<OpenGrid> Filler::open_grid(Attempt& attempt) const {
  Spec spec;
  spec.rules = {{.set = accepted_set()}};
  spec.grid = order_.options.grid;
  std::uint64_t cap = kFillStepsPerCell * size_.cells();
  if (spec.grid)
    cap <<= std::min(attempt.setbacks, 5U);
  else
    spec.grid = pattern(attempt);
  if (!spec.grid) return std::nullopt;
  const WordList words = attempt.meter.once([&] { return words_for(attempt); });
  return OpenGrid(compile_with(std::move(spec), words, order_.options.tuning, attempt.meter), cap,
                  order_.options.grid ? WordList() : order_.words.forms());
}

void Filler::refuse_if_refuted(const OpenGrid& grid, const Attempt& attempt) const {
  if (order_.options.grid && grid.refuted() && attempt.setbacks >= kSetbacksBeforeSpareWords)
    throw Error("the grid cannot be filled from these words; more blocks or a longer list would help");
}

std::optional<Candidate> Filler::fill(Attempt& attempt) const {
  std::optional<OpenGrid> grid = open_grid(attempt);
  if (!grid) return std::nullopt;
  std::optional<Candidate> candidate = grid->fill(attempt);
  refuse_if_refuted(*grid, attempt);
  return candidate;
}

}  // namespace wordcover::generate
