#include "wordcover/catalogue.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "catalogue/catalogue_file.hpp"
#include "text/unicode.hpp"
#include "wordcover/text.hpp"

namespace wordcover {
namespace {

const std::shared_ptr<const Catalogue::Messages>& english_messages() {
  static const auto kMessages = std::make_shared<const Catalogue::Messages>(
      lexicon::read_catalogue(lexicon::kEnglishCatalogue, "sentences.properties", nullptr, {}));
  return kMessages;
}

std::string plural_category(const Catalogue::Messages& messages, std::int64_t number) {
  const auto size = static_cast<std::uint64_t>(number);
  for (const auto& [category, rule] : messages.plurals)
    if (rule.holds(number < 0 ? 0 - size : size)) return category;
  return "other";
}

const Message& chosen_case(const Catalogue::Messages& messages, const MessagePart& part,
                           const Catalogue::Argument& argument) {
  const auto find = [&](const std::string& selector) {
    return std::find_if(part.cases.begin(), part.cases.end(),
                        [&](const MessagePart::Case& known) { return known.selector == selector; });
  };
  const bool counts = part.kind == MessagePart::Kind::plural && argument.number;
  auto found = find(counts ? '=' + argument.text : argument.text);
  if (found == part.cases.end() && counts) found = find(plural_category(messages, *argument.number));
  return (found == part.cases.end() ? find("other") : found)->message;
}

void append_message(const Catalogue::Messages& messages, const Message& message,
                    const std::vector<Catalogue::Argument>& arguments, std::string& text) {
  for (const MessagePart& part : message) {
    if (part.kind == MessagePart::Kind::text) {
      text += part.text;
      continue;
    }
    const auto argument =
        std::find_if(arguments.begin(), arguments.end(),
                     [&](const Catalogue::Argument& given) { return given.name == part.text; });
    if (argument == arguments.end()) throw Error("a message needs the argument {" + part.text + "}");
    if (part.kind == MessagePart::Kind::argument)
      text += argument->text;
    else
      append_message(messages, chosen_case(messages, part, *argument), arguments, text);
  }
}

std::string series(const Catalogue& catalogue, std::span<const std::string> items,
                   std::string_view last_key) {
  std::string text = items.empty() ? "" : items.front();
  for (std::size_t i = 1; i < items.size(); ++i)
    text =
        catalogue.say(i + 1 < items.size() ? "list.comma" : last_key, {{"items", text}, {"item", items[i]}});
  return text;
}

}  // namespace

Catalogue::Catalogue() : messages_(english_messages()) {}

Catalogue Catalogue::parse(std::string_view bytes, const std::string& name, const WarningSink& warn) {
  const std::string text = decode_text(std::string(bytes), name, {}, warn);
  return Catalogue(
      std::make_shared<const Messages>(lexicon::read_catalogue(text, name, english_messages().get(), warn)));
}

const std::string& Catalogue::language() const { return messages_->language; }

std::string Catalogue::say(std::string_view key, const std::vector<Argument>& arguments) const {
  for (const Messages* messages : {messages_.get(), english_messages().get()}) {
    const auto found = messages->by_key.find(key);
    if (found == messages->by_key.end()) continue;
    std::string text;
    append_message(*messages, found->second, arguments, text);
    return text;
  }
  throw Error("there is no message called " + lexicon::excerpt(key));
}

std::set<std::string> arguments_of(const Message& message) {
  std::set<std::string> names;
  for (const MessagePart& part : message) {
    if (part.kind != MessagePart::Kind::text) names.insert(part.text);
    for (const MessagePart::Case& inner : part.cases) names.merge(arguments_of(inner.message));
  }
  return names;
}

std::string all_of(const Catalogue& catalogue, std::span<const std::string> items) {
  return series(catalogue, items, "list.and");
}

std::string one_of(const Catalogue& catalogue, std::span<const std::string> items) {
  return series(catalogue, items, "list.or");
}

std::string with_capital(std::string_view text) {
  if (text.empty()) return {};
  std::size_t rest = 0;
  std::string capital;
  lexicon::append_code_point(capital, u_totitle(lexicon::next_code_point(text, rest)));
  return capital.append(text.substr(rest));
}

}  // namespace wordcover
