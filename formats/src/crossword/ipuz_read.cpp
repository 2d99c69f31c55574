// Each field is taken out of the JSON as it is understood; what is left becomes the `details`.
#include <algorithm>

#include "crossword/ipuz.hpp"
#include "wordcover/text.hpp"

namespace wordcover::crossword {

namespace {

using ipuz::field;
using ipuz::Json;

/// Removes a field and returns its value: null if there is none.
Json take_field(Json& object, const std::string& name) {
  const auto found = object.find(name);
  if (found == object.end()) return nullptr;
  Json value = std::move(*found);
  object.erase(found);
  return value;
}

std::string text_of(const Json& value, const std::string& what) {
  if (value.is_structured() || value.is_boolean()) throw Error(what + " must be a string or a number");
  return ipuz::scalar_text(value);
}

/// HTML with formatting stays behind, so that it can be written again.
std::string take_html(Json& object, const std::string& name) {
  const Json html = take_field(object, name);
  const HtmlText read = from_html(text_of(html, "\"" + name + "\""));
  if (!read.whole) object[name] = html;
  return read.text.plain();
}

std::string details_of(const Json& rest) { return rest.empty() ? "" : rest.dump(); }

class IpuzReader {
 public:
  IpuzReader(Json root, const CrosswordOptions& options) : root_(std::move(root)), options_(options) {}

  Form read() {
    check_kind();
    if (const Json block = take_field(root_, "block"); !block.is_null()) block_ = text_of(block, "\"block\"");
    if (const Json empty = take_field(root_, "empty"); !empty.is_null()) empty_ = text_of(empty, "\"empty\"");
    read_texts();
    read_grid();
    hide_copied_solution();
    settle_direction();
    settle_numbering();
    read_clues();
    if (!take_field(root_, "saved").is_null())
      warn_about(options_, "the letters that a solver has entered are left out");
    if (!take_field(root_, "checksum").is_null()) warn_about(options_, "the solution's checksum is left out");
    if (field(root_, "showenumerations") == false && !has_enumerations_) root_.erase("showenumerations");
    form_.details = details_of(root_);
    return std::move(form_);
  }

 private:
  void check_kind() {
    const Json kinds = root_.is_object() ? take_field(root_, "kind") : Json();
    if (kinds.empty()) throw Error("this is not an ipuz file: it has no \"kind\"");
    std::string names;
    bool crossword = false;
    bool plain = true;
    for (const Json& kind : kinds) {
      const std::string uri = text_of(kind, "a \"kind\"");
      const bool is_crossword = uri.find("ipuz.org/crossword") != std::string::npos;
      crossword |= is_crossword;
      plain &= is_crossword && uri.find("crossword/") == std::string::npos;
      names += (names.empty() ? "" : ", ") + uri;
    }
    if (!crossword) throw Error("this ipuz file is of the kind " + names + "; only crosswords can be read");
    if (!plain) root_["kind"] = kinds;
    root_.erase("version");
  }

  static void check_shape(const Json& rows, const std::string& name, const Json& size) {
    const auto check = [&](const Json& list, const std::string& what, const char* side, const char* unit) {
      if (!list.is_array()) throw Error(what + " must be a list");
      if (!size.contains(side)) throw Error(std::string(R"("dimensions" has no ")") + side + "\"");
      if (list.empty() || text_of(size[side], side) != std::to_string(list.size()))
        throw Error(what + " has " + std::to_string(list.size()) + unit + ", but the " + side + " is " +
                    size[side].dump());
    };
    check(rows, "\"" + name + "\"", "height", " rows");
    for (std::size_t row = 0; row < rows.size(); ++row)
      check(rows[row], "row " + std::to_string(row + 1) + " of \"" + name + "\"", "width", " cells");
  }

  void read_grid() {
    const Json size = take_field(root_, "dimensions");
    Json puzzle = take_field(root_, "puzzle");
    const Json solution = take_field(root_, "solution");
    check_shape(puzzle, "puzzle", size);
    if (!solution.empty()) check_shape(solution, "solution", size);
    form_.resize(static_cast<int>(puzzle.size()), static_cast<int>(puzzle[0].size()));
    fully_clued_ = is_fully_clued();
    for (int index = 0; index < static_cast<int>(form_.boxes.size()); ++index) {
      const Cell cell = form_.grid.cell(index);
      read_cell(puzzle[cell.row][cell.column], cell);
      if (!solution.empty()) read_answer(solution[cell.row][cell.column], cell);
    }
    // A grid without any other answer is only a pattern.
    if (std::any_of(form_.boxes.begin(), form_.boxes.end(),
                    [](const Box& box) { return !box.answer.empty(); }))
      for (const auto& [cell, text] : doubtful_answers_) form_.at(cell).answer = text;
  }

