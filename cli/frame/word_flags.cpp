#include "frame/word_flags.hpp"

#include <algorithm>
#include <charconv>

#include "frame/console.hpp"
#include "frame/stop.hpp"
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

std::vector<std::string> listed_letters(const std::string& text) {
  std::vector<std::string> letters;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    end = std::min(text.find_first_of(", ", at), text.size());
    if (end > at) letters.push_back(text.substr(at, end - at));
  }
  return letters;
}

}  // namespace

void WordFlags::declare(Options& options) {
  options.value("--exclude", "FILE", excluded_, "Leave out the words of this list");
  options.value("--min-score", "N", min_score_, "Only words of at least this score");
  options.value("--length", "RANGE", length_, "Only words of so many letters, such as 5, 3..7 or 8..");
  options.value("--matches", "REGEX", regex_, "Only words that this regular expression matches whole");
  options.value("--language", "TAG", language_, "Whose letters and dictionary to use (default en)");
  options.value("--letters", "LIST", letters_, "Letters to add to the alphabet, such as ch,ll,rr");
  options.value("--encoding", "NAME", encoding_, "Of the files read, such as latin2 (default: detected)");
}

WordList WordFlags::load(const std::vector<std::string>& files) const {
  const Range length = length_ ? parse_length_range(*length_) : Range();
  const Language language(language_, listed_letters(letters_));
  Lexicon lexicon({.encoding = encoding_, .warn = warn});
  bool has_input = false;
  const auto open = [&](const std::string& path) {
    if (path != "-") return lexicon.open(path, {}, language, stop_flag());
    if (has_input) throw UsageError("standard input can be read only once");
    has_input = true;
    lexicon.add(input_name(path), read_input(path));
    return lexicon.open(input_name(path), {}, language, stop_flag());
  };
  WordList words = files.empty() ? lexicon.dictionary(language, stop_flag()) : open(files[0]);
  for (std::size_t i = 1; i < files.size(); ++i) words = words + open(files[i]);
  for (const std::string& path : excluded_) words = words - open(path);
  words = words.with_score({.lo = min_score_}).with_length(length);
  return regex_ ? words.matching(*regex_, false, stop_flag()) : words;
}

}  // namespace wordcover::cli
