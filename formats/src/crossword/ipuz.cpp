#include "crossword/ipuz.hpp"

#include <algorithm>

namespace wordcover::crossword::ipuz {

Json parse(std::string_view text) {
  constexpr int kDeepestNesting = 32;
  const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > kDeepestNesting) throw Error("the JSON is nested more than 32 deep");
    return true;
  };
  try {
    return Json::parse(text, limit_depth);
  } catch (const Json::parse_error& error) {
    const std::string_view cause = error.what();
    const std::size_t start = cause.find(" - ");
    const std::string_view brief = cause.substr(start == std::string_view::npos ? 0 : start + 3);
    throw error_at(text, std::min(error.byte - 1, text.size()),
                   "this is not valid JSON: " + std::string(brief.substr(0, brief.find("; last read"))));
  } catch (const Json::out_of_range&) {
    throw Error("the JSON has a number that is too large");
  }
}

Json parse_details(const std::string& details, const std::string& holder) {
  if (details.empty()) return Json::object();
  try {
    if (Json parsed = parse(details); parsed.is_object()) return parsed;
  } catch (const Error& error) {
    throw Error(holder + " must hold a JSON object: " + error.diagnostic().message);
  }
  throw Error(holder + " must hold a JSON object");
}

const Json& field(const Json& object, const std::string& name) {
  static const Json kMissing;
  const auto found = object.find(name);
  return found == object.end() ? kMissing : *found;
}

std::string scalar_text(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  std::string text = value.is_number() ? value.dump() : "";
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  return text;
}

Json as_object(const Json& clue) {
  if (clue.is_object()) return clue;
  if (!clue.is_array() || clue.size() < 2)
    return {{"clue", clue.is_array() && !clue.empty() ? clue[0] : clue}};
  Json object{{clue[0].is_array() ? "numbers" : "number", clue[0]}, {"clue", clue[1]}};
  if (clue.size() > 2) object["enumeration"] = clue[2];
  return object;
}

Json mirrored_cells(const Form& form, const Slot& slot) {
  Json cells = Json::array();
  for (const Cell cell : slot.cells) cells.push_back({form.grid.columns - cell.column, cell.row + 1});
  return cells;
}

bool is_diagramless(const Json& root) {
  const Json& kinds = field(root, "kind");
  return std::any_of(kinds.begin(), kinds.end(), [](const Json& kind) {
    return scalar_text(kind).find("crossword/diagramless") != std::string::npos;
  });
}

}  // namespace wordcover::crossword::ipuz
