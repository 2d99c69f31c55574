// A large board has millions of places for its words, so the matrix is built here, from a sample of them.
// No matrix says that neighbours must not spell a listed word by chance. Words that do are taken up again,
// and offered only places that are clean beside the rest.
#include "generate/pack_on_lines.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "generate/search_grid.hpp"
#include "generate/searching.hpp"
#include "wordcover/internal/proposal.hpp"

namespace wordcover::generate {
namespace {

// Enough for most words to find a crossing, and too few for all to huddle together.
constexpr std::size_t kPlacesToSpread = 96;
constexpr std::size_t kPlacesToMove = 12;
constexpr std::size_t kMostPlaces = 400'000;
constexpr std::uint64_t kStepsAPlace = 30, kStepsALook = 10, kStepsToMove = 20'000;
constexpr int kRoundsOfMoving = 60;
/// So few that are left out are fitted in beside the rest, which is far quicker than starting again.
constexpr std::size_t kWordsPerStraggler = 10;
constexpr int kAxes = 4;

struct LinePlace {
  Cell start;
  Direction direction{};
};

int axis_of(Direction direction) {
  const Direction forward = std::min(direction, opposite(direction));
  return forward == Direction::right       ? 0
         : forward == Direction::down      ? 1
         : forward == Direction::downright ? 2
                                           : 3;
}

/// Words and the places offered to them.
class LineMatrix {
 public:
  LineMatrix(const std::vector<Word>& words, const LineRules& rules, const SearchGrid& grid)
      : words_(words), board_(rules.board) {
    Letter highest = 0;
    for (const Word& word : words)
      highest = std::max(highest, *std::max_element(word.letters.begin(), word.letters.end()));
    for (int cell = 0; cell < board_.size(); ++cell) matrix_.add_secondary(highest + 1U);
    for (int axis = 0; axis < kAxes * board_.size(); ++axis) matrix_.add_secondary();
    if (rules.spare_cells == 0) return;
    const auto count = static_cast<std::uint32_t>(rules.spare_cells);
    const cover::Item spare = matrix_.add_primary({count, count});
    for (const Cell cell : board_.cells())
      if (grid.at(cell) == kNoLetter) matrix_.add_option({spare, item_of(cell)});
    first_place_ = matrix_.plain_count();
  }

  /// A word's places come together. One that keeps apart runs along no cell of another that does.
  void offer(std::size_t word, Direction direction, const std::vector<Cell>& cells, bool keeps_apart) {
    if (offers_.empty() || offers_.back().word != word) word_item_ = matrix_.add_primary();
    entries_.assign(1, word_item_);
    const int axis_items = (1 + axis_of(direction)) * board_.size();
    for (std::size_t at = 0; at < cells.size(); ++at) {
      entries_.emplace_back(item_of(cells[at]), words_[word].letters[at]);
      if (keeps_apart) entries_.emplace_back(item_of(cells[at]) + axis_items);
    }
    matrix_.add_option(entries_);
    offers_.push_back({word, {cells.front(), direction}});
  }

  Packing pack(std::uint64_t effort, Random& random, Meter& meter) const {
    meter.charge(kStepsAPlace * offers_.size());
    const cover::Proposal proposal = offers_.empty() ? cover::Proposal() : search(effort, random, meter);
    std::vector<const LinePlace*> place_of(words_.size());
    for (const cover::Option option : proposal.options) {
      if (option.index < first_place_) continue;
      const Offer& offer = offers_[option.index - first_place_];
      place_of[offer.word] = &offer.place;
    }
    // Then it is the spare cells that are lacking, and some word must make way.
    if (!proposal.is_whole && std::count(place_of.begin(), place_of.end(), nullptr) == 0)
      place_of.back() = nullptr;
    Packing packing{{board_.rows(), board_.columns()}};
    for (std::size_t word = 0; word < words_.size(); ++word) {
      if (const LinePlace* place = place_of[word]) {
        packing.words.push_back(
            {words_[word], board_.line(place->start, place->direction, words_[word].letters.size())});
      } else {
        packing.left_out.push_back(words_[word]);
      }
    }
    return packing;
  }

 private:
  struct Offer {
    std::size_t word = 0;
    LinePlace place;
  };

