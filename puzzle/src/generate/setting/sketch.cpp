#include "generate/setting/sketch.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <utility>

#include "generate/request.hpp"

namespace wordcover::generate {
namespace {

constexpr Cell kAcross{0, 1}, kDown{1, 0};

// What is awkward about the place of an entry.
constexpr int kRunningDown = 30, kRunningDownInLattice = 8, kOutOfOrder = 2, kAdrift = 4, kClump = 5;
/// By the lines between it and the edge, in an American grid.
constexpr std::array kNearTheEdge{30, 30, 0, 0, 2};
/// By the distance to the line of a parallel entry.
constexpr std::array kNearAnother{16, 60, 12, 2};
/// Chance adds up to this much, so that every fair place has its turn.
constexpr int kWhim = 14;
/// A theme with more letters leaves no room to part its entries.
constexpr int kMostPercentOfCells = 66;
constexpr int kPlacesCompared = 6;
constexpr unsigned kShiftedLatticePercent = 15;

template <std::size_t N>
int entry_or_zero(const std::array<int, N>& table, int index) {
  return index < static_cast<int>(N) ? table[index] : 0;
}

/// A line of cells has a middle one only if their number is odd.
bool fits_centre(int length, int lines, int cells) {
  return lines % 2 == 1 && length <= cells && (cells - length) % 2 == 0;
}

/// Whether a lattice has no words along this line. They count from both edges, so if their number is even,
/// the two middle lines are alike, and the blocks must part them.
bool is_between_words(int line, int lines, bool shifted) {
  return (std::min(line, lines - 1 - line) % 2 == 1) != shifted;
}

struct Place {
  Cell start, step;
  int awkwardness = 0;
  [[nodiscard]] int line() const { return step == kAcross ? start.row : start.column; }
  [[nodiscard]] int offset() const { return step == kAcross ? start.column : start.row; }
};

class Sketcher {
 public:
  Sketcher(Size size, CrosswordStyle style, Random& random)
      : size_(size),
        is_lattice_(style == CrosswordStyle::british),
        random_(random),
        sketch_{{size, Fate::undecided}, {size, kNoLetter}} {}

  Sketch sketch(const std::vector<ThemePair>& pairs) && {
    if (is_lattice_) punch_holes(pairs);
    std::vector<const ThemePair*> order;
    order.reserve(pairs.size());
    for (const ThemePair& pair : pairs) order.push_back(&pair);
    random_.shuffle(order);
    std::stable_partition(order.begin(), order.end(), [](const ThemePair* pair) { return !pair->second; });
    for (const ThemePair* pair : order) {
      if (place(*pair)) continue;
      sketch_.left_out = pair;
      break;
    }
    return std::move(sketch_);
  }

 private:
  struct Placed {
    const ThemePair* pair;
    Place place;
  };

  [[nodiscard]] int lines(Cell step) const { return step == kAcross ? size_.rows : size_.columns; }
  [[nodiscard]] int cells(Cell step) const { return step == kAcross ? size_.columns : size_.rows; }

  // An entry across the centre decides which lines hold words: its own, and those of its two ends.
  void punch_holes(const std::vector<ThemePair>& pairs) {
    bool shifts_rows = size_.rows % 2 == 1 && random_.percent(kShiftedLatticePercent), shifts_columns = false;
    for (const ThemePair& pair : pairs) {
      if (pair.second) continue;
      const int length = pair.first.length();
      const bool is_across = fits_centre(length, size_.rows, size_.columns);
      shifts_rows = (is_across ? size_.rows : size_.rows - length) / 2 % 2 == 1;
      shifts_columns = (is_across ? size_.columns - length : size_.columns) / 2 % 2 == 1;
    }
    for (const Cell cell : cells_of(size_))
      if (is_between_words(cell.row, size_.rows, shifts_rows) &&
          is_between_words(cell.column, size_.columns, shifts_columns))
        sketch_.fates[cell] = Fate::block;
  }

