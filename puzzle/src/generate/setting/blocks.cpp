// Anneals a pattern by turning a cell and its image between open and block. The cost is a sum over the lines,
// so a move judges only the few lines that it touches. All costs are in the units of an ease (see kBit).
#include "generate/setting/blocks.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "wordcover/internal/fine_log.hpp"

namespace wordcover::generate {
namespace {

/// The cells of one line, the first in the lowest bit.
using LineBits = std::uint32_t;

constexpr int kMovesPerFreeCell = 50;
constexpr std::uint64_t kStepsPerMove = 50, kStepsPerInspectedCell = 15;
/// A move that costs this much stands half of the time.
constexpr int kFirstHeat = 10 * kBit, kLastHeat = 3 * kBit / 2;
/// The moves that start from a block, if one is found in so many looks, and those of them that move it.
constexpr unsigned kBlockPercent = 60, kSlidePercent = 75;
constexpr int kLooksForBlock = 12;
constexpr std::size_t kMostBlocksAtOnce = 5;
constexpr std::array<Cell, 4> kSides{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

/// For a run that breaks the style's rules, and for each word, block or short word past the limit.
constexpr int kFault = 24 * kBit, kExcess = 16 * kBit;
/// By the end, they cost this many times as much.
constexpr int kLateFactor = 3;
constexpr int kBlockCost = 3 * kBit / 4;
/// For each square of two cells by two that has three blocks, and for each that has four.
constexpr int kElbow = 3 * kBit / 2, kHeap = 16 * kBit;
/// For a cell between two blocks that face each other over its corners, where a part may hang on it.
constexpr int kPinch = 4 * kBit;
/// For each block past the third in a row, or past the first along the edge of an American grid.
constexpr int kWall = 3 * kBit;
/// For two unchecked letters side by side.
constexpr int kDoubleUnchecked = 4 * kBit;
/// Ease past the first is of no use, and each bit short of the second counts thrice: the tightest corner
/// decides.
constexpr int kAmpleEase = 5 * kBit, kTightEase = 2 * kBit;
constexpr int kWorstStrain = 40 * kBit;
/// How unwelcome a slot of each length is.
constexpr std::array kAmericanTaste{0, 0, 0, kBit / 2, 0, 0};
constexpr std::array kBritishTaste{0, 0, 0, 8 * kBit, 2 * kBit, kBit};
/// A part of the grid with more cells than this must not hang on a single one.
constexpr int kLargestAppendage = 8;

/// Of one line and its image, or of the whole grid counted twice.
struct LineTally {
  int cost = 0, faults = 0, words = 0, short_words = 0, blocks = 0;

  void add(const LineTally& other, int times) {
    cost += times * other.cost;
    faults += times * other.faults;
    words += times * other.words;
    short_words += times * other.short_words;
    blocks += times * other.blocks;
  }
};

using RowBits = std::array<LineBits, kLargestSetGrid + 1>;

/// Takes out the part of the open cells that has the first of them, and returns its size.
int take_part(RowBits& rows) {
  const auto first = static_cast<std::size_t>(
      std::find_if(rows.begin(), rows.end(), [](LineBits row) { return row != 0; }) - rows.begin());
  if (first == rows.size()) return 0;
  RowBits part{};
  part[first] = rows[first] & (0U - rows[first]);
  for (bool has_grown = true; std::exchange(has_grown, false);) {
    for (std::size_t row = first; row + 1 < rows.size(); ++row) {
      LineBits reached = (part[row] | part[row + 1] | (row > 0 ? part[row - 1] : 0)) & rows[row];
      for (LineBits before = 0; before != reached; reached |= (reached << 1 | reached >> 1) & rows[row])
        before = reached;
      has_grown |= std::exchange(part[row], reached) != reached;
    }
  }
  int size = 0;
  for (std::size_t row = first; row < rows.size(); ++row) {
    size += std::popcount(part[row]);
    rows[row] &= ~part[row];
  }
  return size;
}

/// How many parts of more than `small` cells the open ones fall into.
int count_parts(const std::vector<LineBits>& open, int small = 0) {
  RowBits rows{};
  std::copy(open.begin(), open.end(), rows.begin());
  int parts = 0;
  while (const int size = take_part(rows)) parts += size > small ? 1 : 0;
  return parts;
}

/// Whether some corner is a puzzle of its own, with one cell for a door.
bool has_neck(std::vector<LineBits> rows) {
  for (std::size_t row = 0; 2 * row < rows.size(); ++row) {
    const LineBits whole = rows[row];
    for (LineBits rest = whole; rest != 0; rest &= rest - 1) {
      rows[row] = whole & ~(rest & (0U - rest));
      if (count_parts(rows, kLargestAppendage) > 1) return true;
    }
    rows[row] = whole;
  }
  return false;
}

/// Of the blocks of two neighbouring rows.
int cost_of_squares(LineBits upper, LineBits lower) {
  const LineBits both = upper & lower, either = upper | lower;
  if (both == 0) return 0;
  return kHeap * std::popcount(both & both >> 1) +
         kElbow * std::popcount((both & either >> 1) | (either & both >> 1));
}

/// Of a slot and its image.
struct SlotCost {
  int cost = 0, faults = 0;
  bool is_known = false;
};

/// The rows or the columns.
struct Lines {
  Lines(Cell along, int count, int cells)
      : step(along),
        length(cells),
        open(count),
        tallies(count),
        slot_costs(static_cast<std::size_t>(count) * cells * cells) {}

  [[nodiscard]] int count() const { return static_cast<int>(open.size()); }
  [[nodiscard]] int line_of(Cell cell) const { return step.row == 0 ? cell.row : cell.column; }
  [[nodiscard]] int place_of(Cell cell) const { return step.row == 0 ? cell.column : cell.row; }
  [[nodiscard]] Cell cell_at(int line, int place) const {
    return step.row == 0 ? Cell{line, place} : Cell{place, line};
  }
  [[nodiscard]] LineBits open_in(int line) const { return line >= 0 && line < count() ? open[line] : 0; }
  [[nodiscard]] LineBits blocks_in(int line) const { return ~open[line] & ((LineBits{1} << length) - 1); }

  Cell step;
  int length;
  std::vector<LineBits> open;
  std::vector<LineTally> tallies;    ///< Of the first half of the lines.
  std::vector<SlotCost> slot_costs;  ///< By line, start and length.
};

class BlockChooser {
 public:
  BlockChooser(const Sketch& sketch, const HouseRules& rules, const Supply& supply)
      : sketch_(sketch),
        rules_(rules),
        supply_(supply),
        size_(sketch.fates.size()),
        is_lattice_(rules.style == CrosswordStyle::british),
        ways_{Lines({0, 1}, size_.rows, size_.columns), Lines({1, 0}, size_.columns, size_.rows)} {
    for (const Cell cell : cells_of(size_)) {
      if (sketch.fates[cell] != Fate::block) flip(cell);
      if (sketch.fates[cell] == Fate::undecided) free_.push_back(cell);
    }
    parts_ = count_parts(ways_[0].open);
    for (Lines& lines : ways_)
      for (int line = 0; 2 * line < lines.count(); ++line) set_tally(lines, line, judge(lines, line));
  }

  std::optional<Blocking> run(Random& random, Meter& meter) {
    const int moves = kMovesPerFreeCell * static_cast<int>(free_.size());
    may_stand();
    for (int move = 0; move < moves; ++move) {
      strictness_ = 100 + 100 * (kLateFactor - 1) * move / moves;
      try_move(kLastHeat + (kFirstHeat - kLastHeat) * (moves - move) / moves, random);
    }
    meter.charge(steps_ + kStepsPerMove * moves);
    if (best_rows_.empty()) return std::nullopt;
    return Blocking{grid_of(best_rows_), best_cost_};
  }

 private:
  struct Change {
    Lines* lines;
    int line;
    LineTally before;
  };

  [[nodiscard]] bool is_open(Cell cell) const { return (ways_[0].open[cell.row] >> cell.column & 1) != 0; }

  void flip(Cell cell) {
    for (Lines& lines : ways_) lines.open[lines.line_of(cell)] ^= LineBits{1} << lines.place_of(cell);
  }
  void turn(Cell cell) {
    flip(cell);
    if (const Cell image = upside_down(cell, size_); image != cell) flip(image);
  }

  [[nodiscard]] bool is_free(Cell cell) const {
    return sketch_.fates.has(cell) && sketch_.fates[cell] == Fate::undecided;
  }
  [[nodiscard]] bool is_white(Cell cell) const { return sketch_.fates.has(cell) && is_open(cell); }

  void turn_for_now(Cell cell) {
    turn(cell);
    turned_.push_back(cell);
  }

  /// Blocks the cell, and the runs that this leaves too short for a word. False if that takes too many.
  bool block_and_close(Cell cell) {
    const std::size_t first = turned_.size();
    turn_for_now(cell);
    for (std::size_t next = first; next < turned_.size() && !is_lattice_; ++next) {
      for (const Cell step : kSides) {
        const Cell beside = moved(turned_[next], step);
        if (!is_white(beside) || (is_white(moved(beside, step)) && is_white(moved(beside, step, 2))))
          continue;
        if (!is_free(beside) || turned_.size() - first == kMostBlocksAtOnce) return false;
        turn_for_now(beside);
      }
    }
    return true;
  }

  /// Opens the block, and those that it would leave in a run too short for a word.
  bool open_and_widen(Cell cell) {
    turn_for_now(cell);
    for (std::size_t next = 0; next < turned_.size() && !is_lattice_; ++next) {
      for (const Cell step : {kSides[0], kSides[1]}) {
        const Cell from = turned_[next];
        const auto room = [&](int way) {
          return is_white(moved(from, step, way)) ? is_white(moved(from, step, 2 * way)) ? 2 : 1 : 0;
        };
        if (room(1) + room(-1) + 1 >= kShortestEntry) continue;
        const Cell after = moved(from, step, room(1) + 1), before = moved(from, step, -room(-1) - 1);
        if ((!is_free(after) && !is_free(before)) || turned_.size() == kMostBlocksAtOnce) return false;
        turn_for_now(is_free(after) ? after : before);
      }
    }
    return true;
  }

  /// Opens a block, blocks a cell, or does both and so moves a block, with the finger that it ends.
  bool make_move(Random& random) {
    Cell cell = random.pick(free_);
    for (int again = random.percent(kBlockPercent) ? kLooksForBlock : 0; again > 0 && is_open(cell); --again)
      cell = random.pick(free_);
    if (is_open(cell)) return block_and_close(cell);
    if (!random.percent(kSlidePercent)) return open_and_widen(cell);
    const Cell heading{random.between(-1, 1), random.between(-1, 1)};
    const Cell target = moved(cell, heading, random.between(1, 2));
    if (!is_free(target) || !is_open(target)) return false;
    if (!open_and_widen(cell)) return false;
    // What is left of a finger goes too.
    if (const Cell side = random.pick(kSides); !is_lattice_)
      for (Cell rest = moved(cell, side); is_free(rest) && !is_open(rest); rest = moved(rest, side))
        turn_for_now(rest);
    return block_and_close(target);
  }

  /// A move that costs more is less likely to stand.
  void try_move(int heat, Random& random) {
    constexpr std::uint64_t kDraws = 1 << 16;
    const auto luck = static_cast<int>(cover::fine_log(kDraws) - cover::fine_log(1 + random.below(kDraws)));
    const int bearable = cost() + heat * luck / static_cast<int>(cover::kFineLogOfTwo);
    turned_.clear();
    changes_.clear();
    if (make_move(random)) {
      for (Lines& lines : ways_) judge_turned(lines);
      if (cost() <= bearable && may_stand()) return;
    }
    for (const Cell cell : turned_) turn(cell);
    std::for_each(changes_.rbegin(), changes_.rend(),
                  [&](const auto& change) { set_tally(*change.lines, change.line, change.before); });
  }

  /// A row's tally depends on its neighbours, and so does a column's in a lattice.
  void judge_turned(Lines& lines) {
    LineBits touched = 0;
    for (const Cell cell : turned_)
      touched |= LineBits{1} << std::min(lines.line_of(cell), lines.count() - 1 - lines.line_of(cell));
    if (is_lattice_ || &lines == ways_.data()) touched |= touched << 1 | touched >> 1;
    for (touched &= (LineBits{1} << (lines.count() + 1) / 2) - 1; touched != 0; touched &= touched - 1) {
      const int line = std::countr_zero(touched);
      changes_.push_back({&lines, line, lines.tallies[line]});
      set_tally(lines, line, judge(lines, line));
    }
  }

  void set_tally(Lines& lines, int line, const LineTally& tally) {
    const int times = 2 * line + 1 == lines.count() ? 1 : 2;
    total_.add(lines.tallies[line], -times);
    total_.add(lines.tallies[line] = tally, times);
  }

  [[nodiscard]] int excess() const {
    const int words = total_.words / 2;
    return std::max({0, words - rules_.most_words, rules_.fewest_words - words}) +
           std::max(0, total_.short_words / 2 - rules_.most_short_words) +
           std::max(0, total_.blocks / 2 - rules_.most_blocks);
  }
  [[nodiscard]] int cost() const {
    return total_.cost / 2 + (kFault * total_.faults / 2 + kExcess * excess()) * strictness_ / 100;
  }

  /// Remembers the pattern if it is the best so far. False if it is one to step back from, for how its cells
  /// hang together.
  bool may_stand() {
    const std::vector<LineBits>& rows = ways_[0].open;
    const int parts = count_parts(rows);
    if (parts > parts_) return false;
    if (parts == 1 && total_.faults == 0 && excess() == 0 && cost() < best_cost_) {
      steps_ += kStepsPerInspectedCell * size_.cells();
      if (has_neck(rows)) return false;
      best_rows_ = rows;
      best_cost_ = cost();
    }
    parts_ = parts;
    return true;
  }

  LineTally judge(Lines& lines, int line) {
    LineTally tally;
    const LineBits checked = lines.open_in(line - 1) | lines.open_in(line + 1);
    for (LineBits rest = lines.open[line]; rest != 0;) {
      const int start = std::countr_zero(rest), length = std::countr_one(rest >> start);
      const LineBits run = ((LineBits{1} << length) - 1) << start;
      rest &= ~run;
      if (length < kShortestEntry) {
        if (!is_lattice_ || length > 1 || (run & checked) == 0) tally.faults += 2;
        continue;
      }
      tally.words += 2;
      tally.short_words += length == kShortestEntry ? 2 : 0;
      const SlotCost& slot = slot_cost(lines, line, start, length);
      tally.cost += slot.cost;
      tally.faults += slot.faults;
      if (!is_lattice_) continue;
      const LineBits unchecked = run & ~checked, doubled = unchecked & unchecked >> 1;
      if (2 * std::popcount(unchecked) > length || (doubled & unchecked >> 2) != 0) tally.faults += 2;
      tally.cost += 2 * kDoubleUnchecked * std::popcount(doubled);
    }
    if (lines.open[line] == 0) tally.faults += 2;
    judge_blocks(lines, line, tally);
    return tally;
  }

  void judge_blocks(const Lines& lines, int line, LineTally& tally) const {
    const LineBits own = lines.blocks_in(line);
    const LineBits pairs = own & own >> 1, wall = line == 0 && !is_lattice_ ? pairs : pairs & pairs >> 2;
    if (wall != 0) tally.cost += 2 * kWall * std::popcount(wall);
    if (&lines != ways_.data()) return;
    tally.blocks = 2 * std::popcount(own);
    tally.cost += kBlockCost * tally.blocks;
    if (line > 0 && !is_lattice_) {
      const LineBits above = lines.blocks_in(line - 1), below = lines.blocks_in(line + 1);
      const LineBits pinched = ~own & ((above << 1 & below >> 1) | (above >> 1 & below << 1));
      if (pinched != 0) tally.cost += 2 * kPinch * std::popcount(pinched);
    }
    // The squares between two rows are counted with the one nearer the middle.
    if (line > 0) tally.cost += 2 * cost_of_squares(own, lines.blocks_in(line - 1));
    if (const int below_middle = 2 * line + 3 - lines.count(); below_middle > 0)
      tally.cost += below_middle * cost_of_squares(own, lines.blocks_in(line + 1));
  }

  SlotCost& slot_cost(Lines& lines, int line, int start, int length) {
    SlotCost& slot = lines.slot_costs[(line * lines.length + start) * lines.length + length - 1];
    if (std::exchange(slot.is_known, true)) return slot;
    const Cell first = lines.cell_at(line, start), last = moved(first, lines.step, length - 1);
    for (const Cell from : {first, upside_down(last, size_)}) {
      pattern_.resize(length);
      for (int place = 0; place < length; ++place)
        pattern_[place] = sketch_.letters[moved(from, lines.step, place)];
      const int ease = supply_.ease(pattern_, is_lattice_ ? 50 : 100, steps_);
      const auto& taste = is_lattice_ ? kBritishTaste : kAmericanTaste;
      const int strain = 2 * std::max(0, kTightEase - ease) - std::min(ease, kAmpleEase);
      slot.cost += std::min(strain, kWorstStrain) + (length < std::ssize(taste) ? taste[length] : 0);
      slot.faults += ease == Supply::kNoWord ? 1 : 0;
    }
    return slot;
  }

  [[nodiscard]] Grid grid_of(const std::vector<LineBits>& rows) const {
    Grid grid{size_.rows, size_.columns};
    for (const Cell cell : cells_of(size_))
      grid.squares.push_back({.block = (rows[cell.row] >> cell.column & 1) == 0});
    return grid;
  }

  const Sketch& sketch_;
  const HouseRules& rules_;
  const Supply& supply_;
  Size size_;
  bool is_lattice_;
  std::array<Lines, 2> ways_;  ///< The rows, then the columns.
  std::vector<Cell> free_;
  LineTally total_;
  int parts_ = 0;  ///< Of the open cells. No move may add one.
  int strictness_ =
      100;  ///< The percentage of their cost that faults and excess have; it grows as the heat falls.
  std::vector<Letter> pattern_;
  std::vector<Cell> turned_;     ///< By the move being tried.
  std::vector<Change> changes_;  ///< Likewise.
  std::vector<LineBits> best_rows_;
  int best_cost_ = INT32_MAX;
  std::uint64_t steps_ = 0;
};

}  // namespace

// The numbers are those of newspapers: at 15x15, 78 words and 38 blocks, or about 30 words in a lattice.
HouseRules house_rules(CrosswordStyle style, Size size, int leniency) {
  const int cells = size.cells(), sides = size.rows + size.columns;
  // Below 13x13, a few blocks or short words are a large share.
  const int smallness = std::max(0, 26 - sides);
  HouseRules rules{style};
  if (style == CrosswordStyle::british) {
    const int words = (8 * cells + 40 * sides) / 100;
    rules.fewest_words = words - words / 15 - 2 * leniency;
    rules.most_words = words + words / 15 + 2 * leniency;
    rules.most_blocks = (size.rows / 2) * (size.columns / 2) + cells * (9 + 2 * leniency) / 100;
    rules.most_short_words = words / 12 + smallness / 4 + 2 * leniency;
  } else {
    rules.most_words = (28 * cells + 50 * sides) / 100 + leniency * smallness / 16;
    rules.most_blocks = cells * (17 + leniency * (4 + smallness) / 4) / 100;
    rules.most_short_words = rules.most_words * (26 + 3 * smallness + 3 * leniency) / 100;
  }
  return rules;
}

std::optional<Blocking> choose_blocks(const Sketch& sketch, const HouseRules& rules, const Supply& supply,
                                      Random& random, Meter& meter) {
  return BlockChooser(sketch, rules, supply).run(random, meter);
}

}  // namespace wordcover::generate
