#include "generate/clued_grid.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "generate/layout.hpp"
#include "wordcover/internal/phrases.hpp"

namespace wordcover::generate {
namespace {

/// What parts a phrase, and how an enumeration writes it.
struct Break {
  std::string_view written;
  char sign;
};
constexpr Break kBreaks[] = {{" ", ','},      {"\u00A0", ','}, {"-", '-'},
                             {"\u2010", '-'}, {"\u2011", '-'}, {"\u2013", '-'}};

/// Each part, with the sign of the break before it.
std::vector<std::pair<char, std::string>> split_phrase(std::string_view rest) {
  std::vector<std::pair<char, std::string>> parts{{',', ""}};
  while (!rest.empty()) {
    const Break* found = std::find_if(std::begin(kBreaks), std::end(kBreaks),
                                      [&](const Break& each) { return rest.starts_with(each.written); });
    if (found == std::end(kBreaks))
      parts.back().second += rest.front();
    else
      parts.emplace_back(found->sign, "");
    rest.remove_prefix(found == std::end(kBreaks) ? 1 : found->written.size());
  }
  return parts;
}

/// "5,6" or "4-2".
std::string enumeration_of(const UsedWord& word, const Language& language) {
  std::string text;
  std::size_t total = 0;
  for (const auto& [sign, part] : split_phrase(word.spelling)) {
    const std::size_t length = language.letters(part).size();
    if (length == 0) continue;
    if (!text.empty()) text += sign;
    text += std::to_string(length);
    total += length;
  }
  // Letters may join over a break, as the Dutch I and J do.
  return total == word.cells.size() ? text : std::to_string(word.cells.size());
}

}  // namespace

Entries::Entries(const Order& order) {
  if (!order.words.is_own()) return;
  const WordList& list = order.answers();
  if (list.empty()) throw Error("every word of " + order.options.words + " is excluded");
  if (order.options.entries.empty()) words_ = words_of(list);
  std::vector<std::string> clued_twice;
  for (const CluedWord& entry : order.options.entries) {
    const std::optional<std::uint32_t> word = list.find(list.language().letters(entry.word));
    if (!word) continue;  // It is excluded.
    const auto [known, is_new] = clues_.emplace(list.text(*word), entry.clue);
    if (is_new) words_.emplace_back(list, *word);
    if (known->second.empty()) known->second = entry.clue;
    if (!entry.clue.empty() && entry.clue != known->second) clued_twice.push_back(known->first);
  }
  if (!clued_twice.empty())
    order.warn("a word is placed once, with its first clue; there is another for " +
               joined(clued_twice, ", "));
}

std::string Entries::clue_of(const std::string& text) const {
  const auto found = clues_.find(text);
  return found == clues_.end() ? "" : found->second;
}

std::vector<std::string> parts_of_phrase(const std::string& spelling) {
  std::vector<std::string> parts;
  for (auto& part : split_phrase(spelling)) parts.push_back(std::move(part.second));
  return parts;
}

void write_in_and_clue(Candidate& candidate, const Entries& entries, Lengths lengths,
                       const Language& language) {
  Spec& spec = candidate.spec;
  Grid& grid = spec.grid.value();
  for (const Cell cell : Board(grid).cells())
    grid.at(cell).given = {candidate.answer.grid[cell.row][cell.column]};
  hide(spec, Showing::Subject::givens);

  const std::vector<UsedWord>& words = candidate.answer.words;
  for (const Slot& slot : slots_of(grid)) {
    const auto word = std::find_if(words.begin(), words.end(),
                                   [&](const UsedWord& each) { return each.cells == slot.cells; });
    if (std::string clue = entries.clue_of(word->word); !clue.empty())
      spec.clues.push_back({slot.name, std::move(clue)});
    if (lengths == Lengths::stated)
      spec.marks.push_back({slot.name.down ? "down" : "across", slot.cells.front(),
                            R"({"enumeration":")" + enumeration_of(*word, language) + R"("})"});
  }
}

}  // namespace wordcover::generate