  [[nodiscard]] int awkwardness_of(const ThemePair& pair, const Place& place) const {
    const int line = place.line(), mirror = lines(place.step) - 1 - line;
    const int before = place.offset(), after = cells(place.step) - before - pair.first.length();
    int total = place.step == kAcross ? 0 : is_lattice_ ? kRunningDownInLattice : kRunningDown;
    if (!is_lattice_) total += entry_or_zero(kNearTheEdge, std::min(line, mirror));
    if (before > 0 && after > 0 && before != after) total += kAdrift;
    if (pair.second) total += entry_or_zero(kNearAnother, std::abs(line - mirror));
    if (line > mirror) total += kOutOfOrder;
    for (const Placed& other : placed_) {
      if (other.place.step != place.step) continue;
      const int theirs = other.place.line();
      total += entry_or_zero(kNearAnother, std::min(std::abs(line - theirs), std::abs(mirror - theirs)));
      if ((other.pair < &pair) != (theirs < line)) total += kOutOfOrder;
    }
    return total;
  }

  [[nodiscard]] std::vector<Place> places_for(const ThemePair& pair) const {
    const int length = pair.first.length();
    std::vector<Place> places;
    for (const Cell step : {kAcross, kDown}) {
      for (int line = 0; line < lines(step); ++line) {
        for (int offset = 0; offset + length <= cells(step); ++offset) {
          const bool is_central = 2 * line + 1 == lines(step) && 2 * offset + length == cells(step);
          if (is_central == pair.second.has_value()) continue;
          Place& place =
              places.emplace_back(Place{step == kAcross ? Cell{line, offset} : Cell{offset, line}, step});
          place.awkwardness = awkwardness_of(pair, place);
        }
      }
    }
    return places;
  }

  bool place(const ThemePair& pair) {
    const std::vector<Place> places = places_for(pair);
    std::vector<std::pair<int, std::size_t>> ranks;
    for (std::size_t index = 0; index < places.size(); ++index)
      ranks.emplace_back(places[index].awkwardness + random_.between(0, kWhim), index);
    random_.shuffle(ranks);
    std::stable_sort(ranks.begin(), ranks.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });

    std::optional<Sketch> best;
    Place chosen;
    int least = INT32_MAX, compared = 0;
    for (const auto& [rank, index] : ranks) {
      std::optional<Sketch> tried = with(pair, places[index]);
      if (!tried) continue;
      const int clumps = kClump * (count_clumps(*tried) - count_clumps(sketch_));
      tried->awkwardness += places[index].awkwardness + clumps;
      if (const int cost = rank + clumps; cost < least) {
        least = cost;
        best = std::move(tried);
        chosen = places[index];
      }
      if (++compared == kPlacesCompared) break;
    }
    if (!best) return false;
    sketch_ = std::move(*best);
    placed_.push_back({&pair, chosen});
    return true;
  }

  [[nodiscard]] std::optional<Sketch> with(const ThemePair& pair, const Place& place) const {
    Sketch sketch = sketch_;
    const Cell last = moved(place.start, place.step, pair.first.length() - 1);
    if (!lay(pair.first, place.start, place.step, sketch)) return std::nullopt;
    if (pair.second && !lay(*pair.second, upside_down(last, size_), place.step, sketch)) return std::nullopt;
    if (is_lattice_ ? !is_half_checked(pair.first.length(), place) : !close_short_runs(sketch))
      return std::nullopt;
    return sketch;
  }

  bool settle(Cell cell, Fate fate, Sketch& sketch) const {
    if (sketch.fates[cell] != Fate::undecided) return sketch.fates[cell] == fate;
    sketch.fates[cell] = sketch.fates[upside_down(cell, size_)] = fate;
    return true;
  }

  bool lay(const Word& word, Cell start, Cell step, Sketch& sketch) const {
    for (int index = 0; index < word.length(); ++index) {
      const Cell cell = moved(start, step, index);
      const Letter there = std::exchange(sketch.letters[cell], word.letters[index]);
      if (!settle(cell, Fate::open, sketch) || (there != kNoLetter && there != word.letters[index]))
        return false;
    }
    for (const Cell end : {moved(start, step, -1), moved(start, step, word.length())})
      if (sketch.fates.has(end) && !settle(end, Fate::block, sketch)) return false;
    return true;
  }

  /// Whether it runs between the holes of the lattice, and at least half of its cells can be crossed.
  [[nodiscard]] bool is_half_checked(int length, const Place& place) const {
    const Cell side{place.step.column, place.step.row};
    const auto is_free = [&](Cell cell) {
      return sketch_.fates.has(cell) && sketch_.fates[cell] != Fate::block;
    };
    int checked = 0;
    for (const Cell cell : line_of(place.start, place.step, length))
      checked += is_free(moved(cell, side)) || is_free(moved(cell, side, -1)) ? 1 : 0;
    return 2 * checked >= length;
  }

