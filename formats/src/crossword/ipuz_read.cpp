// Each field is taken out of the JSON as it is understood; what is left becomes the `details`.
#include <algorithm>
#include <set>

#include "crossword/ipuz.hpp"
#include "wordcover/text.hpp"

namespace wordcover::crossword {

ipuz::Json ipuz::parse(std::string_view text) {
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

namespace {

using ipuz::Json;

/// Removes a field and returns its value: null if there is none.
Json take_field(Json& object, const std::string& name) {
  const auto found = object.find(name);
  if (found == object.end()) return nullptr;
  Json value = std::move(*found);
  object.erase(found);
  return value;
}

/// Numbers and strings stand for each other in ipuz.
std::string text_of(const Json& value, const std::string& what) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number()) return value.dump();
  if (value.is_null()) return "";
  throw Error(what + " must be a string or a number");
}

/// HTML with formatting stays behind, so that it can be written again.
std::string take_html(Json& object, const std::string& name) {
  const Json html = take_field(object, name);
  PlainText plain = from_html(text_of(html, "\"" + name + "\""));
  if (!plain.whole) object[name] = html;
  return std::move(plain.text);
}

std::string details_of(const Json& rest) { return rest.empty() ? "" : rest.dump(); }

class IpuzReader {
 public:
  IpuzReader(Json root, const CrosswordOptions& options) : root_(std::move(root)), options_(options) {}

  Sheet read() {
    check_kind();
    if (const Json block = take_field(root_, "block"); !block.is_null()) block_ = text_of(block, "\"block\"");
    if (const Json empty = take_field(root_, "empty"); !empty.is_null()) empty_ = text_of(empty, "\"empty\"");
    read_grid();
    settle_numbering();
    read_clues();
    read_texts();
    if (!take_field(root_, "saved").is_null())
      warn_about(options_, "the letters that a solver has entered are left out");
    if (!take_field(root_, "checksum").is_null()) warn_about(options_, "the solution's checksum is left out");
    if (root_.value("showenumerations", Json()) == false) root_.erase("showenumerations");
    sheet_.details = details_of(root_);
    return std::move(sheet_);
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
    sheet_ = Sheet(static_cast<int>(puzzle.size()), static_cast<int>(puzzle[0].size()));
    for (int index = 0; index < static_cast<int>(sheet_.boxes.size()); ++index) {
      const Cell cell = sheet_.grid.cell(index);
      read_cell(puzzle[cell.row][cell.column], cell);
      if (!solution.empty()) read_answer(solution[cell.row][cell.column], cell);
    }
  }

