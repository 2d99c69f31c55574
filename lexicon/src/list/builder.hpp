// Words in any order to a list.
#pragma once

#include "letters/splitter.hpp"
#include "list/store.hpp"

namespace wordcover::lexicon {

class ListBuilder {
 public:
  explicit ListBuilder(const Language& language) : store_{language}, splitter_(language) {}

  /// Makes room for words that take this many bytes of text.
  void reserve(std::size_t bytes);
  /// False, and nothing added, if the text has no letter. Throws Error past a limit.
  bool add(std::string_view text, std::uint32_t score);
  /// Adds some of the lines at the start of the text, as long as each is up to 15 letters from A to Z in one
  /// case, with or without the separator and a whole score. Returns the bytes taken, which may be none.
  std::size_t add_plain_lines(std::string_view text, char separator);
  [[nodiscard]] std::uint32_t size() const { return store_.size(); }

  /// Leaves the builder spent.
  [[nodiscard]] WordList finish(const std::atomic<bool>* cancel = nullptr);
  [[nodiscard]] Repeats repeats() const { return repeats_; }

 private:
  void renumber_letters();
  [[nodiscard]] bool in_order() const;

  Store store_;
  Splitter splitter_;
  Repeats repeats_;
  /// The words [first, second) are known to ascend.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> ordered_runs_;
};

/// The list that the same spellings make in another language.
[[nodiscard]] WordList respell(const WordList& words, const Language& language,
                               const std::atomic<bool>* cancel);

}  // namespace wordcover::lexicon
