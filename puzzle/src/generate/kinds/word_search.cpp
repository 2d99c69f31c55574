// Words go in longest first, where they cross the most; filler takes the other cells.
#include <algorithm>
#include <array>
#include <numeric>

#include "generate/board.hpp"
#include "generate/request.hpp"

namespace wordcover::generate {
namespace {

constexpr int kLargestSearch = 60;
/// A level uses the first 2, 4 or 8.
constexpr std::array kSearchDirections{Direction::right,   Direction::down,    Direction::downright,
                                       Direction::upright, Direction::left,    Direction::up,
                                       Direction::upleft,  Direction::downleft};

Cell step_of(Direction direction) { return kSteps[static_cast<int>(direction)]; }

bool holds(const Word& outer, const Word& inner) {
  const auto &a = outer.letters, &b = inner.letters;
  return std::search(a.begin(), a.end(), b.begin(), b.end()) != a.end() ||
         std::search(a.begin(), a.end(), b.rbegin(), b.rend()) != a.end();
}

class WordSearch : public Recipe {
 public:
  explicit WordSearch(const Order& order)
      : order_(order),
        size_(size_of(order, {15, 15}, 4, kLargestSearch)),
        message_(order.words.language().letters(order.options.message)),
        directions_(kSearchDirections.begin(), kSearchDirections.begin() + order.by_level(2, 4, 8)),
        listing_(
            order, {4, static_cast<std::uint32_t>(std::min(10, std::max(size_.rows, size_.columns)))},
            std::clamp(std::min(size_.cells() / 11, (size_.cells() - static_cast<int>(message_.size())) / 10),
                       2, usual_most()),
            300),
        filler_(letter_counts(order.words.accepted())) {
    if (message_.empty() && !order.options.message.empty()) throw Error("the message has no letters");
    if (static_cast<int>(message_.size()) > kLargestSearch * kLargestSearch / 4)
      throw Error("the message is too long: the limit is " +
                  std::to_string(kLargestSearch * kLargestSearch / 4) + " letters");
    std::partial_sum(filler_.begin(), filler_.end(), filler_.begin());

    const History none;
    const std::vector<Word> words = Attempt(0, 0, none, Meter({})).draw(listing_.words, listing_.count);
    if (listing_.takes_all()) {
      std::vector<std::string> faults = faults_of_length(words, 2, kLargestSearch);
      for (const Word& inner : words)
        for (const Word& outer : words)
          if (&inner != &outer && inner.length() > 1 && holds(outer, inner) &&
              (inner.length() < outer.length() || inner.text < outer.text))
            faults.push_back(inner.text + " is contained in " + outer.text + ", so it would be found twice");
      refuse_words(faults);
    }
    size_ = size_that_fits(order, words, size_, kLargestSearch, [&](Size size, Random& random) {
      std::vector<Word> left_out;
      (void)lay(words, size, random, left_out);
      return left_out;
    });
  }

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const std::vector<Word> words = attempt.draw(listing_.words, listing_.count);
    std::vector<Word> left_out;
    const std::vector<Laid> laid = lay(words, size_, attempt.random, left_out);
    attempt.meter.charge(words.size() * directions_.size() * size_.cells() * 2);
    if (!left_out.empty()) return std::nullopt;

    Board board = board_of(size_, laid);
    std::vector<Cell> message;
    Plane<char> is_filler(size_, 0);
    for (const Cell cell : cells_of(size_)) {
      if (board[cell] != kNoLetter) continue;
      if (message.size() < message_.size())
        message.push_back(cell);
      else
        is_filler[cell] = 1;
      board[cell] = filler(attempt.random);
    }
    if (order_.aim() == Difficulty::hard) add_false_starts(words, is_filler, board, attempt.random);
    return candidate_of(board, laid, is_filler, message);
  }

 private:
  [[nodiscard]] int usual_most() const { return size_.cells() > 225 ? 100 : 20; }

  [[nodiscard]] Letter filler(Random& random) const {
    const auto letter = std::upper_bound(filler_.begin(), filler_.end(), random.below(filler_.back()));
    return static_cast<Letter>(letter - filler_.begin());
  }

