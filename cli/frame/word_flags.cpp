#include "frame/word_flags.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "frame/console.hpp"
#include "frame/stop.hpp"
#include "wordcover/internal/language_fit.hpp"
#include "wordcover/lexicon.hpp"

namespace wordcover::cli {
namespace {

Range parse_length_range(const std::string& text) {
  const auto bad = [&] {
    return UsageError("--length takes a range such as 5, 3..7, 8.. or ..4, not \"" + text + '"');
  };
  const auto read = [&](const std::string& digits, std::uint32_t& bound) {
    if (digits.empty()) return;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), bound);
    if (fault != std::errc() || end != digits.data() + digits.size()) throw bad();
  };
  const std::size_t dots = text.find("..");
  Range range;
  read(text.substr(0, dots), range.lo);
  read(dots == std::string::npos ? text : text.substr(dots + 2), range.hi);
  if (text.empty() || range.lo > range.hi) throw bad();
  return range;
}

}  // namespace

std::vector<std::string> listed_letters(const std::string& text) {
  std::vector<std::string> letters;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    end = std::min(text.find_first_of(", ", at), text.size());
    if (end > at) letters.push_back(text.substr(at, end - at));
  }
  return letters;
}

void WordFlags::declare(Options& options) {
  options.value("--exclude", "FILE", excluded_, "Leave out the words of this list");
  options.value("--min-score", "N", min_score_, "Only words of at least this score");
  options.value("--length", "RANGE", length_, "Only words of so many letters, such as 5, 3..7 or 8..");
  options.value("--matches", "REGEX", regex_, "Only words that this regular expression matches whole");
  options.value("--language", "TAG", language_, "Whose letters and dictionary to use (default en)");
  options.value("--letters", "LIST", letters_, "Letters to add to the alphabet, such as ch,ll,rr");
  options.value("--encoding", "NAME", encoding_, "Of the files read, such as latin2 (default: detected)");
}

class WordFlags::Opener {
 public:
  explicit Opener(const WordFlags& flags)
      : language_(flags.language()), lexicon_({.encoding = flags.encoding_, .warn = warn}) {}

  [[nodiscard]] WordList dictionary() const { return lexicon_.dictionary(language_, stop_flag()); }

  [[nodiscard]] WordList open(const std::string& path) {
    if (path != "-") return lexicon_.open(path, {}, language_, stop_flag());
    if (std::exchange(has_input_, true)) throw UsageError("standard input can be read only once");
    lexicon_.add(input_name(path), read_input(path));
    return lexicon_.open(input_name(path), {}, language_, stop_flag());
  }

 private:
  Language language_;
  Lexicon lexicon_;
  bool has_input_ = false;
};

WordList WordFlags::load(const std::vector<std::string>& files) const {
  Opener opener(*this);
  WordList words = files.empty() ? opener.dictionary() : opener.open(files[0]);
  for (std::size_t i = 1; i < files.size(); ++i) words = words + opener.open(files[i]);
  if (const std::string misfit = language_misfit(language(), words.alphabet()); !misfit.empty())
    warn({misfit});
  return narrowed(std::move(words), opener);
}

WordList WordFlags::load_theme(const std::string& name) const {
  Opener opener(*this);
  for (const Theme& theme : themes()) {
    if (theme.name == name) return narrowed(theme.words, opener);
  }
  throw UsageError("there is no theme \"" + name + "\" in this language; --themes lists them");
}

std::vector<Theme> WordFlags::themes() const {
  const std::optional<LanguagePack> pack = Lexicon().pack(language());
  return pack ? pack->themes() : std::vector<Theme>();
}

WordList WordFlags::narrowed(WordList words, Opener& opener) const {
  const Range length = length_ ? parse_length_range(*length_) : Range();
  for (const std::string& path : excluded_) words = words - opener.open(path);
  words = words.with_score({.lo = min_score_}).with_length(length);
  return regex_ ? words.matching(*regex_, false, stop_flag()) : words;
}

}  // namespace wordcover::cli
