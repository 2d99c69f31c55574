#include "generate/word_pool.hpp"

#include <algorithm>
#include <optional>

#include "deduce/familiarity.hpp"
#include "wordcover/internal/language_fit.hpp"

namespace wordcover::generate {
namespace {

/// In a dictionary: the words that stand in for a passed list, and those that are accepted beside the user's.
constexpr std::uint32_t kCommonScore = 60, kFairScore = 50;
/// A list with fewer words at a score is taken to have no scores.
constexpr std::uint32_t kLeastTier = 2000;
/// A puzzle file spells out this many words; it names the file of a list that adds more.
constexpr std::uint32_t kMostSpelledOut = 2000;
/// In a pack's block list.
constexpr Range kStemScores{0, 1};

std::uint32_t floor_of(const WordList& dictionary, std::uint32_t score) {
  return dictionary.with_score({score}).size() >= kLeastTier ? score : 0;
}

WordSet term_for(const WordList& words, const std::string& file) {
  if (words.size() > kMostSpelledOut) return {.kind = WordSet::Kind::file, .text = file};
  return written_out(words);
}

WordList list_of(const std::vector<CluedWord>& entries, const Language& language) {
  std::vector<ScoredWord> words;
  for (const CluedWord& entry : entries) {
    if (language.letters(entry.word).empty()) throw Error("the word \"" + entry.word + "\" has no letters");
    words.push_back({entry.word, kDefaultScore});
  }
  return WordList(words, language);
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
  Language language(options.language, options.added_letters);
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

bool are_nested(const Word& a, const Word& b) {
  const auto& outer = a.length() < b.length() ? b.letters : a.letters;
  const auto& inner = a.length() < b.length() ? a.letters : b.letters;
  return std::search(outer.begin(), outer.end(), inner.begin(), inner.end()) != outer.end() ||
         std::search(outer.begin(), outer.end(), inner.rbegin(), inner.rend()) != outer.end();
}

bool look_alike(const Word& a, const Word& b) {
  constexpr int kRun = 4;
  for (auto start = a.letters.begin(); a.letters.end() - start >= kRun; ++start)
    if (std::search(b.letters.begin(), b.letters.end(), start, start + kRun) != b.letters.end()) return true;
  return are_nested(a, b);
}

std::vector<std::uint64_t> letter_counts(const WordList& words) {
  std::vector<std::uint64_t> counts(words.alphabet().size());
  for (std::uint32_t word = 0; word < words.size(); ++word)
    for (const Letter letter : words.letters(word)) ++counts[letter];
  return counts;
}

WordSet written_out(const WordList& words) {
  WordSet set{.kind = WordSet::Kind::list, .text = ""};
  for (std::uint32_t word = 0; word < words.size(); ++word) set.words.push_back({words.spelling(word)});
  return set;
}

WordPool::WordPool(const GenerateOptions& options, const std::atomic<bool>* cancel)
    : language_(language_for(options)),
      pack_(options.lexicon.pack(language_)),
      is_own_(!options.words.empty() || !options.entries.empty()) {
  const auto open = [&](const std::string& name) {
    return options.lexicon.open(name, options.folder, language_, cancel);
  };
  const WordList source = !options.entries.empty() ? list_of(options.entries, language_)
                          : is_own_                ? open(options.words)
                                                   : options.lexicon.dictionary(language_, cancel);
  if (is_own_) {
    if (source.empty()) throw Error(options.words + " has no words");
    const std::string misfit = language_misfit(language_, source.alphabet());
    if (!misfit.empty() && options.warn) options.warn({misfit});
  }
  choose_accepted(source, options, cancel);
  alphabet_bearer_ = accepted_.filter([](std::uint32_t word) { return word == 0; });

  const WordList none({}, language_);
  const WordList excluded = options.exclude.empty() ? none : open(options.exclude);
  const WordList blocked = (pack_ ? pack_->blocked() : none) - (is_own_ ? source : none);
  unprintable_ = blocked.with_score(kStemScores, true) + excluded;
  banned_ = BlockList(unprintable_, alphabet());
  stems_ = BlockList(blocked.with_score(kStemScores), alphabet());

  is_passed_ = !is_own_ && pack_ && !pack_->answers().empty();
  if (is_own_)
    answers_ = in_alphabet(source) - excluded;
  else
    answers_ = usable(is_passed_ ? pack_->answers() : source.with_score({floor_of(source, kCommonScore)}));
  forms_ = is_passed_ ? usable(pack_->forms()) : none;
}

void WordPool::choose_accepted(const WordList& source, const GenerateOptions& options,
                               const std::atomic<bool>* cancel) {
  std::vector<WordSet> terms;
  const auto accept = [&](const WordList& words, const WordSet& term) {
    accepted_ = terms.empty() ? words : words + accepted_;
    terms.push_back(term);
  };
  if (!options.accept.empty()) {
    const WordList words = options.lexicon.open(options.accept, options.folder, language_, cancel);
    if (!words.empty()) accept(words, term_for(words, options.accept));
  }
  if (is_own_) {
    if (options.accept.empty())
      if (const auto dictionary = dictionary_beside(source, options)) accept(*dictionary, WordSet{});
    const WordList added = terms.empty() ? source : source - accepted_;
    if (!added.empty())
      accept(source, options.entries.empty() ? term_for(added, options.words) : written_out(added));
  } else if (options.accept.empty()) {
    accept(source, WordSet{});
  } else {
    const Range scores{floor_of(source, kFairScore)};
    accept(source.with_score(scores), {.tests = {{.kind = WordTest::Kind::score, .range = scores}}});
  }
  accepted_set_ =
      terms.size() == 1 ? terms[0] : WordSet{.kind = WordSet::Kind::group, .text = "", .terms = terms};
}

// A union has the letters of both lists, and a part of a list keeps them all.
WordList WordPool::in_alphabet(const WordList& words) const {
  if (words.alphabet() == alphabet()) return words;
  if (!std::includes(alphabet().begin(), alphabet().end(), words.alphabet().begin(), words.alphabet().end()))
    return accepted_ - (accepted_ - words);
  return (words + alphabet_bearer_) - (alphabet_bearer_ - words);
}

WordList WordPool::usable(const WordList& words) const {
  const WordList known = in_alphabet(words - (words - accepted_));
  return known.filter([&](std::uint32_t word) { return !banned_.occurs_in(known.letters(word)); });
}

std::vector<Theme> WordPool::themes(std::string_view name) const {
  std::vector<Theme> themes = pack_ ? pack_->themes() : std::vector<Theme>();
  std::erase_if(themes, [&](const Theme& theme) { return !name.empty() && theme.name != name; });
  if (themes.empty()) return themes;
  const deduce::Familiarity familiarity(*pack_);
  for (Theme& theme : themes) {
    std::vector<ScoredWord> words;
    for (const Word& word : words_of(theme.words))
      words.push_back({word.spelling, familiarity.of(word.text)});
    theme.words = usable(WordList(words, language_));
  }
  return themes;
}

}  // namespace wordcover::generate
