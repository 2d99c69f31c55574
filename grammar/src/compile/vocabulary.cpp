#include "compile/vocabulary.hpp"

#include <algorithm>

#include "meaning/sets.hpp"
#include "wordcover/internal/meaning.hpp"

namespace wordcover::compiler {

std::optional<WordId> Source::find(std::span<const Colour> colours) const {
  std::vector<Letter> letters;
  for (const Colour colour : colours) {
    if (colour == kNoColour || letter_of[colour] == kNoColour) return std::nullopt;
    letters.push_back(letter_of[colour]);
  }
  std::uint32_t word = 0;
  for (std::uint32_t end = words.size(); word < end;) {
    const std::uint32_t middle = word + (end - word) / 2;
    const auto other = words.letters(middle);
    if (std::lexicographical_compare(other.begin(), other.end(), letters.begin(), letters.end()))
      word = middle + 1;
    else
      end = middle;
  }
  if (word == words.size()) return std::nullopt;
  const auto found = words.letters(word);
  if (!std::equal(found.begin(), found.end(), letters.begin(), letters.end())) return std::nullopt;
  return first + word;
}

Vocabulary::Vocabulary(const Spec& spec, const WordSets& sets, const std::atomic<bool>* cancel)
    : language_(sets.language()),
      sources_(spec.rules.size() + spec.slot_rules.size()),
      rules_(spec.rules.size()) {
  std::vector<WordList> lists = words_of_rules(spec, sets, cancel);
  for (std::size_t rule = 0; rule < rules_; ++rule) {
    if (const std::size_t twin = meaning::first_sharing_alike(spec, rule); twin != rule) {
      source_of_rule_.push_back(source_of_rule_[twin]);
    } else if (is_sharing(spec.rules[rule])) {
      source_of_rule_.push_back(sources_.size());
      sources_.push_back({std::move(lists[rule])});
    } else {
      source_of_rule_.push_back(rule);
      sources_[rule].words = std::move(lists[rule]);
    }
  }
  for (std::size_t i = 0; i < spec.slot_rules.size(); ++i) {
    if (const auto& set = spec.slot_rules[i].set) sources_[rules_ + i].words = sets.evaluate(*set, cancel);
  }

  collect_alphabet(spec);
  for (Source& source : sources_) {
    if (source.words.size() > INT32_MAX - first_given_) {
      throw Error("the sets of the rules hold more than 2,147,483,647 words together");
    }
    source.first = first_given_;
    first_given_ += source.words.size();
    source.colour_of = colours(source.words.alphabet());
    source.letter_of.assign(alphabet_.size(), kNoColour);
    for (std::size_t letter = 0; letter < source.colour_of.size(); ++letter) {
      source.letter_of[source.colour_of[letter]] = static_cast<Letter>(letter);
    }
  }
}

void Vocabulary::collect_alphabet(const Spec& spec) {
  const auto tidy = [&] {
    std::sort(alphabet_.begin(), alphabet_.end());
    alphabet_.erase(std::unique(alphabet_.begin(), alphabet_.end()), alphabet_.end());
  };
  const auto add = [&](const Letters& letters) {
    alphabet_.insert(alphabet_.end(), letters.begin(), letters.end());
  };
  const auto add_givens = [&](const Grid& grid) {
    for (const Square& square : grid.squares) add(square.given);
  };
  for (const Source& source : sources_) {
    add(source.words.alphabet());
    tidy();
  }
  if (spec.grid) add_givens(*spec.grid);
  for (const Piece& piece : spec.pieces) add_givens(piece.shape);
  if (spec.contains) add(spec.contains->value);
  for (const ContainsRule& rule : spec.contains_in) add(rule.letters);
  tidy();
  if (alphabet_.size() >= kNoColour - 1) throw Error("the puzzle has more than 65,533 different letters");
}

Colour Vocabulary::colour(std::string_view letter) const {
  const auto at = std::lower_bound(alphabet_.begin(), alphabet_.end(), letter);
  return at != alphabet_.end() && *at == letter ? static_cast<Colour>(at - alphabet_.begin()) : kNoColour;
}

Colours Vocabulary::colours(const Letters& letters) const {
  Colours result;
  result.reserve(letters.size());
  for (const std::string& letter : letters) result.push_back(colour(letter));
  return result;
}

WordId Vocabulary::add_given(const Colours& word) {
  const auto [at, added] = given_ids_.emplace(word, size());
  if (added) given_.push_back(word);
  return at->second;
}

std::vector<WordId> Vocabulary::find(const Colours& word) const {
  std::vector<WordId> ids;
  for (const Source& source : sources_) {
    if (const auto id = source.find(word)) ids.push_back(*id);
  }
  if (const auto at = given_ids_.find(word); at != given_ids_.end()) ids.push_back(at->second);
  return ids;
}

WordId Vocabulary::identity(WordId word) const {
  const bool of_a_rule = word < (rules_ < sources_.size() ? sources_[rules_].first : first_given_);
  if (of_a_rule) return word;
  if (is_given(word)) return find(colours(word)).front();
  const Source& own = source_of(word);
  if (own.first == 0) return word;
  const Colours letters = colours(word);
  for (const Source* source = sources_.data(); source != &own; ++source)
    if (const auto id = source->words.empty() ? std::nullopt : source->find(letters)) return *id;
  return word;
}

const Source& Vocabulary::source_of(WordId word) const {
  const auto after = std::upper_bound(sources_.begin(), sources_.end(), word,
                                      [](WordId id, const Source& source) { return id < source.first; });
  return after[-1];
}

std::optional<std::size_t> Vocabulary::rule_of(WordId word) const {
  if (is_given(word)) return std::nullopt;
  const auto index = static_cast<std::size_t>(&source_of(word) - sources_.data());
  return index < rules_ ? std::optional(index) : std::nullopt;
}

std::optional<std::size_t> Vocabulary::first_rule_with(WordId word) const {
  for (std::size_t rule = 0; rule < rules_ && !is_given(word); ++rule)
    if (&of_rule(rule) == &source_of(word)) return rule;
  return std::nullopt;
}

void Vocabulary::append_colours(WordId word, Colours& out) const {
  if (is_given(word)) {
    const Colours& given = given_[word - first_given_];
    out.insert(out.end(), given.begin(), given.end());
    return;
  }
  const Source& source = source_of(word);
  for (const Letter letter : source.words.letters(word - source.first))
    out.push_back(source.colour_of[letter]);
}

Colours Vocabulary::colours(WordId word) const {
  Colours result;
  result.reserve(16);
  append_colours(word, result);
  return result;
}

std::uint32_t Vocabulary::score(WordId word) const {
  if (is_given(word)) return 0;
  const Source& source = source_of(word);
  return source.words.score(word - source.first);
}

std::string Vocabulary::text(WordId word) const {
  std::string result;
  for (const Colour colour : colours(word)) result += alphabet_[colour];
  return result;
}

std::string Vocabulary::spelling(WordId word) const {
  if (is_given(word)) return text(word);
  const Source& source = source_of(word);
  return source.words.spelling(word - source.first);
}

bool is_palindrome(std::span<const Colour> word) {
  return std::equal(word.begin(), word.begin() + word.size() / 2, word.rbegin());
}

}  // namespace wordcover::compiler
