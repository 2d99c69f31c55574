// Text to numbered letters, fast enough for millions of words.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "letters/characters.hpp"
#include "letters/rules.hpp"
#include "wordcover/word_list.hpp"

namespace wordcover::lexicon {

/// Asks Unicode about each code point once and remembers the answer; only a word with combining marks is
/// worked out whole. A to Z are the letters 0 to 25, and others are numbered as they come. For one thread.
class Splitter {
 public:
  static constexpr Letter kLatinLetters = 26;

  struct Word {
    std::span<const Letter> letters;  ///< Until the next call.
    bool is_lower = false;            ///< The text is just the lower case of the letters.
    bool is_upper = false;            ///< The text is just the letters.
  };

  explicit Splitter(const Language& language);

  /// Throws Error if the letters seen pass the limit of an alphabet.
  [[nodiscard]] Word split(std::string_view text);
  /// By number. Some may be in no word.
  [[nodiscard]] const std::vector<std::string>& texts() const { return texts_; }
  /// Whether a to z are always the letters 0 to 25, whatever stands beside them.
  [[nodiscard]] bool latin_is_plain() const { return joined_.empty() && !rules_.row.dotted_i; }

 private:
  enum Flag : std::uint8_t { kKnown = 1, kSingle = 2, kNeedsContext = 4, kLower = 8, kUpper = 16 };
  /// Its letters are `letter` if kSingle, and otherwise in `expansions_`.
  struct CodePoint {
    Letter letter = 0;
    std::uint8_t flags = 0;
  };
  struct Joined {
    std::vector<Letter> parts;
    Letter letter;
  };

  Letter number(const std::string& text);
  CodePoint look_up(UChar32 c);
  void append_folded(const std::string& character, std::vector<Letter>& out);
  void append_letters(std::string_view text, std::vector<Letter>& out);
  std::size_t split_rest(std::string_view text, std::size_t at, std::size_t count, unsigned& flags);
  std::size_t join(std::size_t count);

  const Language::Rules& rules_;
  CharacterReader reader_;
  std::vector<std::string> texts_;
  std::unordered_map<std::string, Letter> numbers_;
  std::vector<CodePoint> code_points_;
  std::unordered_map<UChar32, std::vector<Letter>> expansions_;
  std::vector<Joined> joined_;
  /// The parts of joined letters have the lowest numbers. For each: whether one starts with it, and what
  /// it becomes outside one, if not itself (`letters { dž }` keeps the mark of no other ž, and `letters { l·l
  /// }` no other dot).
  std::vector<char> starts_joined_;
  std::vector<std::optional<std::vector<Letter>>> unjoined_;
  std::vector<Letter> word_, spare_;
};

}  // namespace wordcover::lexicon
