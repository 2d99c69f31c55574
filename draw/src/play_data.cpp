#include "play_data.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "figure.hpp"
#include "output.hpp"
#include "routes.hpp"

namespace wordcover::draw {
namespace {

using nlohmann::json;

json indices(const Grid& grid, const std::vector<Cell>& cells) {
  json list = json::array();
  for (const Cell cell : cells) list.push_back(grid.index(cell));
  return list;
}

json cells_json(const Sheet& sheet) {
  const Grid& grid = *sheet.spec.grid;
  json cells = json::array();
  for (int index = 0; index < static_cast<int>(sheet.cells.size()); ++index) {
    const ShownCell& shown = sheet.cells[index];
    const Square& square = grid.squares[index];
    json cell = json::object();
    const auto put = [&](const char* key, const std::string& text) {
      if (!text.empty()) cell[key] = text;
    };
    if (shown.kind == ShownCell::Kind::open) {
      put("answer", sheet.answer->grid[grid.cell(index).row][grid.cell(index).column]);
    } else {
      put("gap", shown.kind == ShownCell::Kind::block  ? "block"
                 : shown.kind == ShownCell::Kind::hole ? "hole"
                                                       : "outside");
    }
    put("given", shown.letter);
    put("number", shown.number);
    put("choices", shown.choices);
    put("count", shown.word_count);
    if (shown.shade) put("shade", css_colour(*shown.shade));
    if (shown.circled) cell["circled"] = true;
    if (square.label) cell["label"] = *square.label;
    if (square.bar_right) cell["barAfter"] = true;
    if (square.bar_below) cell["barBelow"] = true;
    cells.push_back(std::move(cell));
  }
  return cells;
}

json slots_json(const Sheet& sheet) {
  json slots = json::array();
  const std::array clues{clues_of(sheet, false), clues_of(sheet, true)};
  for (const Slot& slot : slots_of(sheet.spec)) {
    json entry{{"number", std::to_string(slot.name.number)},
               {"down", slot.name.down},
               {"cells", indices(*sheet.spec.grid, slot.cells)}};
    for (const ShownClue& clue : clues[slot.name.down ? 1 : 0])
      if (clue.cells == slot.cells) entry.update({{"number", clue.number}, {"clue", clue.text}});
    slots.push_back(std::move(entry));
  }
  return slots;
}

json lists_json(const Sheet& sheet) {
  json groups = json::array();
  for (const WordPanel& list : sheet.lists) {
    for (const WordGroup& group : list.groups) {
      json words = json::array();
      for (const ShownWord& word : group.words)
        words.push_back({{"text", word.text}, {"letters", word.letters}});
      groups.push_back(
          {{"heading", (list.heading.empty() ? "" : list.heading + ", ") + counted(group.length, "letter")},
           {"words", std::move(words)}});
    }
  }
  return groups;
}

json hints_json(const Grid& grid, const std::vector<Hint>& hints) {
  json list = json::array();
  for (const Hint& hint : hints) {
    list.push_back({{"look", indices(grid, hint.subject.cells)},
                    {"cells", indices(grid, hint.move.cells)},
                    {"steps", json::array({hint.nudge, hint.reason, hint.opening, hint.answer})}});
  }
  return list;
}

}  // namespace

Play play_of(const Sheet& sheet) {
  const Spec& spec = sheet.spec;
  if (!sheet.answer || sheet.answer->words.empty() || !spec.grid || spec.tiles || !spec.pieces.empty())
    return Play::none;
  if (sheet.look != Look::ruled) return Play::trace;
  const bool to_write = std::any_of(sheet.cells.begin(), sheet.cells.end(), [](const ShownCell& cell) {
    return cell.kind == ShownCell::Kind::open && cell.letter.empty();
  });
  return to_write && fills_slots(spec) && routes_of(sheet).empty() ? Play::type : Play::none;
}

std::string play_data(const Sheet& sheet, const std::vector<Hint>& hints, std::uint64_t fingerprint) {
  const Grid& grid = *sheet.spec.grid;
  const bool traced = play_of(sheet) == Play::trace;
  json routes = json::array();
  for (const UsedWord& route : routes_of(sheet)) routes.push_back(indices(grid, route.cells));
  const auto any_rule = [&](bool WordRule::*flag) {
    return std::any_of(sheet.spec.rules.begin(), sheet.spec.rules.end(),
                       [&](const WordRule& rule) { return rule.*flag; });
  };
  const json data{{"id", std::to_string(fingerprint)},
                  {"play", traced ? "trace" : "type"},
                  {"language", sheet.spec.language.value},
                  {"mirrored", sheet.mirrored},
                  {"columns", grid.columns},
                  {"cells", cells_json(sheet)},
                  {"routes", std::move(routes)},
                  {"straight", only_lines(sheet.spec)},
                  {"revisiting", any_rule(&WordRule::revisiting)},
                  {"slots", traced ? json::array() : slots_json(sheet)},
                  {"lists", lists_json(sheet)},
                  {"wheel", sheet.wheel},
                  {"alphabet", sheet.alphabet},
                  {"hints", hints_json(grid, hints)}};
  std::string safe;
  for (const char c : data.dump()) safe += c == '<' ? std::string("\\u003c") : std::string(1, c);
  return safe;
}

}  // namespace wordcover::draw
