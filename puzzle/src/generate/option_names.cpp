#include "wordcover/internal/option_names.hpp"

#include <algorithm>
#include <sstream>

namespace wordcover {
namespace {

template <class Value>
Value value_named(std::string_view name, const std::vector<std::string>& names, const std::string& thing) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found != names.end()) return static_cast<Value>(found - names.begin());
  std::string known;
  for (const std::string& one : names) known += (known.empty() ? "" : ", ") + one;
  throw Error("there is no " + thing + " called \"" + std::string(name) + "\"; the " + thing + "s are " +
              known);
}

}  // namespace

std::vector<std::string> style_names() { return {"free-form", "american", "british"}; }
std::vector<std::string> board_names() { return {"square", "hex"}; }
std::vector<std::string> direction_names() {
  return {"right", "left", "down", "up", "downright", "downleft", "upright", "upleft"};
}

CrosswordStyle style_named(std::string_view name) {
  return value_named<CrosswordStyle>(name, style_names(), "style");
}

BoardKind board_named(std::string_view name) { return value_named<BoardKind>(name, board_names(), "board"); }

std::vector<Direction> directions_named(std::string_view list, BoardKind board) {
  std::string text(list);
  std::replace(text.begin(), text.end(), ',', ' ');
  std::erase(text, '-');
  std::istringstream names(text);
  std::vector<Direction> directions;
  for (std::string name; names >> name;) {
    if (name != "all") {
      directions.push_back(value_named<Direction>(name, direction_names(), "direction"));
      continue;
    }
    for (std::size_t index = 0; index < direction_names().size(); ++index) {
      const auto direction = static_cast<Direction>(index);
      const bool is_upright = direction == Direction::down || direction == Direction::up;
      if (board == BoardKind::square || !is_upright) directions.push_back(direction);
    }
  }
  if (directions.empty()) throw Error("the list of directions is empty");
  return directions;
}

}  // namespace wordcover
