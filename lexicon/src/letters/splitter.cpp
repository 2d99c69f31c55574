#include "letters/splitter.hpp"

#include <algorithm>

#include "limits.hpp"
#include "text/unicode.hpp"

namespace wordcover::lexicon {

Splitter::Splitter(const Language& language)
    : rules_(language.rules()), reader_(rules_.reading), code_points_(0x80) {
  for (char c = 'A'; c <= 'Z'; ++c) texts_.emplace_back(1, c);
  for (const Language::Rules::Characters& characters : rules_.joined) {
    Joined& joined = joined_.emplace_back();
    std::string text;
    for (const std::string& character : characters) {
      joined.parts.push_back(number(character));
      text += character;
    }
    joined.letter = number(text);
  }
  if (joined_.empty()) return;
  starts_joined_.resize(texts_.size());
  unjoined_.resize(texts_.size());
  for (const Joined& joined : joined_) {
    starts_joined_[joined.parts[0]] = 1;
    for (const Letter part : joined.parts) {
      std::vector<Letter> alone;
      append_folded(std::string(texts_[part]), alone);
      if (alone != std::vector<Letter>{part}) unjoined_[part] = alone;
    }
  }
}

Letter Splitter::number(const std::string& text) {
  if (text.size() == 1 && is_capital(text[0])) return text[0] - 'A';
  if (const auto found = numbers_.find(text); found != numbers_.end()) return found->second;
  if (texts_.size() == kMaxAlphabet) throw too_many_letters();
  texts_.push_back(text);
  return numbers_[text] = texts_.size() - 1;
}

void Splitter::append_folded(const std::string& character, std::vector<Letter>& out) {
  const auto by_rule = [&](const std::string& form) {
    const auto rule = rules_.becomes.find(form);
    if (rule == rules_.becomes.end()) return false;
    for (const std::string& letter : rule->second) out.push_back(number(letter));
    return true;
  };
  if (by_rule(character) || reader_.is_sign(character)) return;
  const std::vector<std::string> forms = barer_forms(character);
  if (std::none_of(forms.begin(), forms.end(), by_rule)) {
    out.push_back(number(forms.empty() ? character : forms.back()));
  }
}

void Splitter::append_letters(std::string_view text, std::vector<Letter>& out) {
  for (const std::string& character : reader_.characters(text)) {
    const auto known = numbers_.find(character);
    if (known != numbers_.end() && known->second < unjoined_.size() && unjoined_[known->second]) {
      out.push_back(known->second);
    } else {
      append_folded(character, out);
    }
  }
}

Splitter::CodePoint Splitter::look_up(UChar32 c) {
  if (static_cast<std::size_t>(c) >= code_points_.size()) code_points_.resize(c + 1);
  CodePoint& entry = code_points_[c];
  if (entry.flags != 0) return entry;
  if (!stands_alone(c)) return entry = {0, kKnown | kNeedsContext};
  std::string text;
  append_code_point(text, c);
  std::vector<Letter> letters;
  append_letters(text, letters);
  if (letters.size() != 1) {
    expansions_[c] = letters;
    return entry = {0, kKnown};
  }
  entry = {letters[0], kKnown | kSingle};
  if (entry.letter < unjoined_.size() && unjoined_[entry.letter]) return entry;
  if (text == lower_case(texts_[entry.letter])) entry.flags |= kLower;
  if (text == texts_[entry.letter]) entry.flags |= kUpper;
  return entry;
}

/// Goes on from byte `at`, with `count` letters made, whatever the code points are. Returns the new count.
std::size_t Splitter::split_rest(std::string_view text, std::size_t at, std::size_t count, unsigned& flags) {
  word_.resize(count);
  while (at < text.size()) {
    const UChar32 read = next_code_point(text, at);
    const UChar32 c = read < 0 ? kReplacementCharacter : read;
    const CodePoint entry = look_up(c);
    flags &= entry.flags;
    if ((entry.flags & kSingle) != 0) {
      word_.push_back(entry.letter);
    } else if ((entry.flags & kNeedsContext) == 0) {
      const std::vector<Letter>& letters = expansions_[c];
      word_.insert(word_.end(), letters.begin(), letters.end());
    } else {
      word_.clear();
      append_letters(text, word_);
      break;
    }
  }
  return word_.size();
}

std::size_t Splitter::join(std::size_t count) {
  const auto is_special = [&](Letter letter) {
    return letter < unjoined_.size() && (starts_joined_[letter] != 0 || unjoined_[letter].has_value());
  };
  const auto end = word_.begin() + count;
  auto at = std::find_if(word_.begin(), end, is_special);
  if (at == end) return count;
  spare_.assign(word_.begin(), at);
  while (at != end) {
    if (!is_special(*at)) {
      spare_.push_back(*at++);
      continue;
    }
    const auto match = std::find_if(joined_.begin(), joined_.end(), [&](const Joined& joined) {
      return std::mismatch(joined.parts.begin(), joined.parts.end(), at, end).first == joined.parts.end();
    });
    if (match != joined_.end()) {
      spare_.push_back(match->letter);
      at += match->parts.size();
      continue;
    }
    if (const auto& alone = unjoined_[*at]) {
      spare_.insert(spare_.end(), alone->begin(), alone->end());
    } else {
      spare_.push_back(*at);
    }
    ++at;
  }
  word_.swap(spare_);
  return word_.size();
}

Splitter::Word Splitter::split(std::string_view text) {
  if (word_.size() < text.size()) word_.resize(2 * text.size());
  unsigned flags = kLower | kUpper;
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const auto c = static_cast<std::size_t>(next_code_point(text, at));
    if (c >= code_points_.size() || (code_points_[c].flags & kSingle) == 0) {
      count = split_rest(text, start, count, flags);
      break;
    }
    flags &= code_points_[c].flags;
    word_[count++] = code_points_[c].letter;
  }
  if (!joined_.empty()) count = join(count);
  return {{word_.data(), count}, (flags & kLower) != 0, (flags & kUpper) != 0};
}

}  // namespace wordcover::lexicon
