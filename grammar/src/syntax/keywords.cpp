#include "syntax/keywords.hpp"

#include <algorithm>
#include <vector>

#include "wordcover/internal/unicode.hpp"

namespace wordcover::syntax {
namespace {

bool is_among(char32_t c, std::u32string_view set) { return set.find(c) != std::u32string_view::npos; }

/// Counts insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> d(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        d[i][j] = i + j;
        continue;
      }
      d[i][j] = std::min({d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + (a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        d[i][j] = std::min(d[i][j], d[i - 2][j - 2] + 1);
    }
  }
  return d.back().back();
}

}  // namespace

void require(bool holds, std::string_view message, Position position) {
  if (!holds) throw Error(std::string(message), position);
}

void check_number(std::uint32_t number, Position position) {
  if (number > kMaxNumber) throw Error("a number may be at most " + std::to_string(kMaxNumber), position);
}

void check_range(Range range, Position position) {
  check_number(range.lo, position);
  if (range.hi != Range::kAny) check_number(range.hi, position);
  require(range.lo <= range.hi, "a range runs backwards", position);
}

void check_text(std::string_view text, Position position) {
  require(text.find('\r') == std::string_view::npos, "text cannot hold a carriage return", position);
}

void check_line(std::string_view text, Position position) {
  require(text.find_first_of("\r\n") == std::string_view::npos, "this text cannot hold a line end", position);
}

void check_name(const std::string& name, bool (*allowed)(char32_t), Position position) {
  if (!consists_of(name, allowed)) throw Error(cited(name) + " cannot be a name", position);
  if (name != fold_case(name)) throw Error("the name " + cited(name) + " must be in lower case", position);
}

char32_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t size = lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  char32_t c = size == 1 ? lead : lead & (0x7FU >> size);
  std::size_t taken = 1;
  for (; taken < size && taken < text.size() && (text[taken] & 0xC0) == 0x80; ++taken)
    c = c << 6 | (text[taken] & 0x3F);
  text.remove_prefix(taken);
  return taken == size && (size > 1 || lead < 0x80) ? c : U'\uFFFD';
}

bool consists_of(std::string_view text, bool (*test)(char32_t)) {
  if (text.empty()) return false;
  while (!text.empty())
    if (!test(take_code_point(text))) return false;
  return true;
}

bool is_space(char32_t c) {
  if (c < 0x80) return c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v';
  return (c >= 0x2000 && c <= 0x200B) || is_among(c, U"\u00A0\u200E\u200F\u202F\u205F\u2060\u3000\uFEFF");
}

bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }

bool is_quote(char32_t c) { return is_among(c, U"\"“”„«»"); }

bool is_cell_letter(char32_t c) {
  if (c < 0x80) return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  const bool joiner = c == 0x200C || c == 0x200D;
  return joiner || is_word_character(c);
}

bool is_name_character(char32_t c) { return c == '_' || is_digit(c) || is_cell_letter(c); }

bool is_key_character(char32_t c) { return c == '-' || is_name_character(c); }

bool is_bare_character(char32_t c) {
  return c > ' ' && !is_space(c) && !is_quote(c) && !is_among(c, U",;={}()/");
}

std::string range_text(Range range) {
  if (range == Range{}) return "any";
  if (range.lo == range.hi) return std::to_string(range.lo);
  return (range.lo == 0 ? "" : std::to_string(range.lo)) + ".." +
         (range.hi == Range::kAny ? "" : std::to_string(range.hi));
}

std::string cited(std::string_view text) {
  std::string_view rest = text;
  for (int shown = 0; shown < 40 && !rest.empty(); ++shown) take_code_point(rest);
  return "'" + std::string(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "'" : "...'");
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> candidates) {
  if (typed.size() > 64) return {};
  const std::string folded = fold_case(typed);
  std::string_view best;
  std::size_t least = folded.size() < 2 ? 0 : folded.size() < 5 ? 2 : 3;
  for (const std::string_view candidate : candidates) {
    if (candidate.size() > folded.size() + least) continue;
    const std::size_t distance = edit_distance(folded, candidate);
    if (distance >= least) continue;
    least = distance;
    best = candidate;
  }
  return best.empty() ? "" : "; did you mean " + cited(best) + "?";
}

}  // namespace wordcover::syntax
