#include "tight_matrices.hpp"

#include <numeric>

#include "wordcover/internal/random.hpp"

namespace matrices {

using namespace wordcover::cover;
using std::uint32_t;

namespace {

uint32_t from_to(wordcover::Random& random, uint32_t lo, uint32_t hi) {
  return lo + static_cast<uint32_t>(random.below(hi - lo + 1));
}

class CageMaker {
 public:
  explicit CageMaker(std::uint64_t seed) : random_(seed), cells_(from_to(random_, 3, 5)) {}

  Matrix make() {
    for (Cell& cell : cells_) {
      cell.letter = matrix_.add_secondary(kLetters + 1);
      cell.written = matrix_.add_primary({1, kUnbounded});
      if (random_.percent(15)) matrix_.restrict_colours(cell.letter, std::vector<Colour>{0, 2, kLetters});
    }
    add_words();
    for (uint32_t cages = from_to(random_, 1, 2); cages > 0; --cages) add_cage();
    for (Cell& cell : cells_) {
      cell.when_empty.emplace_back(cell.written);
      cell.when_empty.emplace_back(cell.letter, kLetters);
      matrix_.add_option(cell.when_empty);
    }
    return std::move(matrix_);
  }

 private:
  static constexpr Colour kLetters = 3;
  struct Cell {
    Item letter = 0;
    Item written = 0;
    std::vector<Entry> when_empty;
  };

  // Sometimes the first cell must be covered as often as there may be words.
  void add_words() {
    const uint32_t most = from_to(random_, 2, 3);
    const Item words = matrix_.add_primary({from_to(random_, 0, most), most});
    const Item corner = matrix_.add_primary({random_.percent(30) ? most : from_to(random_, 0, 1), most});
    for (uint32_t count = from_to(random_, 8, 16); count > 0; --count) {
      std::vector<Entry> entries{{words, random_.percent(10) ? 2U : 1U}};
      for (Cell& cell : cells_) {
        if (!random_.percent(40)) continue;
        entries.emplace_back(cell.written);
        entries.emplace_back(cell.letter, from_to(random_, 0, kLetters - 1));
        if (&cell == &cells_.front()) entries.emplace_back(corner, random_.percent(10) ? 2 : 1);
      }
      matrix_.add_option(entries);
    }
  }

  void add_cage() {
    std::vector<std::size_t> caged(cells_.size());
    std::iota(caged.begin(), caged.end(), 0);
    random_.shuffle(caged);
    caged.resize(from_to(random_, 2, static_cast<uint32_t>(caged.size())));
    std::vector<uint32_t> wanted(kLetters);
    for (std::size_t count = caged.size() - random_.below(2); count > 0; --count)
      ++wanted[random_.below(kLetters)];
    std::vector<std::pair<Colour, Item>> needed;
    Rows others{1};
    for (Colour letter = 0; letter < kLetters; ++letter) {
      const uint32_t lo = wanted[letter];
      if (lo == 0)
        others.colours.push_back(letter);
      else
        needed.emplace_back(letter, matrix_.add_primary({lo, random_.percent(25) ? lo : kUnbounded}));
    }
    const auto table = std::make_shared<const Table>(std::move(others));
    for (const std::size_t at : caged) {
      Cell& cell = cells_[at];
      const Item declared = matrix_.add_primary({random_.percent(90) ? 1U : 0U, 1});
      cell.when_empty.emplace_back(declared);
      for (const auto& [letter, item] : needed) matrix_.add_option({declared, item, {cell.letter, letter}});
      matrix_.add_family({table, {cell.letter}, {declared}});
    }
  }

  wordcover::Random random_;
  Matrix matrix_;
  std::vector<Cell> cells_;
};

}  // namespace

Matrix nearly_all_tiles(std::uint64_t seed) {
  wordcover::Random random(seed);
  Matrix matrix;
  std::vector<Item> tiles(from_to(random, 5, 8));
  uint32_t room = 0;
  for (Item& tile : tiles) {
    const uint32_t copies = random.percent(20) ? from_to(random, 2, 3) : 1;
    tile = matrix.add_primary({random.percent(5) ? 1U : 0U, copies});
    room += copies;
  }
  const uint32_t length = from_to(random, 2, 3);
  const bool counts_tiles = random.percent(50);
  const uint32_t least = counts_tiles ? room - from_to(random, 1, 2) : (room - 1) / length;
  const Item total = matrix.add_primary({least, least + from_to(random, 0, 1)});
  // Large counts, which push the others' fields into every part of the packed integer.
  const uint32_t ballasts = random.percent(50) ? 0 : from_to(random, 1, 9);
  const Item ballast = matrix.add_primaries(ballasts, {0, from_to(random, 500, 1000)});
  const Item words = matrix.add_primaries(12, {0, 1});
  std::vector<Entry> spelling;
  for (uint32_t count = from_to(random, 10, 40); count > 0; --count) {
    if (spelling.empty() || random.percent(65)) {
      random.shuffle(tiles);
      spelling.clear();
      uint32_t drawn = 0;
      for (const Item tile : std::span(tiles).first(random.percent(85) ? length : from_to(random, 1, 4)))
        drawn += spelling.emplace_back(tile, random.percent(5) ? 2 : 1).value;
      spelling.emplace_back(total, counts_tiles ? drawn : 1);
      for (Item item = ballast; item < ballast + ballasts; ++item)
        spelling.emplace_back(item, from_to(random, 1, 300));
    }
    std::vector<Entry> entries = spelling;
    if (random.percent(50)) entries.emplace_back(words + from_to(random, 0, 11));
    matrix.add_option(entries, {.times = random.percent(15) ? from_to(random, 0, 2) : 1});
  }
  return matrix;
}

Matrix caged_letters(std::uint64_t seed) { return CageMaker(seed).make(); }

}  // namespace matrices
