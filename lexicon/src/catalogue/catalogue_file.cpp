#include "catalogue/catalogue_file.hpp"

#include <unicode/messagepattern.h>

#include <algorithm>
#include <array>

#include "text/unicode.hpp"

namespace wordcover::lexicon {
namespace {

constexpr std::string_view kCatalogueVersion = "1";
constexpr std::array<std::string_view, 6> kPluralCategories{"zero", "one", "two", "few", "many", "other"};
/// Keeps ICU's parser, and ours, from running out of stack.
constexpr std::ptrdiff_t kMostBraces = 200;

bool is_plural_category(std::string_view name) {
  return std::find(kPluralCategories.begin(), kPluralCategories.end(), name) != kPluralCategories.end();
}

std::string utf8(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

/// Turns the flat list of parts that ICU parses into a tree. That parser needs none of ICU's data.
class MessageReader {
 public:
  explicit MessageReader(const icu::UnicodeString& text) : pattern_(UMSGPAT_APOS_DOUBLE_OPTIONAL, status_) {
    UParseError where{};
    pattern_.parse(text, &where, status_);
    if (U_FAILURE(status_))
      throw Error("this message is malformed: check its braces, and that each plural or select has `other`");
  }

  /// From a MSG_START to just past its MSG_LIMIT. `counted` is the argument that `#` stands for.
  Message message(const std::string& counted = {}) {
    Message parts;
    for (int start = next().getLimit();; start = pattern_.getPart(at_ - 1).getLimit()) {
      const Part& part = next();
      const std::string text = utf8(pattern_.getPatternString().tempSubStringBetween(start, part.getIndex()));
      if (!text.empty()) parts.push_back({MessagePart::Kind::text, text});
      if (part.getType() == UMSGPAT_PART_TYPE_MSG_LIMIT) return parts;
      if (part.getType() == UMSGPAT_PART_TYPE_REPLACE_NUMBER)
        parts.push_back({MessagePart::Kind::argument, counted});
      if (part.getType() == UMSGPAT_PART_TYPE_ARG_START) parts.push_back(argument(part.getArgType()));
    }
  }

 private:
  using Part = icu::MessagePattern::Part;

  const Part& next() { return pattern_.getPart(at_++); }
  [[nodiscard]] std::string text_of(const Part& part) const { return utf8(pattern_.getSubstring(part)); }

  MessagePart argument(UMessagePatternArgType type) {
    const bool plural = type == UMSGPAT_ARG_TYPE_PLURAL;
    MessagePart part{plural                            ? MessagePart::Kind::plural
                     : type == UMSGPAT_ARG_TYPE_SELECT ? MessagePart::Kind::select
                                                       : MessagePart::Kind::argument,
                     text_of(next())};
    while (pattern_.getPartType(at_) != UMSGPAT_PART_TYPE_ARG_LIMIT) {
      if (part.kind == MessagePart::Kind::argument ||
          pattern_.getPartType(at_) != UMSGPAT_PART_TYPE_ARG_SELECTOR)
        throw Error("an argument is {name}, {name, plural, ...} without an offset, or {name, select, ...}");
      std::string selector = text_of(next());
      if (selector.starts_with('='))
        next();  // Its value, which the selector spells.
      else if (plural && !is_plural_category(selector))
        throw Error(excerpt(selector) +
                    " is no plural form; they are zero, one, two, few, many, other and =N");
      part.cases.push_back({std::move(selector), message(part.text)});
    }
    next();
    return part;
  }

  UErrorCode status_ = U_ZERO_ERROR;
  icu::MessagePattern pattern_;
  int at_ = 0;
};

Message read_message(std::string_view value) {
  if (std::count(value.begin(), value.end(), '{') > kMostBraces)
    throw Error("this message has too many braces");
  const icu::UnicodeString text = icu::UnicodeString::fromUTF8(value).unescape();
  if (text.isEmpty()) throw Error("this message has a malformed escape; write \\\\ for a backslash");
  return MessageReader(text).message();
}

void require_known_arguments(const Message& translation, const Message& original) {
  const std::set<std::string> known = arguments_of(original);
  for (const std::string& name : arguments_of(translation)) {
    if (known.contains(name)) continue;
    std::string cause = "this message has no argument {" + name + "}; it has";
    for (const std::string& other : known) cause += " {" + other + "}";
    throw Error(known.empty() ? cause + " none" : cause);
  }
}

/// False if the key means nothing.
bool add_property(Catalogue::Messages& messages, std::string_view key, std::string_view value,
                  const Catalogue::Messages* original) {
  constexpr std::string_view kPlural = "catalogue.plural.";
  if (key == "catalogue.version") {
    if (value != kCatalogueVersion)
      throw Error("this catalogue has version " + excerpt(value) + ", and only version 1 can be read");
  } else if (key == "catalogue.language") {
    messages.language = value;
  } else if (key.starts_with(kPlural) && is_plural_category(key.substr(kPlural.size()))) {
    if (!key.ends_with("other")) messages.plurals.emplace_back(key.substr(kPlural.size()), PluralRule(value));
  } else if (original && !original->by_key.contains(key)) {
    return false;
  } else if (!value.empty()) {  // Translators' tools leave a message empty until it is translated.
    Message message = read_message(value);
    if (original) require_known_arguments(message, original->by_key.find(key)->second);
    messages.by_key.emplace(key, std::move(message));
  }
  return true;
}

bool is_continued(std::string_view line) {
  const std::size_t backslashes = line.size() - (line.find_last_not_of('\\') + 1);
  return backslashes % 2 == 1;
}

}  // namespace

Catalogue::Messages read_catalogue(std::string_view text, const std::string& name,
                                   const Catalogue::Messages* original, const WarningSink& warn) {
  Catalogue::Messages messages;
  std::set<std::string> keys;
  const std::vector<std::string_view> lines = split(text, '\n');
  for (std::size_t i = 0; i < lines.size(); ++i) {
    std::string line(trim(lines[i]));
    if (line.empty() || line.starts_with('#') || line.starts_with('!')) continue;
    Diagnostic here{{}, name, {static_cast<int>(i + 1)}, std::string(lines[i])};
    while (is_continued(line)) {
      line.pop_back();
      if (i + 1 < lines.size()) line += trim(lines[++i]);
    }
    try {
      const std::size_t separator = line.find_first_of("=:");
      if (separator == std::string::npos)
        throw Error("expected `key = message`; a message goes on in the next line after a \\");
      const std::string key(trim(std::string_view(line).substr(0, separator)));
      if (!keys.insert(key).second) throw Error(excerpt(key) + " is given twice");
      if (add_property(messages, key, trim(std::string_view(line).substr(separator + 1)), original)) continue;
      here.message = "there is no message called " + excerpt(key) + ", so this one is never shown";
    } catch (const Error& error) {
      here.message = error.what();
      throw Error(std::move(here));
    }
    if (warn) warn(here);
  }
  if (messages.language.empty())
    throw Error(Diagnostic{"a catalogue names its language, as in `catalogue.language = es`", name});
  return messages;
}

}  // namespace wordcover::lexicon
