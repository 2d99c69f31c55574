#include "crossword/form.hpp"

#include <algorithm>

namespace wordcover::crossword {

void Form::resize(int rows, int columns) {
  boxes.resize(static_cast<std::size_t>(rows) * columns);
  grid.rows = rows;
  grid.columns = columns;
  grid.squares.resize(boxes.size());
}

std::vector<std::string> Form::usual_numbers() const {
  std::vector<std::string> numbers(boxes.size());
  for (const Slot& slot : slots()) numbers[grid.index(slot.cells.front())] = std::to_string(slot.name.number);
  return numbers;
}

bool Form::is_numbered_as_usual() const {
  const std::vector<std::string> numbers = usual_numbers();
  return std::equal(boxes.begin(), boxes.end(), numbers.begin(),
                    [](const Box& box, const std::string& number) { return box.number == number; });
}

void Form::number_as_usual() {
  std::vector<std::string> numbers = usual_numbers();
  for (std::size_t i = 0; i < boxes.size(); ++i) boxes[i].number = std::move(numbers[i]);
}

bool Form::has_bars() const {
  return std::any_of(grid.squares.begin(), grid.squares.end(),
                     [](const Square& square) { return square.bar_right || square.bar_below; });
}

bool Form::has_details() const {
  return !details.empty() ||
         std::any_of(boxes.begin(), boxes.end(), [](const Box& box) { return !box.details.empty(); }) ||
         std::any_of(clues.begin(), clues.end(),
                     [](const auto& clue) { return !clue.second.details.empty(); });
}

Form Form::mirror_image() const {
  const auto image = [&](Cell cell) { return Cell{cell.row, grid.columns - 1 - cell.column}; };
  Form other = *this;
  for (int index = 0; index < static_cast<int>(boxes.size()); ++index) {
    const Cell cell = grid.cell(index);
    other.at(image(cell)) = at(cell);
    Square& square = other.grid.at(image(cell)) = grid.at(cell);
    square.bar_right = cell.column > 0 && grid.at({cell.row, cell.column - 1}).bar_right;
  }
  other.clues.clear();
  for (const Slot& slot : slots()) {
    const auto clue = clues.find(key_of(slot));
    const Cell start = slot.name.down ? slot.cells.front() : slot.cells.back();
    if (clue != clues.end()) other.clues[{slot.name.down, image(start)}] = clue->second;
  }
  return other;
}

std::string language_tag(const Form& form, const CrosswordOptions& options) {
  return options.language.empty() ? form.language : options.language;
}

void Losses::add_if(bool lost, std::string what) {
  if (lost && std::find(lost_.begin(), lost_.end(), what) == lost_.end()) lost_.push_back(std::move(what));
}

void Losses::add_layout(const Form& form) {
  add_if(form.has_bars(), "bars (entries now run on through them)");
  add_if(form.slots().size() != slots_of(form.grid).size(), "the shortest slot length");
  add_if(!form.is_numbered_as_usual(), "the puzzle's own numbering");
  for (const Box& box : form.boxes) {
    add_if(box.omitted, "omitted cells (they become blocks)");
    add_if(box.shade.has_value(), "shading");
  }
  add_if(form.has_details(), "ipuz extras such as styles, links between clues and formatted text");
  add_if(form.language != "en", "the language");
}

void Losses::report(std::string_view format, const WarningSink& warn) const {
  if (lost_.empty() || !warn) return;
  std::string message = std::string(format) + " cannot hold: ";
  for (const std::string& what : lost_) message += what + (&what == &lost_.back() ? "" : "; ");
  warn({.message = message});
}

void warn_about(const CrosswordOptions& options, std::string message) {
  if (options.warn) options.warn({.message = std::move(message), .file = options.name});
}

Error error_at(std::string_view text, std::size_t offset, std::string message) {
  constexpr std::size_t kLongestShownLine = 200;  // JSON is often one line.
  const std::string_view before = text.substr(0, offset);
  const std::size_t start = before.rfind('\n') + 1;
  const std::string_view line = text.substr(start, text.find('\n', start) - start);
  const Position position{static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1,
                          static_cast<int>(count_characters(before.substr(start))) + 1};
  return Error(
      Diagnostic{std::move(message), "", position, std::string(line.size() > kLongestShownLine ? "" : line)});
}

std::string place_of(Cell cell) {
  return "row " + std::to_string(cell.row + 1) + ", column " + std::to_string(cell.column + 1);
}

std::size_t count_characters(std::string_view utf8) {
  return std::count_if(utf8.begin(), utf8.end(), [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
}

std::string_view trim_blanks(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) + 1 - first);
}

std::string ascii_upper(std::string text) {
  for (char& c : text)
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
  return text;
}

}  // namespace wordcover::crossword
