#include "crossword/html_text.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "crossword/form.hpp"
#include "wordcover/internal/printable.hpp"
#include "wordcover/text.hpp"

namespace wordcover::crossword {
namespace {

constexpr std::size_t kLongestEntity = 34;
constexpr std::size_t kMostOpenElements = 64;
constexpr std::string_view kEntities =
#include "crossword/html_entities.inc"
    ;

std::optional<std::string> entity_text(std::string_view name) {
  bool hex = true;
  if (name.starts_with('#')) {
    hex = name.starts_with("#x") || name.starts_with("#X");
    name.remove_prefix(hex ? 2 : 1);
  } else {
    const std::size_t found = kEntities.find(' ' + std::string(name) + '=');
    if (found == std::string_view::npos || name.find(' ') != std::string_view::npos) return std::nullopt;
    name = kEntities.substr(found + name.size() + 2);
    name = name.substr(0, name.find(' '));
  }
  std::uint32_t code = 0;
  const char* const last = name.data() + name.size();
  if (std::from_chars(name.data(), last, code, hex ? 16 : 10).ptr != last || code == 0 || code > 0x10FFFF ||
      (code >= 0xD800 && code <= 0xDFFF))
    return std::nullopt;
  // HTML reads these as Windows does: &#146; is an apostrophe.
  if (code >= 0x80 && code <= 0x9F)
    return decode_text(std::string(1, static_cast<char>(code)), {}, "windows-1252");
  std::string utf32;
  for (int shift = 0; shift < 32; shift += 8) utf32 += static_cast<char>(code >> shift & 0xFF);
  return decode_text(utf32, {}, "utf-32le");
}

/// Each plain character, followed by its small form and a space.
struct SmallForms {
  std::string_view pairs;
  std::string_view otherwise;
};
constexpr SmallForms kRaised{
    " 0⁰ 1¹ 2² 3³ 4⁴ 5⁵ 6⁶ 7⁷ 8⁸ 9⁹ +⁺ -⁻ =⁼ (⁽ )⁾ aᵃ bᵇ cᶜ dᵈ eᵉ fᶠ gᵍ hʰ iⁱ jʲ kᵏ lˡ mᵐ nⁿ oᵒ pᵖ rʳ sˢ tᵗ "
    "uᵘ vᵛ wʷ xˣ yʸ zᶻ Aᴬ Bᴮ Dᴰ Eᴱ Gᴳ Hᴴ Iᴵ Jᴶ Kᴷ Lᴸ Mᴹ Nᴺ Oᴼ Pᴾ Rᴿ Tᵀ Uᵁ Wᵂ ",
    "^"};
constexpr SmallForms kLowered{
    " 0₀ 1₁ 2₂ 3₃ 4₄ 5₅ 6₆ 7₇ 8₈ 9₉ +₊ -₋ =₌ (₍ )₎ aₐ eₑ hₕ iᵢ kₖ lₗ mₘ nₙ oₒ pₚ rᵣ sₛ tₜ uᵤ vᵥ xₓ ", "_"};

/// "³", or "^(q)" where Unicode has no such form.
std::string in_small(const std::string& text, const SmallForms& forms) {
  if (text == "®" || text == "™") return text;
  std::string small;
  for (const char c : text) {
    const std::size_t found = forms.pairs.find(std::string{' ', c});
    if (found == std::string_view::npos) return std::string(forms.otherwise) + '(' + text + ')';
    small += forms.pairs.substr(found + 2, forms.pairs.find(' ', found + 2) - found - 2);
  }
  return small;
}

bool is_among(const std::string& name, std::string_view names) {
  return names.find(' ' + name + ' ') != std::string_view::npos;
}

// Anything else between angle brackets is a setter's own text.
constexpr std::string_view kBlockElements = " P DIV LI UL OL BLOCKQUOTE CENTER PRE H1 H2 H3 H4 H5 H6 HR ";
constexpr std::string_view kInlineElements =
    " A ABBR B BDI BIG CITE CODE DEL DFN EM FONT I IMG INS MARK Q S SMALL SPAN STRIKE STRONG SUB SUP TT U "
    "VAR ";

RichText::Emphasis emphasis_of(const std::string& name, const std::string& attributes) {
  const bool styled = attributes.find("STYLE") != std::string::npos;
  const auto has = [&](std::string_view names, const char* css) {
    return is_among(name, names) || (styled && attributes.find(css) != std::string::npos);
  };
  return (has(" I EM CITE DFN VAR ", "ITALIC") ? RichText::kItalic : 0) |
         (has(" B STRONG H1 H2 H3 H4 H5 H6 ", "BOLD") ? RichText::kBold : 0) |
         (has(" U INS ", "UNDERLINE") ? RichText::kUnderlined : 0) |
         (has(" S STRIKE DEL ", "LINE-THROUGH") ? RichText::kStruck : 0);
}

class HtmlReader {
 public:
  explicit HtmlReader(bool small_forms) : small_forms_(small_forms) {}

