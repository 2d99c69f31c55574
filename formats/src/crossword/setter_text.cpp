// The fields of ipuz are read leniently here: one of the wrong type counts as missing.
#include "wordcover/internal/setter_text.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "crossword/ipuz.hpp"
#include "wordcover/internal/meaning.hpp"

namespace wordcover::crossword {
namespace {

using ipuz::field;
using ipuz::Json;
using ipuz::scalar_text;

/// The HTML's formatting, unless the text has been changed since.
RichText formatted(const Json& html, std::string_view text) {
  const std::string plain(text);
  return html.is_string() && is_reading_of(scalar_text(html), plain) ? from_html(scalar_text(html)).text
                                                                     : RichText(plain);
}

/// "5 5" is printed as "(5,5)", unless the clue ends in it already.
void add_enumeration(RichText& text, std::string enumeration) {
  enumeration = trim_blanks(enumeration);
  if (enumeration.starts_with('(') && enumeration.ends_with(')'))
    enumeration = enumeration.substr(1, enumeration.size() - 2);
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  for (std::size_t i = 1; i + 1 < enumeration.size(); ++i)
    if (enumeration[i] == ' ' && is_digit(enumeration[i - 1]) && is_digit(enumeration[i + 1]))
      enumeration[i] = ',';
  const auto bare = [](std::string written) {
    std::erase_if(written, [](char c) { return c == ' ' || c == ','; });
    return written;
  };
  if (enumeration.empty() || bare(text.plain()).ends_with('(' + bare(enumeration) + ')')) return;
  text.append((text.empty() ? "(" : " (") + enumeration + ')');
}

class ClueLister {
 public:
  ClueLister(const Spec& spec, const Json& root)
      : spec_(spec), board_(spec), root_(root), mirrored_(language_of(spec).right_to_left()) {
    for (const Slot& slot : board_.slots()) numbers_[slot.cells.front()] = std::to_string(slot.name.number);
    for (const Mark& mark : spec.marks)
      if (mark.key == "number") numbers_[mark.cell] = mark.text;
    for (const Slot& slot : board_.slots())
      slots_.emplace(std::pair(direction_of(slot.name), numbers_[slot.cells.front()]), &slot);
  }

  std::vector<ClueList> lists() && {
    for (const Direction direction : board_.slot_directions()) lists_.push_back({direction});
    collect_from_slots();
    collect_from_file();
    for (const Source& source : sources_)
      for (const Json& pair : field(source.clue, "cells"))
        if (pair.is_array() && std::find(pair.begin(), pair.end(), 0) != pair.end()) first_coordinate_ = 0;
    for (const Source& source : sources_) add(source);
    add_continuations();
    for (ClueList& list : lists_)
      if (list.direction) put_in_order(list.clues);
    std::erase_if(lists_, [](const ClueList& list) { return list.clues.empty(); });
    return std::move(lists_);
  }

 private:
  struct Source {
    std::size_t list = 0;
    Json clue;
    RichText text;
    const Slot* slot = nullptr;
  };

  [[nodiscard]] std::size_t list_for(Direction direction) const {
    return std::find_if(lists_.begin(), lists_.end(),
                        [&](const ClueList& list) { return list.direction == direction; }) -
           lists_.begin();
  }

  void collect_from_slots() {
    std::map<SlotName, std::string> texts;
    for (const Clue& clue : spec_.clues) texts[clue.slot] = clue.text;
    std::map<std::pair<std::string, Cell>, std::string> details;
    for (const Mark& mark : spec_.marks) details[{mark.key, mark.cell}] = mark.text;
    for (const Slot& slot : board_.slots()) {
      const std::string key = slot.name.down ? "down" : "across";
      const Cell start = slot.cells.front();
      Json clue = ipuz::parse_details(details[{key, start}], "the mark '" + key + "' at " + place_of(start));
      RichText text = formatted(field(clue, "clue"), texts[slot.name]);
      sources_.push_back({list_for(direction_of(slot.name)), std::move(clue), std::move(text), &slot});
    }
  }

