#pragma once

#include <doctest/doctest.h>

#include <random>
#include <string>

#include "wordcover/lexicon.hpp"

namespace wordcover::test {

/// Whether Spanish and Dutch are built in, as by default, and not English alone.
inline constexpr bool kHasUsualLanguages = WORDCOVER_HAS_USUAL_LANGUAGES == 1;

/// "cat dog=60": the spellings, with the scores that are not the default.
inline std::string listing(const WordList& words) {
  std::string text;
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    text += (word > 0 ? " " : "") + words.spelling(word);
    if (words.score(word) != kDefaultScore) text += '=' + std::to_string(words.score(word));
  }
  return text;
}

struct Loaded {
  WordList words;
  std::string warnings;  ///< A line each.
};

inline Loaded load(std::string bytes, const Language& language = Language(), std::string encoding = {}) {
  Loaded result;
  const auto warn = [&](const Diagnostic& warning) {
    result.warnings += to_string(warning, "warning") + '\n';
  };
  Lexicon lexicon({.encoding = std::move(encoding), .warn = warn});
  lexicon.add("w", std::move(bytes));
  result.words = lexicon.open("w", {}, language);
  return result;
}

/// The message with its place; empty if nothing is thrown.
template <class Work>
std::string refusal(Work work) {
  try {
    static_cast<void>(work());
  } catch (const Error& error) {
    return to_string(error.diagnostic(), "error");
  }
  return {};
}

inline std::string random_word(std::mt19937& random, std::string_view letters, unsigned longest) {
  std::string word(1 + random() % longest, ' ');
  for (char& c : word) c = letters[random() % letters.size()];
  return word;
}

}  // namespace wordcover::test

#define CHECK_HAS(text, part)                                                  \
  do {                                                                         \
    const std::string checked_text = (text);                                   \
    CHECK_MESSAGE(checked_text.find(part) != std::string::npos, checked_text); \
  } while (false)
