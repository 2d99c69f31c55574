// What the spelled words and the board take from the bag.
#include <algorithm>
#include <set>

#include "verify/review.hpp"

namespace wordcover::review {
namespace {

class Bag {
 public:
  explicit Bag(const TileBag& statement) : statement_(statement) {
    for (const Tile& tile : statement.tiles) left_[tile.letters] = tile;
  }

  /// No letters stand for a blank.
  void take(const Letters& face, const std::string& taker, std::optional<Cell> cell) {
    const auto found = left_.find(face);
    if (found == left_.end() || found->second.count == 0)
      breach("tiles",
             taker + " needs " + name_of(face) +
                 (found == left_.end() ? ", which is not in the bag" : ", but none is left"),
             statement_.position, cell);
    --found->second.count;
    ++taken_;
    value_ += found->second.value;
  }

  void check_use() const {
    if (statement_.use) {
      if (!statement_.use->contains(taken_))
        breach("tiles",
               "the number of tiles used is " + std::to_string(taken_) + ", but must be " +
                   wanted(*statement_.use),
               statement_.position);
      return;
    }
    for (const auto& [face, tile] : left_)
      if (tile.count > 0) breach("tiles", name_of(face) + " is left over", statement_.position);
  }

  [[nodiscard]] std::int64_t value() const { return value_; }

 private:
  static std::string name_of(const Letters& face) {
    return face.empty() ? "a blank" : "the tile " + joined(face);
  }

  const TileBag& statement_;
  std::map<Letters, Tile> left_;
  std::uint64_t taken_ = 0;
  std::int64_t value_ = 0;
};

void spell(const Review& review, const Word& word, Bag& bag) {
  std::span<const std::string> rest = word.letters;
  const auto misspelt = [&] {
    breach("spell", "the tiles of " + word.text + " do not spell it", word.rule->statement->position);
  };
  for (const std::string& tile : word.used->tiles) {
    const Letters face = tile == "?" ? Letters{} : review.language.letters(tile);
    const std::size_t length = std::max<std::size_t>(face.size(), 1);
    if (face.empty() && tile != "?") misspelt();
    if (length > rest.size() || !std::equal(face.begin(), face.end(), rest.begin())) misspelt();
    rest = rest.subspan(length);
    bag.take(face, word.text, std::nullopt);
  }
  if (!rest.empty()) misspelt();
}

void lay_tiles(const Review& review, Bag& bag) {
  const auto takes_tile = [&](int index) {
    return !review.held[index].empty() && review.spec.grid->squares[index].given.empty();
  };
  const Position position = review.spec.tiles->position;
  std::set<Cell> blanks;
  for (const Cell cell : review.answer.blanks) {
    require_cell(review, cell, "a blank", "tiles");
    if (!takes_tile(review.spec.grid->index(cell)))
      breach("tiles", "a blank lies on " + name_of(cell) + ", which takes no tile", position, cell);
    if (!blanks.insert(cell).second) breach("tiles", "two blanks lie on " + name_of(cell), position, cell);
  }
  for (int index = 0; index < static_cast<int>(review.held.size()); ++index) {
    const Cell cell = review.spec.grid->cell(index);
    if (takes_tile(index))
      bag.take(blanks.contains(cell) ? Letters{} : Letters{review.held[index]}, name_of(cell), cell);
  }
}

}  // namespace

void check_tiles(Review& review) {
  if (!review.spec.tiles) {
    if (!review.answer.blanks.empty()) breach("tiles", "the answer has blanks, but the puzzle has no tiles");
    return;
  }
  Bag bag(*review.spec.tiles);
  for (const Word& word : review.words)
    if (word.route.empty()) spell(review, word, bag);
  lay_tiles(review, bag);
  bag.check_use();
  review.tile_value = bag.value();
}

}  // namespace wordcover::review
