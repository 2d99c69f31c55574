// What a player is shown.
#include <algorithm>

#include "meaning/sets.hpp"
#include "wordcover/internal/meaning.hpp"

namespace wordcover {
namespace {

using Shown = Showing::Subject;

/// With more blocks than this, a grid is a free-form layout or a shape.
constexpr std::ptrdiff_t kMostPercentBlack = 45;

std::optional<bool> stated(const Spec& spec, Shown subject) {
  for (const Showing& showing : spec.showings)
    if (showing.subject == subject && showing.set.empty()) return showing.shown;
  return std::nullopt;
}

bool is_written_out(const Spec& spec, const WordSet& set) {
  const std::vector<const WordSet*> sources = meaning::sources_of(spec, set);
  return !draws_on(spec, set, "dictionary") &&
         std::none_of(sources.begin(), sources.end(),
                      [](const WordSet* source) { return source->kind == WordSet::Kind::file; });
}

// Hiding a set outweighs showing another, since a list cannot be taken back.
bool is_listed(const Spec& spec, const WordRule& rule) {
  std::optional<bool> listed = stated(spec, Shown::words);
  for (const Showing& showing : spec.showings) {
    if (showing.set.empty() || !draws_on(spec, rule.set, showing.set)) continue;
    if (!showing.shown) return false;
    listed = true;
  }
  return listed.value_or(rule.all || is_written_out(spec, rule.set));
}

Letters wheel_of(const Spec& spec) {
  if (spec.rules.size() != 1) return {};
  Letters letters = within_of(spec, spec.rules.front());
  // A person tends to write them as the longest answer.
  if (!stated(spec, Shown::order).value_or(false)) std::sort(letters.begin(), letters.end());
  return letters;
}

}  // namespace

Display display_of(const Spec& spec) {
  Display display{.wheel = wheel_of(spec)};
  for (const WordRule& rule : spec.rules) display.lists.push_back(is_listed(spec, rule));
  if (!spec.grid) return display;

  const std::vector<Square>& squares = spec.grid->squares;
  const auto count = [&](auto test) { return std::count_if(squares.begin(), squares.end(), test); };
  const auto blocks = count([](const Square& square) { return square.block; });
  const auto givens = count([](const Square& square) { return !square.given.empty(); });
  const auto labels = count([](const Square& square) { return square.label.has_value(); });
  const bool crossword = fills_slots(spec);
  const bool is_finished = crossword && blocks + givens == std::ssize(squares) && !spec.clues.empty();
  const bool has_tracks = std::any_of(spec.rules.begin(), spec.rules.end(), [](const WordRule& rule) {
    return rule.kind == WordRule::Kind::along;
  });
  // Numbers are for clues, or for a setter who has yet to write them.
  const bool is_fill_in =
      std::all_of(spec.rules.begin(), spec.rules.end(), [](const WordRule& rule) { return rule.all; });
  const bool needs_no_clues = spec.clues.empty() && (is_fill_in || !spec.contains_in.empty() ||
                                                     !display.wheel.empty() || !spec.pieces.empty());
  const bool picks_givens =
      std::any_of(spec.marks.begin(), spec.marks.end(), [](const Mark& mark) { return mark.key == "shown"; });
  display.black_blocks = stated(spec, Shown::blocks)
                             .value_or((crossword || has_tracks) && !spec.hex && display.wheel.empty() &&
                                       100 * blocks <= kMostPercentBlack * std::ssize(squares));
  display.givens = stated(spec, Shown::givens).value_or(!is_finished && !picks_givens);
  display.numbers = stated(spec, Shown::numbers).value_or(crossword && labels == 0 && !needs_no_clues);
  return display;
}

std::string_view note_of(const Spec& spec, std::string_view key) {
  for (const Note& note : spec.notes)
    if (note.key == key) return note.text;
  return {};
}

}  // namespace wordcover
