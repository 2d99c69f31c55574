#include "compile/weaving.hpp"

#include <algorithm>
#include <map>

#include "wordcover/internal/random.hpp"

namespace wordcover::compiler {
namespace {

// Long words go first, since short ones still find room late. Each crossing saves a cell, and each untouched
// cell that a word takes or borders is lost to the others.
constexpr int kLetterWorth = 16;
constexpr int kCrossingWorth = 24;
constexpr int kUntouchedCellCost = 4;
// On a roomy board a seed can afford to change more.
constexpr std::int64_t kLeastNoise = 16;
constexpr std::int64_t kNoiseAPercentOfRoom = 6;
constexpr std::int64_t kCrowdedPercent = 45;

class Weaver : public cover::SideConstraint {
 public:
  explicit Weaver(const Compilation& c)
      : empty_(c.vocabulary.empty()),
        stride_(c.spec.grid->columns + 1),
        cells_((c.spec.grid->rows + 2) * stride_) {
    const auto framed = [&](CellId cell) { return cell + cell / (stride_ - 1) + stride_; };
    for (CellId cell = 0; cell < c.spots.size(); ++cell) {
      const Fate fate = c.spots[cell].fate;
      cells_[framed(cell)] = {fate == Fate::undecided ? c.spots[cell].letter : kNoItem,
                              fate == Fate::given || fate == Fate::lettered};
    }
    const Legend& legend = c.builder.legend;
    const auto is_demanded = [&](const Entry& entry) {
      return legend.items[entry.item].role == Role::word && c.builder.matrix.bounds(entry.item).lo > 0;
    };
    std::map<WordId, std::int64_t> lengths;
    for (std::uint32_t option = 0; option < legend.options.size(); ++option) {
      const auto entries = c.builder.matrix.plain_entries(option);
      if (legend.options[option].kind != Meaning::Kind::routed_word ||
          std::none_of(entries.begin(), entries.end(), is_demanded))
        continue;
      const auto cells = legend.details(legend.options[option]);
      lengths[legend.options[option].subject] = std::ssize(cells);
      lines_.push_back(
          {{option}, framed(cells.front()), framed(cells.back()), framed(cells[1]) - framed(cells[0])});
    }
    std::int64_t letters = 0;
    for (const auto& word : lengths) letters += word.second;
    noise_ +=
        kNoiseAPercentOfRoom * std::max<std::int64_t>(kCrowdedPercent - 100 * letters / c.spots.size(), 0);
  }

  [[nodiscard]] bool has_advice() const { return !lines_.empty(); }
  bool prune(cover::Pruner& /*state*/) const override { return true; }

  [[nodiscard]] std::optional<Option> suggest(const cover::State& state,
                                              std::uint64_t random) const override {
    const std::vector<Look> looks = look_at(state);
    const bool is_bare = std::none_of(looks.begin(), looks.end(), [](Look look) { return look.lettered; });
    std::optional<Option> best;
    int best_worth = INT32_MIN;
    for (const Line& line : lines_) {
      if (!state.is_live(line.option)) continue;
      int crossings = 0;
      for (CellId cell = line.first; cell <= line.last; cell += line.step) crossings += looks[cell].lettered;
      if (crossings == 0 && !is_bare) continue;
      const int noise = random ? static_cast<int>(mix(random, line.option.index) % noise_) : 0;
      const int worth = worth_of(line, looks) + kCrossingWorth * crossings + noise;
      if (worth > best_worth) best = line.option, best_worth = worth;
    }
    return best;
  }

 private:
  struct Cell {
    Item letter = kNoItem;  ///< Only if the cell may or may not hold one.
    bool lettered = false;
  };
  struct Look {
    bool lettered = false;
    bool untouched = false;  ///< Still open, and next to no letter.
  };
  struct Line {
    Option option;
    CellId first, last, step;
  };

  [[nodiscard]] std::vector<Look> look_at(const cover::State& state) const {
    std::vector<Look> looks;
    for (const Cell& cell : cells_) {
      const bool may_vary = cell.letter != kNoItem;
      looks.push_back({may_vary ? !state.allows(cell.letter, empty_) : cell.lettered,
                       may_vary && !state.colour(cell.letter)});
    }
    for (CellId cell = 0; cell < looks.size(); ++cell) {
      if (!looks[cell].lettered) continue;
      for (const CellId next : {cell, cell - 1, cell + 1, cell - stride_, cell + stride_})
        looks[next].untouched = false;
    }
    return looks;
  }

  [[nodiscard]] int worth_of(const Line& line, const std::vector<Look>& looks) const {
    const CellId side = line.step == 1 ? stride_ : 1;
    int worth = -kUntouchedCellCost *
                (looks[line.first - line.step].untouched + looks[line.last + line.step].untouched);
    for (CellId cell = line.first; cell <= line.last; cell += line.step)
      worth += kLetterWorth - kUntouchedCellCost * (looks[cell - side].untouched + looks[cell].untouched +
                                                    looks[cell + side].untouched);
    return worth;
  }

  Colour empty_;
  std::int64_t noise_ = kLeastNoise;
  CellId stride_;
  std::vector<Cell> cells_;  ///< In a frame of blocks, so that every cell has four neighbours.
  std::vector<Line> lines_;
};

}  // namespace

void advise_weaving(Compilation& c) {
  if (auto weaver = std::make_shared<Weaver>(c); weaver->has_advice())
    c.builder.matrix.add_constraint(std::move(weaver));
}

}  // namespace wordcover::compiler
