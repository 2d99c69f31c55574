// Which words an answer may use, where, and how often.
#include <algorithm>
#include <set>

#include "verify/review.hpp"

namespace wordcover::review {
namespace {

using Kind = WordRule::Kind;

std::optional<Cell> start_of(const Word& word) {
  return word.route.empty() ? std::nullopt : std::optional(word.used->cells[0]);
}

/// The letters of the cells, if all are given.
std::optional<Letters> given_on(const Grid& grid, const std::vector<Cell>& cells) {
  Letters letters;
  for (const Cell cell : cells) {
    const Letters& given = grid.at(cell).given;
    if (given.empty()) return std::nullopt;
    letters.insert(letters.end(), given.begin(), given.end());
  }
  return letters;
}

Letters letters_of(const WordList& list, std::uint32_t word) {
  Letters letters;
  for (const Letter letter : list.letters(word)) letters.push_back(list.alphabet()[letter]);
  return letters;
}

const Rulebook::Rule* rule_with(const Rulebook& book, const Letters& letters) {
  for (const Rulebook::Rule& rule : book.rules)
    if (!rule.shares && rule.words.find(letters)) return &rule;
  return nullptr;
}

/// The sharing rule that the answer names. Null if it names none, or the word's owner.
const Rulebook::Rule* named_rule(const Review& review, const Word& word) {
  const std::uint32_t number = word.used->rule;
  if (number == 0) return nullptr;
  for (const Rulebook::Rule& rule : review.book.rules) {
    if (number > review.spec.rules.size() || rule.statement != &review.spec.rules[number - 1]) continue;
    if (!rule.words.find(word.letters))
      breach(keyword_of(*rule.statement), word.text + " is no word of rule " + std::to_string(number),
             rule.statement->position, start_of(word));
    return rule.shares ? &rule : nullptr;
  }
  breach("words",
         word.text + " names rule " + std::to_string(number) + ", but the puzzle has " +
             counted(review.spec.rules.size(), "rule"),
         {}, start_of(word));
}

/// An answer need not name the rule of a word that has no owner and no slot, if only one could have placed
/// it.
const Rulebook::Rule* implied_rule(const Review& review, Word word) {
  std::vector<const Rulebook::Rule*> knowing;
  std::vector<const Rulebook::Rule*> fitting;
  for (const Rulebook::Rule& rule : review.book.rules) {
    if (!rule.shares || !rule.words.find(word.letters)) continue;
    knowing.push_back(word.rule = &rule);
    try {
      if (!word.route.empty()) check_route(review, word);
      fitting.push_back(&rule);
    } catch (const Breach&) {
      continue;
    }
  }
  if (fitting.size() > 1)
    breach("words", "several rules could have placed " + word.text + ", so the answer must give its 'rule'",
           {}, start_of(word));
  return !fitting.empty() ? fitting[0] : knowing.empty() ? nullptr : knowing[0];
}

Word read_word(const Review& review, const UsedWord& used) {
  Word word{&used, review.language.letters(used.word), {}, used.cells};
  word.text = joined(word.letters);
  if (word.letters.empty()) breach("words", "the word \"" + used.word + "\" has no letters");
  if (used.cells.empty() == used.tiles.empty())
    breach("words", word.text + " must have either cells or tiles", {}, start_of(word));
  for (const Cell cell : used.cells) require_cell(review, cell, word.text, "grid");
  if (!used.cells.empty()) {
    // Two given cells stay two letters, even where their text would be read as one.
    const std::optional<Letters> given = given_on(*review.spec.grid, used.cells);
    if (given && joined(*given) == word.text) word.letters = *given;
  }
  word.palindrome = word.route.size() == word.letters.size() &&
                    std::equal(word.letters.begin(), word.letters.end(), word.letters.rbegin());
  const std::vector<Cell> reverse(word.route.rbegin(), word.route.rend());
  // A slot that runs over a seam may start at its greater end.
  const auto is_slot = [&](const std::vector<Cell>& route) { return review.book.slot_on.contains(route); };
  if (word.palindrome && !is_slot(word.route) && (is_slot(reverse) || reverse < word.route))
    word.route = reverse;
  word.rule = named_rule(review, word);
  if (word.rule == nullptr) word.rule = rule_with(review.book, word.letters);
  if (word.rule == nullptr && !is_slot(word.route)) word.rule = implied_rule(review, word);
  if (word.rule != nullptr) word.score = word.rule->words.score(*word.rule->words.find(word.letters));
  return word;
}

[[noreturn]] void breach_unlisted(const Review& review, const Word& word) {
  const std::vector<Rulebook::Rule>& rules = review.book.rules;
  if (rules.empty()) breach("words", "the puzzle uses no words, but the answer has " + word.text);
  breach(keyword_of(*rules.back().statement),
         word.text + (rules.size() == 1 ? " is not in the word set" : " is in none of the word sets"),
         rules.back().statement->position, start_of(word));
}

void check_slot_word(const Review& review, Word& word) {
  const Rulebook& book = review.book;
  const auto place = book.slot_on.find(word.route);
  if (place == book.slot_on.end()) {
    if (word.rule == nullptr) breach_unlisted(review, word);
    breach(keyword_of(*word.rule->statement), word.text + " does not lie on a slot",
           word.rule->statement->position, start_of(word));
  }
  const Rulebook::RuledSlot& slot = book.slots[place->second];
  const auto breach_slot = [&](const std::string& why) {
    breach("slot", name_of(slot.name) + " cannot hold " + word.text + ": " + why, slot.rule->position,
           start_of(word));
  };
  if (slot.rule != nullptr && slot.rule->empty) breach_slot("it must stay empty");
  if (slot.own_words) {
    const std::optional<std::uint32_t> found = slot.own_words->find(word.letters);
    if (!found) breach_slot("that is not in its word set");
    word.score = slot.own_words->score(*found);
  } else if (word.rule == nullptr && (book.fill == nullptr || !given_on(*review.spec.grid, slot.cells))) {
    breach_unlisted(review, word);
  }
  if (slot.rule != nullptr) {
    const ScoredWord scored{word.text, word.score};
    if (book.sets.apply(WordList({&scored, 1}, review.language), slot.rule->tests).empty())
      breach_slot("it fails the slot's tests");
  }
}

std::size_t letters_in(const Square& square) { return std::max<std::size_t>(square.given.size(), 1); }

void lay_word(Review& review, const Word& word) {
  const Grid& grid = *review.spec.grid;
  std::size_t room = 0;
  for (const Cell cell : word.route) room += letters_in(grid.at(cell));
  if (room != word.letters.size())
    breach("words",
           word.text + " has " + std::to_string(word.letters.size()) + " letters, but its cells hold " +
               std::to_string(room),
           {}, start_of(word));
  std::span<const std::string> rest = word.letters;
  for (const Cell cell : word.route) {
    const std::size_t taken = letters_in(grid.at(cell));
    put_letter(review, cell, joined(rest.first(taken)), word.text);
    rest = rest.subspan(taken);
    ++review.word_cover[grid.index(cell)];
  }
}

/// Whether the word could still be written along the cells.
bool fits(const Review& review, const std::vector<Cell>& cells, std::span<const Letter> word,
          const std::vector<std::string>& alphabet) {
  std::size_t at = 0;
  for (const Cell cell : cells) {
    const Square& square = review.spec.grid->at(cell);
    const std::string& held = review.held[review.spec.grid->index(cell)];
    if (at + letters_in(square) > word.size()) return false;
    for (const std::string& given : square.given)
      if (alphabet[word[at++]] != given) return false;
    if (!square.given.empty()) continue;
    const std::string& letter = alphabet[word[at++]];
    if (!held.empty() && letter != held) return false;
    if (!square.choices.empty() && std::count(square.choices.begin(), square.choices.end(), letter) == 0)
      return false;
  }
  return at == word.size();
}

bool some_word_fits(const Review& review, const std::vector<Cell>& cells) {
  const std::optional<Letters> given = given_on(*review.spec.grid, cells);
  if (given && review.book.fill != nullptr && rule_with(review.book, *given) == nullptr) return true;
  for (const Rulebook::Rule& rule : review.book.rules)
    if (fills_slots(*rule.statement))
      for (std::uint32_t word = 0; word < rule.words.size(); ++word)
        if (fits(review, cells, rule.words.letters(word), rule.words.alphabet())) return true;
  return false;
}

void check_distinct(const Review& review) {
  const std::size_t length = review.spec.distinct->value;
  std::map<Letters, const Word*> first_with;
  for (const Word& word : review.words) {
    for (std::size_t at = 0; at + length <= word.letters.size(); ++at) {
      const Letters run(word.letters.begin() + at, word.letters.begin() + at + length);
      const Word* first = first_with.emplace(run, &word).first->second;
      if (first != &word)
        breach("distinct", first->text + " and " + word.text + " share " + joined(run),
               review.spec.distinct->position, start_of(word));
    }
  }
}

}  // namespace

void check_words(Review& review) {
  std::set<std::pair<Letters, std::vector<Cell>>> placements;
  for (const UsedWord& used : review.answer.words) {
    Word word = read_word(review, used);
    const WordRule* rule = word.rule != nullptr ? word.rule->statement : nullptr;
    if (rule == nullptr || fills_slots(*rule)) {
      check_slot_word(review, word);
    } else if ((rule->kind == Kind::spell) != word.route.empty()) {
      breach(keyword_of(*rule),
             word.text + (word.route.empty() ? " belongs on the board" : " belongs off the board"),
             rule->position, start_of(word));
    }
    if (!word.route.empty()) {
      lay_word(review, word);
      if (rule != nullptr && !fills_slots(*rule)) check_route(review, word);
      if (!placements.emplace(word.letters, word.route).second)
        breach("words", word.text + " is placed twice on the same route", {}, start_of(word));
    }
    if (used.score != 0 && used.score != word.score)
      breach("words",
             word.text + " scores " + std::to_string(word.score) + ", not " + std::to_string(used.score), {},
             start_of(word));
    review.words.push_back(std::move(word));
  }
}

void check_slots(const Review& review) {
  const Rulebook& book = review.book;
  if (book.slots.empty()) return;
  // Words on one slot agree with its cells and are different placements, so there is one at most.
  std::vector<bool> filled(book.slots.size());
  std::set<Cell> in_filled_slot;
  for (const Word& word : review.words) {
    if (word.rule != nullptr && !fills_slots(*word.rule->statement)) continue;
    filled[book.slot_on.at(word.route)] = true;
    in_filled_slot.insert(word.route.begin(), word.route.end());
  }
  for (std::size_t i = 0; i < filled.size(); ++i) {
    const Rulebook::RuledSlot& slot = book.slots[i];
    if (filled[i]) continue;
    if (slot.rule == nullptr || !slot.rule->empty)
      breach(keyword_of(*book.slot_filler), name_of(slot.name) + " holds no word", book.slot_filler->position,
             slot.cells[0]);
    const bool crossed = std::any_of(slot.cells.begin(), slot.cells.end(),
                                     [&](Cell cell) { return in_filled_slot.contains(cell); });
    if (crossed && !some_word_fits(review, slot.cells))
      breach("slot", "no word is left that fits " + name_of(slot.name), slot.rule->position, slot.cells[0]);
  }
}

void check_word_counts(const Review& review) {
  const Stated<std::uint32_t> repeat = review.spec.repeat.value_or(Stated<std::uint32_t>{1, {}});
  std::map<Letters, std::uint64_t> uses;
  std::map<const Rulebook::Rule*, std::multiset<Letters>> words_by_rule;
  std::set<Letters> demanded;
  for (const Word& word : review.words) {
    words_by_rule[word.rule].insert(word.letters);
    if (word.rule == nullptr || !word.rule->statement->all) continue;
    demanded.insert(word.letters);
    if (words_by_rule[word.rule].count(word.letters) > 1)
      breach(keyword_of(*word.rule->statement), word.text + " is used twice, but 'all' uses each word once",
             word.rule->statement->position, start_of(word));
  }
  for (const Word& word : review.words) {
    const std::uint64_t count = ++uses[word.letters];
    if (!Range{0, repeat.value}.contains(count) && !(count == 1 && demanded.contains(word.letters))) {
      breach("repeat",
             word.text + " is used " + times(count) + ", but may be used at most " + times(repeat.value),
             repeat.position, start_of(word));
    }
  }
  for (const Rulebook::Rule& rule : review.book.rules) {
    const WordRule& statement = *rule.statement;
    if (statement.all) {
      for (std::uint32_t word = 0; word < rule.words.size(); ++word)
        if (!words_by_rule[&rule].contains(letters_of(rule.words, word)))
          breach(keyword_of(statement), rule.words.text(word) + " is missing", statement.position);
    } else if (!statement.count.contains(words_by_rule[&rule].size())) {
      breach(keyword_of(statement),
             "the number of words is " + std::to_string(words_by_rule[&rule].size()) + ", but must be " +
                 wanted(statement.count),
             statement.position);
    }
  }
  if (review.spec.distinct) check_distinct(review);
}

}  // namespace wordcover::review
