// Words with their clues, and how such a file is told from a word list that has none.
#include <algorithm>

#include "files/fields.hpp"
#include "files/json_list.hpp"
#include "files/packed.hpp"
#include "sheets/rows.hpp"

namespace wordcover {
namespace lexicon {
namespace {

constexpr std::string_view kClueSigns[] = {":", "=", " - ", " – ", " — "};
/// So much of a long list shows whether it has clues.
constexpr std::size_t kBytesToJudgeBy = 32'768;

// "answer,a reply" is an entry.
bool heads_clues(const Row& row) {
  const auto is_name = [](const std::string& cell) { return count_tokens(cell) < 2; };
  const bool names_words = column_called(ColumnName::word, row).has_value();
  const bool names_clues = column_called(ColumnName::clue, row).has_value();
  return (names_words && names_clues) ||
         ((names_words || names_clues) && std::all_of(row.cells.begin(), row.cells.end(), is_name));
}

class ClueSheet {
 public:
  ClueSheet(std::string_view text, const SheetFile& file)
      : sheet_(text, file, kClueSigns), header_(sheet_.take_header(heads_clues)) {
    if (!header_) sheet_.drop_title();
    word_ = named(ColumnName::word).value_or(text_column_but(named(ColumnName::clue)));
    clue_ = named(ColumnName::clue).value_or(text_column_but(word_));
    if (!header_ && clues_come_first()) std::swap(word_, clue_);
  }

  [[nodiscard]] bool has_clues(bool are_expected) const {
    const std::size_t rows = sheet_.rows.size();
    const std::size_t clued = rows_where([&](const Row& row) { return is_text(row.cell(clue_)); });
    if (clued == 0) return false;
    if (header_) return are_expected || named(ColumnName::clue);
    const bool has_commas = sheet_.separator() == ",";
    if ((rows == 1 && !are_expected) || (has_commas && 2 * clued < rows)) return false;
    const std::size_t wordier = rows_where(
        [&](const Row& row) { return count_tokens(row.cell(clue_)) > count_tokens(word_in(row)); });
    if (2 * wordier > clued) return true;
    const bool are_pairs = rows_where([&](const Row& row) { return row.cells.size() > clue_ + 1; }) == 0;
    return are_expected && rows > 1 && (are_pairs || !has_commas);
  }

  [[nodiscard]] std::vector<CluedWord> words() const {
    const bool is_followed = !header_ && has_text_after_clues();
    if (is_followed) sheet_.warn(sheet_.rows[0], "the columns after the clues are not used");
    const bool clue_is_last = header_ ? clue_ + 1 >= header_->cells.size()
                                      : word_ < clue_ && !holds_numbers(clue_ + 1) && !is_followed;
    if (header_ && !(named(ColumnName::word) && named(ColumnName::clue)))
      sheet_.warn(*header_, "this line is taken for the header");
    std::vector<CluedWord> words;
    for (const Row& row : sheet_.rows) {
      if (row.cell(word_).empty()) sheet_.fail(row, "this row has no word");
      words.push_back({word_in(row), clue_is_last ? sheet_.rest_of(row, clue_) : row.cell(clue_)});
    }
    return words;
  }

 private:
  static bool is_text(const std::string& cell) { return !cell.empty() && !is_missing_value(cell); }

  /// Without a list's number or bullet.
  [[nodiscard]] std::string word_in(const Row& row) const {
    const std::string cell = row.cell(word_);
    std::string_view word = after_numbering(cell).value_or(cell);
    for (const std::string_view bullet : {"- ", "* ", "• "})
      if (word.starts_with(bullet)) word.remove_prefix(bullet.size());
    return std::string(word);
  }

  template <class Test>
  [[nodiscard]] std::size_t rows_where(Test passes) const {
    return std::count_if(sheet_.rows.begin(), sheet_.rows.end(), passes);
  }
  [[nodiscard]] std::optional<std::size_t> named(ColumnName name) const {
    return header_ ? column_called(name, *header_) : std::nullopt;
  }

  /// Then it counts the rows, or has scores.
  [[nodiscard]] bool holds_numbers(std::size_t column) const {
    const std::size_t numbers =
        rows_where([&](const Row& row) { return read_number(row.cell(column)).has_value(); });
    return numbers > 0 &&
           2 * numbers >= rows_where([&](const Row& row) { return is_text(row.cell(column)); });
  }
  [[nodiscard]] std::size_t text_column_but(std::optional<std::size_t> taken) const {
    std::size_t column = 0;
    while (column == taken || holds_numbers(column)) ++column;
    return column;
  }

  /// A comma inside a clue has a space after it, and one between cells has none.
  [[nodiscard]] bool has_text_after_clues() const {
    const std::size_t followed = rows_where([&](const Row& row) {
      return row.cells.size() > clue_ + 1 && row.text.find(sheet_.separator() + ' ') == std::string::npos;
    });
    return word_ < clue_ && !holds_numbers(clue_ + 1) && 2 * followed > sheet_.rows.size();
  }

  [[nodiscard]] bool clues_come_first() const {
    const std::size_t rows = sheet_.rows.size();
    const std::size_t pairs = rows_where([&](const Row& row) { return row.cells.size() == clue_ + 1; });
    const std::size_t wordier = rows_where(
        [&](const Row& row) { return count_tokens(word_in(row)) > count_tokens(row.cell(clue_)); });
    return rows > 1 && pairs == rows && 4 * wordier > 3 * rows;
  }

  Rows sheet_;
  std::optional<Row> header_;
  std::size_t word_ = 0;
  std::size_t clue_ = 1;
};

}  // namespace
}  // namespace lexicon

std::vector<CluedWord> read_clued_words(SheetFile file, bool clues_expected) {
  using namespace lexicon;
  if (is_packed(file.bytes)) return {};
  // A list without clues gets its warnings from the reader that takes it.
  std::vector<Diagnostic> warnings;
  const WarningSink warn = std::move(file.warn);
  file.warn = [&](const Diagnostic& warning) { warnings.push_back(warning); };
  const std::string text = take_text(file);
  if (looks_like_json(text)) return {};
  const std::string_view start = std::string_view(text).substr(0, text.find('\n', kBytesToJudgeBy));
  if (!ClueSheet(start, {}).has_clues(clues_expected)) return {};

  std::vector<CluedWord> words = ClueSheet(text, file).words();
  for (const Diagnostic& warning : warnings)
    if (warn) warn(warning);
  return words;
}

}  // namespace wordcover