  cover::Proposal search(std::uint64_t effort, Random& random, Meter& meter) const {
    const std::uint64_t seed = random.next();
    cover::Proposal proposal = cover::propose(matrix_, seed, meter.slice(effort));
    meter.charge(proposal.steps);
    if (proposal.is_whole || proposal.steps > 0) return proposal;
    // No finder takes words that have hardly any places, and those are quick to search through.
    Found found =
        find_solutions(cover::Solver(matrix_), {.solutions = 1, .cap = effort, .seed = seed}, meter);
    return found.solutions.empty() ? proposal : cover::Proposal{std::move(found.solutions[0]), true};
  }

  [[nodiscard]] cover::Item item_of(Cell cell) const { return static_cast<cover::Item>(board_.index(cell)); }

  const std::vector<Word>& words_;
  const Board& board_;
  cover::Matrix matrix_;
  std::uint32_t first_place_ = 0;  // the options before it leave a cell empty
  cover::Item word_item_ = 0;
  std::vector<Offer> offers_;
  std::vector<cover::Entry> entries_;
};

class LinePacker {
 public:
  LinePacker(const std::vector<Word>& words, const LineRules& rules, Random& random, Meter& meter)
      : words_(words),
        rules_(rules),
        board_(rules.board),
        random_(random),
        meter_(meter),
        grid_(board_, words) {
    for (const Direction direction : rules.directions) {
      std::vector<LinePlace>& one_way = places_by_direction_.emplace_back();
      for (const Cell start : board_.cells()) one_way.push_back({start, direction});
      all_places_.insert(all_places_.end(), one_way.begin(), one_way.end());
    }
    for (const Word& word : words) {
      const Word* reverse = reverse_among(words, word);
      if (rules.anchor && reverse && word.text < reverse->text) anchored_.insert(word.text);
    }
  }

  Packing pack(std::uint64_t effort) {
    const std::uint64_t start = meter_.spent();
    for (;;) {
      grid_.clear();
      Packing packing = spread();
      if (kWordsPerStraggler * packing.left_out.size() <= words_.size()) packing = settle(std::move(packing));
      if (packing.left_out.empty()) return packing;
      grid_.clear();
      packing = squeeze(effort);
      if (!packing.left_out.empty()) return packing;
      packing = settle(std::move(packing));
      if (packing.left_out.empty() || meter_.spent() - start >= effort) return packing;
    }
  }

  /// Finds places for the words that are left out, and for those that help to spell a stray one.
  Packing settle(Packing packing) {
    take_up_strays(packing);
    for (int round = 0; round < kRoundsOfMoving && !packing.left_out.empty(); ++round) {
      Packing added = beside(packing.words, packing.left_out);
      const bool is_stuck = added.words.empty() && !packing.words.empty();
      packing.words.insert(packing.words.end(), added.words.begin(), added.words.end());
      packing.left_out = std::move(added.left_out);
      if (is_stuck) {
        std::swap(packing.words[random_.below(packing.words.size())], packing.words.back());
        packing.left_out.push_back(packing.words.back().word);
        packing.words.pop_back();
      }
      take_up_strays(packing);
    }
    return packing;
  }

 private:
  /// Shows `take` the word's lines among the places, in a random order, until it has taken `most`.
  template <class Take>
  std::size_t sample(const Word& word, std::vector<LinePlace>& places, std::size_t most, Take take) {
    const bool is_anchored = anchored_.contains(word.text);
    std::size_t taken = 0;
    for (std::size_t next = 0; next < places.size() && taken < most; ++next) {
      std::swap(places[next], places[next + random_.below(places.size() - next)]);
      const auto [start, direction] = places[next];
      if (is_anchored && direction != rules_.anchor) continue;
      if (grid_.at(start) != kNoLetter && grid_.at(start) != word.letters.front()) continue;
      const std::vector<Cell> cells = board_.line(start, direction, word.letters.size());
      if (cells.size() == word.letters.size() && take(direction, cells)) ++taken;
    }
    return taken;
  }

  std::size_t offer(LineMatrix& matrix, std::size_t word, std::vector<LinePlace>& places, std::size_t most,
                    bool keeps_apart) {
    return sample(words_[word], places, most, [&](Direction direction, const std::vector<Cell>& cells) {
      matrix.offer(word, direction, cells, keeps_apart);
      return true;
    });
  }

  /// The words take the directions in turn.
  Packing spread() {
    std::vector<std::size_t> turns(words_.size());
    const std::size_t first_turn = random_.below(rules_.directions.size());
    for (std::size_t word = 0; word < words_.size(); ++word)
      turns[word] = (first_turn + word) % rules_.directions.size();
    random_.shuffle(turns);
    LineMatrix matrix(words_, rules_, grid_);
    for (std::size_t word = 0; word < words_.size(); ++word)
      if (offer(matrix, word, places_by_direction_[turns[word]], kPlacesToSpread, true) == 0)
        offer(matrix, word, all_places_, kPlacesToSpread, true);
    return matrix.pack(kBriefEffort, random_, meter_);
  }

