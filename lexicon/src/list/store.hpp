// How a list lies in memory.
#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "bulk.hpp"
#include "wordcover/word_list.hpp"

namespace wordcover::lexicon {

/// Words in flat arrays, with nothing allocated for any one of them.
struct Store {
  /// Most words are written as their letters, in one case, and need no text.
  enum Spelling : std::uint32_t { kLowerCase, kUpperCase, kFirstText };

  Language language;
  std::vector<std::string> alphabet;
  Bulk<Letter> letters;
  /// Word i is letters[starts[i], starts[i + 1]).
  Bulk<std::uint32_t> starts{0};
  /// The words past the end of these two have kDefaultScore and kLowerCase.
  Bulk<std::uint32_t> scores, spellings;
  /// Spelling s starts at s - kFirstText and ends with a zero byte.
  std::string texts;
  /// Some words were dropped for having the letters of another, which in another language they may not.
  bool merged = false;

  [[nodiscard]] std::uint32_t size() const { return starts.size() - 1; }
  [[nodiscard]] std::span<const Letter> word(std::uint32_t i) const {
    return {letters.data() + starts[i], letters.data() + starts[i + 1]};
  }
  [[nodiscard]] std::uint32_t score(std::uint32_t i) const {
    return i < scores.size() ? scores[i] : kDefaultScore;
  }
  [[nodiscard]] std::uint32_t spelling(std::uint32_t i) const {
    return i < spellings.size() ? spellings[i] : kLowerCase;
  }
  [[nodiscard]] std::string_view text_of(std::uint32_t spelling) const {
    return texts.c_str() + (spelling - kFirstText);
  }

  /// Keeps the text, and returns the spelling that stands for it.
  std::uint32_t keep_text(std::string_view text);
  /// Makes a word of the letters that follow the last one. Throws Error past the limit of a list.
  void end_word(std::uint32_t score, std::uint32_t spelling);
};

inline bool comes_before(std::span<const Letter> a, std::span<const Letter> b) {
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
}

/// The words that were dropped because the store had them twice.
struct Repeats {
  std::uint32_t count = 0;
  std::uint32_t first = UINT32_MAX;  ///< The first to repeat an earlier one, by its old number.
};

/// Orders the words. Of equal ones it keeps the higher score, then the plainer spelling, then the first.
Repeats sort_words(Store& store, const std::atomic<bool>* cancel);

/// The list of all the words of a store, which are in order and different.
[[nodiscard]] WordList make_list(Store store);
/// The words with these numbers, which ascend.
[[nodiscard]] WordList sublist(const WordList& list, std::span<const std::uint32_t> words);

}  // namespace wordcover::lexicon

struct wordcover::WordList::Data {
  std::shared_ptr<const lexicon::Store> store;
  std::uint32_t size = 0;
  /// The store's number for each word, ascending; empty if they are the list's own.
  lexicon::Bulk<std::uint32_t> chosen;

  [[nodiscard]] std::uint32_t in_store(std::uint32_t word) const {
    return chosen.empty() ? word : chosen[word];
  }
};
