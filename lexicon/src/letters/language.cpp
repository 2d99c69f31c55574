#include "wordcover/language.hpp"

#include <algorithm>

#include "letters/rules.hpp"
#include "letters/splitter.hpp"
#include "text/unicode.hpp"
#include "wordcover/error.hpp"
#include "wordcover/internal/phrases.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover {
namespace {

using Characters = Language::Rules::Characters;

constexpr std::uint32_t kCurrentVersion = 2;

/// Codes that were replaced, and that some systems still send.
constexpr std::pair<std::string_view, std::string_view> kFormerCodes[] = {
    {"in", "id"}, {"iw", "he"}, {"ji", "yi"}, {"mo", "ro"}, {"sh", "bs"}, {"tl", "fil"}};

/// Throws Error unless it has the form of a language tag.
void read_tag(Language::Rules& rules) {
  std::string plain = lexicon::lower_case(rules.tag);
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
    throw Error(lexicon::excerpt(rules.tag) + " is not a language tag such as en, nl or pt-BR");
  }
  auto part = parts.begin();
  rules.language = *part++;
  if (part != parts.end() && part->size() == 4 && lexicon::is_small(part->front())) rules.script = *part++;
  if (part != parts.end() && part->size() == 2) rules.region = *part;
  for (const auto& [former, current] : kFormerCodes) {
    if (rules.language == former && rules.version > 1) rules.language = current;
  }
}

Characters code_points(std::string_view text) {
  Characters characters;
  for (std::size_t at = 0; at < text.size();) {
    lexicon::append_code_point(characters.emplace_back(), lexicon::next_code_point(text, at));
  }
  return characters;
}

void rank_letters(Language::Rules& rules) {
  for (const lexicon::Alphabet& alphabet : lexicon::alphabets_of(rules.language)) {
    for (const std::string_view letter : lexicon::split(alphabet.letters, ' ')) {
      const bool digraph = letter.starts_with('{');
      rules.ranks.emplace(digraph ? letter.substr(1, letter.size() - 2) : letter, rules.ranks.size());
    }
  }
}

/// The row and the kept letters. A language with several scripts keeps the letters of each.
void choose_letters(Language::Rules& rules) {
  auto alphabets = lexicon::alphabets_of(rules.language);
  if (rules.script.empty() && !alphabets.empty()) rules.script = lexicon::lower_case(alphabets[0].script);
  if (rules.version == 1) {
    if (lexicon::kVersion1Languages.find(' ' + rules.language + ' ') == std::string_view::npos) return;
    alphabets = alphabets.first(1);
  }
  for (const lexicon::LanguageRow& row : lexicon::kLanguages) {
    if (row.tag == rules.language) rules.row = row;
  }
  if (rules.version == 1) rules.row.lookalikes = {};
  if (rules.row.only_kept) {
    rules.kept = lexicon::split(*rules.row.only_kept, ' ');
    return;
  }
  for (const lexicon::Alphabet& alphabet : alphabets) {
    for (const std::string_view letter : lexicon::split(alphabet.letters, ' ')) {
      if (!lexicon::is_ascii(letter) && !letter.starts_with('{')) rules.kept.push_back(letter);
    }
  }
}

void choose_reading(Language::Rules& rules) {
  rules.reading.dotted_i = rules.row.dotted_i;
  if (rules.version == 1) return;
  rules.reading.whole_syllables = true;
  const auto take_signs = [&](std::string_view text) { rules.reading.signs += lexicon::signs_in(text); };
  std::for_each(rules.added_letters.begin(), rules.added_letters.end(), take_signs);
  std::for_each(rules.kept.begin(), rules.kept.end(), take_signs);
  take_signs(rules.row.joined);
}

void add_replacements(Language::Rules& rules, std::string_view replacements) {
  for (const std::string_view replacement : lexicon::split(replacements, ' ')) {
    const auto sides = lexicon::split(replacement, '=');
    rules.becomes[std::string(sides[0])] = code_points(sides[1]);
  }
}

