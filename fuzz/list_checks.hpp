// What must hold of every word list that loads.
#pragma once

#include <cstdlib>

#include "wordcover/lexicon.hpp"
#include "wordcover/pack.hpp"

namespace wordcover::fuzz {

inline WordList load_list(std::string bytes, const Language& language) {
  Lexicon lexicon({.allow_files = false, .warn = [](const Diagnostic&) {}});
  lexicon.add("words", std::move(bytes));
  return lexicon.open("words", {}, language);
}

inline void check_word_file(std::string bytes, const Language& language) {
  WordList words;
  try {
    words = load_list(std::move(bytes), language);
  } catch (const Error& error) {
    if (to_string(error.diagnostic(), "error").empty()) std::abort();
    return;
  }
  const WordList again = load_list(pack(words), language);
  if (again.size() != words.size()) std::abort();
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    WordList::Prefix prefix = words.root();
    for (const Letter letter : words.letters(word)) prefix = words.extend(prefix, letter);
    if (words.word_at(prefix) != word || again.text(word) != words.text(word) ||
        again.spelling(word) != words.spelling(word) || again.score(word) != words.score(word)) {
      std::abort();
    }
  }
}

}  // namespace wordcover::fuzz
