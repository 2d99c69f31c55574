// The words and letters that a solver is told of.
#include <charconv>
#include <map>
#include <set>

#include "sheet/steps.hpp"
#include "wordcover/internal/unicode.hpp"
#include "wordcover/puzzle.hpp"
#include "wordcover/text.hpp"

namespace wordcover::draw {
namespace {

constexpr std::size_t kMostListedWords = 10'000;
constexpr std::size_t kMostAlphabetLetters = 90;
constexpr std::uint32_t kMostAnswerRows = 60;
constexpr std::uint32_t kMostAnswerBoxes = 255;

/// "A, B · " if only those tracks take the set's words.
std::string tracks_with(const WordSet& set, const Sheet& sheet) {
  if (!any_rule(sheet.spec, [&](const WordRule& rule) { return rule.set != set; })) return {};
  std::vector<std::string> names;
  for (const Track& track : sheet.features.tracks) {
    const auto takes_them = [&](const WordRule& rule) {
      return rule.set == set && rule.track == track.cells;
    };
    if (!track.name.empty() && any_rule(sheet.spec, takes_them)) names.push_back(track.name);
  }
  return names.empty() ? "" : joined(names, ", ") + " · ";
}

/// In capitals, with its spaces and accents; but as the grid has it where that takes more letters (Ä as AE).
ShownWord shown_word(const std::string& spelling, Letters letters, const Language& language) {
  std::string capitals = in_capitals(spelling, language.tag());
  std::string in_grid = joined(letters);
  const bool differs =
      display_width(in_grid) > display_width(capitals) || in_grid.find("ẞ") != std::string::npos;
  return {differs ? std::move(in_grid) : std::move(capitals), std::move(letters)};
}

void put_in_order(std::vector<ShownWord>& words, const Language& language) {
  std::multimap<std::u32string, ShownWord> by_key;
  for (ShownWord& word : words) {
    std::u32string key = language.sort_key(word.text);
    by_key.emplace(std::move(key), std::move(word));
  }
  words.clear();
  for (auto& entry : by_key) words.push_back(std::move(entry.second));
}

void add_list(const WordList& words, const std::string& tracks, const std::string& use, Sheet& sheet) {
  const Language language = language_of(sheet.spec);
  // A word's length helps to place it, but not to find it.
  const bool as_one = sheet.lettered && tracks.empty() && use == "only";
  std::map<std::size_t, std::vector<ShownWord>> by_length;
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    Letters letters;
    for (const Letter letter : words.letters(word)) letters.push_back(words.alphabet()[letter]);
    std::vector<ShownWord>& group = by_length[as_one ? 0 : letters.size()];
    group.push_back(shown_word(words.spelling(word), std::move(letters), language));
  }
  for (auto& [length, group] : by_length) {
    put_in_order(group, language);
    sheet.lists.push_back({as_one ? "" : tracks + sheet.say("print.list", {{"use", use}, {"length", length}}),
                           std::move(group)});
  }
}

/// With the spaces and hyphens of the enumeration that ends the clue, such as (5,6), if that adds up.
std::string parted(const Letters& letters, std::string_view clue) {
  if (!clue.ends_with(')') || clue.rfind('(') == std::string_view::npos) return joined(letters);
  std::string text;
  std::size_t taken = 0;
  for (clue.remove_prefix(clue.rfind('(') + 1); !clue.empty();) {
    std::size_t length = 0;
    const char* const end = std::from_chars(clue.data(), clue.data() + clue.size(), length).ptr;
    if (length == 0 || length > letters.size() - taken) return joined(letters);
    text += joined(std::span(letters).subspan(taken, length));
    taken += length;
    if (*end != ')') text += *end == ',' ? ' ' : *end;
    clue.remove_prefix(end - clue.data() + 1);
  }
  return taken == letters.size() ? text : joined(letters);
}

/// The spellings of the words that the spec lists, by their letters.
std::map<std::string, std::string> listed_spellings(const Puzzle& puzzle) {
  std::map<std::string, std::string> spellings;
  for (const WordRule& rule : puzzle.spec().rules) {
    const WordList words = puzzle.words(rule.set);
    if (words.size() > kMostListedWords) continue;
    for (std::uint32_t word = 0; word < words.size(); ++word)
      spellings[words.text(word)] = words.spelling(word);
  }
  return spellings;
}

}  // namespace

