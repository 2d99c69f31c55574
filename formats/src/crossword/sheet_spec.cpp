// Between a Sheet and a Spec, whose notes and marks hold what constrains nothing.
#include <algorithm>
#include <map>
#include <set>

#include "crossword/sheet.hpp"

namespace wordcover::crossword {
namespace {

constexpr std::string_view kDetailsKey = "ipuz";

std::string spelled(const Letters& letters) {
  std::string text;
  for (const std::string& letter : letters) text += letter;
  return text;
}

// A cell that holds just "Ñ" means that letter, even where the language would fold it to N.
Letters letters_to_add(const Sheet& sheet, const std::string& tag) {
  const Language plain(tag);
  std::set<std::string> characters;
  for (const Box& box : sheet.boxes)
    if (box.answer.size() > 1 && count_characters(box.answer) == 1) characters.insert(box.answer);
  Letters added;
  for (const std::string& character : characters) {
    const Letters folded = plain.letters(character);
    if (folded.empty() || folded == Letters{character}) continue;
    const Letters kept = Language(tag, {character}).letters(character);
    if (kept.size() == 1 && kept != folded && std::find(added.begin(), added.end(), kept[0]) == added.end())
      added.push_back(kept[0]);
  }
  return added;
}

void give_answers(const Sheet& sheet, const CrosswordOptions& options, Spec& spec) {
  const Language language = language_of(spec);
  std::vector<Cell> symbols;
  for (int index = 0; index < static_cast<int>(sheet.boxes.size()); ++index) {
    const std::string& answer = sheet.boxes[index].answer;
    if (answer.empty()) continue;
    const Cell cell = sheet.grid.cell(index);
    const Letters& given = spec.grid->at(cell).given = language.letters(answer);
    if (given.empty()) symbols.push_back(cell);
    const bool one_letter = given.size() == 1 && count_characters(answer) == 1;
    if (!one_letter && spelled(given) != ascii_upper(answer)) spec.marks.push_back({"answer", cell, answer});
  }
  if (!symbols.empty())
    warn_about(options,
               "a cell whose answer has no letter counts as open: " + std::to_string(symbols.size()) +
                   " in all, the first at " + place_of(symbols.front()));
}

// A finished crossword is its own solution, even if it is a word square.
void allow_repeats(const Sheet& sheet, const CrosswordOptions& options, Spec& spec) {
  std::map<std::string, std::uint32_t> uses;
  for (const Slot& slot : sheet.slots()) {
    std::string entry;
    for (const Cell cell : slot.cells) {
      if (spec.grid->at(cell).given.empty()) return;
      entry += spelled(spec.grid->at(cell).given);
    }
    ++uses[entry];
  }
  const auto most = std::max_element(uses.begin(), uses.end(),
                                     [](const auto& a, const auto& b) { return a.second < b.second; });
  if (most == uses.end() || most->second == 1) return;
  spec.repeat = {most->second};
  warn_about(options, most->first + " is in the grid " + std::to_string(most->second) + " times");
}

void add_marks(const Sheet& sheet, Spec& spec) {
  const std::vector<std::string> usual = sheet.usual_numbers();
  for (int index = 0; index < static_cast<int>(sheet.boxes.size()); ++index) {
    const Box& box = sheet.boxes[index];
    const Cell cell = sheet.grid.cell(index);
    if (box.omitted) spec.marks.push_back({"omitted", cell, ""});
    if (box.number != usual[index]) spec.marks.push_back({"number", cell, box.number});
    if (box.shown) spec.marks.push_back({"shown", cell, ""});
    if (box.circle) spec.marks.push_back({"circle", cell, ""});
    if (box.shade) spec.marks.push_back({"shade", cell, *box.shade});
    if (!box.details.empty()) spec.marks.push_back({std::string(kDetailsKey), cell, box.details});
  }
}

void add_clues(const Sheet& sheet, Spec& spec) {
  for (const Slot& slot : sheet.slots()) {
    const auto found = sheet.clues.find(key_of(slot));
    if (found == sheet.clues.end()) continue;
    const EntryClue& clue = found->second;
    if (!clue.text.empty()) spec.clues.push_back({slot.name, clue.text});
    if (!clue.details.empty())
      spec.marks.push_back({slot.name.down ? "down" : "across", slot.cells.front(), clue.details});
  }
}

bool uses_slots(const Spec& spec) {
  return std::any_of(spec.rules.begin(), spec.rules.end(), [](const WordRule& rule) {
    return rule.kind == WordRule::Kind::fill || rule.kind == WordRule::Kind::slots;
  });
}

// Once a crossword is filled, the rules that chose its words have done their work and are no loss.
void add_lost_rules(const Spec& spec, bool filled, Losses& losses) {
  for (const WordRule& rule : spec.rules) {
    const bool routed = rule.kind == WordRule::Kind::paths || rule.kind == WordRule::Kind::lines;
    losses.add_if(routed && !spec.crisscross, "the words' routes");
    losses.add_if(rule.kind == WordRule::Kind::spell, "spelled words");
    losses.add_if(!filled && !(rule == WordRule{}), "word sets and rules");
  }
  for (const Square& square : spec.grid->squares) {
    losses.add_if(square.label.has_value(), "cell labels");
    losses.add_if(!filled && !square.choices.empty(), "letter choices");
  }
  losses.add_if(spec.cover_by_words || spec.cover_by_pieces, "cover counts");
  losses.add_if(spec.tiles.has_value(), "tiles");
  losses.add_if(!spec.pieces.empty(), "pieces");
  if (filled) return;
  losses.add_if(!spec.slot_rules.empty(), "rules for single slots");
  const auto is_open = [](const Square& square) { return !square.block && square.given.empty(); };
  losses.add_if(spec.repeat && std::any_of(spec.grid->squares.begin(), spec.grid->squares.end(), is_open),
                "repeat");
  losses.add_if(spec.distinct.has_value(), "distinct");
  losses.add_if(spec.contains.has_value(), "contains");
  losses.add_if(spec.objective.has_value(), "the objective");
}

void write_answers(const Spec& spec, const Solution* fill, Sheet& sheet) {
  const Grid& grid = *spec.grid;
  const auto fits = [&](const auto& row) { return static_cast<int>(row.size()) == grid.columns; };
  if (fill && (static_cast<int>(fill->grid.size()) != grid.rows ||
               !std::all_of(fill->grid.begin(), fill->grid.end(), fits)))
    throw Error("the fill is not of the grid's size");
  // In a free-form layout, what the words leave empty is no cell to solve.
  const bool close_empty_cells = fill && !uses_slots(spec);
  for (int index = 0; index < static_cast<int>(grid.squares.size()); ++index) {
    const Square& square = grid.squares[index];
    const Cell cell = grid.cell(index);
    std::string& answer = sheet.boxes[index].answer;
    if (!square.block) answer = fill ? fill->grid[cell.row][cell.column] : spelled(square.given);
    sheet.grid.squares[index] = {.block = square.block || (close_empty_cells && answer.empty()),
                                 .bar_right = square.bar_right,
                                 .bar_below = square.bar_below};
  }
}

void apply_marks(const Spec& spec, Sheet& sheet, Losses& losses) {
  const Language language = language_of(spec);
  for (const Mark& mark : spec.marks) {
    Box& box = sheet.at(mark.cell);
    if (mark.key == "omitted") {
      box.omitted = sheet.grid.at(mark.cell).block;
    } else if (mark.key == "number") {
      box.number = mark.text;
    } else if (mark.key == "shown") {
      box.shown = true;
    } else if (mark.key == "circle") {
      box.circle = true;
    } else if (mark.key == "shade") {
      box.shade = mark.text;
    } else if (mark.key == "answer") {
      // It spells out the cell's letters, and means nothing once they have changed.
      if (sheet.grid.has(mark.cell) && spelled(language.letters(mark.text)) == box.answer)
        box.answer = mark.text;
    } else if (mark.key == kDetailsKey) {
      box.details = mark.text;
    } else if (mark.key == "across" || mark.key == "down") {
      sheet.clues[{mark.key == "down", mark.cell}].details = mark.text;
    } else {
      losses.add_if(true, "the marks '" + mark.key + "'");
    }
  }
}

void apply_clues(const Spec& spec, Sheet& sheet, Losses& losses) {
  std::map<SlotName, EntryKey> keys;
  for (const Slot& slot : slots_of(spec)) keys.emplace(slot.name, key_of(slot));
  for (const Clue& clue : spec.clues) sheet.clues[keys.at(clue.slot)].text = clue.text;

  std::map<EntryKey, EntryClue> kept;
  for (const Slot& slot : sheet.slots()) kept.insert(sheet.clues.extract(key_of(slot)));
  losses.add_if(!sheet.clues.empty(), "clues that have no entry");
  sheet.clues = std::move(kept);
}

}  // namespace

Spec to_spec(const Sheet& sheet, const CrosswordOptions& options) {
  Spec spec;
  spec.title = sheet.title;
  spec.author = sheet.author;
  for (const auto& [key, text] : sheet.notes)
    if (!text.empty()) spec.notes.push_back({key, text});
  if (!sheet.details.empty()) spec.notes.push_back({std::string(kDetailsKey), sheet.details});
  spec.language.value = options.language.empty() ? sheet.language : options.language;
  spec.added_letters = letters_to_add(sheet, spec.language.value);
  spec.grid = sheet.grid;
  spec.rules.emplace_back();
  if (sheet.shortest_slot != 2) spec.shortest_slot = {sheet.shortest_slot};
  give_answers(sheet, options, spec);
  allow_repeats(sheet, options, spec);
  add_marks(sheet, spec);
  add_clues(sheet, spec);
  validate(spec);
  return spec;
}

Sheet to_sheet(const Spec& spec, const Solution* fill, Losses& losses) {
  if (!spec.grid) throw Error("a crossword file holds a grid, and this puzzle has none");
  validate(spec);
  add_lost_rules(spec, fill != nullptr, losses);
  Sheet sheet(spec.grid->rows, spec.grid->columns);
  sheet.title = spec.title;
  sheet.author = spec.author;
  sheet.language = spec.language.value;
  for (const Note& note : spec.notes)
    (note.key == kDetailsKey ? sheet.details : sheet.notes[note.key]) = note.text;
  if (spec.shortest_slot) sheet.shortest_slot = spec.shortest_slot->value;
  write_answers(spec, fill, sheet);
  sheet.number_as_usual();
  apply_marks(spec, sheet, losses);
  apply_clues(spec, sheet, losses);
  return sheet;
}

}  // namespace wordcover::crossword
