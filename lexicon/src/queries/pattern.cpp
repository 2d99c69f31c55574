// Words by their letters: whole, a prefix, or a pattern.
#include <algorithm>

#include "list/store.hpp"
#include "queries/symbols.hpp"
#include "text/unicode.hpp"
#include "wordcover/word_queries.hpp"

namespace wordcover {
namespace {

struct PatternPart {
  enum Kind : std::uint8_t { kOneOf, kAnyLetter, kAnyRun } kind = kOneOf;
  std::vector<Letter> letters;

  [[nodiscard]] bool takes(Letter letter) const {
    return kind == kAnyLetter || std::find(letters.begin(), letters.end(), letter) != letters.end();
  }
};

std::vector<PatternPart> read_pattern(std::string_view pattern, const WordList& words) {
  const auto bad_brackets = [&] {
    return Error("in the pattern " + lexicon::excerpt(pattern) + ", each [ needs letters and then a ]");
  };
  std::vector<PatternPart> parts;
  bool bracketed = false;
  std::string previous;
  // A hyphen is a sign only so that [a-z] is refused, and not read as [az].
  for (const std::string& symbol : lexicon::symbols(pattern, "?.*[]-", words.language(), "a pattern")) {
    if (symbol == "]") {
      if (!bracketed || previous == "[") throw bad_brackets();
      bracketed = false;
    } else if (symbol.find_first_of("?.*[-") == std::string::npos) {
      if (!bracketed) parts.emplace_back();
      if (const auto letter = words.letter(symbol)) parts.back().letters.push_back(*letter);
    } else if (bracketed) {
      throw bad_brackets();
    } else if (symbol == "[") {
      bracketed = true;
      parts.emplace_back();
    } else if (symbol != "-" && (symbol != "*" || previous != "*")) {
      parts.push_back({symbol == "*" ? PatternPart::kAnyRun : PatternPart::kAnyLetter});
    }
    previous = symbol;
  }
  if (bracketed) throw bad_brackets();
  return parts;
}

/// Only the latest run ever needs to grow, so this takes no more than parts times letters.
bool fits_pattern(std::span<const PatternPart> parts, std::span<const Letter> word) {
  std::size_t part = 0;
  std::size_t after_run = 0;
  std::size_t run_end = 0;
  for (std::size_t at = 0; at < word.size();) {
    if (part < parts.size() && parts[part].kind == PatternPart::kAnyRun) {
      after_run = ++part;
      run_end = at;
    } else if (part < parts.size() && parts[part].takes(word[at])) {
      ++part;
      ++at;
    } else if (after_run > 0) {
      part = after_run;
      at = ++run_end;
    } else {
      return false;
    }
  }
  return std::all_of(parts.begin() + part, parts.end(),
                     [](const PatternPart& rest) { return rest.kind == PatternPart::kAnyRun; });
}

}  // namespace

bool is_word(const WordList& words, std::string_view text) {
  return words.find(words.language().letters(text)).has_value();
}

bool is_prefix(const WordList& words, std::string_view text) {
  WordList::Prefix prefix = words.root();
  for (const std::string& letter : words.language().letters(text)) {
    prefix = words.extend(prefix, words.letter(letter).value_or(lexicon::Face::kUnknown));
  }
  return !prefix.empty();
}

WordList words_like(const WordList& words, std::string_view pattern) {
  const std::vector<PatternPart> parts = read_pattern(pattern, words);
  WordList::Prefix prefix = words.root();
  while (prefix.depth < parts.size() && parts[prefix.depth].letters.size() == 1) {
    prefix = words.extend(prefix, parts[prefix.depth].letters[0]);
  }
  std::vector<std::uint32_t> found;
  for (std::uint32_t word = prefix.first; word < prefix.last; ++word) {
    if (fits_pattern(parts, words.letters(word))) found.push_back(word);
  }
  return lexicon::sublist(words, found);
}

}  // namespace wordcover
