// One word gives the letters; it and shorter words made from them cross in a small grid.
#include <algorithm>
#include <numeric>

#include "generate/free_form.hpp"

namespace wordcover::generate {
namespace {

class Wheel : public Recipe {
 public:
  explicit Wheel(const Order& order)
      : order_(order),
        letters_(count_of(order.options.letter_count, 6, 5, 7, "letters")),
        limit_(size_of(order, {letters_ + 3, letters_ + 3}, letters_, 15)),
        words_(order.words.answers(Tier::common, {3, static_cast<std::uint32_t>(letters_)})),
        keys_(order.words.answers(
            Tier::plain, {static_cast<std::uint32_t>(letters_), static_cast<std::uint32_t>(letters_)})),
        accepted_(order.words.accepted().with_length({3, static_cast<std::uint32_t>(letters_)})) {
    if (keys_.empty())
      throw Error("there is no word of " + std::to_string(letters_) + " letters for a wheel");
    if (words_.size() < kFewestWords)
      throw Error("a wheel needs " + std::to_string(kFewestWords) + " words of 3 to " +
                  std::to_string(letters_) + " letters");
  }

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const Word key = attempt.draw(keys_);
    Letters letters;
    for (const Letter letter : key.letters) letters.push_back(order_.words.alphabet()[letter]);
    const std::vector<Word> words = words_from(key, letters, attempt.random);

    const int wanted = letters_ + order_.by_level(-1, 1, 2);
    const auto least = static_cast<std::size_t>(
        std::max<int>(kFewestWords, wanted - 1 - static_cast<int>(attempt.setbacks / 60)));
    if (words.size() < least) return std::nullopt;
    const FreeForm layout = lay_out(words, wanted, limit_, 24, attempt.random, attempt.meter);
    if (layout.words.size() < least) return std::nullopt;

    attempt.random.shuffle(letters);
    const std::string wheel = std::accumulate(letters.begin(), letters.end(), std::string());
    if (order_.words.language().letters(wheel) != letters || shows_a_word(letters)) return std::nullopt;

    Candidate candidate =
        candidate_on(board_of(layout.size, layout.words), layout.words, Shown::cells, order_.words);
    candidate.spec.rules = {{.set = accepted_set({{.kind = WordTest::Kind::within, .text = wheel},
                                                  {.kind = WordTest::Kind::length, .range = {3}}})}};
    candidate.rules =
        "Fill the grid with different words. A word uses each letter of the wheel at most once.";
    candidate.clues.most = layout.words.size() * 2 / 3;
    candidate.complete = [this, letters](Generated& puzzle) {
      for (const Word& word : words_of(order_.words.printable(accepted_.within(letters)))) {
        const auto same = [&](const UsedWord& used) { return used.word == word.text; };
        if (std::none_of(puzzle.answer.words.begin(), puzzle.answer.words.end(), same))
          puzzle.bonus_words.push_back(word.text);
      }
    };
    return candidate;
  }

 private:
  static constexpr std::uint32_t kFewestWords = 4;

  /// The key first. Of GATE and GATES only one is kept.
  std::vector<Word> words_from(const Word& key, const Letters& letters, Random& random) const {
    std::vector<Word> all = words_of(words_.within(letters)), kept{key};
    random.shuffle(all);
    for (const Word& word : all) {
      const auto same_stem = [&](const Word& other) {
        const int shared = std::min(word.length(), other.length());
        return std::abs(word.length() - other.length()) <= 1 &&
               std::equal(word.letters.begin(), word.letters.begin() + shared, other.letters.begin());
      };
      if (std::none_of(kept.begin(), kept.end(), same_stem)) kept.push_back(word);
    }
    return kept;
  }

  /// Whether a word of all the letters, or an offensive one, can be read around the wheel.
  [[nodiscard]] bool shows_a_word(Letters letters) const {
    for (int turn = 0; turn < letters_; ++turn) {
      std::rotate(letters.begin(), letters.begin() + 1, letters.end());
      std::vector<Letter> run;
      for (const std::string& letter : letters) run.push_back(letter_in(order_.words.alphabet(), letter));
      if (accepted_.find(letters) || accepted_.find(Letters(letters.rbegin(), letters.rend())) ||
          order_.words.block_list().starts(run) > 0)
        return true;
    }
    return false;
  }

  const Order& order_;
  int letters_;
  Size limit_;
  WordList words_, keys_, accepted_;
};

}  // namespace

std::unique_ptr<Recipe> wheel_recipe(const Order& order) { return std::make_unique<Wheel>(order); }

}  // namespace wordcover::generate