void add_words(const Puzzle& puzzle, const Display& display, Sheet& sheet) {
  const Spec& spec = sheet.spec;
  struct List {
    WordList words;
    bool all = false;
    std::string tracks;
  };
  std::vector<List> lists;
  for (std::size_t i = 0; i < spec.rules.size(); ++i) {
    const WordRule& rule = spec.rules[i];
    const Range length = lengths_of(spec, rule);
    const bool has_boxes = fills_slots(spec) || rule.kind == WordRule::Kind::along;
    if (!has_boxes && !rule.all && rule.count.lo == rule.count.hi && length.lo == length.hi &&
        rule.count.lo <= kMostAnswerRows && length.lo <= kMostAnswerBoxes) {
      sheet.hidden_lengths.insert(sheet.hidden_lengths.end(), rule.count.lo, length.lo);
    }
    if (!display.lists[i]) continue;
    WordList words = puzzle.words(rule.set);
    if (words.size() > kMostListedWords) {
      throw Error("a list of " + std::to_string(words.size()) + " words is too long to draw; the limit is " +
                      std::to_string(kMostListedWords),
                  rule.position);
    }
    const std::string tracks = rule.track.empty() ? "" : tracks_with(rule.set, sheet);
    for (const List& earlier : lists)
      if (earlier.tracks == tracks) words = words - earlier.words;
    if (!words.empty()) lists.push_back({words, rule.all, tracks});
  }
  for (const List& list : lists) {
    const bool needs_no_name = lists.size() == 1 || !list.tracks.empty();
    add_list(list.words, list.tracks, needs_no_name ? "only" : list.all ? "all" : "some", sheet);
  }
  std::sort(sheet.hidden_lengths.rbegin(), sheet.hidden_lengths.rend());
}

void add_word_bank(const Puzzle& puzzle, Sheet& sheet) {
  if (!sheet.answer || !sheet.lists.empty()) return;
  const Language language = language_of(sheet.spec);
  const std::map<std::string, std::string> spellings = listed_spellings(puzzle);
  WordGroup bank{sheet.say("print.word-bank")};
  for (const ClueList& list : sheet.setter.lists) {
    for (const ListedClue& clue : list.clues) {
      if (clue.cells.empty() || !clue.part_of.empty()) continue;
      Letters letters;
      for (const Cell cell : clue.cells) letters.push_back(sheet.letter(cell, Part::answer));
      std::string spelling = parted(letters, clue.text.plain());
      // Only a list knows the accents.
      if (const auto listed = spellings.find(spelling); listed != spellings.end()) spelling = listed->second;
      bank.words.push_back(shown_word(spelling, std::move(letters), language));
    }
  }
  put_in_order(bank.words, language);
  if (!bank.words.empty()) sheet.lists.push_back(std::move(bank));
}

Letters alphabet_of(const Puzzle& puzzle, const Sheet& sheet) {
  std::set<std::string> letters(sheet.wheel.begin(), sheet.wheel.end());
  if (letters.empty()) {
    for (const WordRule& rule : sheet.spec.rules) {
      const WordList words = puzzle.words(rule.set);
      letters.insert(words.alphabet().begin(), words.alphabet().end());
    }
  }
  const std::vector<std::string> written = written_answers(sheet.spec);
  const Language language = language_of(sheet.spec);
  for (const Cell cell : sheet.board.cells()) {
    const std::string& answer = written[sheet.board.index(cell)];
    const Letters& given = sheet.spec.grid->at(cell).given;
    if (!answer.empty() && language.letters(answer).empty()) {
      letters.insert(answer);
    } else {
      letters.insert(given.begin(), given.end());
    }
  }
  return letters.size() <= kMostAlphabetLetters ? alphabetical({letters.begin(), letters.end()}, language)
                                                : Letters{};
}

}  // namespace wordcover::draw
