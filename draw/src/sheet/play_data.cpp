#include "sheet/play_data.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "sheet/linework.hpp"
#include "sheet/steps.hpp"
#include "wordcover/internal/messages.hpp"

namespace wordcover::draw {
namespace {

using nlohmann::json;

json indices(const Board& board, const std::vector<Cell>& cells) {
  json list = json::array();
  for (const Cell cell : cells) list.push_back(board.index(cell));
  return list;
}

/// In cells.
json point_json(Point point) {
  const auto rounded = [](double points) { return std::round(points / kCell * 1000) / 1000; };
  return {rounded(point.x), rounded(point.y)};
}

json cells_json(const Sheet& sheet, const Frame& frame) {
  json cells = json::array();
  for (int index = 0; index < sheet.board.size(); ++index) {
    const ShownCell& shown = sheet.cells[index];
    const Cell square = sheet.board.cell(index);
    json cell{{"at", point_json(frame.centre(square))}};
    const auto put = [&](const char* key, const std::string& text) {
      if (!text.empty()) cell[key] = text;
    };
    if (sheet.board.has(square)) {
      put("answer", sheet.letter(square, Part::answer));
    } else {
      cell["gap"] = true;
    }
    put("given", shown.letter);
    put("number", shown.number);
    put("choices", shown.choices);
    put("count", shown.word_count);
    if (shown.shade) put("shade", css_colour(*shown.shade));
    if (shown.circled) cell["circled"] = true;
    if (const std::optional<std::uint32_t> label = sheet.spec.grid->at(square).label) cell["label"] = *label;
    cells.push_back(std::move(cell));
  }
  return cells;
}

/// Most cells have the same ways out, so each pattern is written once, as differences of indices.
json moves_json(const Sheet& sheet, const Frame& frame) {
  const Board& board = sheet.board;
  std::map<Cell, std::set<Cell>> steps;
  for (const WordRule& rule : sheet.spec.rules) {
    for (const Cell cell : board.cells()) {
      if (rule.kind == WordRule::Kind::paths)
        for (const Cell next : board.steps(cell, rule)) steps[cell].insert(next);
      for (const Direction direction : rule.directions)
        steps[cell].insert(board.next(cell, direction).value_or(cell));
    }
    for (std::size_t i = rule.round ? 0 : 1; i < rule.track.size(); ++i) {
      const Cell before = rule.track[(i + rule.track.size() - 1) % rule.track.size()];
      steps[before].insert(rule.track[i]);
      steps[rule.track[i]].insert(before);
    }
  }
  json moves{{"ways", json::array()}, {"patterns", json::array()}, {"byCell", json::array()}};
  for (const Direction direction : board.directions())
    moves["ways"].push_back(point_json(frame.way(direction) * kCell));
  std::map<json, std::size_t> known;
  for (int index = 0; index < board.size(); ++index) {
    const Cell cell = board.cell(index);
    json pattern{{"lines", json::array()}, {"steps", json::array()}};
    for (const Direction direction : board.directions())
      pattern["lines"].push_back(
          board.has(cell) ? board.index(board.next(cell, direction).value_or(cell)) - index : 0);
    for (const Cell next : steps[cell])
      if (next != cell) pattern["steps"].push_back(board.index(next) - index);
    const auto [entry, is_new] = known.emplace(pattern, known.size());
    if (is_new) moves["patterns"].push_back(pattern);
    moves["byCell"].push_back(entry->second);
  }
  return moves;
}

json linework_json(const Sheet& sheet) {
  const Figure figure = linework(sheet, Part::puzzle, usual_ruling(sheet));
  const auto object = [](const Attributes& attributes) {
    return json(std::map<std::string, std::string>(attributes.begin(), attributes.end()));
  };
  json shapes = json::array();
  for (const Path& path : figure.paths) shapes.push_back({{"attributes", object(attributes_of(path))}});
  for (const Text& text : figure.texts)
    shapes.push_back({{"attributes", object(attributes_of(text))}, {"text", text.text.plain()}});
  return {{"unit", kCell}, {"shapes", std::move(shapes)}};
}

json rich_json(const RichText& text) {
  json runs = json::array();
  for (const RichText::Run& run : text.runs()) runs.push_back(json::array({run.text, run.emphasis}));
  return runs;
}

/// The places to type in: the answers to clues, then the slots and tracks that no clue speaks for.
json entries_json(const Sheet& sheet) {
  const Board& board = sheet.board;
  json entries = json::array();
  std::set<std::pair<std::string, Cell>> clued;
  bool has_own_ways = false;
  const auto add = [&](const std::string& way, const std::string& label,
                       const std::vector<Cell>& cells) -> json& {
    return entries.emplace_back(json{{"way", way}, {"label", label}, {"cells", indices(board, cells)}});
  };
  for (const ClueList& list : sheet.setter.lists) {
    for (const ListedClue& clue : list.clues) {
      add(list.heading, clue.label, clue.cells)["clue"] = rich_json(clue.text);
      if (!clue.part_of.empty()) entries.back()["continues"] = true;
      if (clue.cells.empty()) continue;
      if (list.direction) clued.emplace(sheet.heading(*list.direction), clue.cells.front());
      has_own_ways |= !list.direction;
    }
  }
  const bool uses_slots = fills_slots(sheet.spec) && (!has_own_ways || !clued.empty());
  for (const Slot& slot : board.slots()) {
    const std::string way = sheet.heading(direction_of(slot.name));
    const Cell first = slot.cells.front();
    if (!uses_slots || clued.contains({way, first})) continue;
    add(way, sheet.spec.grid->at(first).label ? "" : sheet.shown(first, Part::puzzle).number, slot.cells);
  }
  for (const Track& track : sheet.features.tracks) {
    const bool winding = track.kind == Track::Kind::winding;
    const Cell first = track.cells.front();
    const bool down = track.kind == Track::Kind::straight && first.row != track.cells.back().row;
    add(winding ? sheet.say("print.track") : sheet.heading(down ? Direction::down : Direction::right),
        track.name, track.cells);
  }
  return entries;
}

json lists_json(const Sheet& sheet) {
  json groups = json::array();
  for (const WordGroup& group : sheet.lists) {
    json words = json::array();
    for (const ShownWord& word : group.words)
      words.push_back({{"text", word.text}, {"letters", word.letters}});
    groups.push_back({{"heading", group.heading}, {"words", std::move(words)}});
  }
  return groups;
}

json hints_json(const Board& board, const std::vector<Hint>& hints) {
  json list = json::array();
  for (const Hint& hint : hints) {
    list.push_back({{"look", indices(board, hint.subject.cells)},
                    {"cells", indices(board, hint.move.cells)},
                    {"steps", json::array({hint.nudge, hint.reason, hint.opening, hint.answer})}});
  }
  return list;
}

json message_json(const Message& message) {
  json parts = json::array();
  for (const MessagePart& part : message) {
    if (part.kind == MessagePart::Kind::text) {
      parts.push_back(part.text);
      continue;
    }
    json& argument = parts.emplace_back(json{{"name", part.text}});
    if (part.kind == MessagePart::Kind::plural) argument["plural"] = true;
    for (const MessagePart::Case& each : part.cases)
      argument["cases"][each.selector] = message_json(each.message);
  }
  return parts;
}

}  // namespace

Play play_of(const Sheet& sheet) {
  const Spec& spec = sheet.spec;
  if (!sheet.answer || !spec.grid || spec.tiles || !spec.pieces.empty() || sheet.setter.diagramless)
    return Play::none;
  if (sheet.lettered) return sheet.routes.empty() ? Play::none : Play::trace;
  bool to_write = false;
  bool all_lettered = true;
  for (const Cell cell : sheet.board.cells()) {
    to_write |= sheet.letter(cell, Part::puzzle) != sheet.letter(cell, Part::answer);
    all_lettered &= !sheet.letter(cell, Part::answer).empty();
  }
  // Where cells stay empty, finding out which is part of the puzzle, and typing cannot say it.
  return to_write && (all_lettered || (fills_slots(spec) && sheet.routes.empty())) ? Play::type : Play::none;
}

std::string play_data(const Puzzle& puzzle, const Sheet& sheet, const std::vector<Hint>& hints) {
  const Board& board = sheet.board;
  const Frame frame(sheet);
  constexpr const char* kLooks[] = {"ruled", "tiles", "discs", "bare"};
  json outline = json::array();
  for (const Point corner : frame.at(board.outline(Cell{})))
    outline.push_back(point_json(corner - frame.centre({})));
  json data{{"id", std::to_string(puzzle.fingerprint())},
            {"language", sheet.spec.language.value},
            {"mirrored", sheet.mirrored},
            {"look", kLooks[static_cast<int>(sheet.look)]},
            {"columns", board.columns()},
            {"size", point_json({frame.blank().width, frame.blank().height})},
            {"outline", std::move(outline)},
            {"cells", cells_json(sheet, frame)},
            {"linework", linework_json(sheet)},
            {"legend", sheet.features.legend},
            {"lists", lists_json(sheet)},
            {"hints", hints_json(board, hints)}};
  if (play_of(sheet) == Play::type) {
    data["typing"] = {{"entries", entries_json(sheet)},
                      {"wheel", sheet.wheel},
                      {"alphabet", sheet.alphabet},
                      {"looseLabels", sheet.spec.loose_labels.has_value()}};
    return data.dump();
  }
  json routes = json::array();
  for (const Route& route : sheet.routes) routes.push_back(indices(board, route.cells));
  data["tracing"] = {
      {"routes", std::move(routes)},
      {"moves", moves_json(sheet, frame)},
      {"straight", sheet.straight},
      {"revisiting", any_rule(sheet.spec, [](const WordRule& rule) { return rule.revisiting; })},
      {"shapes",
       any_rule(sheet.spec, [](const WordRule& rule) { return rule.kind == WordRule::Kind::shapes; })}};
  return data.dump();
}

std::string page_sentences(const Catalogue& catalogue) {
  const Catalogue english;
  json sentences = json::object();
  for (const Catalogue* source : {&english, &catalogue}) {
    for (const auto& [key, message] : source->messages().by_key)
      if (key.starts_with("page.") || key == "list.comma") sentences[key] = message_json(message);
  }
  return sentences.dump();
}

}  // namespace wordcover::draw
