// The techniques, weakest first.
#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

#include "deduce/deducer.hpp"

namespace wordcover::deduce {
namespace {

// How many choices a person will hold in mind for each technique.
constexpr std::uint32_t kCommonLetterChoices = 8;
constexpr std::uint32_t kLookAheadChoices = 24;
constexpr std::uint32_t kChainChoices = 8;
constexpr std::uint32_t kLongestChain = 6;
/// What one technique may spend on one step before it gives way to the next.
constexpr std::uint64_t kStepsPerTechnique = 300'000;

bool holds_bit(std::span<const Bit> sorted, Bit option) {
  return std::binary_search(sorted.begin(), sorted.end(), option);
}

}  // namespace

Walk::Walk(const Deducer& deducer, cover::Choice solution, std::span<const cover::Decision> assumptions)
    : deducer_(deducer), now_{deducer.start_, {}} {
  for (const cover::Option option : solution) solution_.push_back(deducer.index_.bit(option));
  std::sort(solution_.begin(), solution_.end());
  for (const auto& label : deducer.labels_) now_.dropped.resize(now_.dropped.size() + label.colours.size());
  // An option that is both taken and forbidden is taken first.
  for (const bool takes : {true, false})
    for (const cover::Decision& decision : assumptions)
      if ((decision.kind == cover::Decision::Kind::take) == takes) now_.situation.apply(decision);
  tidy(now_);
}

void Walk::assume(const cover::Decision& decision) {
  now_.situation.apply(decision);
  tidy(now_);
}

// Does what a player does without noticing: counts a slot as filled once its letters are there, and a letter
// as gone once a label has it.
void Walk::tidy(Line& line) const {
  Situation& situation = line.situation;
  for (bool changed = true; changed;) {
    changed = false;
    for (const auto& goal : deducer_.goals_) {
      if (!goal.implied || situation.need(goal.item) == 0) continue;
      const auto option = situation.indispensable(goal.item);
      if (!option || letters_of(situation, *option).unknown > 0) continue;
      situation.take(*option);
      changed = true;
    }
    std::size_t at = 0;
    for (const auto& label : deducer_.labels_) {
      for (const auto& [option, colour] : label.colours) {
        if (!line.dropped[at] && !situation.has_colour(label.letter) && !situation.is_live(option)) {
          situation.drop_colour(label.letter, colour);
          line.dropped[at] = true;
        }
        ++at;
      }
    }
  }
}

Walk::LetterCount Walk::letters_of(const Situation& situation, Bit option) const {
  std::vector<cover::Entry> entries;
  deducer_.index_.matrix().expand(deducer_.index_.option(option), entries);
  LetterCount count;
  for (const cover::Entry entry : entries) {
    if (!deducer_.is_letter(entry.item)) continue;
    ++count.all;
    if (!situation.has_colour(entry.item) && entry.value < deducer_.model_.alphabet().size()) ++count.unknown;
  }
  return count;
}

// The unmet items, those with the fewest choices first.
std::vector<Walk::Opening> Walk::openings() const {
  const Situation& situation = now_.situation;
  const auto& goals = deducer_.goals_;
  // While there are pieces to lay, the words only rule placements out.
  const bool laying = std::any_of(goals.begin(), goals.end(), [&](const auto& goal) {
    return goal.kind == Origin::Kind::piece_cover && situation.need(goal.item) > 0;
  });
  std::vector<Opening> found;
  for (const auto& goal : goals)
    if (situation.need(goal.item) > 0 && !(laying && goal.kind == Origin::Kind::slot))
      found.push_back(
          {&goal, situation.choices(goal.item, std::max(kLookAheadChoices, situation.need(goal.item)))});
  std::stable_sort(found.begin(), found.end(), [](const Opening& a, const Opening& b) {
    return std::tie(a.choices, a.goal->first_choices) < std::tie(b.choices, b.goal->first_choices);
  });
  return found;
}

std::vector<Bit> Walk::still_to_take() const {
  std::vector<Bit> taken;
  for (const cover::Option option : now_.situation.taken()) taken.push_back(deducer_.index_.bit(option));
  std::sort(taken.begin(), taken.end());
  std::vector<Bit> rest;
  std::set_difference(solution_.begin(), solution_.end(), taken.begin(), taken.end(),
                      std::back_inserter(rest));
  return rest;
}

Step Walk::taking(Technique technique, const Opening& opening, Bit option) const {
  return {technique, opening.goal->item, opening.choices, now_.situation.need(opening.goal->item),
          cover::Decision::take(deducer_.index_.option(option))};
}

std::optional<Step> Walk::next() {
  const std::vector<Bit> wanted = still_to_take();
  if (wanted.empty()) return std::nullopt;
  steps_ += 4 * now_.situation.weight();
  const std::vector<Opening> open = openings();
  std::optional<Step> step = only_choice(open);
  if (!step) step = common_letter(open);
  if (!step) step = eliminate(Technique::look_ahead, open, wanted);
  if (!step) step = eliminate(Technique::chain, open, wanted);
  if (!step) step = guess(open, wanted);
  assume(step->conclusion);
  return step;
}

// Of several forced moves, the easiest to see is the one with the largest share of its letters in place.
std::optional<Step> Walk::only_choice(std::span<const Opening> openings) const {
  std::optional<Step> best;
  std::uint32_t least_unknown = UINT32_MAX;
  for (const Opening& opening : openings) {
    if (best && (opening.choices > best->choices || least_unknown == 0)) break;
    const auto option = now_.situation.indispensable(opening.goal->item);
    if (!option) continue;
    const LetterCount letters = letters_of(now_.situation, *option);
    const std::uint32_t unknown = letters.all ? 100 * letters.unknown / letters.all : 0;
    if (unknown >= least_unknown) continue;
    least_unknown = unknown;
    best = taking(Technique::only_choice, opening, *option);
  }
  return best;
}

std::optional<Step> Walk::common_letter(std::span<const Opening> openings) const {
  std::vector<cover::Entry> common;
  std::vector<cover::Entry> entries;
  for (const Opening& opening : openings) {
    if (opening.choices > kCommonLetterChoices) break;
    if (opening.goal->kind == Origin::Kind::piece || opening.goal->kind == Origin::Kind::piece_cover)
      continue;
    const std::vector<Bit> options = now_.situation.options(opening.goal->item);
    for (const Bit option : options) {
      deducer_.index_.matrix().expand(deducer_.index_.option(option), entries);
      if (option == options.front()) common = entries;
      std::erase_if(common, [&](cover::Entry entry) {
        return !deducer_.is_letter(entry.item) || now_.situation.has_colour(entry.item) ||
               entry.value >= deducer_.model_.alphabet().size() ||
               std::find(entries.begin(), entries.end(), entry) == entries.end();
      });
      if (common.empty()) break;
    }
    if (common.empty()) continue;
    const auto colour = static_cast<cover::Colour>(common.front().value);
    return Step{Technique::common_letter, opening.goal->item, opening.choices, 1,
                cover::Decision::keep_colour(common.front().item, colour)};
  }
  return std::nullopt;
}

std::optional<Step> Walk::eliminate(Technique technique, std::span<const Opening> openings,
                                    std::span<const Bit> wanted) {
  const std::uint32_t most = technique == Technique::chain ? kChainChoices : kLookAheadChoices;
  const std::uint64_t limit = steps_ + kStepsPerTechnique;
  std::map<Bit, std::optional<Refutation>> tried;
  for (const Opening& opening : openings) {
    if (opening.choices > most || steps_ > limit) break;
    std::vector<Bit> rivals = now_.situation.options(opening.goal->item);
    std::erase_if(rivals, [&](Bit option) { return holds_bit(wanted, option); });
    std::vector<Refutation> refutations;
    for (const Bit rival : rivals) {
      auto [known, fresh] = tried.try_emplace(rival);
      if (fresh) known->second = refute(rival, technique);
      if (!known->second) break;
      refutations.push_back(*known->second);
    }
    if (refutations.size() < rivals.size()) continue;
    Situation narrowed = now_.situation;
    for (const Bit rival : rivals) narrowed.rule_out(rival);
    if (const auto option = narrowed.indispensable(opening.goal->item)) {
      Step step = taking(technique, opening, *option);
      step.refutations = std::move(refutations);
      return step;
    }
  }
  return std::nullopt;
}

std::optional<Refutation> Walk::refute(Bit rival, Technique technique) {
  Line line = now_;
  Situation& situation = line.situation;
  situation.take(rival);
  for (std::uint32_t forced = 0;; ++forced) {
    steps_ += situation.weight();
    if (technique == Technique::chain) {
      tidy(line);
      steps_ += situation.weight() * (deducer_.labels_.empty() ? 2 : 8);
    }
    if (const auto item = situation.dead_end())
      return Refutation{deducer_.index_.option(rival), *item, forced};
    if (technique != Technique::chain || forced == kLongestChain) return std::nullopt;
    std::optional<Bit> option;
    for (const auto& goal : deducer_.goals_)
      if (!option && situation.need(goal.item) > 0) option = situation.indispensable(goal.item);
    if (!option) return std::nullopt;
    situation.take(*option);
  }
}

Step Walk::guess(std::span<const Opening> openings, std::span<const Bit> wanted) const {
  std::optional<Opening> tightest;
  for (Opening opening : openings) {
    opening.choices =
        now_.situation.choices(opening.goal->item, tightest ? tightest->choices : UINT32_MAX - 1);
    if (!tightest || opening.choices < tightest->choices) tightest = opening;
  }
  if (tightest)
    for (const Bit option : now_.situation.options(tightest->goal->item))
      if (holds_bit(wanted, option)) return taking(Technique::guess, *tightest, option);
  return {Technique::guess, std::nullopt, 1, 1,
          cover::Decision::take(deducer_.index_.option(wanted.front()))};
}

}  // namespace wordcover::deduce
