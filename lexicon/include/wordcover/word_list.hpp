// Scored sets of words, and their algebra.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/language.hpp"

namespace wordcover {

/// An index into one list's alphabet.
using Letter = std::uint16_t;
inline constexpr std::uint32_t kDefaultScore = 50;

/// Both ends included.
struct Range {
  static constexpr std::uint32_t kAny = UINT32_MAX;
  std::uint32_t lo = 0;
  std::uint32_t hi = kAny;
  [[nodiscard]] bool contains(std::uint64_t n) const { return lo <= n && (hi == kAny || n <= hi); }
  friend bool operator==(Range, Range) = default;
};

struct ScoredWord {
  std::string text;
  std::uint32_t score = kDefaultScore;
};

/// Different words, numbered from 0 in the order of their letters, so that the words with one prefix are
/// neighbours. Immutable, cheap to copy and safe to share between threads; a filtered list shares the
/// letters of its source.
class WordList {
 public:
  WordList();
  /// A word given twice keeps its higher score. Throws Error for a word without a letter, or past a limit.
  WordList(std::span<const ScoredWord> words, const Language& language);

  [[nodiscard]] std::uint32_t size() const;
  [[nodiscard]] bool empty() const { return size() == 0; }
  [[nodiscard]] const Language& language() const;
  /// The text of each Letter, ascending by bytes. It may hold letters that no word uses.
  [[nodiscard]] const std::vector<std::string>& alphabet() const;
  /// The place of a letter in the alphabet.
  [[nodiscard]] std::optional<Letter> letter(std::string_view text) const;

  [[nodiscard]] std::span<const Letter> letters(std::uint32_t word) const;
  [[nodiscard]] std::uint32_t score(std::uint32_t word) const;
  /// The letters joined.
  [[nodiscard]] std::string text(std::uint32_t word) const;
  /// As its source wrote it.
  [[nodiscard]] std::string spelling(std::uint32_t word) const;

  /// The word with these letters, each as Language::letters gives it.
  [[nodiscard]] std::optional<std::uint32_t> find(std::span<const std::string> letters) const;

  /// The words [first, last) that share a prefix of `depth` letters: a node of the list's trie.
  struct Prefix {
    std::uint32_t first = 0, last = 0, depth = 0;
    [[nodiscard]] bool empty() const { return first == last; }
  };
  [[nodiscard]] Prefix root() const { return {0, size(), 0}; }
  [[nodiscard]] Prefix extend(Prefix prefix, Letter letter) const;
  /// The word that is exactly this prefix.
  [[nodiscard]] std::optional<std::uint32_t> word_at(Prefix prefix) const;

  /// The words whose number passes the test.
  [[nodiscard]] WordList filter(const std::function<bool(std::uint32_t)>& keep) const;
  [[nodiscard]] WordList with_length(Range range, bool negate = false) const;
  [[nodiscard]] WordList with_score(Range range, bool negate = false) const;
  /// Perl syntax, on the whole of `text`, ignoring case. Throws Error for a bad or runaway expression.
  [[nodiscard]] WordList matching(std::string_view regex, bool negate = false,
                                  const std::atomic<bool>* cancel = nullptr) const;
  /// The words that can be made from these letters, with `blanks` more of any kind.
  [[nodiscard]] WordList within(std::span<const std::string> letters, std::uint32_t blanks = 0,
                                bool negate = false) const;
  /// A word in both keeps its score and spelling from `a`.
  friend WordList operator+(const WordList& a, const WordList& b);
  friend WordList operator-(const WordList& a, const WordList& b);

  struct Data;  ///< Private to the library, like the two members that use it.
  explicit WordList(Data data);
  [[nodiscard]] const Data& data() const { return *data_; }

 private:
  std::shared_ptr<const Data> data_;
};

}  // namespace wordcover
