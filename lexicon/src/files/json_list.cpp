#include "files/json_list.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "files/fields.hpp"
#include "files/heading.hpp"
#include "files/summary.hpp"
#include "limits.hpp"
#include "list/builder.hpp"
#include "text/unicode.hpp"

namespace wordcover::lexicon {
namespace {

using Json = nlohmann::json;

/// Without the comment lines or Markdown's fence that may stand around it.
std::string_view json_body(std::string_view text) {
  text = trim(text);
  while (text.starts_with('#') || text.starts_with("//") || text.starts_with("```")) {
    text = trim(text.substr(line_at(text, 0).size()));
  }
  return text.ends_with("```") ? trim(text.substr(0, text.size() - 3)) : text;
}

class JsonListReader {
 public:
  explicit JsonListReader(const WordSource& source) : source_(source), builder_(source.language) {}

  WordList read(std::string_view text) {
    const std::string_view body = json_body(text);
    const std::string_view first_line = line_at(body, 0);
    if (first_line.size() < body.size() && Json::accept(first_line)) {
      for (const std::string_view line : split(body, '\n')) {
        if (!trim(line).empty()) add_entry(parse(line, text));
      }
    } else {
      add_list(parse(body, text));
    }
    WordList words = builder_.finish(source_.cancel);
    if (const Repeats repeats = builder_.repeats(); repeats.count > 0) {
      summary_.note(Remark::kRepeat, entry_of_word_[repeats.first], repeats.count);
    }
    if (const auto warning = summary_.warning(source_.name); warning && source_.warn) source_.warn(*warning);
    return words;
  }

 private:
  /// `part` lies in `text`.
  [[nodiscard]] Json parse(std::string_view part, std::string_view text) const {
    std::size_t fault = 0;
    try {
      return Json::parse(part, nullptr, true, true);
    } catch (const Json::parse_error& error) {
      fault = std::min(error.byte - 1, part.size());
    } catch (const Json::out_of_range&) {
      refuse("a number in it is too large");
    }
    const std::string_view before = text.substr(0, part.data() - text.data() + fault);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto column = std::count_if(line.begin(), line.end(), [](char c) { return !U8_IS_TRAIL(c); });
    throw Error(
        {"this file opens as JSON does, but is not valid JSON here; mend it, or give each word a line of its "
         "own",
         source_.name,
         {static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1,
          static_cast<int>(column) + 1}});
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    throw Error(
        {"this JSON is no word list: " + cause + R"(; write ["cat", "dog"] or {"cat": 60, "dog": 40})",
         source_.name});
  }

  /// The member whose name passes the test; null if there is none.
  static const Json* member(const Json& object, bool (*is_wanted)(std::string_view)) {
    for (auto one = object.begin(); one != object.end(); ++one) {
      if (is_wanted(one.key())) return &*one;
    }
    return nullptr;
  }

  void add_list(const Json& whole) {
    const Json* inner = whole.is_object() ? member(whole, names_words) : nullptr;
    const bool is_lone_entry =
        inner != nullptr && inner->is_string() && member(whole, names_scores) != nullptr;
    if (is_lone_entry) return add_entry(whole);
    if (whole.is_object() && whole.size() == 1 && whole.front().is_array()) inner = &whole.front();
    const Json& list = inner != nullptr && inner->is_structured() ? *inner : whole;
    for (auto one = list.begin(); one != list.end(); ++one) {
      if (list.is_array()) {
        add_entry(*one);
      } else if (one->is_array()) {
        refuse(excerpt(one.key()) + " holds a list, and it is unclear which list is meant");
      } else {
        add(one.key(), one->is_object() ? member(*one, names_scores) : &*one);
      }
    }
  }

  void add_entry(const Json& entry) {
    const Json* word = &entry;
    const Json* score = nullptr;
    if (entry.is_object()) {
      word = member(entry, names_words);
      score = member(entry, names_scores);
    } else if (entry.is_array() && (entry.size() == 1 || (entry.size() > 1 && entry[1].is_number()))) {
      word = &entry.front();
      if (entry.size() > 1) score = &entry[1];
    }
    if (word == nullptr || !word->is_string()) {
      refuse("entry " + std::to_string(entries_ + 1) +
             " is not a word, a word and its score, or an object with a \"word\"");
    }
    add(word->get_ref<const std::string&>(), score);
  }

  void add(const std::string& word, const Json* given) {
    throw_if_cancelled(source_.cancel);
    ++entries_;
    std::optional<Number> score = Number{kDefaultScore};
    if (given != nullptr && given->is_number()) {
      const auto value = given->get<double>();
      score = Number{static_cast<std::uint64_t>(std::round(std::clamp(value, 0.0, double{UINT32_MAX}))),
                     value < 0, value != std::round(value)};
    } else if (given != nullptr && !given->is_null()) {
      const auto number =
          given->is_string() ? read_number(given->get_ref<const std::string&>()) : std::nullopt;
      if (number && !number->unclear) score = number;
      if (!number || number->unclear) summary_.note(Remark::kNoScore, entries_);
    }
    if (score->negative) return summary_.note(Remark::kBadScore, entries_);
    if (score->rounded) summary_.note(Remark::kRounded, entries_);
    try {
      if (!builder_.add(trim(word), std::min<std::uint64_t>(score->value, UINT32_MAX))) {
        return summary_.note(Remark::kNoLetter, entries_);
      }
    } catch (const Error& error) {
      throw Error({error.diagnostic().message, source_.name});
    }
    entry_of_word_.push_back(entries_);
  }

  const WordSource& source_;
  ListBuilder builder_;
  Summary summary_{Summary::Unit::kEntry};
  int entries_ = 0;
  std::vector<int> entry_of_word_;
};

}  // namespace

bool looks_like_json(std::string_view text) {
  text = json_body(text);
  if (!text.starts_with('[') && !text.starts_with('{')) return false;
  const std::string_view rest = trim(text.substr(1));
  return !rest.empty() && std::string_view("\"'[]{}").find(rest[0]) != std::string_view::npos &&
         (rest[0] != ']' || rest.size() == 1);
}

WordList read_json_list(std::string_view text, const WordSource& source) {
  return JsonListReader(source).read(text);
}

}  // namespace wordcover::lexicon
