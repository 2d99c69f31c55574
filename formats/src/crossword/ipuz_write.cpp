#include <algorithm>

#include "crossword/ipuz.hpp"

namespace wordcover::crossword {
namespace {

using ipuz::Json;
using ipuz::parse_details;

/// Keeps the formatted HTML that came with the file, unless the text has been changed since.
void set_html(Json& object, const std::string& name, const std::string& text) {
  const auto kept = object.find(name);
  if (kept == object.end() || !kept->is_string() || !is_reading_of(kept->get<std::string>(), text))
    object[name] = to_html(text);
}

Json number_json(const std::string& text) {
  constexpr std::size_t kMostDigits = 9;
  if (text.empty()) return 0;
  const bool numeric = text.size() <= kMostDigits && text[0] != '0' &&
                       text.find_first_not_of("0123456789") == std::string::npos;
  return numeric ? Json(std::stoi(text)) : Json(text);
}

Json style_json(const Form& form, Cell cell, Json style) {
  if (!style.is_object()) style = Json::object();
  const Box& box = form.at(cell);
  if (box.circle) style["shapebg"] = "circle";
  if (box.shade && box.shade->empty()) style["highlight"] = true;
  if (box.shade && !box.shade->empty()) style["color"] = *box.shade;
  // Top and left bars are the ones that every program reads.
  std::string bars =
      style.contains("barred") && style["barred"].is_string() ? style["barred"].get<std::string>() : "";
  if (cell.row > 0 && form.grid.at({cell.row - 1, cell.column}).bar_below) bars += 'T';
  if (cell.column > 0 && form.grid.at({cell.row, cell.column - 1}).bar_right) bars += 'L';
  if (!bars.empty()) style["barred"] = bars;
  return style;
}

/// What stands for a block and for an empty cell: the usual, unless that is also an answer or a number.
struct Signs {
  Json block = "#";
  Json empty = 0;
};

Signs signs_for(const Form& form) {
  const auto is_taken = [&](const Json& sign) {
    const std::string text = ipuz::scalar_text(sign);
    return std::any_of(form.boxes.begin(), form.boxes.end(), [&](const Box& box) {
      return trim_blanks(box.answer) == text || trim_blanks(box.number) == text;
    });
  };
  Signs signs;
  for (std::string sign = "##"; is_taken(signs.block); sign += '#') signs.block = sign;
  for (std::string sign = ":"; is_taken(signs.empty); sign += ':') signs.empty = sign;
  return signs;
}

Json cell_json(const Form& form, Cell cell, const Signs& signs) {
  const Box& box = form.at(cell);
  Json label = box.number.empty() ? signs.empty : number_json(box.number);
  if (form.grid.at(cell).block) label = box.omitted ? Json() : signs.block;
  Json object = parse_details(box.details, "the mark 'ipuz' at " + place_of(cell));
  const Json style = style_json(form, cell, object.value("style", Json()));
  if (!style.empty()) object["style"] = style;
  if (box.shown && !box.answer.empty()) object["value"] = box.answer;
  if (object.empty()) return label;
  object["cell"] = label;
  return object;
}

void add_grids(const Form& form, Json& root) {
  root["dimensions"] = {{"width", form.grid.columns}, {"height", form.grid.rows}};
  Json puzzle = Json::array();
  Json solution = Json::array();
  const Signs signs = signs_for(form);
  bool has_answers = false;
  for (int index = 0; index < static_cast<int>(form.boxes.size()); ++index) {
    const Cell cell = form.grid.cell(index);
    const Box& box = form.at(cell);
    const bool block = form.grid.at(cell).block;
    puzzle[cell.row][cell.column] = cell_json(form, cell, signs);
    solution[cell.row][cell.column] = box.omitted          ? Json()
                                      : block              ? signs.block
                                      : box.answer.empty() ? signs.empty
                                                           : Json(box.answer);
    has_answers |= !box.answer.empty();
  }
  root["puzzle"] = std::move(puzzle);
  root["solution"] = std::move(solution);
  if (!has_answers) root.erase("solution");
  root.erase("block");
  root.erase("empty");
  if (signs.block != Signs{}.block) root["block"] = signs.block;
  if (signs.empty != Signs{}.empty) root["empty"] = signs.empty;
}

/// Every entry is listed, so that a program that opens the file has a place for its clue.
void add_clue_lists(const Form& form, bool mirrored, Json& root) {
  Json& lists = root["clues"];
  if (!lists.is_object()) lists = Json::object();
  if (form.clues.empty() &&
      std::any_of(lists.begin(), lists.end(), [](const Json& list) { return !list.empty(); }))
    return;  // A variety puzzle, whose answers do not run across and down.
  Json entries[2] = {Json::array(), Json::array()};
  for (const Slot& slot : form.slots()) {
    const auto found = form.clues.find(key_of(slot));
    const EntryClue clue = found == form.clues.end() ? EntryClue{} : found->second;
    const Cell start = slot.cells.front();
    Json object =
        parse_details(clue.details, std::string("the mark '") + (slot.name.down ? "down" : "across") +
                                        "' at " + place_of(start));
    if (!object.contains("number")) {
      if (form.at(start).number.empty() && clue.text.empty() && object.empty()) continue;
      object["number"] = number_json(form.at(start).number);
    }
    set_html(object, "clue", clue.text);
    if (mirrored && !object.contains("cells")) object["cells"] = ipuz::mirrored_cells(form, slot);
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

void add_texts(const Form& form, Json& root) {
  for (const auto& [name, text] : {std::pair("title", form.title), std::pair("author", form.author)})
    if (!text.empty() || root.contains(name)) set_html(root, name, text);
  if (form.language != "en") root[ipuz::kLanguageField] = form.language;
  for (const auto& note : form.notes) {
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

std::string write_ipuz(const Form& form) {
  Json root{{"version", "http://ipuz.org/v2"}, {"kind", Json::array({"http://ipuz.org/crossword#1"})}};
  root.update(parse_details(form.details, "the note 'ipuz'"));
  const bool mirrored = Language(form.language).right_to_left();
  add_texts(form, root);
  add_grids(mirrored ? form.mirror_image() : form, root);
  add_clue_lists(form, mirrored, root);
  return lay_out(root, 1, "") + "\n";
}

}  // namespace wordcover::crossword