  void read_cell(Json& value, Cell cell) {
    Box& box = sheet_.at(cell);
    Json label = value;
    if (value.is_object()) {
      label = value.contains("cell") ? take_field(value, "cell") : Json(empty_);
      box.answer = text_of(take_field(value, "value"), "the value at " + place_of(cell));
      read_style(value, cell);
      box.details = details_of(value);
    }
    const std::string text = text_of(label, "the cell at " + place_of(cell));
    box.omitted = label.is_null();
    sheet_.grid.at(cell).block = box.omitted || text == block_;
    if (sheet_.grid.at(cell).block) {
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
    Box& box = sheet_.at(cell);
    for (const char side : text_of(take_field(style, "barred"), "\"barred\" at " + place_of(cell)))
      add_bar(cell, side, style);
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
    if (before.row < 0 || before.column < 0 || after.row == sheet_.grid.rows ||
        after.column == sheet_.grid.columns) {
      style["barred"] = style.value("barred", "") + side;
    } else {
      (upright ? sheet_.grid.at(before).bar_right : sheet_.grid.at(before).bar_below) = true;
    }
  }

  void read_answer(const Json& entry, Cell cell) {
    if (sheet_.grid.at(cell).block) return;
    Box& box = sheet_.at(cell);
    Json value = entry.is_object() && entry.contains("value") ? entry["value"] : entry;
    if (value.is_object()) {
      value.erase("cell");
      value.erase("style");
    }
    if (value.is_structured() && value.size() > 1)
      warn_about(options_, "the cell at " + place_of(cell) + " has several answers; the first is read");
    if (value.is_structured()) value = value.empty() ? Json() : Json(value.front());
    const std::string text(trim_blanks(text_of(value, "the solution at " + place_of(cell))));
    if (text == block_) throw Error("the cell at " + place_of(cell) + " is a block in the solution only");
    // An unfilled grid's solution may repeat the numbers, or hold a placeholder.
    const bool unfilled = value.is_number() ? text == box.number || text == "0" : text == "?" || text == "-";
    if (text.empty() || text == empty_ || unfilled) return;
    if (box.shown && ascii_upper(box.answer) != ascii_upper(text))
      warn_about(options_, "the cell at " + place_of(cell) + " shows \"" + box.answer +
                               "\", but its solution is \"" + text + "\"; the solution is read");
    box.answer = text;
  }

  /// Numbers that skip the runs of two cells say that those are no entries.
  void settle_numbering() {
    if (sheet_.is_numbered_as_usual()) return;
    if (std::all_of(sheet_.boxes.begin(), sheet_.boxes.end(),
                    [](const Box& box) { return box.number.empty(); })) {
      sheet_.number_as_usual();
      return;
    }
    sheet_.shortest_slot = 3;
    if (!sheet_.is_numbered_as_usual()) sheet_.shortest_slot = 2;
  }

  /// The cells that a clue's number can name: by their numbers, then by corner marks and shown letters.
  [[nodiscard]] std::multimap<std::string, Cell> named_cells() const {
    std::multimap<std::string, Cell> names;
    for (int index = 0; index < static_cast<int>(sheet_.boxes.size()); ++index)
      if (!sheet_.boxes[index].number.empty())
        names.emplace(sheet_.boxes[index].number, sheet_.grid.cell(index));
    names.insert(corner_marks_.begin(), corner_marks_.end());
    for (int index = 0; index < static_cast<int>(sheet_.boxes.size()); ++index)
      if (sheet_.boxes[index].shown) names.emplace(sheet_.boxes[index].answer, sheet_.grid.cell(index));
    return names;
  }

  /// False if the clue belongs to no entry that is still without one.
  bool read_clue(Json clue, bool down, std::multimap<std::string, Cell>& starts) {
    if (clue.is_array() && clue.size() == 2) clue = {{"number", clue[0]}, {"clue", clue[1]}};
    if (!clue.is_object()) return false;
    std::string number = text_of(clue.value("number", Json()), "a clue's number");
    if (number.empty() && clue.contains("numbers") && !clue["numbers"].empty())
      number = text_of(clue["numbers"].front(), "a clue's number");
    // "2-3" and "2, 14" start at 2.
    for (const std::string& name : {number, number.substr(0, number.find_first_of("-,/ "))}) {
      for (auto start = starts.lower_bound(name); start != starts.end() && start->first == name;) {
        const Cell cell = start->second;
        start = starts.erase(start);
        if (sheet_.clues.contains({down, cell})) continue;
        if (number == sheet_.at(cell).number) clue.erase("number");
        const std::string text = take_html(clue, "clue");
        sheet_.clues[{down, cell}] = {text, details_of(clue)};
        return true;
      }
    }
    return false;
  }

  void read_clues() {
    const Json lists = take_field(root_, "clues");
    if (lists.empty()) return;
    if (!lists.is_object()) throw Error("\"clues\" must be an object with a list for each direction");
    std::set<EntryKey> entries;
    for (const Slot& slot : sheet_.slots()) entries.insert(key_of(slot));
    std::multimap<std::string, Cell> starts[2];
    for (const auto& [name, cell] : named_cells())
      for (const bool down : {false, true})
        if (entries.contains({down, cell})) starts[down].emplace(name, cell);

    std::size_t strays = 0;
    for (const auto& list : lists.items()) {
      if (!list.value().is_array()) throw Error("the clues of \"" + list.key() + "\" must be a list");
      const std::optional<bool> down = ipuz::is_down(list.key());
      Json rest = Json::array();
      for (const Json& clue : list.value())
        if (!down || !read_clue(clue, *down, starts[*down])) rest.push_back(clue);
      strays += rest.size();
      if (!rest.empty() || list.key().find(':') != std::string::npos) root_["clues"][list.key()] = rest;
    }
    if (strays > 0)
      warn_about(options_, "clues that name no across or down entry are kept for ipuz files only: " +
                               std::to_string(strays) + " in all");
  }

  void read_texts() {
    sheet_.title = take_html(root_, "title");
    sheet_.author = take_html(root_, "author");
    for (const ipuz::NoteField& field : ipuz::kNoteFields) {
      if (!root_.contains(field.name) || root_[field.name].is_structured() || root_[field.name].is_boolean())
        continue;
      sheet_.notes[field.name] =
          field.html ? take_html(root_, field.name) : text_of(take_field(root_, field.name), field.name);
    }
    if (const Json tag = take_field(root_, ipuz::kLanguageField); !tag.is_null())
      sheet_.language = text_of(tag, "the language");
    for (auto field = root_.begin(); field != root_.end();) {
      const bool is_note = field.key().starts_with(ipuz::kNotePrefix);
      if (is_note) sheet_.notes[field.key().substr(ipuz::kNotePrefix.size())] = text_of(*field, "a note");
      field = is_note ? root_.erase(field) : std::next(field);
    }
  }

  Json root_;
  const CrosswordOptions& options_;
  std::string block_ = "#";
  std::string empty_ = "0";
  std::multimap<std::string, Cell> corner_marks_;
  Sheet sheet_;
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

Sheet read_ipuz(std::string_view bytes, const CrosswordOptions& options) {
  std::string text = decode_text(std::string(bytes), options.name, options.encoding, options.warn);
  unwrap_ipuz(text);
  return IpuzReader(ipuz::parse(text), options).read();
}

}  // namespace wordcover::crossword
