// The pieces of one line of a word file.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace wordcover::lexicon {

using Fields = std::vector<std::string_view>;

/// The line that starts at `at`, without its end.
[[nodiscard]] std::string_view line_at(std::string_view text, std::size_t at);
/// Trimmed, and empty if it is a comment an empty row of a spreadsheet or the rule in a Markdown
/// table. Without the bars at the ends of such a table's row.
[[nodiscard]] std::string_view content_of(std::string_view line);

/// Cuts at each separator outside quotes. The fields are trimmed and unquoted, and none at the end is empty.
/// Returns true if the line ends inside the quotes of a field other than the first.
bool split_fields(std::string_view line, std::string_view separator, Fields& fields);

struct Number {
  std::uint64_t value = 0;  ///< Rounded. One that is too large for 32 bits stays so.
  bool negative = false;
  bool rounded = false;
  bool decimal = false;  ///< It has a point or a comma that can only start a fraction.
  bool unclear =
      false;  ///< Like 1,234: that may be a fraction or thousands. `value` takes it for a fraction.
};
/// Takes 50, 50.0, 50,0, 1,234,567, 1 234 and 6.0E+01, in the digits of any script.
[[nodiscard]] std::optional<Number> read_number(std::string_view text);

/// What R, pandas, databases and spreadsheets write for an empty cell: NA, NULL, #N/A.
[[nodiscard]] bool is_missing_value(std::string_view field);

/// `word` and `number`, if the text is the one, then spaces, then the other.
struct WordAndNumber {
  std::string_view word, number;
};
[[nodiscard]] std::optional<WordAndNumber> split_last_number(std::string_view text);

/// The text after a list's "12." or "12)", if it has one.
[[nodiscard]] std::optional<std::string_view> after_numbering(std::string_view line);
/// Starts with a capital and has a small letter, as names and titles do.
[[nodiscard]] bool is_capitalised(std::string_view text);
/// How many pieces spaces cut it into.
[[nodiscard]] std::size_t count_tokens(std::string_view text);

}  // namespace wordcover::lexicon