  [[nodiscard]] bool is_fully_clued() const {
    std::size_t clues = 0;
    std::size_t written = 0;
    for (const Json& list : field(root_, "clues")) {
      clues += list.size();
      for (const Json& clue : list)
        written += !ipuz::scalar_text(field(ipuz::as_object(clue), "clue")).empty();
    }
    return clues > 0 && written == clues;
  }

  void read_cell(Json& value, Cell cell) {
    Box& box = form_.at(cell);
    Json label = value;
    if (value.is_object()) {
      label = value.contains("cell") ? take_field(value, "cell") : Json(empty_);
      box.answer = text_of(take_field(value, "value"), "the value at " + place_of(cell));
      read_style(value, cell);
      box.details = details_of(value);
    }
    const std::string text = text_of(label, "the cell at " + place_of(cell));
    empty_is_number_ |= label == 0;
    box.omitted = label.is_null();
    form_.grid.at(cell).block = box.omitted || text == block_;
    if (form_.grid.at(cell).block) {
      box.answer.clear();
    } else if (text != empty_ && text != "0") {
      box.number = text;
    }
    box.shown = !box.answer.empty();
  }

  void read_style(Json& value, Cell cell) {
    Json style = take_field(value, "style");
    if (style.is_string()) {
      const std::string name = style.get<std::string>();
      if (!root_.contains("styles") || !root_["styles"].contains(name))
        throw Error("the style \"" + name + "\" at " + place_of(cell) + " is not among the \"styles\"");
      style = root_["styles"][name];
    }
    if (style.is_null()) return;
    if (!style.is_object()) throw Error("the style at " + place_of(cell) + " must be an object or a name");
    Box& box = form_.at(cell);
    const Json bars = take_field(style, "barred");
    for (const Json& sides : bars)
      for (const char side : ascii_upper(text_of(sides, "\"barred\" at " + place_of(cell))))
        if (side != ',' && side != ' ') add_bar(cell, side, style);
    const auto has = [&](const char* name, const Json& wanted) {
      return style.contains(name) && style[name] == wanted;
    };
    if (has("shapebg", "circle")) box.circle = style.erase("shapebg") > 0;
    if (style.contains("color") && style["color"].is_string() && !has("color", "")) {
      box.shade = take_field(style, "color").get<std::string>();
    } else if (has("highlight", true)) {
      box.shade = "";
      style.erase("highlight");
    }
    if (style.contains("mark") && style["mark"].is_object())
      for (const Json& mark : style["mark"]) corner_marks_.emplace(text_of(mark, "a mark"), cell);
    if (!style.empty()) value["style"] = style;
  }

  /// A bar on the grid's edge divides nothing, and stays in the style.
  void add_bar(Cell cell, char side, Json& style) {
    if (std::string_view("TRBL").find(side) == std::string_view::npos)
      throw Error("\"barred\" at " + place_of(cell) + " may hold only T, R, B and L");
    const bool upright = side == 'L' || side == 'R';
    const Cell before{cell.row - (side == 'T'), cell.column - (side == 'L')};
    const Cell after{before.row + !upright, before.column + upright};
    if (before.row < 0 || before.column < 0 || after.row == form_.grid.rows ||
        after.column == form_.grid.columns) {
      style["barred"] = style.value("barred", "") + side;
    } else {
      (upright ? form_.grid.at(before).bar_right : form_.grid.at(before).bar_below) = true;
    }
  }

