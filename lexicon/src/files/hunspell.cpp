#include "files/hunspell.hpp"

#include <algorithm>

#include "files/fields.hpp"
#include "text/unicode.hpp"
#include "wordcover/text.hpp"

namespace wordcover::lexicon {
namespace {

struct Directive {
  std::string_view name, value;
  std::string_view strip, add;  ///< Of an affix.
};

/// Each line's first fields.
std::vector<Directive> directives(std::string_view affixes) {
  const auto take_field = [](std::string_view& line) {
    line = trim(line);
    const std::string_view field = line.substr(0, line.find_first_of(" \t"));
    line.remove_prefix(field.size());
    return field;
  };
  std::vector<Directive> found;
  for (std::string_view line : split(affixes, '\n')) {
    found.push_back({take_field(line), take_field(line), take_field(line), take_field(line)});
  }
  return found;
}

}  // namespace

HunspellEntry hunspell_entry(std::string_view line) {
  line = line.substr(0, line.find('\t'));
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line[at] == ' ' && at + 3 < line.size() && line[at + 3] == ':') return {trim(line.substr(0, at))};
    if (line[at] != '/' || line[at - 1] == '\\') continue;
    const std::string_view rest = line.substr(at + 1);
    return {trim(line.substr(0, at)), rest.substr(0, rest.find(' '))};
  }
  return {trim(line)};
}

std::string hunspell_encoding(std::string_view affixes) {
  for (const auto& [name, value, strip, add] : directives(affixes)) {
    if (name != "SET") continue;
    return std::string(value == "microsoft-cp1251" ? "windows-1251"
                       : value == "TIS620-2533"    ? "tis-620"
                                                   : value);
  }
  return {};
}

HunspellFlags::HunspellFlags(std::string_view affixes, std::string_view encoding) {
  // Flag by flag, since the comments of a real affix file are often in another encoding.
  const auto decoded = [&](std::string_view flags) {
    return is_ascii(flags) ? std::string(flags) : decode_text(std::string(flags), "the .aff file", encoding);
  };
  const std::vector<Directive> all = directives(affixes);
  for (const auto& [name, value, strip, add] : all) {
    if (name == "FLAG")
      form_ = value == "long" ? Form::kPair : value == "num" ? Form::kNumber : Form::kCharacter;
    // The first is their count, so that the others are numbered from 1.
    if (name == "AF") aliases_.push_back(decoded(value));
    if (name == "FORBIDDENWORD") forbidden_.push_back(decoded(value));
    if (name == "NEEDAFFIX" || name == "PSEUDOROOT") needs_affix_.push_back(decoded(value));
    if (name == "ONLYINCOMPOUND") needs_compound_.push_back(decoded(value));
  }
  for (const auto& [name, flag, strip, add] : all) {
    const HunspellEntry added = hunspell_entry(add);
    if (name != "SFX" || added.stem != strip) continue;
    const std::string further = decoded(added.flags);
    if (has_any(further, needs_affix_) || has_any(further, needs_compound_)) continue;
    idle_affixes_[strip == "0" ? "" : decoded(strip)].push_back(decoded(flag));
  }
}

bool HunspellFlags::bind(const HunspellEntry& entry) const {
  if (has_any(entry.flags, needs_compound_)) return true;
  return has_any(entry.flags, needs_affix_) &&
         std::none_of(idle_affixes_.begin(), idle_affixes_.end(), [&](const auto& idle) {
           return entry.stem.ends_with(idle.first) && has_any(entry.flags, idle.second);
         });
}

bool HunspellFlags::has_any(std::string_view flags, const std::vector<std::string>& wanted) const {
  if (const auto alias = aliases_.empty() ? std::nullopt : read_number(flags)) {
    flags = alias->value > 0 && alias->value < aliases_.size() ? aliases_[alias->value] : std::string_view();
  }
  for (std::size_t at = 0; at < flags.size();) {
    std::size_t end = at;
    if (form_ == Form::kNumber) {
      end = std::min(flags.find(',', at), flags.size());
    } else {
      next_code_point(flags, end);
      if (form_ == Form::kPair && end < flags.size()) next_code_point(flags, end);
    }
    if (std::count(wanted.begin(), wanted.end(), flags.substr(at, end - at)) > 0) return true;
    at = end + (form_ == Form::kNumber ? 1 : 0);
  }
  return false;
}

}  // namespace wordcover::lexicon
