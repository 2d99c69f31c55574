#include "generate/setting/fill_stock.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "generate/clued_grid.hpp"
#include "generate/setting/sketch.hpp"

namespace wordcover::generate {
namespace {

/// It is the words of up to this many letters that decide whether a grid fills.
constexpr std::uint32_t kLongestFiller = 7;
constexpr std::uint32_t kEnoughFillers = 28'000;
constexpr std::uint32_t kFewestFillers = 100;
/// A dictionary's scores end at 90, so a passed word has from 102 to 112, and a form 4 less.
constexpr std::uint32_t kPassedBase = 90, kFormBase = 86, kFamiliarityPerPoint = 4;
/// One obscure word spoils a grid more than several dull ones.
constexpr std::uint32_t kBonusOfGoodWords = 150;

/// Each score becomes `base` and one for each `step` that it had.
WordList raised(const WordList& list, std::uint32_t base, std::uint32_t step) {
  std::vector<ScoredWord> words;
  words.reserve(list.size());
  for (std::uint32_t word = 0; word < list.size(); ++word)
    words.push_back({list.spelling(word), base + list.score(word) / step});
  return {words, list.language()};
}

WordList source_of(const Order& order) {
  const GenerateOptions& options = order.options;
  const Language& language = order.words.language();
  if (!options.accept.empty())
    return options.lexicon.open(options.accept, options.folder, language, order.cancel);
  WordList dictionary = options.lexicon.dictionary(language, order.cancel);
  const std::optional<LanguagePack> pack = options.lexicon.pack(language);
  if (!pack) return dictionary;
  return raised(pack->answers(), kPassedBase, kFamiliarityPerPoint) +
         raised(pack->forms(), kFormBase, kFamiliarityPerPoint) + dictionary;
}

WordList parts_of_theme(const std::vector<Word>& theme, const Language& language) {
  std::vector<ScoredWord> parts;
  for (const Word& entry : theme)
    for (const std::string& part : parts_of_phrase(entry.spelling))
      if (!language.letters(part).empty()) parts.push_back({part});
  return {parts, language};
}

std::uint32_t good_score_of(const WordList& fillers) {
  std::map<std::uint32_t, std::uint32_t, std::greater<>> words_at;
  for (std::uint32_t word = 0; word < fillers.size(); ++word) ++words_at[fillers.score(word)];
  std::uint32_t count = 0;
  for (const auto& [score, words] : words_at) {
    count += words;
    if (count >= kEnoughFillers) return score;
  }
  return 0;
}

}  // namespace

FillStock fill_stock(const Order& order, const std::vector<Word>& theme, Size size) {
  const Language& language = order.words.language();
  const Range lengths{kShortestEntry, static_cast<std::uint32_t>(std::max(size.rows, size.columns))};
  WordList words =
      order.words.printable(source_of(order).with_length(lengths)) - parts_of_theme(theme, language);
  const WordList fillers = words.with_length({0, kLongestFiller});
  if (fillers.size() < kFewestFillers)
    throw Error("it takes thousands of words to fill a grid, and " +
                (order.options.accept.empty() ? "the dictionary" : order.options.accept) + " has only " +
                std::to_string(fillers.size()) + " of " + std::to_string(kShortestEntry) + " to " +
                std::to_string(std::min(kLongestFiller, lengths.hi)) + " letters");

  const std::uint32_t good_score = good_score_of(fillers);
  // Only words of one length compete for a slot, so the longer ones can stay as they are.
  if (order.options.accept.empty() && good_score > 0)
    words = raised(fillers.with_score({good_score}), kBonusOfGoodWords, 1) + words;
  std::vector<std::uint32_t> best_scores(lengths.hi + 1);
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    std::uint32_t& best = best_scores[words.letters(word).size()];
    best = std::max(best, words.score(word));
  }
  std::vector<ScoredWord> entries;
  entries.reserve(theme.size());
  for (const Word& entry : theme) entries.push_back({entry.spelling, good_score});
  return {entries.empty() ? words : WordList(entries, language) + words, good_score, std::move(best_scores)};
}

}  // namespace wordcover::generate
