// How the routes of several words lie to each other: crossings, tracks, nests and chains.
#include <algorithm>
#include <set>

#include "verify/review.hpp"

namespace wordcover::review {
namespace {

using Words = std::vector<const Word*>;

void check_uncrossed(const Spec& spec, const Words& words) {
  std::map<std::pair<Cell, Cell>, const Word*> diagonals;  // By their lesser and greater ends.
  for (const Word* word : words) {
    for (std::size_t i = 1; i < word->route.size(); ++i) {
      const Cell one = std::min(word->route[i - 1], word->route[i]);
      const Cell other = std::max(word->route[i - 1], word->route[i]);
      const std::optional<Direction> direction = heading(spec, one, other);
      if (!direction || !is_diagonal(spec, *direction)) continue;
      const auto crossed = diagonals.find({{one.row, other.column}, {other.row, one.column}});
      if (crossed != diagonals.end())
        breach_route(*word,
                     "crosses " + (crossed->second == word ? "itself" : crossed->second->text) + " between " +
                         name_of(one) + " and " + name_of(other),
                     word->route[i]);
      diagonals[{one, other}] = word;
    }
  }
}

void check_track(const WordRule& rule, const Words& words) {
  std::map<Cell, std::uint64_t> uses;
  for (const Word* word : words)
    for (const Cell cell : word->route) ++uses[cell];
  for (const Cell cell : rule.track)
    if (uses[cell] != 1)
      breach("place",
             "the words along the track use " + name_of(cell) + " " + times(uses[cell]) + ", not once",
             rule.position, cell);
  const auto against = [&](bool backwards) {
    return std::find_if(words.begin(), words.end(),
                        [&](const Word* word) { return !follows_track(*word, backwards); });
  };
  if (against(false) != words.end() && against(true) != words.end())
    breach_route(**against(false), "runs the other way along the track than " + (*against(true))->text,
                 (*against(false))->route[0]);
}

void check_unnested(const Words& words) {
  for (const Word* outer : words) {
    const std::set<Cell> cells(outer->route.begin(), outer->route.end());
    const auto is_within = [&](Cell cell) { return cells.contains(cell); };
    for (const Word* inner : words)
      if (inner != outer && std::all_of(inner->route.begin(), inner->route.end(), is_within))
        breach_route(*inner, "lies wholly on the cells of " + outer->text, inner->used->cells[0]);
  }
}

void check_chain(const Words& words) {
  std::set<Cell> ends;  // Where the words so far can end; a palindrome may lie either way.
  for (std::size_t turn = 0; turn < words.size(); ++turn) {
    const Word& word = *words[turn];
    std::set<Cell> next_ends;
    if (turn == 0 || ends.contains(word.route.front())) next_ends.insert(word.route.back());
    if (word.palindrome && (turn == 0 || ends.contains(word.route.back())))
      next_ends.insert(word.route.front());
    if (next_ends.empty())
      breach_route(word, "does not start where " + words[turn - 1]->text + " ends", word.used->cells[0]);
    ends = std::move(next_ends);
  }
}

}  // namespace

void check_company(const Review& review) {
  Words uncrossed;
  std::map<const Rulebook::Rule*, Words> by_rule;
  for (const Word& word : review.words) {
    if (word.rule == nullptr) continue;
    by_rule[word.rule].push_back(&word);
    const WordRule& rule = *word.rule->statement;
    if (rule.kind != WordRule::Kind::paths) continue;
    if (rule.uncrossed) uncrossed.push_back(&word);
    if (rule.untangled) check_uncrossed(review.spec, {&word});
  }
  check_uncrossed(review.spec, uncrossed);
  for (const Rulebook::Rule& rule : review.book.rules) {
    if (rule.statement->kind == WordRule::Kind::along) check_track(*rule.statement, by_rule[&rule]);
    if (rule.statement->unnested) check_unnested(by_rule[&rule]);
    if (rule.statement->chained) check_chain(by_rule[&rule]);
  }
}

}  // namespace wordcover::review