  /// Those that belong to no slot.
  void collect_from_file() {
    const Json& lists = field(root_, "clues");
    if (!lists.is_object()) return;
    for (const auto& list : lists.items()) {
      const std::optional<Direction> direction = direction_named(list.key());
      const std::size_t index = direction ? list_for(*direction) : lists_.size();
      if (index == lists_.size()) lists_.emplace_back();
      const std::size_t colon = list.key().find(':');
      if (!direction || colon != std::string::npos)
        lists_[index].heading = from_html(list.key().substr(colon + 1)).text.plain();
      for (const Json& entry : list.value()) {
        Json clue = ipuz::as_object(entry);
        RichText text = from_html(scalar_text(field(clue, "clue"))).text;
        sources_.push_back({index, std::move(clue), std::move(text)});
      }
    }
  }

  static std::optional<Direction> direction_named(const std::string& name) {
    const std::optional<bool> down = ipuz::is_down(name);
    if (!down) return std::nullopt;
    return *down ? Direction::down : Direction::right;
  }

  [[nodiscard]] const Slot* slot_numbered(const std::string& number,
                                          std::optional<Direction> direction) const {
    const auto found = direction ? slots_.find({*direction, number}) : slots_.end();
    return found == slots_.end() || number.empty() ? nullptr : found->second;
  }

  /// None unless they are all on the board.
  [[nodiscard]] std::vector<Cell> stated_cells(const Json& clue) const {
    std::vector<Cell> cells;
    for (const Json& pair : field(clue, "cells")) {
      const auto fits = [&](const Json& at) { return at.is_number_unsigned() && at <= board_.size(); };
      if (!pair.is_array() || pair.size() != 2 || !fits(pair[0]) || !fits(pair[1])) return {};
      const int column = pair[0].get<int>() - first_coordinate_;
      cells.push_back(
          {pair[1].get<int>() - first_coordinate_, mirrored_ ? board_.columns() - 1 - column : column});
      if (!board_.has(cells.back())) return {};
    }
    return cells;
  }

  void add(const Source& source) {
    const Json& clue = source.clue;
    const std::optional<Direction> direction = lists_[source.list].direction;
    ListedClue listed{scalar_text(field(clue, "number")), source.text};
    if (field(root_, "showenumerations") != false)
      add_enumeration(listed.text, scalar_text(field(clue, "enumeration")));
    if (listed.text.empty()) return;

    // The later parts of a linked answer.
    std::vector<const Slot*> parts;
    const auto go_on = [&](const std::string& number, std::optional<Direction> way) {
      listed.label += '/' + number;
      const Slot* slot = slot_numbered(number, way);
      for (const Direction other : board_.slot_directions())
        if (slot == nullptr) slot = slot_numbered(number, other);
      if (slot != nullptr) parts.push_back(slot);
    };
    const Json& numbers = field(clue, "numbers");
    const bool has_numbers = numbers.is_array() && !numbers.empty();
    if (has_numbers) listed.label = scalar_text(numbers[0]);
    if (listed.label.empty() && source.slot != nullptr) listed.label = numbers_[source.slot->cells.front()];
    for (std::size_t i = 1; has_numbers && i < numbers.size(); ++i) go_on(scalar_text(numbers[i]), direction);
    if (parts.empty() && field(clue, "continued").is_array())
      for (const Json& part : clue["continued"])
        go_on(scalar_text(field(part, "number")), direction_named(scalar_text(field(part, "direction"))));
    if (const std::string label = scalar_text(field(clue, "label")); !label.empty()) listed.label = label;

    if (source.slot != nullptr) {
      clued_.insert(source.slot);
      listed.cells = source.slot->cells;
    }
    for (const Slot* part : parts) {
      continuations_.emplace(part, listed.label);
      listed.cells.insert(listed.cells.end(), part->cells.begin(), part->cells.end());
    }
    std::vector<Cell> stated = stated_cells(clue);
    const bool only_first_part = source.slot != nullptr && stated == source.slot->cells;
    if (!stated.empty() && !only_first_part) listed.cells = std::move(stated);
    lists_[source.list].clues.push_back(std::move(listed));
  }