  void read_answer(const Json& entry, Cell cell) {
    if (form_.grid.at(cell).block) return;
    Box& box = form_.at(cell);
    Json value = entry.is_object() && entry.contains("value") ? entry["value"] : entry;
    if (value.is_object()) {
      value.erase("cell");
      value.erase("style");
    }
    if (value.is_structured() && value.size() > 1)
      warn_about(options_, "the cell at " + place_of(cell) + " has several answers; the first is read");
    if (value.is_structured()) value = value.empty() ? Json() : Json(value.front());
    const std::string text(trim_blanks(text_of(value, "the solution at " + place_of(cell))));
    if (text == block_) {
      if (!ipuz::is_diagramless(root_))
        throw Error("the cell at " + place_of(cell) + " is a block in the solution only");
      form_.grid.at(cell).block = true;
      box = {};
      return;
    }
    // An unfilled grid's solution may repeat the numbers.
    if (text.empty() || (value.is_number() && (text == box.number || text == "0"))) return;
    // It may also hold placeholders, which in a finished puzzle are answers like any other.
    const bool placeholder = text == empty_ || text == "?" || text == "-";
    if (placeholder) {
      const bool digit = text == "0";
      if (box.shown || (text == empty_ && !digit)) return;
      if (fully_clued_ || (digit && empty_is_number_)) doubtful_answers_.emplace_back(cell, text);
      return;
    }
    if (box.shown && ascii_upper(box.answer) != ascii_upper(text))
      warn_about(options_, "the cell at " + place_of(cell) + " shows \"" + box.answer +
                               "\", but its solution is \"" + text + "\"; the solution is read");
    box.answer = text;
  }

  /// Some programs write the solution into the puzzle too, as every cell's value or as its label.
  void hide_copied_solution() {
    std::vector<Box*> cells;
    for (std::size_t i = 0; i < form_.boxes.size(); ++i)
      if (!form_.grid.squares[i].block) cells.push_back(&form_.boxes[i]);
    const auto in_all = [&](auto test) {
      return cells.size() > 1 && std::all_of(cells.begin(), cells.end(), test);
    };
    const bool as_values = fully_clued_ && in_all([](const Box* box) { return box->shown; });
    const bool as_labels = in_all([](const Box* box) {
      return !box->answer.empty() && ascii_upper(box->number) == ascii_upper(box->answer);
    });
    for (Box* box : cells) {
      if (as_values) box->shown = false;
      if (as_labels) box->number.clear();
    }
    if (as_values || as_labels)
      warn_about(options_, "every cell of \"puzzle\" shows its answer; these are hidden");
  }

  static bool has_usual_numbers(Form form) {
    if (form.is_numbered_as_usual()) return true;
    form.shortest_slot = 3;
    return form.is_numbered_as_usual();
  }

  /// A right-to-left grid is turned into the order of reading, unless its numbers say that it is in that
  /// order already, as in the first release's files.
  void settle_direction() {
    if (!Language(language_tag(form_, options_)).right_to_left()) return;
    Form turned = form_.mirror_image();
    if (has_usual_numbers(form_) && !has_usual_numbers(turned)) return;
    form_ = std::move(turned);
    mirrored_ = true;
    for (auto& mark : corner_marks_) mark.second.column = form_.grid.columns - 1 - mark.second.column;
  }

  /// Numbers that skip the runs of two cells say that those are no entries.
  void settle_numbering() {
    if (form_.is_numbered_as_usual()) return;
    if (std::all_of(form_.boxes.begin(), form_.boxes.end(),
                    [](const Box& box) { return box.number.empty(); })) {
      form_.number_as_usual();
      return;
    }
    if (has_usual_numbers(form_)) form_.shortest_slot = 3;
  }

  /// The cells that a clue's number can name: by their numbers, then by corner marks and shown letters.
  [[nodiscard]] std::multimap<std::string, Cell> named_cells() const {
    std::multimap<std::string, Cell> names;
    for (int index = 0; index < static_cast<int>(form_.boxes.size()); ++index)
      if (!form_.boxes[index].number.empty())
        names.emplace(form_.boxes[index].number, form_.grid.cell(index));
    names.insert(corner_marks_.begin(), corner_marks_.end());
    for (int index = 0; index < static_cast<int>(form_.boxes.size()); ++index)
      if (form_.boxes[index].shown) names.emplace(form_.boxes[index].answer, form_.grid.cell(index));
    return names;
  }

