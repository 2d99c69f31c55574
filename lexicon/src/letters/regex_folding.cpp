#include "letters/regex_folding.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "letters/splitter.hpp"
#include "text/unicode.hpp"

namespace wordcover::lexicon {
namespace {

class RegexFolder {
 public:
  RegexFolder(std::string_view regex, const Language& language)
      : rest_(regex), dotted_i_(language.rules().row.dotted_i), splitter_(language) {}

  std::string fold() {
    std::string result;
    while (!rest_.empty()) {
      if (rest_.starts_with("\\Q")) {
        result += quotation();
      } else if (const std::size_t size = syntax_size(); size > 0) {
        result += take(size);
      } else if (rest_.starts_with('[')) {
        result += set();
      } else {
        result += literal();
      }
    }
    return result;
  }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view part = rest_.substr(0, size);
    rest_.remove_prefix(part.size());
    after_letter_ = false;
    return part;
  }

  [[nodiscard]] UChar32 peek(std::size_t at = 0) const {
    return at < rest_.size() ? next_code_point(rest_, at) : 0;
  }
  [[nodiscard]] std::size_t end_of_code_point(std::size_t at = 0) const {
    if (at < rest_.size()) next_code_point(rest_, at);
    return at;
  }
  [[nodiscard]] std::size_t through(std::string_view closers, std::size_t from) const {
    return std::min(rest_.find_first_of(closers, from), rest_.size() - 1) + 1;
  }

  /// Of the escape, name or flags that come next, whose letters are no literals; 0 if none does.
  [[nodiscard]] std::size_t syntax_size() const {
    if (rest_.starts_with('\\')) {
      if (std::u32string_view(U"pPNx").find(peek(1)) != std::u32string_view::npos && peek(2) == '{')
        return through("}", 2);
      return peek(1) == 'k' ? through(">", 2) : end_of_code_point(1);
    }
    if (rest_.starts_with("[:") && rest_.substr(0, through("]", 2)).ends_with(":]")) return through("]", 2);
    if (rest_.starts_with("(?<") && u_isalpha(peek(3))) return through(">", 3);
    if (rest_.starts_with("(?#")) return through(")", 3);
    if (rest_.starts_with("(?") && (u_isalpha(peek(2)) || peek(2) == '-')) return through(":)", 2);
    return 0;
  }

  /// Its letters, joined. Empty if it has none, or if ignoring case is enough.
  std::string folded(std::string_view character) {
    if (is_ascii(character) && !(dotted_i_ && character == "i")) return {};
    std::string text;
    for (const Letter letter : splitter_.split(character).letters) text += splitter_.texts()[letter];
    const auto is_syntax = [](char c) { return c > 0 && !is_capital(c) && !is_digit(c); };
    return text == character || std::any_of(text.begin(), text.end(), is_syntax) ? std::string() : text;
  }

  /// ICU ignores case without regard to language, so as written, a Turkish i would also match I.
  [[nodiscard]] bool stays(std::string_view character) const { return !dotted_i_ || character != "i"; }

  /// One character with its marks. The written form stays an alternative, as it may be part of a joined
  /// letter.
  std::string literal() {
    std::size_t size = end_of_code_point();
    const UChar32 c = peek();
    while (u_isalpha(c) && (U_GET_GC_MASK(peek(size)) & U_GC_M_MASK) != 0) size = end_of_code_point(size);
    const bool between_letters = after_letter_ && u_isalpha(peek(size));
    const std::string character(take(size));
    after_letter_ = u_isalpha(c) != 0;
    if (const std::string letters = folded(character); !letters.empty()) {
      return stays(character) ? "(?:" + letters + '|' + character + ')' : letters;
    }
    // Only inside a word: `not matches ".*'s"` must not come to mean every word that ends in S.
    const bool dropped =
        c == ' ' || c == '-' || c == '\'' || (c >= 0x80 && splitter_.split(character).letters.empty());
    return dropped && between_letters ? "(?:" + character + ")?" : character;
  }

  std::string quotation() {
    take(2);
    std::string result;
    while (!rest_.empty() && !rest_.starts_with("\\E")) {
      const bool special = std::string_view("\\^$.|?*+()[]{}#").find(rest_[0]) != std::string_view::npos;
      result += special ? '\\' + std::string(take(1)) : literal();
    }
    take(2);
    return result;
  }

  /// Adds the letters of a set's member to `members`, or to `longer` if they are several characters.
  void add_member(UChar32 c, std::string& members, std::string& longer) {
    std::string character;
    append_code_point(character, c);
    const std::string letters = folded(character);
    std::size_t first = 0;
    if (!letters.empty()) next_code_point(letters, first);
    if (first == letters.size()) members += letters;
    if (first < letters.size()) longer += letters + '|';
  }

  /// A set in brackets, with any sets inside it.
  std::string set() {
    constexpr UChar32 kLongestRange = 1024;
    const bool negated = rest_.starts_with("[^");
    std::string members;
    std::string longer;
    int depth = 0;
    do {
      if (const std::size_t size = rest_[0] == '(' ? 0 : syntax_size(); size > 0) {
        members += take(size);
      } else if (rest_[0] == '[') {
        ++depth;
        members += take(rest_.starts_with("[^") ? 2 : 1);
        if (rest_.starts_with(']')) members += take(1);
      } else if (rest_[0] == ']') {
        --depth;
        members += take(1);
      } else {
        const std::size_t dash = end_of_code_point();
        const bool range = peek(dash) == '-' && u_isalnum(peek()) && u_isalnum(peek(dash + 1));
        const UChar32 first = peek();
        const UChar32 last = range ? peek(dash + 1) : first;
        const std::string_view written = take(range ? end_of_code_point(dash + 1) : dash);
        // The other end of a range may be an escape, and nothing must come between the two.
        const bool ends_range = members.ends_with('-');
        if (ends_range) members += written;
        for (UChar32 c = first; c <= last && last - first < kLongestRange; ++c)
          add_member(c, members, longer);
        if (!ends_range && stays(written)) members += written;
      }
    } while (depth > 0 && !rest_.empty());
    if (longer.empty() || depth > 0) return members;
    longer.pop_back();
    return negated ? "(?:(?!" + longer + ')' + members + ')' : "(?:" + longer + '|' + members + ')';
  }

  std::string_view rest_;
  bool dotted_i_;
  Splitter splitter_;
  bool after_letter_ = false;
};

}  // namespace

std::string fold_regex(std::string_view regex, const Language& language) {
  const std::string text = composed(regex);
  return RegexFolder(text, language).fold();
}

}  // namespace wordcover::lexicon
