#include "crossword/html_text.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "crossword/sheet.hpp"
#include "wordcover/text.hpp"

namespace wordcover::crossword {
namespace {

constexpr std::size_t kLongestMarkup = 12;

/// Anything else between angle brackets is a setter's own text.
bool is_formatting_tag(std::string_view name) {
  constexpr std::string_view kTags[] = {"B",   "I",     "S",   "U",   "EM", "STRONG",
                                        "BIG", "SMALL", "SUP", "SUB", "P"};
  return std::find(std::begin(kTags), std::end(kTags), name) != std::end(kTags);
}

std::optional<std::string> entity_text(std::string_view name) {
  constexpr std::pair<std::string_view, std::string_view> kEntities[] = {
      {"amp", "&"},   {"lt", "<"},    {"gt", ">"},     {"quot", "\""},    {"apos", "'"},
      {"copy", "©"},  {"ndash", "–"}, {"mdash", "—"},  {"lsquo", "‘"},    {"rsquo", "’"},
      {"ldquo", "“"}, {"rdquo", "”"}, {"hellip", "…"}, {"nbsp", "\u00A0"}};
  for (const auto& [known, text] : kEntities)
    if (name == known) return std::string(text);
  if (!name.starts_with('#')) return std::nullopt;
  const bool hex = name.starts_with("#x") || name.starts_with("#X");
  name.remove_prefix(hex ? 2 : 1);
  std::uint32_t code = 0;
  const char* const last = name.data() + name.size();
  if (std::from_chars(name.data(), last, code, hex ? 16 : 10).ptr != last || code == 0 || code > 0x10FFFF ||
      (code >= 0xD800 && code <= 0xDFFF))
    return std::nullopt;
  std::string utf32;
  for (int shift = 0; shift < 32; shift += 8) utf32 += static_cast<char>(code >> shift & 0xFF);
  return decode_text(utf32, {}, "utf-32le");
}

/// Reads the tag or entity that `html` starts with and returns its length, or 0 if there is none.
std::size_t read_markup(std::string_view html, PlainText& plain) {
  const bool tag = html[0] == '<';
  const std::size_t end = html.substr(0, kLongestMarkup).find(tag ? '>' : ';');
  if (end == std::string_view::npos) return 0;
  std::string name(html.substr(1, end - 1));
  if (!tag) {
    const std::optional<std::string> text = entity_text(name);
    plain.text += text.value_or("");
    plain.whole &= text.has_value();
    return text ? end + 1 : 0;
  }
  std::erase(name, '/');
  name = ascii_upper(name.substr(0, name.find_last_not_of(' ') + 1));
  if (name == "BR") {
    plain.text += '\n';
    return end + 1;
  }
  if (!is_formatting_tag(name)) return 0;
  plain.whole = false;
  return end + 1;
}

}  // namespace

PlainText from_html(std::string_view html) {
  PlainText plain;
  while (!html.empty()) {
    const std::size_t markup = html[0] == '<' || html[0] == '&' ? read_markup(html, plain) : 0;
    if (markup == 0 && !html.starts_with("\r\n")) plain.text += html[0] == '\r' ? '\n' : html[0];
    html.remove_prefix(std::max<std::size_t>(markup, 1));
  }
  return plain;
}

std::string to_html(std::string_view text) {
  std::string html;
  for (const char c : text)
    html += c == '&'    ? "&amp;"
            : c == '<'  ? "&lt;"
            : c == '>'  ? "&gt;"
            : c == '\n' ? "<br>"
                        : std::string(1, c);
  return html;
}

}  // namespace wordcover::crossword
