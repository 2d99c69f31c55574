// The words are packed on lines, and filler takes the other cells.
#include <algorithm>
#include <array>
#include <numeric>

#include "generate/hidden_message.hpp"
#include "generate/layout.hpp"
#include "generate/request.hpp"

namespace wordcover::generate {
namespace {

constexpr int kLargestSearch = 60;
/// A level uses the first 2, 4 or 8.
constexpr std::array kSearchDirections{Direction::right,   Direction::down,    Direction::downright,
                                       Direction::upright, Direction::left,    Direction::up,
                                       Direction::upleft,  Direction::downleft};

class WordSearch : public Recipe {
 public:
  explicit WordSearch(const Order& order)
      : order_(order),
        size_(size_of(order, {15, 15}, 4, kLargestSearch)),
        message_(order.options.message, order.words.language(), kLargestSearch * kLargestSearch / 4),
        directions_(kSearchDirections.begin(), kSearchDirections.begin() + order.by_level(2, 4, 8)),
        listing_(order, {4, static_cast<std::uint32_t>(std::min(10, std::max(size_.rows, size_.columns)))},
                 std::clamp(std::min(size_.cells() / 11, (size_.cells() - message_.length()) / 10), 2,
                            usual_most()),
                 300),
        filler_(letter_counts(order.words.is_passed() ? order.answers() : order.words.accepted())) {
    std::partial_sum(filler_.begin(), filler_.end(), filler_.begin());

    const History none;
    Attempt trial(0, 0, none, Meter({}));
    const std::vector<Word> words = listing_.draw(trial);
    if (listing_.takes_all()) {
      std::vector<std::string> faults = faults_of_length(words, 2, kLargestSearch);
      for (const Word& inner : words)
        for (const Word& outer : words)
          if (&inner != &outer && inner.length() > 1 && are_nested(outer, inner) &&
              std::pair(inner.length(), inner.text) < std::pair(outer.length(), outer.text))
            faults.push_back(inner.text + " is contained in " + outer.text + ", so it would be found twice");
      refuse_words(faults);
    }
    size_ = size_that_fits(order, size_, kLargestSearch,
                           [&](Size size, std::uint64_t effort, Random& random, Meter& meter) {
                             return pack_on_lines(words, order.board(size), directions_, message_.length(),
                                                  effort, random, meter);
                           });
    board_ = order.board(size_);
  }

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const std::vector<Word> words = listing_.draw(attempt);
    const Packing packing = pack_on_lines(words, board_, directions_, message_.length(), effort_for(order_),
                                          attempt.random, attempt.meter);
    if (!packing.left_out.empty()) return std::nullopt;
    const std::vector<Laid>& laid = packing.words;

    LetterPlane letters = letters_of(size_, laid);
    std::vector<Cell> used, unused;
    for (const Cell cell : board_.cells()) (letters[cell] == kNoLetter ? unused : used).push_back(cell);
    Plane<char> is_filler(size_, 0);
    for (const Cell cell : unused) {
      letters[cell] = filler(attempt.random);
      is_filler[cell] = 1;
    }
    const HiddenMessage::Places message = message_.place(unused, used, attempt.random);
    for (const Cell cell : message.letters) is_filler[cell] = 0;
    if (order_.level == Difficulty::hard) add_false_starts(words, is_filler, letters, attempt.random);
    return candidate_of(letters, laid, is_filler, message);
  }

 private:
  [[nodiscard]] int usual_most() const { return size_.cells() > 225 ? 100 : 20; }

  [[nodiscard]] Letter filler(Random& random) const {
    const auto letter = std::upper_bound(filler_.begin(), filler_.end(), random.below(filler_.back()));
    return static_cast<Letter>(letter - filler_.begin());
  }

  /// Writes the first three letters of each word into the filler.
  void add_false_starts(const std::vector<Word>& words, Plane<char> is_free, LetterPlane& letters,
                        Random& random) const {
    const std::vector<Cell> starts = board_.cells();
    for (const Word& word : words) {
      for (int tries = 0; tries < 200 && word.length() > 3; ++tries) {
        const Cell start = random.pick(starts);
        const Laid decoy{word, board_.line(start, random.pick(directions_), 3)};
        std::size_t i = 0;
        while (i < decoy.cells.size() &&
               (is_free[decoy.cells[i]] || letters[decoy.cells[i]] == word.letters[i]))
          ++i;
        if (i < 3) continue;
        write(decoy, letters);
        for (const Cell cell : decoy.cells) is_free[cell] = 0;
        break;
      }
    }
  }

  [[nodiscard]] Candidate candidate_of(const LetterPlane& letters, const std::vector<Laid>& words,
                                       const Plane<char>& is_filler,
                                       const HiddenMessage::Places& message) const {
    Candidate candidate = candidate_on(letters, words, Shown::letters, order_.words);
    message_.write(message, candidate);
    std::vector<Direction> told = directions_;
    std::sort(told.begin(), told.end());
    candidate.spec.rules = {listed({.kind = WordRule::Kind::lines, .directions = told}, candidate.answer)};
    candidate.looser = candidate.spec;
    candidate.looser->rules[0].directions.assign(board_.directions().begin(), board_.directions().end());

    candidate.revise = [=, this](const Fault& fault, Attempt& attempt) -> std::optional<Candidate> {
      LetterPlane revised = letters;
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
  HiddenMessage message_;
  std::vector<Direction> directions_;
  Listing listing_;
  std::vector<std::uint64_t> filler_;  ///< The letters' counts, summed up to each.
  Board board_;
};

}  // namespace

std::unique_ptr<Recipe> word_search_recipe(const Order& order) { return std::make_unique<WordSearch>(order); }

}  // namespace wordcover::generate
