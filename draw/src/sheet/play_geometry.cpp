#include "sheet/play_geometry.hpp"

#include <cmath>
#include <map>
#include <set>

#include "sheet/linework.hpp"
#include "sheet/steps.hpp"

namespace wordcover::draw {

using nlohmann::json;

namespace {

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

/// The page has its own values for the usual colours, as it may be dark.
json themed(const Attributes& attributes) {
  static const std::map<std::string, std::string> kRoles{{css_colour(kInk), "ink"},
                                                         {css_colour(kMuted), "muted"},
                                                         {css_colour(kFaint), "faint"},
                                                         {css_colour(kWhite), "white"},
                                                         {css_colour(kAccent), "accent"}};
  json object = json::object();
  for (const auto& [name, value] : attributes)
    object[name] = kRoles.contains(value) ? kRoles.at(value) : value;
  return object;
}

json linework_json(const Sheet& sheet) {
  const Figure figure = linework(sheet, Part::puzzle, usual_ruling(sheet));
  json shapes = json::array();
  for (const Path& path : figure.paths) shapes.push_back({{"attributes", themed(attributes_of(path))}});
  for (const Text& text : figure.texts)
    shapes.push_back({{"attributes", themed(attributes_of(text))}, {"text", text.text.plain()}});
  return {{"unit", kCell}, {"shapes", std::move(shapes)}};
}

}  // namespace

json indices(const Board& board, const std::vector<Cell>& cells) {
  json list = json::array();
  for (const Cell cell : cells) list.push_back(board.index(cell));
  return list;
}

json board_json(const Sheet& sheet) {
  const Board& board = sheet.board;
  const Frame frame(sheet);
  constexpr const char* kLooks[] = {"ruled", "tiles", "discs", "bare"};
  json outline = json::array();
  for (const Point corner : frame.at(board.outline(Cell{})))
    outline.push_back(point_json(corner - frame.centre({})));
  return {{"look", kLooks[static_cast<int>(sheet.look)]},
          {"columns", board.columns()},
          {"size", point_json({frame.blank().width, frame.blank().height})},
          {"outline", std::move(outline)},
          {"cells", cells_json(sheet, frame)},
          {"linework", linework_json(sheet)}};
}

json tracing_json(const Sheet& sheet) {
  json routes = json::array();
  for (const Route& route : sheet.routes) routes.push_back(indices(sheet.board, route.cells));
  return {{"routes", std::move(routes)},
          {"moves", moves_json(sheet, Frame(sheet))},
          {"straight", sheet.straight},
          {"revisiting", any_rule(sheet.spec, [](const WordRule& rule) { return rule.revisiting; })},
          {"shapes",
           any_rule(sheet.spec, [](const WordRule& rule) { return rule.kind == WordRule::Kind::shapes; })}};
}

json placing_json(const Sheet& sheet) {
  const Board& board = sheet.board;
  const Frame frame(sheet);
  const Point across = (frame.centre({0, 1}) - frame.centre({})) * (board.is_hex() ? 0.5 : 1);
  const double down = frame.centre({1, 0}).y - frame.centre({}).y;
  json placing{{"pieces", json::array()}, {"answer", json::array()}};
  for (const Piece& piece : sheet.spec.pieces) {
    json poses = json::array();
    for (const Board::Pose& pose : board.poses(piece)) {
      json at = json::array();
      for (const Board::Site site : pose.sites)
        at.push_back(point_json({across.x * site.column, down * site.row}));
      poses.push_back({{"at", std::move(at)}, {"letters", pose.letters}});
    }
    for (std::uint32_t copy = 0; copy < piece.copies.hi; ++copy)
      placing["pieces"].push_back({{"name", piece.name}, {"poses", poses}});
  }
  for (const UsedPiece& piece : sheet.answer->pieces)
    placing["answer"].push_back(
        {{"name", piece.name}, {"cells", indices(board, piece.cells)}, {"letters", piece.letters}});
  return placing;
}

}  // namespace wordcover::draw
