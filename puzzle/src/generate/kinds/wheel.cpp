// One word gives the letters; it and other words made from them cross in a small grid.
#include <algorithm>
#include <numeric>
#include <set>
#include <span>

#include "generate/packing.hpp"

namespace wordcover::generate {
namespace {

constexpr std::uint32_t kShortestOnWheel = 3;
/// The words of a dictionary that a solver is expected to think of, with the passed ones.
constexpr Range kExpectedScores{60};
/// So few letters make so few different crossings that an empty grid seldom has one solution.
constexpr int kFewestForEmptyGrid = 4;

/// INSIST makes only words that look alike.
bool has_varied_letters(std::span<const Letter> letters) {
  const std::set<Letter> different(letters.begin(), letters.end());
  return 4 * different.size() >= 3 * letters.size();
}

class Wheel : public Recipe {
 public:
  explicit Wheel(const Order& order)
      : order_(order),
        letters_(count_of(order.options.letter_count, 6, 3, 8, "letters")),
        count_(count_of(order.options.word_count, std::max(2, letters_ + order.by_level(-1, 0, 1)), 2, 20,
                        "words")),
        limit_(size_of(order, {usual_side(), usual_side()}, letters_, 20)) {
    const auto longest = static_cast<std::uint32_t>(letters_);
    const Range lengths{kShortestOnWheel, longest};
    passed_ = (order.answers() + order.words.forms()).with_length(lengths);
    const WordList whole = order.answers().with_length({longest, longest});
    const WordList varied =
        whole.filter([&](std::uint32_t word) { return has_varied_letters(whole.letters(word)); });
    keys_ = order.to_find(order.words.is_passed() ? varied : whole, 100);
    accepted_ = order.words.accepted().with_length(lengths);
    if (keys_.empty())
      throw Error("there is no word of " + std::to_string(letters_) + " letters for a wheel");
    if (passed_.size() < fewest_words(UINT32_MAX))
      throw Error("a wheel needs " + std::to_string(fewest_words(UINT32_MAX)) + " words of 3 to " +
                  std::to_string(letters_) + " letters");
  }

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const std::vector<Word> keys = attempt.draw(keys_, 1);
    if (keys.empty()) return std::nullopt;
    const Word& key = keys.front();
    Letters letters;
    for (const Letter letter : key.letters) letters.push_back(order_.words.alphabet()[letter]);
    const std::vector<Word> words = words_from(key, attempt.allowed(passed_.within(letters)), attempt.random);
    if (words.size() < fewest_words(attempt.setbacks)) return std::nullopt;
    attempt.random.shuffle(letters);
    if (order_.words.language().letters(joined(letters)) != letters || shows_a_word(letters))
      return std::nullopt;
    return candidate_of(words, letters, attempt);
  }

 private:
  static std::string joined(const Letters& letters) {
    return std::accumulate(letters.begin(), letters.end(), std::string());
  }

  [[nodiscard]] int usual_side() const { return letters_ + std::max(3, order_.options.word_count / 2); }

  /// A number of words that nobody asked for gives way.
  [[nodiscard]] std::size_t fewest_words(unsigned setbacks) const {
    if (order_.options.word_count != 0) return count_;
    return std::max(std::min(4, letters_ - 1), count_ - 1 - static_cast<int>(setbacks / 60));
  }

  [[nodiscard]] bool has_empty_grid() const {
    return order_.level != Difficulty::easy && letters_ >= kFewestForEmptyGrid && order_.words.is_passed() &&
           order_.options.accept.empty();
  }

