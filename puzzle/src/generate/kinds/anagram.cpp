// Words are cut into tiles. Where the tiles also make other words, a word is cut anew or exchanged.
#include <algorithm>
#include <map>

#include "generate/layout.hpp"

namespace wordcover::generate {
namespace {

class Anagram : public Recipe {
 public:
  explicit Anagram(const Order& order)
      : order_(order), count_(count_of(order.options.word_count, 5, 2, 12, "words")) {
    words_ = choice_from(order.answers(), 10U * count_);
    if (order.options.word_count == 0 && words_.size() >= 2)
      count_ = static_cast<int>(std::min<std::uint32_t>(count_, words_.size()));
    if (words_.size() < static_cast<std::uint32_t>(count_))
      throw Error(std::to_string(count_) + " words of 3 to 20 letters are needed, but there are only " +
                  std::to_string(words_.size()));
  }

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const WordList stock = attempt.theme ? choice_from(attempt.allowed(attempt.theme->words), 2U * count_)
                                         : attempt.allowed(words_);
    std::vector<Cut> cuts;
    for (const Word& word : attempt.draw(stock, count_)) cuts.push_back(cut(word, attempt.random));
    if (std::ssize(cuts) < count_) return std::nullopt;
    return candidate_of(cuts, stock);
  }

 private:
  struct Cut {
    Word word;
    std::vector<Letters> tiles;
  };

  [[nodiscard]] WordList choice_from(const WordList& all, std::uint32_t least) const {
    const WordList fitting = all.with_length(order_.by_level<Range>({5, 8}, {6, 9}, {6, 9}));
    return order_.to_find(fitting.size() >= least ? fitting : all.with_length({3, 20}), least);
  }

  /// Never one tile for a whole word, nor two for a long one: either gives it away.
  Cut cut(const Word& word, Random& random) const {
    const unsigned singles = order_.by_level(0U, 10U, 20U), triples = order_.by_level(55U, 30U, 12U);
    const int fewest = word.length() >= 6 ? 3 : 2;
    std::vector<int> sizes;
    for (int left = word.length(); left > 0; left -= sizes.back()) {
      const auto roll = static_cast<unsigned>(random.below(100));
      const int still_owed = std::max(0, fewest - 1 - static_cast<int>(sizes.size()));
      sizes.push_back(std::min(left - still_owed, roll < singles ? 1 : roll < singles + triples ? 3 : 2));
    }
    random.shuffle(sizes);
    Cut result{word, {}};
    auto letter = word.letters.begin();
    for (const int size : sizes) {
      Letters& tile = result.tiles.emplace_back();
      for (int i = 0; i < size; ++i) tile.push_back(order_.words.alphabet()[*letter++]);
    }
    return result;
  }

  [[nodiscard]] Candidate candidate_of(const std::vector<Cut>& cuts, const WordList& stock) const {
    Candidate candidate;
    std::map<Letters, std::uint32_t> counts;
    std::vector<Laid> words;
    for (const Cut& each : cuts) {
      for (const Letters& tile : each.tiles) ++counts[tile];
      words.push_back({each.word, {}});
      candidate.answer.words.push_back({.word = each.word.text});
    }
    TileBag& bag = candidate.spec.tiles.emplace();
    for (const auto& [letters, count] : counts) bag.tiles.push_back({.letters = letters, .count = count});
    candidate.spec.rules = by_length({.kind = WordRule::Kind::spell}, words);
    candidate.revise = [this, cuts, stock](const Fault& fault, Attempt& attempt) -> std::optional<Candidate> {
      std::vector<Cut> revised = cuts;
      // With no word in doubt, two words can trade tiles.
      Cut& changed =
          revised[fault.words.empty() ? attempt.random.below(cuts.size()) : attempt.random.pick(fault.words)];
      const Word other = attempt.draw(stock);
      const auto alike = [&](const Cut& each) { return look_alike(each.word, other); };
      const bool exchange = attempt.random.percent(30) && std::none_of(cuts.begin(), cuts.end(), alike);
      changed = cut(exchange ? other : changed.word, attempt.random);
      return candidate_of(revised, stock);
    };
    return candidate;
  }

  const Order& order_;
  int count_;
  WordList words_;  ///< For a puzzle without a theme.
};

}  // namespace

std::unique_ptr<Recipe> anagram_recipe(const Order& order) { return std::make_unique<Anagram>(order); }

}  // namespace wordcover::generate