  /// Leaves enough cells empty for the message.
  std::vector<Laid> lay(std::vector<Word> words, Size size, Random& random,
                        std::vector<Word>& left_out) const {
    random.shuffle(words);
    std::stable_sort(words.begin(), words.end(),
                     [](const Word& a, const Word& b) { return a.length() > b.length(); });
    Board board(size, kNoLetter);
    Plane<std::uint8_t> axes(size, 0);  // Two words never run along the same cells.
    Plane<int> crowding(size, 0);
    std::array<int, 8> uses{};
    int room = size.cells() - static_cast<int>(message_.size());
    const std::vector<Cell> starts = cells_of(size);
    const auto axis_of = [](Cell step) {
      return step.row == 0 ? 1 : step.column == 0 ? 2 : step.row == step.column ? 4 : 8;
    };

    std::vector<Laid> laid;
    for (const Word& word : words) {
      struct {
        int merit = INT32_MIN, crossings = 0;
        Cell start;
        Direction direction{};
      } best;
      for (const Direction direction : directions_) {
        const Cell step = step_of(direction);
        for (const Cell start : starts) {
          if (!board.has(moved(start, step, word.length() - 1))) continue;
          int crossings = 0, neighbours = 0, i = 0;
          for (; i < word.length(); ++i) {
            const Cell cell = moved(start, step, i);
            neighbours += crowding[cell];
            if (board[cell] == kNoLetter) continue;
            if (board[cell] != word.letters[i] || (axes[cell] & axis_of(step)) != 0) break;
            ++crossings;
          }
          if (i < word.length() || word.length() - crossings > room) continue;
          const int merit = 60 * crossings - 10 * neighbours / word.length() -
                            25 * uses[static_cast<int>(direction)] + random.between(0, 30);
          if (merit > best.merit) best = {merit, crossings, start, direction};
        }
      }
      if (best.merit == INT32_MIN) {
        left_out.push_back(word);
        continue;
      }
      laid.push_back({word, line_of(best.start, step_of(best.direction), word.length())});
      write(laid.back(), board);
      ++uses[static_cast<int>(best.direction)];
      room -= word.length() - best.crossings;
      for (const Cell cell : laid.back().cells) {
        axes[cell] |= axis_of(step_of(best.direction));
        for (const Cell step : kSteps)
          if (board.has(moved(cell, step))) ++crowding[moved(cell, step)];
      }
    }
    return laid;
  }

  /// Writes the first three letters of each word into the filler.
  void add_false_starts(const std::vector<Word>& words, Plane<char> is_free, Board& board,
                        Random& random) const {
    const std::vector<Cell> starts = cells_of(size_);
    for (const Word& word : words) {
      for (int tries = 0; tries < 200 && word.length() > 3; ++tries) {
        const Cell start = random.pick(starts);
        const Laid decoy{word, line_of(start, step_of(random.pick(directions_)), 3)};
        std::size_t i = 0;
        while (i < 3 && board.has(decoy.cells[i]) &&
               (is_free[decoy.cells[i]] || board[decoy.cells[i]] == word.letters[i]))
          ++i;
        if (i < 3) continue;
        write(decoy, board);
        for (const Cell cell : decoy.cells) is_free[cell] = 0;
        break;
      }
    }
  }

  [[nodiscard]] Candidate candidate_of(const Board& board, const std::vector<Laid>& words,
                                       const Plane<char>& is_filler, const std::vector<Cell>& message) const {
    Candidate candidate = candidate_on(board, words, Shown::letters, order_.words);
    for (std::size_t i = 0; i < message.size(); ++i) {
      candidate.spec.grid->at(message[i]).given = {message_[i]};
      candidate.answer.grid[message[i].row][message[i].column] = message_[i];
    }
    candidate.quoted = message;
    std::vector<Direction> told = directions_;
    std::sort(told.begin(), told.end());
    candidate.spec.rules = {listed({.kind = WordRule::Kind::lines, .directions = told}, candidate.answer)};
    candidate.looser = candidate.spec;
    candidate.looser->rules[0].directions.assign(kSearchDirections.begin(), kSearchDirections.end());

    candidate.rules = order_.by_level("Find each word, running forwards across or down.",
                                      "Find each word, running forwards across, down or on a diagonal.",
                                      "Find each word, in a straight line in any direction.");
    if (!message.empty())
      candidate.rules += " The first " + std::to_string(message.size()) + " unused letters spell a message.";
    candidate.complete = [this](Generated& puzzle) {
      puzzle.message = std::accumulate(message_.begin(), message_.end(), std::string());
    };
    candidate.revise = [=, this](const Fault& fault, Attempt& attempt) -> std::optional<Candidate> {
      Board revised = board;
      bool changed = false;
      for (const Cell cell : fault.cells) {
        if (!is_filler[cell]) continue;
        revised[cell] = filler(attempt.random);
        changed = true;
      }
      if (!changed) return std::nullopt;
      return candidate_of(revised, words, is_filler, message);
    };
    return candidate;
  }

  const Order& order_;
  Size size_;
  Letters message_;
  std::vector<Direction> directions_;
  Listing listing_;
  std::vector<std::uint64_t> filler_;  ///< The letters' counts, summed up to each.
};

}  // namespace

std::unique_ptr<Recipe> word_search_recipe(const Order& order) { return std::make_unique<WordSearch>(order); }

}  // namespace wordcover::generate
