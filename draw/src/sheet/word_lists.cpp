// The words and letters that a solver is told of.
#include <map>
#include <set>

#include "sheet/steps.hpp"
#include "wordcover/puzzle.hpp"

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

void add_list(const WordList& words, const std::string& tracks, const std::string& use, Sheet& sheet) {
  // Plain words look best in the grid's capitals; a list with anything else is shown as it was typed.
  bool plain = true;
  for (std::uint32_t word = 0; word < words.size() && plain; ++word)
    plain = words.spelling(word).find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  std::map<std::size_t, std::vector<ShownWord>> by_length;
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    ShownWord shown{plain ? words.text(word) : words.spelling(word)};
    for (const Letter letter : words.letters(word)) shown.letters.push_back(words.alphabet()[letter]);
    by_length[words.letters(word).size()].push_back(std::move(shown));
  }
  for (auto& [length, group] : by_length)
    sheet.lists.push_back(
        {tracks + sheet.say("print.list", {{"use", use}, {"length", length}}), std::move(group)});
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