  HtmlText read(std::string_view html) && {
    while (!html.empty()) {
      const std::size_t markup = html[0] == '<' ? read_tag(html) : html[0] == '&' ? read_entity(html) : 0;
      if (markup == 0 && !html.starts_with("\r\n")) pending_ += html[0] == '\r' ? '\n' : html[0];
      html.remove_prefix(std::max<std::size_t>(markup, 1));
    }
    flush();
    return std::move(result_);
  }

 private:
  struct Element {
    std::string name;
    RichText::Emphasis emphasis = 0;
  };

  /// These two return the length of the markup that `html` starts with, or 0 if there is none.
  std::size_t read_entity(std::string_view html) {
    const std::size_t end = html.substr(0, kLongestEntity).find_first_of("; ");
    if (end == std::string_view::npos || html[end] != ';') return 0;
    const std::optional<std::string> text = entity_text(html.substr(1, end - 1));
    pending_ += text.value_or("");
    result_.whole &= text.has_value();
    return text ? end + 1 : 0;
  }

  std::size_t read_tag(std::string_view html) {
    const std::size_t end = html.find_first_of("<>", 1);
    if (end == std::string_view::npos || html[end] != '>') return 0;
    const bool closes = html[1] == '/';
    const std::string tag = ascii_upper(std::string(html.substr(1 + closes, end - 1 - closes)));
    const std::string name = tag.substr(0, tag.find_first_of(" \t\r\n/"));
    // "a<b and c>d" has no attribute.
    const bool is_prose =
        tag.find_first_not_of(" /", name.size()) != std::string::npos && tag.find('=') == std::string::npos;
    const bool block = is_among(name, kBlockElements);
    if (name == "BR") {
      pending_ += '\n';
      return end + 1;
    }
    if (!tag.starts_with("!--") && (is_prose || (!block && !is_among(name, kInlineElements)))) return 0;
    flush();
    result_.whole = false;
    starts_line_ |= block;
    if (closes) {
      const auto opened = std::find_if(open_.rbegin(), open_.rend(),
                                       [&](const Element& element) { return element.name == name; });
      if (opened != open_.rend()) open_.erase(std::next(opened).base());
    } else if (name == "IMG") {
      pending_ = picture_text(html.substr(0, end));
    } else if (!tag.ends_with('/') && open_.size() < kMostOpenElements) {
      open_.push_back({name, emphasis_of(name, tag)});
    }
    return end + 1;
  }

  static std::string picture_text(std::string_view tag) {
    const std::size_t alt = ascii_upper(std::string(tag)).find("ALT=");
    if (alt == std::string::npos || alt + 5 >= tag.size()) return "[…]";
    const std::string_view value = tag.substr(alt + 5);
    return '[' + from_html(value.substr(0, value.find(tag[alt + 4]))).text.plain() + ']';
  }

  void flush() {
    std::string text = printable(std::exchange(pending_, {}));
    if (text.empty() || (starts_line_ && trim_blanks(text).empty())) return;
    RichText::Emphasis emphasis = 0;
    const SmallForms* forms = nullptr;
    for (const Element& element : open_) {
      emphasis |= element.emphasis;
      if (element.name == "SUP") forms = &kRaised;
      if (element.name == "SUB") forms = &kLowered;
    }
    if (forms != nullptr && small_forms_) text = in_small(text, *forms);
    const std::string& so_far = result_.text.plain();
    if (std::exchange(starts_line_, false) && !so_far.empty() && !so_far.ends_with('\n'))
      result_.text.append("\n");
    result_.text.append(text, emphasis);
  }

  bool small_forms_;
  std::vector<Element> open_;
  std::string pending_;  ///< The text since the last tag.
  bool starts_line_ = false;
  HtmlText result_;
};

}  // namespace

HtmlText from_html(std::string_view html) { return HtmlReader(true).read(html); }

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

bool is_reading_of(std::string_view html, const std::string& text) {
  // The first release left most markup as it was typed, and had no superscripts or paragraphs.
  const auto flat = [](std::string_view markup) {
    std::string plain = HtmlReader(false).read(markup).text.plain();
    std::erase(plain, '\n');
    return plain;
  };
  return from_html(html).text.plain() == text || flat(html) == flat(text);
}

}  // namespace wordcover::crossword
