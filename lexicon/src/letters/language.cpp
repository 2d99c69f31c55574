#include "wordcover/language.hpp"

#include <algorithm>

#include "letters/characters.hpp"
#include "letters/rules.hpp"
#include "letters/splitter.hpp"
#include "text/unicode.hpp"
#include "wordcover/error.hpp"

namespace wordcover {
namespace {

using Characters = Language::Rules::Characters;

/// Lower case, with hyphens. Throws Error unless it has the form of a language tag.
std::string plain_tag(std::string_view tag) {
  std::string plain = lexicon::lower_case(tag);
  std::replace(plain.begin(), plain.end(), '_', '-');
  const auto parts = lexicon::split(plain, '-');
  const auto is_subtag = [](std::string_view part) {
    return !part.empty() && part.size() <= 8 && std::all_of(part.begin(), part.end(), [](char c) {
      return lexicon::is_small(c) || lexicon::is_digit(c);
    });
  };
  if (parts.empty() || parts[0].size() < 2 || parts[0].size() > 3 ||
      !std::all_of(parts[0].begin(), parts[0].end(), lexicon::is_small) ||
      !std::all_of(parts.begin(), parts.end(), is_subtag)) {
    throw Error(lexicon::excerpt(tag) + " is not a language tag such as en, nl or pt-BR");
  }
  return plain;
}

lexicon::LanguageRow find_row(const std::string& tag) {
  for (const lexicon::LanguageRow& row : lexicon::kLanguages) {
    if (tag.starts_with(row.tag) && (tag.size() == row.tag.size() || tag[row.tag.size()] == '-')) return row;
  }
  return {};
}

Characters code_points(std::string_view text) {
  Characters characters;
  for (std::size_t at = 0; at < text.size();) {
    lexicon::append_code_point(characters.emplace_back(), lexicon::next_code_point(text, at));
  }
  return characters;
}

}  // namespace

Language::Language(std::string_view tag, const std::vector<std::string>& added_letters) {
  auto rules = std::make_shared<Rules>();
  rules->tag = tag;
  rules->added_letters = added_letters;
  const lexicon::LanguageRow& row = rules->row = find_row(plain_tag(tag));
  rules->key = row.tag;

  for (const std::string_view replacements : {lexicon::kCommonReplacements, row.replaced}) {
    for (const std::string_view replacement : lexicon::split(replacements, ' ')) {
      const auto sides = lexicon::split(replacement, '=');
      rules->becomes[std::string(sides[0])] = code_points(sides[1]);
    }
  }
  const auto add = [&](const Characters& letter) {
    if (letter.size() == 1) rules->becomes[letter[0]] = letter;
    if (letter.size() > 1) rules->joined.push_back(letter);
  };
  for (const std::string_view letters : {row.kept, row.joined}) {
    for (const std::string_view letter : lexicon::split(letters, ' ')) add(code_points(letter));
  }
  lexicon::CharacterReader reader(row.dotted_i);
  for (const std::string& text : added_letters) {
    const Characters letter = reader.characters(text);
    if (letter.empty()) throw Error(lexicon::excerpt(text) + " cannot be a letter");
    add(letter);
    rules->key += ' ';
    for (const std::string& character : letter) rules->key += character;
  }
  std::stable_sort(rules->joined.begin(), rules->joined.end(),
                   [](const Characters& a, const Characters& b) { return a.size() > b.size(); });
  rules_ = std::move(rules);
}

std::vector<std::string> Language::letters(std::string_view text) const {
  lexicon::Splitter splitter(*this);
  std::vector<std::string> letters;
  for (const Letter letter : splitter.split(text).letters) letters.push_back(splitter.texts()[letter]);
  return letters;
}

const std::string& Language::tag() const { return rules_->tag; }
const std::vector<std::string>& Language::added_letters() const { return rules_->added_letters; }
bool Language::right_to_left() const { return rules_->row.right_to_left; }

}  // namespace wordcover
