// The player's position, and the order in which techniques are tried on it.
#include "deduce/walk.hpp"

#include <algorithm>

namespace wordcover::deduce {

Walk::Walk(const Deducer& deducer, cover::Choice solution)
    : deducer_(deducer), wanted_(solution.begin(), solution.end()), now_{deducer.start_, {}} {
  std::sort(wanted_.begin(), wanted_.end());
  for (const auto& label : deducer.labels_) now_.dropped.resize(now_.dropped.size() + label.colours.size());
  deducer.cages_.strike_out(now_.situation, now_.cages);
}

void Walk::play(std::span<const Played> moves) {
  Situation& situation = now_.situation;
  for (const Played& played : moves) {
    const Way& first = played.ways.front();
    if (played.move.kind == Move::Kind::letter) {
      situation.settle_colour(first.entries.front().item, first.entries.front().value);
      continue;
    }
    take_way(played.ways, wanted_);
    if (played.ways.size() == 1) {
      for (const cover::Decision& decision : first.decisions)
        situation.take(deducer_.index_.bit(decision.option));
    } else {
      // Which way the solution has is not for the player to know.
      std::vector<std::vector<cover::Entry>> ways;
      for (const Way& way : played.ways) {
        ways.push_back(way.entries);
        if (played.move.kind == Move::Kind::word && way.decisions.size() == 1)
          situation.rule_out(deducer_.index_.bit(way.decisions.front().option));
      }
      situation.take_one_of(ways);
    }
  }
  tidy(now_);
}

// Does what a player does without noticing: counts a slot as filled once its letters are there, and a letter
// or its tile as gone once a cell has it.
void Walk::tidy(Line& line) const {
  Situation& situation = line.situation;
  const auto adds_nothing = [&](cover::Entry entry) {
    return !deducer_.is_letter(entry.item) || situation.has_colour(entry.item);
  };
  for (bool changed = true; changed;) {
    changed = deducer_.cages_.strike_out(situation, line.cages);
    for (const auto& goal : deducer_.goals_) {
      if (!goal.implied || situation.need(goal.item) == 0) continue;
      const auto option = situation.indispensable(goal.item);
      if (!option) continue;
      if (goal.kind != Origin::Kind::slot && deducer_.model_.is_move(deducer_.index_.option(*option)))
        continue;
      const std::vector<cover::Entry> entries = entries_of(*option);
      if (!std::all_of(entries.begin(), entries.end(), adds_nothing)) continue;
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

std::vector<cover::Entry> Walk::entries_of(Bit option) const {
  std::vector<cover::Entry> entries;
  deducer_.index_.matrix().expand(deducer_.index_.option(option), entries);
  return entries;
}

bool Walk::is_new_letter(const Situation& situation, cover::Entry entry) const {
  return deducer_.is_letter(entry.item) && entry.value < deducer_.model_.alphabet().size() &&
         !situation.has_colour(entry.item);
}

bool Walk::is_wanted(Bit option) const {
  return std::binary_search(wanted_.begin(), wanted_.end(), deducer_.index_.option(option));
}

std::optional<Step> Walk::next() {
  steps_ += 4 * now_.situation.weight();
  const std::vector<Opening> open = openings(now_.situation, true);
  if (const auto found = without_trial(now_.situation, open)) return step_of(*found);
  for (const Technique technique : {Technique::look_ahead, Technique::chain}) {
    if (const auto found = eliminate(technique, now_, open)) return step_of(*found);
    if (auto step = by_bookkeeping(technique)) return step;
  }
  const auto guessed = guess(open);
  return guessed ? std::optional(step_of(*guessed)) : std::nullopt;
}

Move Walk::move_of(cover::Entry letter) const {
  const std::string& text = deducer_.model_.alphabet()[letter.value];
  return {Move::Kind::letter, text, {deducer_.model_.origin(letter.item).cell.value()}, {text}};
}

std::optional<Move> Walk::move_of(Bit option) const {
  const cover::Option taken = deducer_.index_.option(option);
  if (deducer_.model_.is_move(taken)) return moves_of(deducer_.model_.decode({&taken, 1})).at(0);
  for (const cover::Entry entry : entries_of(option))
    if (is_new_letter(now_.situation, entry)) return move_of(entry);
  return std::nullopt;
}

Step Walk::step_of(const Finding& finding) const {
  const cover::Item item = finding.opening.goal->item;
  const std::uint32_t need = now_.situation.need(item);
  Step step{finding.technique, item, finding.opening.choices, now_.situation.supply(item, need + 1) == need,
            finding.option ? move_of(*finding.option).value_or(Move{}) : move_of(finding.letter)};
  if (finding.option) step.option = deducer_.index_.option(*finding.option);
  for (const Failure& failure : finding.failures) {
    Refutation refutation{move_of(failure.rival).value_or(Move{}), failure.dead_end, failure.forced_moves};
    const auto twin = std::find_if(step.refutations.begin(), step.refutations.end(),
                                   [&](const Refutation& other) { return other.rival == refutation.rival; });
    if (twin == step.refutations.end()) {
      step.refutations.push_back(std::move(refutation));
    } else if (twin->dead_end != refutation.dead_end || twin->forced_moves != refutation.forced_moves) {
      *twin = {std::move(refutation.rival)};
    }
  }
  return step;
}

}  // namespace wordcover::deduce
