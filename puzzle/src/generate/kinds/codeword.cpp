// A lattice is filled around planted rare letters until it holds the alphabet; then letters become numbers.
#include <algorithm>
#include <map>
#include <memory>
#include <numeric>

#include "generate/filler.hpp"
#include "generate/layout.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover::generate {
namespace {

constexpr int kRefills = 10;
constexpr std::uint64_t kStepsPerPlanting = 20'000;
/// A letter is planted from the start if a grid would have fewer than this many tenths of one by chance.
constexpr std::uint64_t kRareTenths = 14;
/// A letter in fewer words is not part of the alphabet that a grid can be expected to hold.
constexpr std::uint64_t kFewestUses = 12;

class Codeword : public Recipe {
 public:
  // A long word's pattern of numbers often gives it away.
  explicit Codeword(const Order& order)
      : order_(order),
        filler_(order, {13, 13}, Weave::lattice, order.by_level(10, 9, 8)),
        counts_(letter_counts(filler_.words())) {
    for (std::size_t letter = 0; letter < counts_.size(); ++letter)
      if (counts_[letter] >= kFewestUses) alphabet_.push_back(static_cast<Letter>(letter));
    std::stable_sort(alphabet_.begin(), alphabet_.end(),
                     [&](Letter a, Letter b) { return counts_[a] < counts_[b]; });
  }

  std::optional<Candidate> propose(Attempt& attempt) const override {
    std::optional<OpenGrid> grid = filler_.open_grid(attempt);
    std::optional<Candidate> candidate = grid ? fill_with_alphabet(*grid, attempt) : std::nullopt;
    if (!candidate) return std::nullopt;

    std::map<std::string, std::vector<Cell>> places;
    Grid& numbered = *candidate->spec.grid;
    for (const Cell cell : Board(numbered).cells())
      places[candidate->answer.grid[cell.row][cell.column]].push_back(cell);
    std::vector<std::vector<Cell>> labels;
    labels.reserve(places.size());
    for (auto& place : places) labels.push_back(std::move(place.second));
    attempt.random.shuffle(labels);
    for (std::size_t label = 0; label < labels.size(); ++label)
      for (const Cell cell : labels[label]) numbered.at(cell).label = static_cast<std::uint32_t>(label + 1);

    // The commoner the letters given, the more words they start.
    std::stable_sort(labels.begin(), labels.end(),
                     [](const auto& a, const auto& b) { return a.size() > b.size(); });
    labels.resize(std::min(labels.size(), order_.by_level<std::size_t>(4, 9, 16)));
    attempt.random.shuffle(labels);
    labels.resize(std::min(labels.size(), order_.by_level<std::size_t>(3, 2, 1)));
    for (const std::vector<Cell>& cells : labels) candidate->clues.starters.push_back(cells[0]);
    candidate->clues.most = 3;
    candidate->spec.rules = {{.set = accepted_set()}};
    return candidate;
  }

 private:
  std::optional<Candidate> fill_with_alphabet(OpenGrid& grid, Attempt& attempt) const {
    const Model& model = grid.puzzle().model();
    std::vector<cover::Item> cells;
    for (const Cell cell : Board(grid.puzzle().spec()).cells())
      if (const auto item = model.letter_item(cell)) cells.push_back(*item);
    if (cells.empty()) return grid.fill(attempt);

    // A small grid or a thin list does without the rarest letters.
    const std::size_t room = cells.size() * 3 / 10;
    const std::size_t spared = std::min<std::size_t>(
        alphabet_.size(), std::max(alphabet_.size(), room) - room + attempt.setbacks / 25 * 2);
    const std::vector<Letter> wanted(alphabet_.begin() + static_cast<std::ptrdiff_t>(spared),
                                     alphabet_.end());
    const std::uint64_t total = std::accumulate(counts_.begin(), counts_.end(), std::uint64_t{0});
    std::vector<Letter> missing;
    for (const Letter letter : wanted)
      if (10 * counts_[letter] * cells.size() < kRareTenths * total) missing.push_back(letter);

    const auto probe = attempt.meter.once([&] {
      attempt.meter.charge(kStepsPerPlanting);
      return std::make_shared<cover::Probe>(grid.puzzle().solver());
    });
    std::vector<cover::Decision> planted;
    for (int refill = 0; refill < kRefills; ++refill) {
      for (const Letter letter : missing) {
        const auto place = attempt.meter.once([&] {
          return place_for(order_.words.alphabet()[letter], model, cells, *probe, planted, attempt);
        });
        if (!place) return give_up(grid, attempt);
        planted.push_back(*place);
      }
      std::optional<Candidate> candidate = grid.fill(attempt, planted);
      filler_.refuse_if_refuted(grid, attempt);
      if (!candidate) break;
      std::vector<char> seen(counts_.size(), 0);
      for (const auto& row : candidate->answer.grid)
        for (const std::string& text : row)
          if (const Letter letter = letter_in(order_.words.alphabet(), text); letter != kNoLetter)
            seen[letter] = 1;
      missing.clear();
      std::copy_if(wanted.begin(), wanted.end(), std::back_inserter(missing),
                   [&](Letter letter) { return !seen[letter]; });
      if (missing.empty()) return candidate;
    }
    return std::nullopt;
  }

  /// If no letter can be planted, it may be that the user's pattern has no fill at all.
  std::nullopt_t give_up(OpenGrid& grid, Attempt& attempt) const {
    if (order_.options.grid && !grid.fill(attempt)) filler_.refuse_if_refuted(grid, attempt);
    return std::nullopt;
  }

  static std::optional<cover::Decision> place_for(const std::string& letter, const Model& model,
                                                  const std::vector<cover::Item>& cells, cover::Probe& probe,
                                                  std::vector<cover::Decision> planted, Attempt& attempt) {
    const auto found = std::find(model.alphabet().begin(), model.alphabet().end(), letter);
    if (found == model.alphabet().end()) return std::nullopt;
    const auto colour = static_cast<cover::Colour>(found - model.alphabet().begin());
    planted.emplace_back();
    for (int tries = 0; tries < 20; ++tries) {
      attempt.meter.charge(kStepsPerPlanting);
      planted.back() = cover::Decision::keep_colour(attempt.random.pick(cells), colour);
      if (probe.assume(planted)) return planted.back();
    }
    return std::nullopt;
  }

  const Order& order_;
  Filler filler_;
  std::vector<std::uint64_t> counts_;
  std::vector<Letter> alphabet_;  ///< Rarest first.
};

}  // namespace

std::unique_ptr<Recipe> codeword_recipe(const Order& order) { return std::make_unique<Codeword>(order); }

}  // namespace wordcover::generate
