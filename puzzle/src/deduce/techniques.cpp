// The techniques, weakest first.
#include <algorithm>
#include <map>
#include <tuple>

#include "deduce/walk.hpp"

namespace wordcover::deduce {
namespace {

// How many choices a person will hold in mind for each technique.
constexpr std::uint32_t kCommonLetterChoices = 8;
constexpr std::uint32_t kLookAheadChoices = 24;
constexpr std::uint32_t kChainChoices = 8;
constexpr std::uint32_t kLongestChain = 6;
/// What one technique may spend on one step before it gives way to the next.
constexpr std::uint64_t kStepsPerTechnique = 300'000;

}  // namespace

// The unmet items, those with the fewest choices first.
std::vector<Walk::Opening> Walk::openings(const Situation& situation, bool only_visible) const {
  const auto& goals = deducer_.goals_;
  // While there are pieces to lay, the words only rule placements out.
  const bool laying = std::any_of(goals.begin(), goals.end(), [&](const auto& goal) {
    return goal.kind == Origin::Kind::piece_cover && situation.need(goal.item) > 0;
  });
  std::vector<Opening> found;
  for (const auto& goal : goals) {
    const std::uint32_t need = situation.need(goal.item);
    if (need == 0 || (only_visible && !goal.visible) || (laying && goal.kind == Origin::Kind::slot)) continue;
    Opening& opening =
        found.emplace_back(Opening{&goal, situation.choices(goal.item, std::max(kLookAheadChoices, need))});
    if (goal.has_twins && opening.choices <= std::max(kLookAheadChoices, need))
      opening.choices = different_moves(situation.options(goal.item)).size();
  }
  std::stable_sort(found.begin(), found.end(), [](const Opening& a, const Opening& b) {
    return std::tie(a.choices, a.goal->first_choices) < std::tie(b.choices, b.goal->first_choices);
  });
  return found;
}

std::vector<Bit> Walk::different_moves(const std::vector<Bit>& options) const {
  std::vector<Bit> different;
  std::vector<Move> moves;
  for (const Bit option : options) {
    Move move = move_of(option).value();
    if (std::find(moves.begin(), moves.end(), move) != moves.end()) continue;
    moves.push_back(std::move(move));
    different.push_back(option);
  }
  return different;
}

std::optional<Bit> Walk::forced_move(const Situation& situation, const Opening& opening) const {
  const std::optional<Bit> option = situation.indispensable(opening.goal->item);
  if (option || !opening.goal->has_twins || opening.choices > kLookAheadChoices) return option;
  const std::vector<Bit> moves = different_moves(situation.options(opening.goal->item));
  return moves.size() == 1 ? std::optional(moves.front()) : std::nullopt;
}

Walk::LetterCount Walk::letters_of(const Situation& situation, Bit option) const {
  LetterCount count;
  for (const cover::Entry entry : entries_of(option)) {
    if (deducer_.is_letter(entry.item)) ++count.all;
    if (is_new_letter(situation, entry)) ++count.unknown;
  }
  return count;
}

std::optional<Walk::Finding> Walk::without_trial(const Situation& situation,
                                                 std::span<const Opening> openings) const {
  const std::optional<Finding> forced = only_choice(situation, openings);
  return forced ? forced : common_letter(situation, openings);
}

// Of several forced moves, the easiest to see is the one with the largest share of its letters in place.
std::optional<Walk::Finding> Walk::only_choice(const Situation& situation,
                                               std::span<const Opening> openings) const {
  std::optional<Finding> best;
  std::uint32_t least_unknown = UINT32_MAX;
  for (const Opening& opening : openings) {
    if (best && (opening.choices > best->opening.choices || least_unknown == 0)) break;
    const auto option = forced_move(situation, opening);
    if (!option) continue;
    const LetterCount letters = letters_of(situation, *option);
    const std::uint32_t unknown = letters.all ? 100 * letters.unknown / letters.all : 0;
    if (unknown >= least_unknown) continue;
    least_unknown = unknown;
    best = Finding{Technique::only_choice, opening, option};
  }
  return best;
}

std::optional<Walk::Finding> Walk::common_letter(const Situation& situation,
                                                 std::span<const Opening> openings) const {
  for (const Opening& opening : openings) {
    if (opening.choices > kCommonLetterChoices) break;
    if (opening.goal->kind == Origin::Kind::piece || opening.goal->kind == Origin::Kind::piece_cover)
      continue;
    std::vector<cover::Entry> common;
    const std::vector<Bit> options = situation.options(opening.goal->item);
    for (const Bit option : options) {
      const std::vector<cover::Entry> entries = entries_of(option);
      if (option == options.front()) common = entries;
      std::erase_if(common, [&](cover::Entry entry) {
        return !is_new_letter(situation, entry) ||
               std::find(entries.begin(), entries.end(), entry) == entries.end();
      });
      if (common.empty()) break;
    }
    if (!common.empty()) return Finding{Technique::common_letter, opening, std::nullopt, common.front()};
  }
  return std::nullopt;
}

std::optional<Walk::Finding> Walk::eliminate(Technique technique, const Line& line,
                                             std::span<const Opening> openings) {
  const std::uint32_t most = technique == Technique::chain ? kChainChoices : kLookAheadChoices;
  const std::uint64_t limit = steps_ + kStepsPerTechnique;
  std::map<Bit, std::optional<Failure>> tried;
  for (const Opening& opening : openings) {
    if (opening.choices > most || steps_ > limit) break;
    std::vector<Bit> rivals = line.situation.options(opening.goal->item);
    std::vector<Move> right;
    for (const Bit option : rivals)
      if (opening.goal->has_twins && is_wanted(option)) right.push_back(move_of(option).value());
    std::erase_if(rivals, [&](Bit option) {
      return is_wanted(option) ||
             (!right.empty() && std::count(right.begin(), right.end(), move_of(option)) > 0);
    });
    Finding finding{technique, opening};
    for (const Bit rival : rivals) {
      auto [known, fresh] = tried.try_emplace(rival);
      if (fresh) known->second = refute(line, rival, technique);
      if (!known->second) break;
      finding.failures.push_back(*known->second);
    }
    if (finding.failures.size() < rivals.size()) continue;
    Situation narrowed = line.situation;
    for (const Bit rival : rivals) narrowed.rule_out(rival);
    finding.option = forced_move(narrowed, opening);
    if (finding.option) return finding;
  }
  return std::nullopt;
}

std::optional<Walk::Failure> Walk::refute(Line line, Bit rival, Technique technique) {
  Situation& situation = line.situation;
  situation.take(rival);
  if (deducer_.cages_.strike_out(situation, line.cages)) steps_ += situation.weight();
  for (std::uint32_t forced = 0;; ++forced) {
    steps_ += situation.weight();
    if (technique == Technique::chain) {
      tidy(line);
      steps_ += situation.weight() * (deducer_.labels_.empty() ? 2 : 8);
    }
    for (const auto& goal : deducer_.goals_)
      if (const std::uint32_t need = situation.need(goal.item);
          need > 0 && situation.supply(goal.item, need) < need)
        return Failure{rival, goal.item, forced};
    if (technique != Technique::chain || forced == kLongestChain) return std::nullopt;
    std::optional<Bit> option;
    for (const auto& goal : deducer_.goals_)
      if (!option && goal.visible && situation.need(goal.item) > 0)
        option = situation.indispensable(goal.item);
    if (!option) return std::nullopt;
    situation.take(*option);
  }
}

// Some conclusions are no moves: that a cell stays empty, or takes a blank. They are drawn on a copy until
// a move follows, and the ways that they leave are not the player's to count.
std::optional<Step> Walk::by_bookkeeping(Technique technique) {
  if (deducer_.goals_.empty() || deducer_.goals_.back().visible) return std::nullopt;
  Line line = now_;
  std::vector<cover::Option> unseen;
  for (const std::uint64_t limit = steps_ + kStepsPerTechnique; steps_ < limit;) {
    steps_ += 4 * line.situation.weight();
    const std::vector<Opening> open = openings(line.situation, false);
    std::optional<Finding> found = without_trial(line.situation, open);
    if (!found) found = eliminate(technique, line, open);
    if (!found) break;
    if (!found->option) return Step{.technique = technique, .move = move_of(found->letter)};
    unseen.push_back(deducer_.index_.option(*found->option));
    if (auto move = move_of(*found->option))
      return Step{.technique = technique, .move = std::move(*move), .option = unseen.back()};
    // A long path is chosen a letter at a time.
    if (auto whole = moves_of(deducer_.model_.decode(unseen)); !whole.empty())
      return Step{.technique = technique, .move = std::move(whole.front())};
    line.situation.take(*found->option);
    tidy(line);
  }
  return std::nullopt;
}

std::optional<Walk::Finding> Walk::guess(std::span<const Opening> openings) const {
  std::optional<Opening> tightest;
  for (Opening opening : openings) {
    if (opening.choices > kLookAheadChoices)
      opening.choices =
          now_.situation.choices(opening.goal->item, tightest ? tightest->choices : UINT32_MAX - 1);
    if (!tightest || opening.choices < tightest->choices) tightest = opening;
  }
  if (tightest)
    for (const Bit option : now_.situation.options(tightest->goal->item))
      if (is_wanted(option)) return Finding{Technique::guess, *tightest, option};
  return std::nullopt;
}

}  // namespace wordcover::deduce
