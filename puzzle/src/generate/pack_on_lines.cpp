// A large board has millions of places for its words, so the matrix is built here, from a sample of them.
#include <algorithm>

#include "generate/packing.hpp"
#include "wordcover/internal/proposal.hpp"

namespace wordcover::generate {
namespace {

// Enough for most words to find a crossing, and too few for all to huddle together.
constexpr std::size_t kPlacesToSpread = 96;
constexpr std::size_t kMostPlaces = 400'000;
constexpr std::uint64_t kStepsAPlace = 30;

class LineMatrix {
 public:
  LineMatrix(const std::vector<Word>& words, const Board& board, int spare_cells, bool keeps_apart)
      : words_(words), board_(board), keeps_apart_(keeps_apart) {
    Letter highest = 0;
    for (const Word& word : words)
      highest = std::max(highest, *std::max_element(word.letters.begin(), word.letters.end()));
    for (int cell = 0; cell < board.size(); ++cell) matrix_.add_secondary(highest + 1U);
    for (int axis = 0; keeps_apart && axis < kDirections * board.size(); ++axis) matrix_.add_secondary();
    if (spare_cells == 0) return;
    const auto count = static_cast<std::uint32_t>(spare_cells);
    const cover::Item spare = matrix_.add_primary({count, count});
    for (const Cell cell : board.cells()) matrix_.add_option({spare, item_of(cell)});
    first_place_ = matrix_.plain_count();
  }

  /// Offers the word up to `most` of its places in these directions. False if it has none.
  bool offer(std::size_t word, std::span<const Direction> directions, std::size_t most, Random& random) {
    std::vector<Place> places;
    for (const Cell start : board_.cells())
      for (const Direction direction : directions) places.push_back({word, start, direction});
    if (places.size() > most) random.shuffle(places);
    const std::size_t before = places_.size();
    cover::Item item = 0;
    for (auto place = places.begin(); place != places.end() && places_.size() - before < most; ++place) {
      const std::vector<Cell> cells = cells_of(*place);
      if (cells.size() < words_[word].letters.size()) continue;
      if (places_.size() == before) item = matrix_.add_primary();
      add(item, *place, cells);
    }
    return places_.size() > before;
  }

  Packing pack(std::uint64_t effort, Random& random, Meter& meter) const {
    meter.charge(kStepsAPlace * places_.size());
    const cover::Proposal proposal = cover::propose(matrix_, random.next(), meter.slice(effort));
    meter.charge(proposal.steps);
    std::vector<const Place*> place_of(words_.size());
    for (const cover::Option option : proposal.options) {
      if (option.index < first_place_) continue;
      const Place& place = places_[option.index - first_place_];
      place_of[place.word] = &place;
    }
    // Then it is the spare cells that are lacking, and some word must make way.
    if (!proposal.is_whole && std::count(place_of.begin(), place_of.end(), nullptr) == 0)
      place_of.back() = nullptr;
    Packing packing{{board_.rows(), board_.columns()}};
    for (std::size_t word = 0; word < words_.size(); ++word) {
      if (place_of[word]) {
        packing.words.push_back({words_[word], cells_of(*place_of[word])});
      } else {
        packing.left_out.push_back(words_[word]);
      }
    }
    return packing;
  }

 private:
  static constexpr int kDirections = 8;

  struct Place {
    std::size_t word = 0;
    Cell start;
    Direction direction{};
  };

  [[nodiscard]] cover::Item item_of(Cell cell) const { return static_cast<cover::Item>(board_.index(cell)); }
  [[nodiscard]] std::vector<Cell> cells_of(const Place& place) const {
    return board_.line(place.start, place.direction, words_[place.word].letters.size());
  }

  void add(cover::Item word, const Place& place, const std::vector<Cell>& cells) {
    const int axis = static_cast<int>(std::min(place.direction, opposite(place.direction)));
    entries_.assign(1, word);
    for (std::size_t at = 0; at < cells.size(); ++at) {
      entries_.emplace_back(item_of(cells[at]), words_[place.word].letters[at]);
      if (keeps_apart_) entries_.emplace_back(item_of(cells[at]) + (1 + axis) * board_.size());
    }
    matrix_.add_option(entries_);
    places_.push_back(place);
  }

  const std::vector<Word>& words_;
  const Board& board_;
  bool keeps_apart_;
  cover::Matrix matrix_;
  std::uint32_t first_place_ = 0;  // the options before it leave a cell empty
  std::vector<Place> places_;
  std::vector<cover::Entry> entries_;
};

}  // namespace

Packing pack_on_lines(const std::vector<Word>& words, const Board& board,
                      std::span<const Direction> directions, int spare_cells, std::uint64_t effort,
                      Random& random, Meter& meter) {
  if (spare_cells >= board.size()) return {{board.rows(), board.columns()}, {}, words};
  std::vector<std::size_t> turns(words.size());
  const std::size_t first_turn = random.below(directions.size());
  for (std::size_t word = 0; word < words.size(); ++word)
    turns[word] = (first_turn + word) % directions.size();
  random.shuffle(turns);

  LineMatrix spread(words, board, spare_cells, true);
  for (std::size_t word = 0; word < words.size(); ++word)
    if (!spread.offer(word, directions.subspan(turns[word], 1), kPlacesToSpread, random))
      spread.offer(word, directions, kPlacesToSpread, random);
  Packing packing = spread.pack(kBriefEffort, random, meter);
  if (packing.left_out.empty()) return packing;

  LineMatrix tight(words, board, spare_cells, false);
  const std::size_t places = std::min(kMostPlaces, static_cast<std::size_t>(effort / kStepsAPlace));
  for (std::size_t word = 0; word < words.size(); ++word)
    tight.offer(word, directions, places / words.size() + kPlacesToSpread, random);
  return tight.pack(effort, random, meter);
}

}  // namespace wordcover::generate