  /// False if the clue belongs to no entry that is still without one.
  bool read_clue(Json clue, bool down, std::multimap<std::string, Cell>& starts) {
    std::string number = text_of(clue.value("number", Json()), "a clue's number");
    if (number.empty() && clue.contains("numbers") && !clue["numbers"].empty())
      number = text_of(clue["numbers"].front(), "a clue's number");
    // "2-3" and "2, 14" start at 2.
    for (const std::string& name : {number, number.substr(0, number.find_first_of("-,/ "))}) {
      for (auto start = starts.lower_bound(name); start != starts.end() && start->first == name;) {
        const Cell cell = start->second;
        start = starts.erase(start);
        if (form_.clues.contains({down, cell})) continue;
        if (number == form_.at(cell).number) clue.erase("number");
        if (mirrored_ && field(clue, "cells") == ipuz::mirrored_cells(form_, entries_.at({down, cell})))
          clue.erase("cells");
        const std::string text = take_html(clue, "clue");
        form_.clues[{down, cell}] = {text, details_of(clue)};
        return true;
      }
    }
    return false;
  }

  void read_clues() {
    const Json lists = take_field(root_, "clues");
    if (lists.empty()) return;
    if (!lists.is_object()) throw Error("\"clues\" must be an object with a list for each direction");
    for (const Slot& slot : form_.slots()) entries_.emplace(key_of(slot), slot);
    std::multimap<std::string, Cell> starts[2];
    for (const auto& [name, cell] : named_cells())
      for (const bool down : {false, true})
        if (entries_.contains({down, cell})) starts[down].emplace(name, cell);

    for (const auto& list : lists.items()) {
      if (!list.value().is_array() && !list.value().is_null())
        throw Error("the clues of \"" + list.key() + "\" must be a list");
      const std::optional<bool> down = ipuz::is_down(list.key());
      Json rest = Json::array();
      for (const Json& clue : list.value()) {
        const Json object = ipuz::as_object(clue);
        has_enumerations_ |= object.contains("enumeration");
        if (!down || !read_clue(object, *down, starts[*down])) rest.push_back(clue);
      }
      if (!rest.empty() || list.key().find(':') != std::string::npos) root_["clues"][list.key()] = rest;
    }
  }

  void read_texts() {
    form_.title = take_html(root_, "title");
    form_.author = take_html(root_, "author");
    for (const ipuz::NoteField& note : ipuz::kNoteFields) {
      const Json& value = field(root_, note.name);
      if (!root_.contains(note.name) || value.is_structured() || value.is_boolean()) continue;
      form_.notes[note.name] =
          note.html ? take_html(root_, note.name) : text_of(take_field(root_, note.name), note.name);
    }
    if (const Json tag = take_field(root_, ipuz::kLanguageField); !tag.is_null())
      form_.language = text_of(tag, "the language");
    for (auto item = root_.begin(); item != root_.end();) {
      const bool is_note = item.key().starts_with(ipuz::kNotePrefix);
      if (is_note) form_.notes[item.key().substr(ipuz::kNotePrefix.size())] = text_of(*item, "a note");
      item = is_note ? root_.erase(item) : std::next(item);
    }
  }

  Json root_;
  const CrosswordOptions& options_;
  std::string block_ = "#";
  std::string empty_ = "0";
  bool empty_is_number_ = false;  ///< So the string "0" in the solution is a digit.
  bool fully_clued_ = false;
  bool has_enumerations_ = false;
  bool mirrored_ = false;
  std::vector<std::pair<Cell, std::string>> doubtful_answers_;
  std::map<EntryKey, Slot> entries_;
  std::multimap<std::string, Cell> corner_marks_;
  Form form_;
};

/// Blanks out the `ipuz( )` of version 1, so that every position stays where it was.
void unwrap_ipuz(std::string& text) {
  constexpr std::string_view kOpening = "ipuz(";
  const std::size_t last = text.find_last_not_of("; \t\n");
  if (!trim_blanks(text).starts_with(kOpening) || text[last] != ')') return;
  text.resize(last);
  text.replace(text.find(kOpening), kOpening.size(), kOpening.size(), ' ');
}

}  // namespace

Form read_ipuz(std::string_view bytes, const CrosswordOptions& options) {
  std::string text = decode_text(std::string(bytes), options.name, options.encoding, options.warn);
  unwrap_ipuz(text);
  return IpuzReader(ipuz::parse(text), options).read();
}

}  // namespace wordcover::crossword
