// A crossword as a filled-in form: what the file formats have in common, halfway between them and a Spec.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wordcover/crossword.hpp"
#include "wordcover/internal/setter_text.hpp"

namespace wordcover::crossword {

/// Of the note and the marks that carry `details`.
inline constexpr std::string_view kDetailsKey = "ipuz";

/// `details` strings are JSON objects with what only ipuz can say. They are carried along unread.
struct Box {
  std::string answer;  ///< Empty in an open cell.
  std::string number;
  bool shown = false;    ///< The answer is printed for the solver.
  bool omitted = false;  ///< A block that lies outside the board.
  bool circle = false;
  std::optional<std::string> shade;  ///< RRGGBB, or empty for a plain highlight.
  std::string details;
};

/// Ordered as a list of clues is: across before down, then by the first cell.
struct EntryKey {
  bool down = false;
  Cell start;
  friend auto operator<=>(const EntryKey&, const EntryKey&) = default;
};
[[nodiscard]] inline EntryKey key_of(const Slot& slot) { return {slot.name.down, slot.cells.front()}; }

struct EntryClue {
  std::string text;
  std::string details;
};

struct Form {
  std::string title;
  std::string author;
  std::string language = "en";
  std::map<std::string, std::string> notes;
  std::string details;
  Grid grid;  ///< Blocks and bars only.
  std::uint32_t shortest_slot = 2;
  std::vector<Box> boxes;  ///< One for each square.
  std::map<EntryKey, EntryClue> clues;

  void resize(int rows, int columns);
  [[nodiscard]] Box& at(Cell cell) { return boxes[grid.index(cell)]; }
  [[nodiscard]] const Box& at(Cell cell) const { return boxes[grid.index(cell)]; }
  [[nodiscard]] std::vector<Slot> slots() const { return slots_of(grid, shortest_slot); }
  /// What each square would have under the usual numbering.
  [[nodiscard]] std::vector<std::string> usual_numbers() const;
  [[nodiscard]] bool is_numbered_as_usual() const;
  void number_as_usual();
  [[nodiscard]] bool has_bars() const;
  [[nodiscard]] bool has_details() const;
  /// With left and right swapped. Files hold a grid as it is printed, and a Spec in the order of reading.
  [[nodiscard]] Form mirror_image() const;
};

/// Collects what a format cannot hold, for one warning.
class Losses {
 public:
  void add_if(bool lost, std::string what);
  /// For a format without bars, shading, omitted cells or a numbering of its own.
  void add_layout(const Form& form);
  void report(std::string_view format, const WarningSink& warn) const;

 private:
  std::vector<std::string> lost_;
};

void warn_about(const CrosswordOptions& options, std::string message);
/// An error with the line and column of a byte of the text.
[[nodiscard]] Error error_at(std::string_view text, std::size_t offset, std::string message);
/// "row 2, column 3", counted from 1.
[[nodiscard]] std::string place_of(Cell cell);
[[nodiscard]] std::size_t count_characters(std::string_view utf8);
[[nodiscard]] std::string_view trim_blanks(std::string_view text);
[[nodiscard]] std::string ascii_upper(std::string text);

/// The tag that the options give, or else the file's own.
[[nodiscard]] std::string language_tag(const Form& form, const CrosswordOptions& options);

[[nodiscard]] Spec to_spec(const Form& form, const CrosswordOptions& options);
[[nodiscard]] Form to_form(Spec spec, const Solution* fill, Losses& losses);

[[nodiscard]] Form read_ipuz(std::string_view bytes, const CrosswordOptions& options);
[[nodiscard]] std::string write_ipuz(const Form& form);
[[nodiscard]] Form read_puz(std::string_view bytes, const CrosswordOptions& options);
[[nodiscard]] std::string write_puz(Form form, const SetterText& text, Losses& losses);
[[nodiscard]] Spec read_text_grid(std::string_view bytes, const CrosswordOptions& options);
[[nodiscard]] std::string write_text_grid(const Form& form, Losses& losses);

inline constexpr std::string_view kPuzMagic{"ACROSS&DOWN\0", 12};

}  // namespace wordcover::crossword