  /// The key first. Of GATE and GATES only one is kept, and inflected or short words only where they are
  /// needed.
  std::vector<Word> words_from(const Word& key, const WordList& all, Random& random) const {
    const auto wanted = static_cast<std::size_t>(count_) + 1;
    const WordList suited = order_.to_find(all, 1);
    std::vector<Word> kept{key};
    for (const WordList& list : {(suited - order_.words.forms()).with_length({kShortestOnWheel + 1}),
                                 suited - order_.words.forms(), suited, order_.to_list(all, 1), all}) {
      if (kept.size() >= wanted) break;
      std::vector<Word> words = words_of(list);
      random.shuffle(words);
      for (const Word& word : words) {
        const auto same_stem = [&](const Word& other) {
          const int shared = std::min(word.length(), other.length());
          return std::abs(word.length() - other.length()) <= 1 &&
                 std::equal(word.letters.begin(), word.letters.begin() + shared, other.letters.begin());
        };
        if (std::none_of(kept.begin(), kept.end(), same_stem)) kept.push_back(word);
      }
    }
    return kept;
  }

  /// Whether a word of all the letters, or a banned one, can be read around the wheel. Three letters stand
  /// in every order, so there only the top is a place to start.
  [[nodiscard]] bool shows_a_word(Letters letters) const {
    const bool is_tiny = letters_ <= 3;
    for (int turn = 0; turn < letters_; ++turn) {
      std::vector<Letter> run;
      for (const std::string& letter : letters) run.push_back(letter_in(order_.words.alphabet(), letter));
      const bool reads_backwards = accepted_.find(Letters(letters.rbegin(), letters.rend())).has_value();
      const bool reads =
          is_tiny ? turn == 0 && passed_.find(letters) : accepted_.find(letters) || reads_backwards;
      if (reads || order_.words.banned().starts(run) > 0 || order_.words.stems().starts(run) > 0) return true;
      std::rotate(letters.begin(), letters.begin() + 1, letters.end());
    }
    return false;
  }

  /// What the grid may be filled with. Where it is empty, rarer words are a bonus and no answer.
  [[nodiscard]] WordSet words_to_fill_with(const Letters& letters) const {
    const std::vector<WordTest> tests{{.kind = WordTest::Kind::within, .text = joined(letters)},
                                      {.kind = WordTest::Kind::length, .range = {kShortestOnWheel}}};
    if (!has_empty_grid()) return accepted_set(tests);
    WordSet set = accepted_set({{.kind = WordTest::Kind::score, .range = kExpectedScores}});
    const WordList others = passed_.within(letters) - accepted_.within(letters).with_score(kExpectedScores);
    if (!others.empty())
      set = {.kind = WordSet::Kind::group, .text = "", .terms = {set, written_out(others)}};
    set.tests.insert(set.tests.begin(), tests.begin(), tests.end());
    return set;
  }

  std::optional<Candidate> candidate_of(const std::vector<Word>& words, const Letters& letters,
                                        Attempt& attempt) const {
    const Packing layout = pack_crossword(words, count_, limit_, order_.words.language(), kBriefEffort,
                                          attempt.random, attempt.meter);
    if (layout.words.size() < fewest_words(attempt.setbacks)) return std::nullopt;

    Candidate candidate =
        candidate_on(letters_of(layout.size, layout.words), layout.words, Shown::cells, order_.words);
    candidate.spec.rules = {{.set = words_to_fill_with(letters)}};
    candidate.spec.showings.push_back({Showing::Subject::order});
    hide(candidate.spec, Showing::Subject::numbers);
    if (!has_empty_grid()) candidate.clues.most = layout.words.size();
    if (order_.level == Difficulty::easy)
      candidate.clues.starters = first_cells(candidate.answer, (2 * layout.words.size() + 2) / 3);

    candidate.complete = [this, letters](Generated& puzzle) {
      for (const Word& word : words_of(order_.words.printable(accepted_.within(letters)))) {
        const auto same = [&](const UsedWord& used) { return used.word == word.text; };
        if (std::none_of(puzzle.answer.words.begin(), puzzle.answer.words.end(), same))
          puzzle.bonus_words.push_back(word.text);
      }
    };
    return candidate;
  }

  const Order& order_;
  int letters_;
  int count_;
  Size limit_;
  WordList passed_, keys_, accepted_;
};

}  // namespace

std::unique_ptr<Recipe> wheel_recipe(const Order& order) { return std::make_unique<Wheel>(order); }

}  // namespace wordcover::generate