  void add_continuations() {
    for (const auto& [slot, label] : continuations_) {
      if (clued_.contains(slot)) continue;
      lists_[list_for(direction_of(slot->name))].clues.push_back(
          {numbers_[slot->cells.front()], {}, label, slot->cells});
    }
  }

  /// By number, if every label starts with one.
  static void put_in_order(std::vector<ListedClue>& clues) {
    const auto number = [](const ListedClue& clue) {
      int value = -1;
      std::from_chars(clue.label.data(), clue.label.data() + clue.label.size(), value);
      return value;
    };
    if (std::any_of(clues.begin(), clues.end(), [&](const ListedClue& clue) { return number(clue) < 0; }))
      return;
    std::stable_sort(clues.begin(), clues.end(),
                     [&](const ListedClue& a, const ListedClue& b) { return number(a) < number(b); });
  }

  const Spec& spec_;
  Board board_;
  const Json& root_;
  bool mirrored_;
  std::map<Cell, std::string> numbers_;
  std::map<std::pair<Direction, std::string>, const Slot*> slots_;
  int first_coordinate_ = 1;  ///< Some programs count from 0.
  std::vector<Source> sources_;
  std::set<const Slot*> clued_;
  std::map<const Slot*, std::string> continuations_;
  std::vector<ClueList> lists_;
};

void add_cell_style(const Mark& mark, SetterText& text) {
  const Json details = ipuz::parse_details(mark.text, "the mark 'ipuz' at " + place_of(mark.cell));
  const Json& style = field(details, "style");
  const auto add_note = [&](const Json& written, std::string_view place) {
    const auto has = [&](char side) { return static_cast<int>(place.find(side) != std::string_view::npos); };
    const std::string plain = scalar_text(written);
    if (!plain.empty())
      text.cell_notes.push_back({mark.cell, plain, has('B') - has('T'), has('R') - has('L')});
  };
  add_note(field(style, "label"), "C");
  if (field(style, "mark").is_object())
    for (const auto& note : style["mark"].items()) add_note(note.value(), note.key());
  if (!scalar_text(field(style, "shapebg")).empty()) text.shaped.push_back(mark.cell);
  for (const char* name :
       {"image", "imagebg", "divided", "dotted", "dashed", "lessthan", "greaterthan", "equal"}) {
    if (!field(style, name).is_null() && std::count(text.undrawn.begin(), text.undrawn.end(), name) == 0)
      text.undrawn.emplace_back(name);
  }
}

}  // namespace
}  // namespace wordcover::crossword

namespace wordcover {

SetterText setter_text_of(const Spec& spec) {
  using namespace crossword;
  const Json root = ipuz::parse_details(std::string(note_of(spec, kDetailsKey)), "the note 'ipuz'");
  const auto note = [&](const char* key) { return formatted(field(root, key), note_of(spec, key)); };
  SetterText text{.explanation = note("explanation"),
                  .lists = ClueLister(spec, root).lists(),
                  .diagramless = ipuz::is_diagramless(root)};
  const RichText intro = note("intro");
  const RichText notes = note("notes");
  if (!trim_blanks(intro.plain()).empty()) text.instructions.push_back(intro);
  if (!trim_blanks(notes.plain()).empty() && notes.plain() != intro.plain())
    text.instructions.push_back(notes);
  for (const Mark& mark : spec.marks)
    if (mark.key == kDetailsKey) add_cell_style(mark, text);
  return text;
}

}  // namespace wordcover
