// Between a Form and a Spec, whose notes and marks hold what constrains nothing.
#include <algorithm>
#include <map>
#include <set>

#include "crossword/form.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/phrases.hpp"
#include "wordcover/internal/printable.hpp"

namespace wordcover::crossword {
namespace {

/// The given letter of a cell whose answer is punctuation, which no word holds. `mark answer` has the symbol.
constexpr const char* kSymbolLetter = "◆";

/// A `mark answer` spells out its cell's letters, and means nothing once they have changed.
bool spells_out(const Mark& mark, const std::string& letters, const Language& language) {
  const std::string written = joined(language.letters(mark.text));
  return written == letters || (written.empty() && letters == kSymbolLetter);
}

void make_text_printable(Spec& spec) {
  const auto mend = [](std::string& text) {
    for (std::size_t at = 0; (at = text.find('\r', at)) != std::string::npos;)
      text.replace(at, text.compare(at, 2, "\r\n") == 0 ? 2 : 1, "\n");
    text = printable(text);
  };
  mend(spec.title);
  mend(spec.author);
  for (Note& note : spec.notes) mend(note.text);
  for (Clue& clue : spec.clues) mend(clue.text);
  for (Mark& mark : spec.marks) mend(mark.text);
}

// A cell that holds just "Ñ" means that letter, even where the language would fold it to N.
Letters letters_to_add(const Form& form, const std::string& tag) {
  const Language plain(tag);
  std::set<std::string> characters;
  for (const Box& box : form.boxes)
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

void give_answers(const Form& form, Spec& spec) {
  const Language language = language_of(spec);
  for (int index = 0; index < static_cast<int>(form.boxes.size()); ++index) {
    const std::string& answer = form.boxes[index].answer;
    if (answer.empty()) continue;
    const Cell cell = form.grid.cell(index);
    const Letters letters = language.letters(answer);
    spec.grid->at(cell).given = letters.empty() ? Letters{kSymbolLetter} : letters;
    const bool one_letter = letters.size() == 1 && count_characters(answer) == 1;
    if (!one_letter && joined(letters) != ascii_upper(answer)) spec.marks.push_back({"answer", cell, answer});
  }
}

// Hiding the letters of a grid that has clues also says that no fill from a word list is its answer.
void keep_answers_secret(const Form& form, Spec& spec) {
  if (!display_of(spec).givens) return;
  const auto is_secret = [](const Box& box) { return !box.answer.empty() && !box.shown; };
  if (std::any_of(form.boxes.begin(), form.boxes.end(), is_secret) || !setter_text_of(spec).lists.empty())
    spec.showings.push_back({Showing::Subject::givens, false});
}

// A finished crossword is its own solution, even if it is a word square.
void allow_repeats(const Form& form, const CrosswordOptions& options, Spec& spec) {
  std::map<std::string, std::uint32_t> uses;
  for (const Slot& slot : form.slots()) {
    std::string entry;
    for (const Cell cell : slot.cells) {
      if (spec.grid->at(cell).given.empty()) return;
      entry += joined(spec.grid->at(cell).given);
    }
    ++uses[entry];
  }
  const auto most = std::max_element(uses.begin(), uses.end(),
                                     [](const auto& a, const auto& b) { return a.second < b.second; });
  if (most == uses.end() || most->second == 1) return;
  spec.repeat = {most->second};
  warn_about(options, most->first + " is in the grid " + std::to_string(most->second) + " times");
}

void add_marks(const Form& form, Spec& spec) {
  const std::vector<std::string> usual = form.usual_numbers();
  for (int index = 0; index < static_cast<int>(form.boxes.size()); ++index) {
    const Box& box = form.boxes[index];
    const Cell cell = form.grid.cell(index);
    if (box.omitted) spec.marks.push_back({"omitted", cell, ""});
    if (box.number != usual[index]) spec.marks.push_back({"number", cell, box.number});
    if (box.shown) spec.marks.push_back({"shown", cell, ""});
    if (box.circle) spec.marks.push_back({"circle", cell, ""});
    if (box.shade) spec.marks.push_back({"shade", cell, *box.shade});
    if (!box.details.empty()) spec.marks.push_back({std::string(kDetailsKey), cell, box.details});
  }
}

void add_clues(const Form& form, Spec& spec) {
  for (const Slot& slot : form.slots()) {
    const auto found = form.clues.find(key_of(slot));
    if (found == form.clues.end()) continue;
    const EntryClue& clue = found->second;
    if (!clue.text.empty()) spec.clues.push_back({slot.name, clue.text});
    if (!clue.details.empty())
      spec.marks.push_back({slot.name.down ? "down" : "across", slot.cells.front(), clue.details});
  }
}

void refuse_other_boards(const Spec& spec) {
  const auto refuse = [](const std::optional<Position>& statement, const std::string& what) {
    if (statement)
      throw Error(
          "a crossword file cannot hold " + what + "; keep it as a .puzzle, or print it with `render`",
          *statement);
  };
  refuse(spec.hex, "the hexagons of 'hex'");
  refuse(spec.wrap_across, "the seam of 'wrap'");
  refuse(spec.wrap_down, "the seam of 'wrap'");
  for (const Link& link : spec.links) refuse(link.position, "a 'link'");
  for (const WordRule& rule : spec.rules) {
    if (rule.kind == WordRule::Kind::along) refuse(rule.position, "the track of 'along'");
    if (rule.kind == WordRule::Kind::shapes) refuse(rule.position, "words on 'shapes'");
  }
}

// Once a crossword is filled, the rules that chose its words have done their work and are no loss.
void add_lost_rules(const Spec& spec, bool filled, Losses& losses) {
  for (const WordRule& rule : spec.rules) {
    losses.add_if(takes_routes(rule) && !spec.crisscross, "the words' routes");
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
  losses.add_if(!spec.contains_in.empty(), "cages ('contains' with 'in')");
  if (filled) return;
  losses.add_if(spec.symmetric || spec.symmetric_mirror, "symmetric");
  losses.add_if(!spec.slot_rules.empty(), "rules for single slots");
  const auto is_open = [](const Square& square) { return !square.block && square.given.empty(); };
  losses.add_if(spec.repeat && std::any_of(spec.grid->squares.begin(), spec.grid->squares.end(), is_open),
                "repeat");
  losses.add_if(spec.distinct.has_value(), "distinct");
  losses.add_if(spec.contains.has_value(), "contains");
  losses.add_if(spec.objective.has_value(), "the objective");
}

void write_answers(const Spec& spec, const Solution* fill, Form& form) {
  const Grid& grid = *spec.grid;
  const auto fits = [&](const auto& row) { return static_cast<int>(row.size()) == grid.columns; };
  if (fill && (static_cast<int>(fill->grid.size()) != grid.rows ||
               !std::all_of(fill->grid.begin(), fill->grid.end(), fits)))
    throw Error("the fill is not of the grid's size");
  // In a free-form layout, what the words leave empty is no cell to solve.
  const bool close_empty_cells = fill && !fills_slots(spec);
  for (int index = 0; index < static_cast<int>(grid.squares.size()); ++index) {
    const Square& square = grid.squares[index];
    const Cell cell = grid.cell(index);
    std::string& answer = form.boxes[index].answer;
    if (!square.block) answer = fill ? fill->grid[cell.row][cell.column] : joined(square.given);
    form.grid.squares[index] = {.block = square.block || (close_empty_cells && answer.empty()),
                                .bar_right = square.bar_right,
                                .bar_below = square.bar_below};
  }
}

void apply_marks(const Spec& spec, Form& form, Losses& losses) {
  const Language language = language_of(spec);
  for (const Mark& mark : spec.marks) {
    Box& box = form.at(mark.cell);
    if (mark.key == "omitted") {
      box.omitted = form.grid.at(mark.cell).block;
    } else if (mark.key == "number") {
      box.number = mark.text;
    } else if (mark.key == "shown") {
      box.shown = true;
    } else if (mark.key == "circle") {
      box.circle = true;
    } else if (mark.key == "shade") {
      box.shade = mark.text;
    } else if (mark.key == "answer") {
      if (form.grid.has(mark.cell) && spells_out(mark, box.answer, language)) box.answer = mark.text;
    } else if (mark.key == kDetailsKey) {
      box.details = mark.text;
    } else if (mark.key == "across" || mark.key == "down") {
      form.clues[{mark.key == "down", mark.cell}].details = mark.text;
    } else {
      losses.add_if(true, "the marks '" + mark.key + "'");
    }
  }
}

void apply_clues(const Spec& spec, Form& form, Losses& losses) {
  std::map<SlotName, EntryKey> keys;
  for (const Slot& slot : slots_of(spec)) keys.emplace(slot.name, key_of(slot));
  for (const Clue& clue : spec.clues) {
    const auto key = keys.find(clue.slot);
    if (key != keys.end()) form.clues[key->second].text = clue.text;
    losses.add_if(key == keys.end(), "clues that have no entry");
  }

  std::map<EntryKey, EntryClue> kept;
  for (const Slot& slot : form.slots()) kept.insert(form.clues.extract(key_of(slot)));
  losses.add_if(!form.clues.empty(), "clues that have no entry");
  form.clues = std::move(kept);
}

}  // namespace

Spec to_spec(const Form& form, const CrosswordOptions& options) {
  Spec spec;
  spec.title = form.title;
  spec.author = form.author;
  for (const auto& [key, text] : form.notes)
    if (!text.empty()) spec.notes.push_back({key, text});
  if (!form.details.empty()) spec.notes.push_back({std::string(kDetailsKey), form.details});
  spec.language.value = language_tag(form, options);
  spec.added_letters = letters_to_add(form, spec.language.value);
  spec.grid = form.grid;
  spec.rules.emplace_back();
  if (form.shortest_slot != 2) spec.shortest_slot = {form.shortest_slot};
  give_answers(form, spec);
  allow_repeats(form, options, spec);
  add_marks(form, spec);
  add_clues(form, spec);
  keep_answers_secret(form, spec);
  make_text_printable(spec);
  validate(spec);
  return spec;
}

Form to_form(Spec spec, const Solution* fill, Losses& losses) {
  if (!spec.grid) throw Error("a crossword file holds a grid, and this puzzle has none");
  make_text_printable(spec);
  validate(spec);
  refuse_other_boards(spec);
  add_lost_rules(spec, fill != nullptr, losses);
  Form form;
  form.resize(spec.grid->rows, spec.grid->columns);
  form.title = spec.title;
  form.author = spec.author;
  form.language = spec.language.value;
  for (const Note& note : spec.notes)
    (note.key == kDetailsKey ? form.details : form.notes[note.key]) = note.text;
  if (spec.shortest_slot) form.shortest_slot = spec.shortest_slot->value;
  write_answers(spec, fill, form);
  form.number_as_usual();
  apply_marks(spec, form, losses);
  apply_clues(spec, form, losses);
  return form;
}

}  // namespace wordcover::crossword

std::vector<std::string> wordcover::written_answers(const Spec& spec) {
  std::vector<std::string> answers;
  if (!spec.grid) return answers;
  for (const Square& square : spec.grid->squares) answers.push_back(joined(square.given));
  std::optional<Language>
      language;  // Few specs need it, and this is asked for each solution that is printed.
  for (const Mark& mark : spec.marks) {
    if (mark.key != "answer" || !spec.grid->has(mark.cell)) continue;
    if (!language) language = language_of(spec);
    std::string& answer = answers[spec.grid->index(mark.cell)];
    if (crossword::spells_out(mark, answer, *language)) answer = mark.text;
  }
  return answers;
}
