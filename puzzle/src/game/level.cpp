#include "wordcover/level.hpp"

#include <algorithm>
#include <set>

#include "deduce/first_solution.hpp"
#include "game/grading.hpp"
#include "game/real_words.hpp"
#include "game/stored_lists.hpp"

namespace wordcover {
namespace {

/// An open grid with more words than this is stored with its answers alone.
constexpr std::uint32_t kMostDecoys = 3000;

/// Calls `visit` on each set that is the dictionary or a file, with its Level::List::file.
template <class Visit>
void each_outside_set(WordSet& set, const Visit& visit) {
  for (WordSet& term : set.terms) each_outside_set(term, visit);
  if (set.kind == WordSet::Kind::file)
    visit(set, std::string(set.text));
  else if (set.kind == WordSet::Kind::name && set.text == "dictionary")
    visit(set, std::string());
}

template <class Visit>
void each_outside_set(Spec& spec, const Visit& visit) {
  for (NamedSet& named : spec.sets) each_outside_set(named.set, visit);
  for (WordRule& rule : spec.rules) each_outside_set(rule.set, visit);
  for (SlotRule& rule : spec.slot_rules)
    if (rule.set) each_outside_set(*rule.set, visit);
}

/// The words that fit somewhere in the puzzle; none if they are too many.
std::optional<std::set<std::string>> decoys_of(const play::Terms& terms) {
  std::set<std::string> decoys;
  if (!terms.is_open()) {
    for (const Move& move : play::listed_moves(terms.model())) decoys.insert(move.text);
    if (terms.model().matrix()->families().empty()) return decoys;
  }
  std::vector<WordSet> sets;
  for (const WordRule& rule : terms.spec().rules) sets.push_back(rule.set);
  for (const SlotRule& rule : terms.spec().slot_rules)
    if (rule.set) sets.push_back(*rule.set);
  for (const WordSet& set : sets) {
    const WordList words = terms.puzzle().words(set);
    if (words.size() > kMostDecoys) return std::nullopt;
    for (std::uint32_t word = 0; word < words.size(); ++word) decoys.insert(words.text(word));
  }
  return decoys;
}

void store_lists(const play::Terms& terms, Level& level) {
  const Puzzle& puzzle = terms.puzzle();
  const Language language = language_of(level.spec);
  const auto decoys = decoys_of(terms);
  level.has_decoys = decoys.has_value();
  std::set<std::string> kept = decoys.value_or(std::set<std::string>());
  const WordList offensive = puzzle.load_options().lexicon.offensive_words(language);
  for (std::uint32_t word = 0; word < offensive.size(); ++word) kept.erase(offensive.text(word));
  kept.insert(level.bonus_words.begin(), level.bonus_words.end());
  for (const UsedWord& word : level.answer.words) kept.insert(word.word);

  std::set<std::string> files;
  if (!level.bonus_words.empty() && play::dictionary_of(puzzle)) files.emplace();
  Spec spec = level.spec;
  each_outside_set(spec, [&](const WordSet&, const std::string& file) { files.insert(file); });
  for (const std::string& file : files) {
    const WordList words = puzzle.words(file.empty() ? WordSet() : WordSet{WordSet::Kind::file, file});
    Level::List& list = level.lists.emplace_back(Level::List{file});
    for (const std::string& text : kept)
      if (const auto word = words.find(language.letters(text)))
        list.words.push_back({text, words.score(*word)});
  }
}

/// The shaded letters that no word uses.
std::string message_of(const Spec& spec, const Solution& answer) {
  if (note_of(spec, "message").empty()) return {};
  std::set<Cell> cells;
  for (const Mark& mark : spec.marks)
    if (mark.key == "shade") cells.insert(mark.cell);
  for (const UsedWord& word : answer.words)
    for (const Cell cell : word.cells) cells.erase(cell);
  std::string message;
  for (const Cell cell : cells) message += answer.grid[cell.row][cell.column];
  return message;
}

}  // namespace

std::vector<std::string> bonus_words(const Puzzle& puzzle, const Solution& answer) {
  std::vector<std::string> words = play::real_words(play::Terms(puzzle));
  for (const UsedWord& word : answer.words) std::erase(words, word.word);
  return words;
}

Level level_of(const Puzzle& puzzle, Budget budget) {
  const play::Terms terms(puzzle);
  const cover::Uniqueness found = cover::check(puzzle.solver(), {.budget = budget});
  if (found.verdict == Verdict::undecided) throw Cancelled();
  if (found.verdict != Verdict::unique)
    throw Error(std::string("a level needs exactly one solution, and this puzzle has ") +
                (found.verdict == Verdict::none ? "none" : "several"));
  deduce::charge(budget, found.result.steps);
  const std::optional<Grade> grade = play::follow_hints(terms, found.solutions[0], budget);
  if (!grade) throw Cancelled();

  Level level{.spec = puzzle.spec(), .answer = puzzle.decode(found.solutions[0]), .grade = *grade};
  level.bonus_words = bonus_words(puzzle, level.answer);
  level.theme = note_of(level.spec, "theme");
  level.message = message_of(level.spec, level.answer);
  store_lists(terms, level);
  return level;
}

Spec play::self_contained(const Level& level) {
  const auto name_of_list = [](std::size_t index) { return "stored_list_" + std::to_string(index + 1); };
  Spec spec = level.spec;
  each_outside_set(spec, [&](WordSet& set, const std::string& file) {
    const auto list = std::find_if(level.lists.begin(), level.lists.end(),
                                   [&](const Level::List& stored) { return stored.file == file; });
    if (list == level.lists.end())
      throw Error("the level lacks its words from " + (file.empty() ? "the dictionary" : '"' + file + '"'));
    set.kind = WordSet::Kind::name;
    set.text = name_of_list(list - level.lists.begin());
  });
  for (std::size_t index = 0; index < level.lists.size(); ++index) {
    WordSet words{.kind = WordSet::Kind::list, .text = ""};
    for (const ScoredWord& word : level.lists[index].words) words.words.push_back({word.text, word.score});
    spec.sets.insert(spec.sets.begin(), {name_of_list(index), std::move(words)});
  }
  // A player is shown a list that is written out, unless it is hidden.
  const std::vector<bool> listed = display_of(level.spec).lists;
  for (std::size_t index = 0; index < level.lists.size(); ++index) {
    bool shown = false;
    for (std::size_t rule = 0; rule < listed.size(); ++rule)
      shown |= listed[rule] && draws_on(spec, spec.rules[rule].set, name_of_list(index));
    if (!shown) spec.showings.push_back({Showing::Subject::words, false, name_of_list(index)});
  }
  return spec;
}

}  // namespace wordcover
