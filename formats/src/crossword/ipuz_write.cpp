#include <algorithm>

#include "crossword/ipuz.hpp"

namespace wordcover::crossword {
namespace {

using ipuz::Json;

Json parse_details(const std::string& details, const std::string& holder) {
  if (details.empty()) return Json::object();
  try {
    if (Json parsed = ipuz::parse(details); parsed.is_object()) return parsed;
  } catch (const Error& error) {
    throw Error(holder + " must hold a JSON object: " + error.diagnostic().message);
  }
  throw Error(holder + " must hold a JSON object");
}

/// Keeps the formatted HTML that came with the file, unless the text has been changed since.
void set_html(Json& object, const std::string& name, const std::string& text) {
  const auto kept = object.find(name);
  if (kept == object.end() || !kept->is_string() || from_html(kept->get<std::string>()).text != text)
    object[name] = to_html(text);
}

Json number_json(const std::string& text) {
  constexpr std::size_t kMostDigits = 9;
  if (text.empty()) return 0;
  const bool numeric = text.size() <= kMostDigits && text[0] != '0' &&
                       text.find_first_not_of("0123456789") == std::string::npos;
  return numeric ? Json(std::stoi(text)) : Json(text);
}

Json style_json(const Sheet& sheet, Cell cell, Json style) {
  if (!style.is_object()) style = Json::object();
  const Box& box = sheet.at(cell);
  if (box.circle) style["shapebg"] = "circle";
  if (box.shade && box.shade->empty()) style["highlight"] = true;
  if (box.shade && !box.shade->empty()) style["color"] = *box.shade;
  // Top and left bars are the ones that every program reads.
  std::string bars =
      style.contains("barred") && style["barred"].is_string() ? style["barred"].get<std::string>() : "";
  if (cell.row > 0 && sheet.grid.at({cell.row - 1, cell.column}).bar_below) bars += 'T';
  if (cell.column > 0 && sheet.grid.at({cell.row, cell.column - 1}).bar_right) bars += 'L';
  if (!bars.empty()) style["barred"] = bars;
  return style;
}

Json cell_json(const Sheet& sheet, Cell cell) {
  const Box& box = sheet.at(cell);
  if (trim_blanks(box.answer) == "#" || trim_blanks(box.number) == "#")
    throw Error("the cell at " + place_of(cell) + " holds '#', which ipuz would read as a block");
  Json label = box.omitted ? Json() : sheet.grid.at(cell).block ? Json("#") : number_json(box.number);
  Json object = parse_details(box.details, "the mark 'ipuz' at " + place_of(cell));
  const Json style = style_json(sheet, cell, object.value("style", Json()));
  if (!style.empty()) object["style"] = style;
  if (box.shown && !box.answer.empty()) object["value"] = box.answer;
  if (object.empty()) return label;
  object["cell"] = label;
  return object;
}

void add_grids(const Sheet& sheet, Json& root) {
  root["dimensions"] = {{"width", sheet.grid.columns}, {"height", sheet.grid.rows}};
  Json puzzle = Json::array();
  Json solution = Json::array();
  bool has_answers = false;
  for (int index = 0; index < static_cast<int>(sheet.boxes.size()); ++index) {
    const Cell cell = sheet.grid.cell(index);
    const Box& box = sheet.at(cell);
    const bool block = sheet.grid.at(cell).block;
    puzzle[cell.row][cell.column] = cell_json(sheet, cell);
    solution[cell.row][cell.column] = box.omitted          ? Json()
                                      : block              ? Json("#")
                                      : box.answer.empty() ? Json(0)
                                                           : Json(box.answer);
    has_answers |= !box.answer.empty();
  }
  root["puzzle"] = std::move(puzzle);
  root["solution"] = std::move(solution);
  if (!has_answers) root.erase("solution");
  root.erase("block");
  root.erase("empty");
}

/// Every entry is listed, so that a program that opens the file has a place for its clue.
void add_clue_lists(const Sheet& sheet, Json& root) {
  Json& lists = root["clues"];
  if (!lists.is_object()) lists = Json::object();
  Json entries[2] = {Json::array(), Json::array()};
  for (const Slot& slot : sheet.slots()) {
    const auto found = sheet.clues.find(key_of(slot));
    const EntryClue clue = found == sheet.clues.end() ? EntryClue{} : found->second;
    const Cell start = slot.cells.front();
    Json object =
        parse_details(clue.details, std::string("the mark '") + (slot.name.down ? "down" : "across") +
                                        "' at " + place_of(start));
    if (!object.contains("number")) {
      if (sheet.at(start).number.empty() && clue.text.empty() && object.empty()) continue;
      object["number"] = number_json(sheet.at(start).number);
    }
    set_html(object, "clue", clue.text);
    entries[slot.name.down].push_back(object.size() == 2 ? Json::array({object["number"], object["clue"]})
                                                         : object);
  }
  for (const bool down : {false, true}) {
    std::string heading = down ? "Down" : "Across";
    for (const auto& list : lists.items()) {
      if (ipuz::is_down(list.key()) != down || !list.value().is_array()) continue;
      heading = list.key();
      entries[down].insert(entries[down].end(), list.value().begin(), list.value().end());
      break;
    }
    lists[heading] = std::move(entries[down]);
  }
}

void add_texts(const Sheet& sheet, Json& root) {
  for (const auto& [name, text] : {std::pair("title", sheet.title), std::pair("author", sheet.author)})
    if (!text.empty() || root.contains(name)) set_html(root, name, text);
  if (sheet.language != "en") root[ipuz::kLanguageField] = sheet.language;
  for (const auto& note : sheet.notes) {
    const auto* field = std::find_if(std::begin(ipuz::kNoteFields), std::end(ipuz::kNoteFields),
                                     [&](const ipuz::NoteField& each) { return note.first == each.name; });
    if (field == std::end(ipuz::kNoteFields)) {
      root[std::string(ipuz::kNotePrefix) + note.first] = note.second;
    } else if (field->html) {
      set_html(root, note.first, note.second);
    } else {
      root[note.first] = note.second;
    }
  }
}

/// One line for each field, grid row and clue. `levels` says how deep lists and objects are spread out.
std::string lay_out(const Json& value, int levels, const std::string& indent) {
  if (levels == 0 || !value.is_structured() || value.empty())
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
  std::string text;
  for (const auto& item : value.items()) {
    text += (text.empty() ? "\n  " : ",\n  ") + indent;
    if (value.is_object()) text += lay_out(item.key(), 0, "") + ": ";
    const bool grid = item.key() == "puzzle" || item.key() == "solution";
    const int inner = !indent.empty() ? levels - 1 : item.key() == "clues" ? 2 : grid ? 1 : 0;
    text += lay_out(item.value(), inner, indent + "  ");
  }
  return (value.is_object() ? "{" : "[") + text + "\n" + indent + (value.is_object() ? "}" : "]");
}

}  // namespace

std::string write_ipuz(const Sheet& sheet) {
  Json root = parse_details(sheet.details, "the note 'ipuz'");
  root["version"] = "http://ipuz.org/v2";
  if (!root.contains("kind")) root["kind"] = {"http://ipuz.org/crossword#1"};
  add_texts(sheet, root);
  add_grids(sheet, root);
  add_clue_lists(sheet, root);
  return lay_out(root, 1, "") + "\n";
}

}  // namespace wordcover::crossword
