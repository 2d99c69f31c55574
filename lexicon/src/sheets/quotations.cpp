#include <algorithm>

#include "files/fields.hpp"
#include "sheets/rows.hpp"
#include "text/unicode.hpp"

namespace wordcover {
namespace lexicon {
namespace {

bool heads_texts(const Row& row) {
  return column_called(ColumnName::text, row) &&
         std::all_of(row.cells.begin(), row.cells.end(),
                     [](const std::string& cell) { return count_tokens(cell) < 3; });
}

/// "Mark Twain" and "Leonardo da Vinci", but not the end of a sentence.
bool is_name(std::string_view text) {
  constexpr std::size_t kMostWords = 4;
  const std::vector<std::string_view> words = split(text, ' ');
  return !words.empty() && words.size() <= kMostWords && lower_case(words.front()) != words.front() &&
         is_capitalised(words.back()) && text.find_first_of("!?") == std::string_view::npos &&
         !text.ends_with('.');
}

/// Without a header, a comma or a semicolon is part of the text. Only quotes, a tab or a dash before a
/// name set an author apart.
Quotation quotation_on(const Row& row) {
  Fields fields;
  split_fields(row.text, "\t", fields);
  if (fields.size() == 2) return {std::string(fields[0]), std::string(fields[1])};
  if (row.text.starts_with('"') && row.cells.size() <= 2 && !row.cells[0].starts_with('"'))
    return {row.cells[0], row.cell(1)};
  const std::string_view line = after_numbering(trim(row.text)).value_or(trim(row.text));
  for (const std::string_view dash : {" — ", " – ", " -- ", " - ", " ~ "}) {
    const std::size_t at = line.rfind(dash);
    if (at == std::string_view::npos) continue;
    const std::string_view author = trim(line.substr(at + dash.size()));
    if (is_name(author)) return {std::string(trim(line.substr(0, at))), std::string(author)};
  }
  return {std::string(line), ""};
}

}  // namespace
}  // namespace lexicon

std::vector<Quotation> read_quotations(SheetFile file) {
  using namespace lexicon;
  Rows sheet(take_text(file), file);
  const std::optional<Row> header = sheet.take_header(heads_texts);
  std::vector<Quotation> texts;
  for (const Row& row : sheet.rows) {
    if (!header || header->cells.size() == 1) {
      texts.push_back(quotation_on(row));
      continue;
    }
    if (row.cells.size() > header->cells.size())
      sheet.fail(row, "this row has more cells than the header; put its text in quotes");
    texts.push_back({row.cell(column_called(ColumnName::text, *header)),
                     row.cell(column_called(ColumnName::author, *header))});
    if (texts.back().text.empty()) sheet.fail(row, "this row has no text");
  }
  sheet.require_some(!texts.empty(), "texts");
  return texts;
}

}  // namespace wordcover
