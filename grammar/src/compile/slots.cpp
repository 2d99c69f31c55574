// `fill` and `place ... on slots`: an item a slot, and for each rule a family over the words of its length.
#include <algorithm>

#include "compile/compilation.hpp"

namespace wordcover::compiler {
namespace {

class SlotFiller {
 public:
  explicit SlotFiller(Compilation& c) : c_(c) {
    for (const SlotPlan& slot : c.spots.slots()) {
      if (!slot.filled) continue;
      const std::uint32_t length = c.spots.length(slot.cells);
      if (length >= slots_by_length_.size()) slots_by_length_.resize(length + 1);
      ++slots_by_length_[length];
    }
    const std::vector<bool> wanted(slots_by_length_.begin(), slots_by_length_.end());
    for (std::size_t rule = 0; rule < c.spec.rules.size(); ++rule) {
      if (!fills_slots(c.spec.rules[rule])) continue;
      if (c.spec.rules[rule].kind == WordRule::Kind::fill) has_fill_ = true;
      c.builder.begin(keyword_of(c.spec.rules[rule]), c.spec.rules[rule].position);
      std::uint64_t bytes = 0;
      for (Batch& batch : by_rule_.emplace_back(c.placer.batches(rule, wanted))) {
        batch.most_uses = slots_by_length_[batch.length];
        if (!c.spec.rules[rule].all)
          bytes = sum(bytes, product(batch.most_uses, c.placer.bytes_a_route(batch)));
      }
      c.builder.check_room(bytes);
    }
  }

  void fill(std::uint32_t index) {
    const SlotPlan& slot = c_.spots.slots()[index];
    const Route route{Meaning::Kind::slot_word, slot.cells, {c_.builder.primary({Role::slot, index})}};
    const std::uint32_t length = c_.spots.length(slot.cells);
    const SlotRule* own = slot.rule ? &c_.spec.slot_rules[*slot.rule] : nullptr;
    if (own && own->set) {
      c_.builder.begin("slot", own->position);
      offer_own_set(c_.vocabulary.of_slot_rule(*slot.rule), *own, route);
      return;
    }
    for (std::vector<Batch>& batches : by_rule_) {
      Batch& batch = batches[length];
      const WordRule& rule = c_.spec.rules[*batch.rule];
      c_.builder.begin(keyword_of(rule), rule.position);
      if (own && !own->tests.empty()) {
        const std::vector<WordId> passing = passing_words(*batch.source, *own, length);
        Batch narrowed = batch.with({});
        std::set_intersection(batch.words.begin(), batch.words.end(), passing.begin(), passing.end(),
                              std::back_inserter(narrowed.words));
        c_.placer.place(narrowed, route);
      } else {
        c_.placer.place(batch, route);
      }
    }
    if (has_fill_) offer_given_word(own, route);
  }

 private:
  [[nodiscard]] std::vector<WordId> passing_words(const Source& source, const SlotRule& own,
                                                  std::uint32_t length) const {
    const WordList passing =
        c_.sets.apply(source.words.with_length({length, length}), own.tests, c_.options.cancel);
    const Colours colour_of = c_.vocabulary.colours(passing.alphabet());
    std::vector<WordId> words;
    Colours colours;
    for (std::uint32_t index = 0; index < passing.size(); ++index) {
      c_.builder.poll();
      colours.clear();
      for (const Letter letter : passing.letters(index)) colours.push_back(colour_of[letter]);
      words.push_back(*source.find(colours));
    }
    return words;
  }

  // A word that a rule owns counts towards that rule, and cannot be here if the rule puts it elsewhere.
  void offer_own_set(const Source& source, const SlotRule& own, const Route& route) {
    const std::uint32_t length = c_.spots.length(route.cells);
    std::map<std::optional<std::size_t>, std::vector<WordId>> by_owner;
    for (const WordId word : passing_words(source, own, length)) {
      c_.builder.poll();
      by_owner[c_.vocabulary.rule_of(c_.vocabulary.identity(word))].push_back(word);
    }
    for (auto& [owner, words] : by_owner) {
      if (owner && !fills_slots(c_.spec.rules[*owner])) continue;
      Batch batch{&source, owner, length, std::move(words)};
      c_.placer.place(batch, route);
    }
  }

  void offer_given_word(const SlotRule* own, const Route& route) {
    const std::optional<Colours> given = c_.spots.given_word(route.cells);
    if (!given) return;
    const std::vector<WordId> known = c_.vocabulary.find(*given);
    if (!known.empty() && c_.vocabulary.rule_of(known.front())) return;
    const WordId word = c_.vocabulary.add_given(*given);
    if (own) {
      const ScoredWord alone{c_.vocabulary.text(word), 0};
      if (c_.sets.apply(WordList({&alone, 1}, c_.sets.language()), own->tests).empty()) return;
    }
    c_.placer.place(word, std::nullopt, slots_by_length_[given->size()], route);
  }

  Compilation& c_;
  std::vector<std::uint32_t> slots_by_length_;
  std::vector<std::vector<Batch>> by_rule_;
  bool has_fill_ = false;
};

}  // namespace

void compile_slots(Compilation& c) {
  if (c.spots.slots().empty()) return;
  SlotFiller filler(c);
  for (std::uint32_t index = 0; index < c.spots.slots().size(); ++index) {
    if (c.spots.slots()[index].filled) filler.fill(index);
  }
}

}  // namespace wordcover::compiler
