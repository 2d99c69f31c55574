#include "wordcover/internal/word_sets.hpp"

#include "syntax/keywords.hpp"

namespace wordcover {
namespace {

/// Runs `make`, and gives the position to any error that does not point into a file of its own.
template <class Make>
WordList made_at(Position position, const std::atomic<bool>* cancel, const Make& make) {
  if (cancel != nullptr && cancel->load(std::memory_order_relaxed)) throw Cancelled();
  try {
    return make();
  } catch (const Error& error) {
    const Diagnostic& cause = error.diagnostic();
    if (cause.position.line > 0) throw;
    const bool names_file = cause.message.find(cause.file) != std::string::npos;
    throw Error(names_file ? cause.message : cause.file + ": " + cause.message, position);
  }
}

WordList passing(const WordList& words, const WordTest& test, const std::atomic<bool>* cancel) {
  switch (test.kind) {
    case WordTest::Kind::length:
      return words.with_length(test.range, test.negated);
    case WordTest::Kind::score:
      return words.with_score(test.range, test.negated);
    case WordTest::Kind::matches:
      return words.matching(test.text, test.negated, cancel);
    case WordTest::Kind::within:
      break;
  }
  return words.within(words.language().letters(test.text), 0, test.negated);
}

}  // namespace

WordSets::WordSets(const Spec& spec, Lexicon lexicon, std::filesystem::path folder,
                   const std::atomic<bool>* cancel)
    : lexicon_(std::move(lexicon)), folder_(std::move(folder)), language_(language_of(spec)) {
  for (const NamedSet& named : spec.sets) named_.emplace(named.name, evaluate(named.set, cancel));
}

WordList WordSets::evaluate(const WordSet& set, const std::atomic<bool>* cancel) const {
  return apply(made_at(set.position, cancel, [&] { return unfiltered(set, cancel); }), set.tests, cancel);
}

WordList WordSets::apply(WordList words, std::span<const WordTest> tests,
                         const std::atomic<bool>* cancel) const {
  // Regular expressions go last, when the cheap tests have left them fewer words.
  for (const bool costly : {false, true})
    for (const WordTest& test : tests)
      if (costly == (test.kind == WordTest::Kind::matches))
        words = made_at(test.position, cancel, [&] { return passing(words, test, cancel); });
  return words;
}

WordList WordSets::unfiltered(const WordSet& set, const std::atomic<bool>* cancel) const {
  switch (set.kind) {
    case WordSet::Kind::name:
      if (const auto named = named_.find(set.text); named != named_.end()) return named->second;
      if (set.text == "dictionary") return lexicon_.dictionary(language_, cancel);
      throw Error("there is no word set named " + syntax::cited(set.text));
    case WordSet::Kind::file:
      return lexicon_.open(set.text, folder_, language_, cancel);
    case WordSet::Kind::list: {
      std::vector<ScoredWord> words;
      words.reserve(set.words.size());
      for (const ListedWord& word : set.words) words.push_back({word.text, word.score});
      return {words, language_};
    }
    case WordSet::Kind::group:
      break;
  }
  if (set.terms.empty()) throw Error("a group of word sets is empty");
  WordList words = evaluate(set.terms[0], cancel);
  for (const WordSet& term : std::span(set.terms).subspan(1))
    words = term.subtracted ? words - evaluate(term, cancel) : words + evaluate(term, cancel);
  return words;
}

}  // namespace wordcover
