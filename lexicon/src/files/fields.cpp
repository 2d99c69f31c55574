#include "files/fields.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "text/unicode.hpp"

namespace wordcover::lexicon {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool all_digits(std::string_view text) { return std::all_of(text.begin(), text.end(), is_digit); }

/// The place of the quote that closes the one at the start, which a doubled quote does not.
std::size_t closing_quote(std::string_view text) {
  std::size_t at = text.find('"', 1);
  while (at != kNowhere && text.substr(at + 1, 1) == "\"") at = text.find('"', at + 2);
  return at;
}

std::string_view without_curly_quotes(std::string_view field) {
  constexpr std::string_view kOpen = "“";
  constexpr std::string_view kClose = "”";
  if (!field.starts_with(kOpen) || !field.ends_with(kClose)) return field;
  return trim(field.substr(kOpen.size(), field.size() - kOpen.size() - kClose.size()));
}

/// Appends the digits, and stops growing long before it could overflow.
std::uint64_t with_digits(std::uint64_t value, std::string_view text) {
  for (const char c : text) {
    if (is_digit(c) && value <= UINT32_MAX) value = 10 * value + (c - '0');
  }
  return value;
}

/// Whether the text is like ",234,567".
bool is_groups_of_three(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); at += 4) {
    if (text[at] != text[0] || text.size() - at < 4 || !all_digits(text.substr(at + 1, 3))) return false;
  }
  return true;
}

/// A number in the digits of another script, or with spaces between its thousands, as ASCII has it. Empty if
/// the text needs no change, or is no such number.
std::string with_plain_digits(std::string_view text) {
  if (is_ascii(text) && text.find(' ') == kNowhere) return {};
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    const UChar32 c = next_code_point(text, at);
    if (u_isdigit(c)) {
      plain += static_cast<char>('0' + u_charDigitValue(c));
    } else if (c == '.' || c == ',' || c == '-' || u_charType(c) == U_SPACE_SEPARATOR) {
      plain += c < 0x80 ? static_cast<char>(c) : ' ';
    } else {
      return {};
    }
  }
  const std::string_view whole = std::string_view(plain).substr(0, plain.find_first_of(".,"));
  const std::size_t gap = whole.find(' ');
  if (gap != kNowhere && (gap > 3 || !is_groups_of_three(whole.substr(gap)))) return {};
  plain.erase(std::remove(plain.begin(), plain.begin() + whole.size(), ' '), plain.begin() + whole.size());
  return plain;
}

/// `6.0E+01`, without a sign before it. The digits are moved as text, so the result is exact.
std::optional<Number> read_scientific(std::string_view mantissa, std::string_view exponent, Number number) {
  constexpr std::uint64_t kFarthest = 400;
  const bool downwards = exponent.starts_with('-');
  if (downwards || exponent.starts_with('+')) exponent.remove_prefix(1);
  const std::string_view whole = mantissa.substr(0, mantissa.find_first_of(".,"));
  const std::string_view fraction = mantissa.substr(std::min(whole.size() + 1, mantissa.size()));
  if (whole.empty() || exponent.empty() || !all_digits(whole) || !all_digits(fraction) ||
      !all_digits(exponent)) {
    return std::nullopt;
  }
  const std::string zeros(std::min(with_digits(0, exponent), kFarthest), '0');
  const std::string digits = zeros + std::string(whole).append(fraction) + zeros + '0';
  const std::size_t point = whole.size() + (downwards ? 0 : 2 * zeros.size());
  number.value = with_digits(0, std::string_view(digits).substr(0, point)) + (digits[point] >= '5' ? 1 : 0);
  number.rounded = digits.find_first_not_of('0', point) != kNowhere;
  return number;
}

}  // namespace

std::string_view line_at(std::string_view text, std::size_t at) {
  return text.substr(at, text.find('\n', at) - at);
}

std::string_view content_of(std::string_view line) {
  line = trim(line);
  if (line.starts_with('#') || line.starts_with("//") || line.find_first_not_of(";,\t \"") == kNowhere)
    return {};
  if (line.size() > 1 && line.front() == '|' && line.back() == '|')
    line = trim(line.substr(1, line.size() - 2));
  if (line.find("--") != kNowhere && line.find('|') != kNowhere && line.find_first_not_of("-:| ") == kNowhere)
    return {};
  const std::string_view unquoted = line.substr(0, line.find('"'));
  const std::size_t comment = std::min(unquoted.find(" # "), unquoted.find(" //"));
  return comment == kNowhere ? line : trim(line.substr(0, comment));
}

