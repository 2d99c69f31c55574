#include "generate/vocabulary.hpp"

#include <algorithm>
#include <optional>

#include "generate/inflection.hpp"
#include "wordcover/internal/language_fit.hpp"

namespace wordcover::generate {
namespace {

constexpr std::uint32_t kCommonScore = 60;
constexpr std::uint32_t kFairScore = 50;
/// A list with fewer words at a score is taken to have no scores.
constexpr std::uint32_t kLeastTier = 2000;
/// A puzzle file spells out this many words; it names the file of a list that adds more.
constexpr std::uint32_t kMostSpelledOut = 2000;

std::uint32_t floor_of(const WordList& dictionary, std::uint32_t score) {
  return dictionary.with_score({score}).size() >= kLeastTier ? score : 0;
}

WordSet term_for(const WordList& words, const std::string& file) {
  if (words.size() > kMostSpelledOut) return {.kind = WordSet::Kind::file, .text = file};
  WordSet set{.kind = WordSet::Kind::list, .text = ""};
  for (std::uint32_t word = 0; word < words.size(); ++word) set.words.push_back({words.spelling(word)});
  return set;
}

/// The dictionary of another script would only slow every proof.
bool same_script(const WordList& own, const WordList& dictionary) {
  const std::vector<std::uint64_t> counts = letter_counts(own);
  for (std::size_t letter = 0; letter < counts.size(); ++letter)
    if (counts[letter] > 0 && letter_in(dictionary.alphabet(), own.alphabet()[letter]) != kNoLetter)
      return true;
  return false;
}

std::optional<WordList> dictionary_beside(const WordList& own, const GenerateOptions& options) {
  std::string advice = "name a larger list to accept";
  try {
    WordList dictionary = options.lexicon.dictionary(own.language());
    if (same_script(own, dictionary)) return dictionary;
    advice = "name their language, or a larger list to accept";
  } catch (const Error&) {  // The user's list is enough to go on with.
  }
  if (options.warn)
    options.warn({"there is no dictionary for these words, so puzzles are proven against " + options.words +
                  " alone; " + advice});
  return std::nullopt;
}

/// In version 1 if that is the only dictionary at hand, so that a puzzle names what it was proven against.
Language language_for(const GenerateOptions& options) {
  const Language language(options.language, options.added_letters);
  const std::optional<LanguagePack> pack = options.lexicon.pack(language);
  if (!pack) return language;
  if (pack->language().version() != language.version() && options.warn)
    options.warn({"the language pack for " + options.language +
                  " is not here, so puzzles are made from the smaller dictionary of version 1"});
  return pack->language();
}

}  // namespace

Word::Word(const WordList& list, std::uint32_t word)
    : letters(list.letters(word).begin(), list.letters(word).end()),
      text(list.text(word)),
      spelling(list.spelling(word)) {}

std::vector<Word> words_of(const WordList& list) {
  std::vector<Word> words;
  words.reserve(list.size());
  for (std::uint32_t word = 0; word < list.size(); ++word) words.emplace_back(list, word);
  return words;
}

bool look_alike(const Word& a, const Word& b) {
  const int run = std::min({4, a.length(), b.length()});
  for (auto start = a.letters.begin(); a.letters.end() - start >= run; ++start)
    if (std::search(b.letters.begin(), b.letters.end(), start, start + run) != b.letters.end()) return true;
  return false;
}

std::vector<std::uint64_t> letter_counts(const WordList& words) {
  std::vector<std::uint64_t> counts(words.alphabet().size());
  for (std::uint32_t word = 0; word < words.size(); ++word)
    for (const Letter letter : words.letters(word)) ++counts[letter];
  return counts;
}

Vocabulary::Vocabulary(const GenerateOptions& options, const std::atomic<bool>* cancel)
    : language_(language_for(options)), is_own_(!options.words.empty()) {
  const auto open = [&](const std::string& name) {
    return options.lexicon.open(name, options.folder, language_, cancel);
  };
  std::vector<WordSet> terms;
  const auto accept = [&](const WordList& words, const WordSet& term) {
    accepted_ = terms.empty() ? words : words + accepted_;
    terms.push_back(term);
  };

  if (is_own_) {
    source_ = open(options.words);
    if (source_.empty()) throw Error(options.words + " has no words");
    if (const std::string misfit = language_misfit(language_, source_.alphabet());
        !misfit.empty() && options.warn)
      options.warn({misfit});
  } else {
    source_ = options.lexicon.dictionary(language_);
  }
  if (!options.accept.empty()) {
    const WordList words = open(options.accept);
    if (!words.empty()) accept(words, term_for(words, options.accept));
  }
  if (is_own_) {
    if (options.accept.empty())
      if (const auto dictionary = dictionary_beside(source_, options)) accept(*dictionary, WordSet{});
    const WordList added = terms.empty() ? source_ : source_ - accepted_;
    accept(source_, term_for(added, options.words));
    if (added.empty()) terms.pop_back();
  } else if (options.accept.empty()) {
    accept(source_, WordSet{});
  } else {
    const Range scores{floor_of(source_, kFairScore)};
    source_ = source_.with_score(scores);
    accept(source_, {.tests = {{.kind = WordTest::Kind::score, .range = scores}}});
  }
  if (terms.size() == 1)
    accepted_set_ = terms[0];
  else
    accepted_set_ = {.kind = WordSet::Kind::group, .text = "", .terms = terms};
  if (source_.alphabet() != alphabet()) source_ = accepted_ - (accepted_ - source_);

  offensive_ = options.lexicon.offensive_words(language_);
  if (is_own_) offensive_ = offensive_ - source_;
  block_list_ = BlockList(offensive_, alphabet());
  excluded_ = options.exclude.empty() ? WordList({}, language_) : open(options.exclude);
}

WordList Vocabulary::answers(Tier tier, Range length) const {
  if (is_own_) return source_.with_length(length) - excluded_;
  const std::uint32_t floor = floor_of(source_, tier == Tier::fair ? kFairScore : kCommonScore);
  const Inflections inflections(source_);
  return source_.filter([&](std::uint32_t word) {
    const auto letters = source_.letters(word);
    return source_.score(word) >= floor && length.contains(letters.size()) &&
           !block_list_.occurs_in(letters) && (tier != Tier::plain || !inflections.is_inflected(letters));
  }) - excluded_;
}

}  // namespace wordcover::generate
