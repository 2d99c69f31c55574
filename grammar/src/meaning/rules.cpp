// Which rule does what, and with which words.
#include <algorithm>
#include <numeric>

#include "meaning/sets.hpp"
#include "wordcover/internal/meaning.hpp"

namespace wordcover {
namespace {

/// The words that earlier rules own. Past the first few, lists are joined so that their sizes halve, and a
/// rule meets a logarithm of their number.
class OwnedWords {
 public:
  /// Returns those of the words that had no owner.
  WordList claim(WordList words) {
    while (lists_.size() > kKeptApart && lists_.end()[-2].size() <= 2 * lists_.back().size()) {
      lists_.end()[-2] = lists_.end()[-2] + lists_.back();
      lists_.pop_back();
    }
    for (const WordList& owned : lists_) words = words - owned;
    if (!words.empty()) lists_.push_back(words);
    return words;
  }

 private:
  static constexpr std::size_t kKeptApart = 8;
  std::vector<WordList> lists_;
};

}  // namespace

std::string_view keyword_of(const WordRule& rule) {
  if (rule.kind == WordRule::Kind::fill) return "fill";
  return rule.kind == WordRule::Kind::spell ? "spell" : "place";
}

bool fills_slots(const WordRule& rule) {
  return rule.kind == WordRule::Kind::fill || rule.kind == WordRule::Kind::slots;
}

bool fills_slots(const Spec& spec) {
  return std::any_of(spec.rules.begin(), spec.rules.end(),
                     [](const WordRule& rule) { return fills_slots(rule); });
}

bool takes_routes(const WordRule& rule) { return !fills_slots(rule) && rule.kind != WordRule::Kind::spell; }

bool is_sharing(const WordRule& rule) { return rule.sharing || rule.kind == WordRule::Kind::along; }

bool is_cage(const ContainsRule& rule) { return rule.letters.size() == rule.cells.size(); }

std::uint32_t repeat_of(const Spec& spec) { return spec.repeat ? spec.repeat->value : 1; }

Range word_cover_at(const Spec& spec, int index) {
  return spec.cover_by_words ? spec.cover_by_words->at(index) : Range{};
}

Range piece_cover_at(const Spec& spec, int index) {
  if (spec.cover_by_pieces) return spec.cover_by_pieces->at(index);
  return spec.pieces.empty() ? Range{} : Range{1, 1};
}

std::vector<WordList> words_of_rules(const Spec& spec, const WordSets& sets,
                                     const std::atomic<bool>* cancel) {
  std::vector<std::size_t> order(spec.rules.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_partition(order.begin(), order.end(),
                        [&](std::size_t rule) { return spec.rules[rule].kind != WordRule::Kind::fill; });
  std::vector<WordList> lists(spec.rules.size());
  OwnedWords owned;
  for (const std::size_t rule : order) {
    if (const std::size_t twin = meaning::first_sharing_alike(spec, rule); twin != rule) {
      lists[rule] = lists[twin];
      continue;
    }
    lists[rule] = sets.evaluate(spec.rules[rule].set, cancel);
    if (!is_sharing(spec.rules[rule])) lists[rule] = owned.claim(lists[rule]);
  }
  return lists;
}

Range lengths_of(const Spec& spec, const WordRule& rule) {
  Range lengths;
  for (const WordTest* test : meaning::tests_of(spec, rule.set))
    if (test->kind == WordTest::Kind::length && !test->negated)
      lengths = {std::max(lengths.lo, test->range.lo), std::min(lengths.hi, test->range.hi)};
  return lengths;
}

Letters within_of(const Spec& spec, const WordRule& rule) {
  for (const WordTest* test : meaning::tests_of(spec, rule.set))
    if (test->kind == WordTest::Kind::within && !test->negated) return language_of(spec).letters(test->text);
  return {};
}

bool draws_on(const Spec& spec, const WordSet& set, std::string_view name) {
  const std::vector<const WordSet*> terms = meaning::sources_of(spec, set);
  return std::any_of(terms.begin(), terms.end(), [&](const WordSet* term) {
    return term->kind == WordSet::Kind::name && term->text == name;
  });
}

std::string identity_text(Spec spec) {
  spec.title.clear();
  spec.author.clear();
  spec.notes.clear();
  spec.clues.clear();
  spec.marks.clear();
  spec.showings.clear();
  spec.regions.clear();
  const std::string text = to_text(spec);
  return "version 1" + text.substr(text.find('\n'));
}

}  // namespace wordcover