  Packing squeeze(std::uint64_t effort) {
    const std::size_t places = std::min(kMostPlaces, static_cast<std::size_t>(effort / kStepsAPlace));
    LineMatrix matrix(words_, rules_, grid_);
    for (std::size_t word = 0; word < words_.size(); ++word) {
      const bool is_nested = std::any_of(words_.begin(), words_.end(), [&](const Word& other) {
        return &other != &words_[word] && are_nested(other, words_[word]);
      });
      offer(matrix, word, all_places_, places / words_.size() + kPlacesToSpread, is_nested);
    }
    return matrix.pack(effort, random_, meter_);
  }

  /// `grid_` holds the kept words.
  Packing beside(const std::vector<Laid>& kept, const std::vector<Word>& loose) {
    std::vector<bool> is_run_along(static_cast<std::size_t>(kAxes) * board_.size());
    const auto index = [&](Cell cell, Direction direction) {
      return kAxes * board_.index(cell) + axis_of(direction);
    };
    for (const Laid& laid : kept) {
      const Direction direction = board_.direction(laid.cells[0], laid.cells[1]).value();
      for (const Cell cell : laid.cells) is_run_along[index(cell, direction)] = true;
    }
    LineMatrix matrix(loose, rules_, grid_);
    std::uint64_t looks = 0;
    for (std::size_t word = 0; word < loose.size(); ++word) {
      sample(loose[word], all_places_, kPlacesToMove,
             [&](Direction direction, const std::vector<Cell>& cells) {
               ++looks;
               const auto is_taken = [&](Cell cell) { return is_run_along[index(cell, direction)]; };
               if (std::any_of(cells.begin(), cells.end(), is_taken) ||
                   !grid_.admits(cells, loose[word].letters))
                 return false;
               matrix.offer(word, direction, cells, true);
               return true;
             });
    }
    meter_.charge(kStepsALook * looks);
    return matrix.pack(kStepsToMove, random_, meter_);
  }

  /// Leaves `grid_` with the words that stay.
  void take_up_strays(Packing& packing) {
    meter_.charge(kStepsALook * board_.size());
    grid_.clear();
    std::vector<Laid> kept;
    for (Laid& laid : packing.words) {
      if (grid_.try_write(laid.cells, laid.word.letters)) {
        kept.push_back(std::move(laid));
      } else {
        packing.left_out.push_back(std::move(laid.word));
      }
    }
    packing.words = std::move(kept);
  }

  const std::vector<Word>& words_;
  const LineRules& rules_;
  const Board& board_;
  Random& random_;
  Meter& meter_;
  SearchGrid grid_;
  std::vector<std::vector<LinePlace>> places_by_direction_;
  std::vector<LinePlace> all_places_;
  std::set<std::string> anchored_;
};

}  // namespace

const Word* reverse_among(const std::vector<Word>& words, const Word& word) {
  const auto found = std::find_if(words.begin(), words.end(), [&](const Word& other) {
    return std::equal(word.letters.begin(), word.letters.end(), other.letters.rbegin(), other.letters.rend());
  });
  return found == words.end() || found->text == word.text ? nullptr : &*found;
}

Packing pack_on_lines(const std::vector<Word>& words, const LineRules& rules, std::uint64_t effort,
                      Random& random, Meter& meter) {
  if (rules.spare_cells >= std::ssize(rules.board.cells()))
    return {{rules.board.rows(), rules.board.columns()}, {}, words};
  return LinePacker(words, rules, random, meter).pack(effort);
}

Packing move_on_lines(const std::vector<Laid>& words, const std::vector<std::size_t>& moved,
                      const LineRules& rules, Random& random, Meter& meter) {
  std::vector<Word> all;
  Packing packing{{rules.board.rows(), rules.board.columns()}};
  for (std::size_t index = 0; index < words.size(); ++index) {
    all.push_back(words[index].word);
    if (std::find(moved.begin(), moved.end(), index) == moved.end()) {
      packing.words.push_back(words[index]);
    } else {
      packing.left_out.push_back(words[index].word);
    }
  }
  return LinePacker(all, rules, random, meter).settle(std::move(packing));
}

}  // namespace wordcover::generate