  /// Blocks the runs that are too short for a word. False if one of them has a theme's letter.
  bool close_short_runs(Sketch& sketch) const {
    const auto is_free = [&](Cell cell) {
      return sketch.fates.has(cell) && sketch.fates[cell] != Fate::block;
    };
    const std::vector<Cell> all = cells_of(size_);
    for (bool changed = true; std::exchange(changed, false);) {
      for (const Cell start : all) {
        for (const Cell step : {kAcross, kDown}) {
          if (!is_free(start) || is_free(moved(start, step, -1))) continue;
          if (is_free(moved(start, step)) && is_free(moved(start, step, kShortestEntry - 1))) continue;
          if (!settle(start, Fate::block, sketch)) return false;
          changed = true;
        }
      }
    }
    return true;
  }

  /// Squares of four blocks, where the edge counts as blocks too.
  [[nodiscard]] int count_clumps(const Sketch& sketch) const {
    if (is_lattice_) return 0;
    const auto is_dark = [&](Cell cell) {
      return !sketch.fates.has(cell) || sketch.fates[cell] == Fate::block;
    };
    int clumps = 0;
    for (int row = 0; row < size_.rows; ++row)
      for (int column = 0; column < size_.columns; ++column)
        if (is_dark({row, column}) && is_dark({row + 1, column}) && is_dark({row, column + 1}) &&
            is_dark({row + 1, column + 1}))
          ++clumps;
    return clumps;
  }

  Size size_;
  bool is_lattice_;
  Random& random_;
  Sketch sketch_;
  std::vector<Placed> placed_;
};

std::string with_lengths(const std::vector<Word>& words) {
  std::string text;
  for (const Word& word : words)
    text += (text.empty() ? "" : ", ") + word.text + " (" + std::to_string(word.length()) + ")";
  return text;
}

void refuse_unpaired(const std::vector<Word>& unpaired, Size size) {
  if (unpaired.empty()) return;
  const int length = unpaired.front().length();
  if (unpaired.size() == 1 &&
      (fits_centre(length, size.rows, size.columns) || fits_centre(length, size.columns, size.rows)))
    return;
  std::string centre = "only one entry can lie alone, across the centre";
  if (size.rows % 2 == 0 && size.columns % 2 == 0)
    centre = size.text() + " has no middle row for an entry to lie alone in";
  else if (unpaired.size() == 1)
    centre = "an entry that lies alone across the centre of " + size.text() + " needs an " +
             (size.cells() % 2 == 1 ? "odd" : "even") + " number of letters" +
             (size.cells() % 2 == 0 && length % 2 == 0 ? ", and the room" : "");
  refuse_words({"symmetry takes entries in pairs of one length, and there is no partner for " +
                with_lengths(unpaired) + "; " + centre});
}

}  // namespace

// The first of a length goes with the last, so that a list in the order of the grid can stay so.
std::vector<ThemePair> pair_up(const std::vector<Word>& entries, Size size) {
  int letters = 0;
  for (const Word& entry : entries) letters += entry.length();
  if (entries.size() > 1 && 100 * letters > kMostPercentOfCells * size.cells())
    throw Error(std::to_string(entries.size()) + " theme entries of " + std::to_string(letters) +
                " letters in all are too many for " + size.text() +
                "; words to fill the grid from go in the list to accept, and the free-form style places a "
                "long list whole");
  std::vector<std::string> faults = faults_of_length(entries, kShortestEntry, INT32_MAX);
  for (const Word& entry : entries)
    if (entry.length() > std::max(size.rows, size.columns))
      faults.push_back(entry.text + " (" + std::to_string(entry.length()) + " letters) is too long for " +
                       size.text());
  refuse_words(faults);

  std::vector<ThemePair> pairs;
  std::vector<Word> unpaired;
  for (std::vector<Word> rest = entries; !rest.empty(); rest.erase(rest.begin())) {
    ThemePair& pair = pairs.emplace_back(ThemePair{rest.front()});
    for (std::size_t other = rest.size() - 1; other > 0 && !pair.second; --other) {
      if (rest[other].length() != pair.first.length()) continue;
      pair.second = rest[other];
      rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(other));
    }
    if (!pair.second) unpaired.push_back(pair.first);
  }
  refuse_unpaired(unpaired, size);
  return pairs;
}

Sketch sketch_theme(const std::vector<ThemePair>& pairs, Size size, CrosswordStyle style, Random& random) {
  return Sketcher(size, style, random).sketch(pairs);
}

}  // namespace wordcover::generate