void add_letter(Language::Rules& rules, const Characters& letter) {
  if (letter.size() == 1) rules.becomes[letter[0]] = letter;
  if (letter.size() > 1) rules.joined.push_back(letter);
}

std::shared_ptr<const Language::Rules> make_rules(std::string_view tag,
                                                  const std::vector<std::string>& added_letters,
                                                  std::uint32_t version) {
  Language::Rules rules{std::string(tag), added_letters, version};
  read_tag(rules);
  rank_letters(rules);
  choose_letters(rules);
  choose_reading(rules);
  lexicon::CharacterReader reader(rules.reading);

  // Each of these overrules those before it.
  add_replacements(rules, lexicon::kForeignLetters);
  for (const std::string_view letter : rules.kept) add_letter(rules, {std::string(letter)});
  for (const std::string_view replacements :
       {lexicon::kLetterForms, rules.row.replaced, rules.row.lookalikes}) {
    add_replacements(rules, replacements);
  }
  for (const std::string_view letter : lexicon::split(rules.row.joined, ' ')) {
    add_letter(rules, rules.reading.signs.empty() ? code_points(letter) : reader.characters(letter));
  }
  for (const std::string& text : added_letters) {
    const Characters letter = reader.characters(text);
    const auto has_substance = [&](const std::string& character) {
      return !reader.is_sign(character) || starts_with_word_character(character);
    };
    if (std::none_of(letter.begin(), letter.end(), has_substance)) {
      throw Error(lexicon::excerpt(text) + " cannot be a letter");
    }
    add_letter(rules, letter);
    rules.added += ' ' + joined(letter);
  }
  std::stable_sort(rules.joined.begin(), rules.joined.end(),
                   [](const Characters& a, const Characters& b) { return a.size() > b.size(); });
  rules.key = rules.language + std::to_string(version) + rules.added;
  return std::make_shared<const Language::Rules>(std::move(rules));
}

}  // namespace

Language::Language(std::string_view tag, const std::vector<std::string>& added_letters)
    : rules_(make_rules(tag, added_letters, kCurrentVersion)) {}

Language Language::of_version_1(std::string_view tag, const std::vector<std::string>& added_letters) {
  Language language;
  language.rules_ = make_rules(tag, added_letters, 1);
  return language;
}

std::vector<std::string> Language::letters(std::string_view text) const {
  lexicon::Splitter splitter(*this);
  std::vector<std::string> letters;
  for (const Letter letter : splitter.split(text).letters) letters.push_back(splitter.texts()[letter]);
  return letters;
}

std::u32string Language::sort_key(std::string_view text) const {
  // Digits and other ASCII come first, then the alphabet, then whatever else there is.
  constexpr char32_t kFirstRank = 0x80;
  const auto& ranks = rules_->ranks;
  std::u32string key;
  for (const std::string& letter : letters(text)) {
    const bool listed = ranks.contains(letter);
    for (const std::string& part : listed ? Characters{letter} : code_points(letter)) {
      // A letter that only the spec adds goes after its bare form.
      const Characters forms = ranks.contains(part) ? Characters() : lexicon::barer_forms(part);
      const auto rank = ranks.find(forms.empty() ? part : forms.back());
      std::size_t at = 0;
      const auto c = static_cast<char32_t>(lexicon::next_code_point(part, at));
      const char32_t unlisted = c <= '9' ? c : kFirstRank + ranks.size() + c;
      key += rank == ranks.end() ? unlisted : kFirstRank + rank->second;
      if (rank != ranks.end() && !forms.empty()) key += unlisted;
    }
  }
  return key;
}

const std::string& Language::tag() const { return rules_->tag; }
const std::vector<std::string>& Language::added_letters() const { return rules_->added_letters; }
std::uint32_t Language::version() const { return rules_->version; }
bool Language::right_to_left() const { return lexicon::runs_right_to_left(rules_->script); }

}  // namespace wordcover