bool split_fields(std::string_view line, std::string_view separator, Fields& fields) {
  fields.clear();
  bool open = false;
  bool quoting = true;  // Given up at the first stray quote, so that no part of a line is searched twice.
  while (true) {
    std::size_t end = line.find(separator);
    std::string_view field = trim(line.substr(0, end));
    if (quoting && field.starts_with('"')) {
      const std::size_t start = field.data() - line.data();
      const std::size_t length = closing_quote(line.substr(start));
      open = length == kNowhere && !fields.empty();
      const std::size_t next = length == kNowhere ? kNowhere : line.find(separator, start + length);
      quoting = length != kNowhere && trim(line.substr(0, next).substr(start + length)) == "\"";
      if (quoting) field = trim(line.substr(start + 1, length - 1));
      if (quoting) end = next;
    }
    fields.push_back(without_curly_quotes(field));
    if (end == kNowhere) break;
    line.remove_prefix(end + separator.size());
  }
  while (fields.size() > 1 && fields.back().empty()) fields.pop_back();
  return open;
}

std::optional<Number> read_number(std::string_view text) {
  const std::string plain = with_plain_digits(text);
  if (!plain.empty()) text = plain;
  Number number{.negative = text.starts_with('-')};
  if (number.negative || text.starts_with('+')) text.remove_prefix(1);
  if (const std::size_t mark = text.find_first_of("eE"); mark != kNowhere) {
    return read_scientific(text.substr(0, mark), text.substr(mark + 1), number);
  }
  const std::string_view whole = text.substr(0, text.find_first_of(".,"));
  if (whole.empty() || !all_digits(whole)) return std::nullopt;
  number.value = with_digits(0, whole);
  const std::string_view rest = text.substr(whole.size());
  if (rest.empty()) return number;
  const bool grouped = whole.size() <= 3 && whole[0] != '0' && is_groups_of_three(rest);
  if (grouped && rest.size() > 4) {
    number.value = with_digits(number.value, rest);
    return number;
  }
  const std::string_view fraction = rest.substr(1);
  if (!all_digits(fraction)) return std::nullopt;
  number.unclear = grouped;
  number.decimal = !grouped;
  number.rounded = fraction.find_first_not_of('0') != kNowhere;
  if (!fraction.empty() && fraction[0] >= '5') ++number.value;
  return number;
}

bool is_missing_value(std::string_view field) {
  constexpr std::string_view kMarks[] = {"NA",   "N/A",  "n/a",  "#N/A", "NaN", "nan",
                                         "NULL", "null", "None", "\\N",  "-"};
  return std::count(std::begin(kMarks), std::end(kMarks), field) > 0;
}

std::optional<WordAndNumber> split_last_number(std::string_view text) {
  const std::size_t start = text.find_last_not_of("0123456789.,+-eE") + 1;
  const std::string_view word = trim(text.substr(0, start));
  if (word.empty() || word.size() == start || !read_number(text.substr(start))) return std::nullopt;
  return WordAndNumber{word, text.substr(start)};
}

std::optional<std::string_view> after_numbering(std::string_view line) {
  const std::size_t end = line.find_first_not_of("0123456789");
  if (end == 0 || end == kNowhere || (line[end] != '.' && line[end] != ')')) return std::nullopt;
  const std::string_view rest = trim(line.substr(end + 1));
  if (rest.empty() || is_digit(line[end + 1])) return std::nullopt;
  return rest;
}

bool is_capitalised(std::string_view text) {
  std::size_t at = 0;
  if (text.empty() || !u_isupper(next_code_point(text, at))) return false;
  while (at < text.size()) {
    if (u_islower(next_code_point(text, at))) return true;
  }
  return false;
}

std::size_t count_tokens(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    count += text[at] != ' ' && (at == 0 || text[at - 1] == ' ') ? 1 : 0;
  }
  return count;
}

}  // namespace wordcover::lexicon
