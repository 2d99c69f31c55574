#include "sheets/rows.hpp"

#include <algorithm>

#include "files/any_file.hpp"
#include "files/fields.hpp"
#include "files/layout.hpp"
#include "text/unicode.hpp"

namespace wordcover::lexicon {
namespace {

/// By ColumnName. Each stands between spaces.
constexpr std::string_view kColumnNames[] = {
    (" word words answer answers entry entries term terms phrase solution vocabulary wort wörter begriff"
     " antwort lösung mot mots réponse palabra palabras respuesta woord woorden antwoord "),
    (" clue clues hint hints definition definitions meaning question description hinweis frage bedeutung"
     " définition indice pista pistas definición pregunta omschrijving aanwijzing betekenis vraag "),
    (" theme themes topic category subject title thema themen kategorie thème catégorie tema categoría"
     " categorie onderwerp "),
    (" text texts quote quotes quotation saying proverb zitat spruch texte citation proverbe texto cita"
     " refrán tekst citaat spreuk "),
    " author source by autor quelle auteur fuente bron ",
    " id no no. nr nr. number index score length notes note comment "};

/// A quote that is not closed within so many lines is just a quote.
constexpr int kMostLinesInACell = 20;
constexpr std::size_t kMostLinesAboveHeader = 4;

std::string unescaped(std::string_view field, bool was_quoted) {
  std::string text;
  for (std::size_t at = 0; at < field.size(); ++at) {
    text += field[at] == '\n' ? ' ' : field[at];
    if (was_quoted && field.substr(at).starts_with("\"\"")) ++at;
  }
  return text;
}

/// Where the record that starts at `start` ends: past its line, if a quoted cell goes on.
std::size_t end_of_record(std::string_view text, std::size_t start) {
  const std::string_view line = line_at(text, start);
  const std::size_t quote = line.rfind('"');
  std::size_t end = start + line.size();
  if (std::count(line.begin(), line.end(), '"') % 2 == 0) return end;
  const bool opens_cell = line.starts_with('"') || line.find(",\"") < quote || line.find(";\"") < quote ||
                          line.find("\t\"") < quote;
  for (int lines = 0; opens_cell && lines < kMostLinesInACell && end < text.size(); ++lines) {
    const std::string_view next = line_at(text, end + 1);
    end += next.size() + 1;
    if (std::count(next.begin(), next.end(), '"') % 2 == 1) return end;
  }
  return start + line.size();
}

std::vector<Row> records_of(std::string_view text) {
  std::vector<Row> rows;
  int line = 1;
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view record = text.substr(start, end_of_record(text, start) - start);
    if (const std::string_view content = content_of(record);
        !content.empty() && !content.starts_with("```")) {
      // A tab at the start stands for an empty cell, and a clue may hold what looks like a comment.
      const bool is_table = trim(record).starts_with('|');
      const bool has_comment = content.size() < trim(record).size() &&
                               (is_digit(content.back()) || content.find_first_of(";\t|,:=") == content.npos);
      rows.push_back({{}, std::string(is_table || has_comment ? content : record), line});
    }
    line += 1 + static_cast<int>(std::count(record.begin(), record.end(), '\n'));
    start += record.size() + 1;
  }
  return rows;
}

/// Of two that cut as many rows, a tab, or the one that comes sooner in them: the other is part of a clue.
std::string separator_for(const std::vector<Row>& rows, std::span<const std::string_view> signs) {
  std::string_view best = kSeparators[0];
  std::pair<std::size_t, std::ptrdiff_t> most{0, 0};
  Fields fields;
  const auto weigh = [&](std::string_view separator, std::size_t least) {
    std::pair<std::size_t, std::ptrdiff_t> merit{0, 0};
    for (const Row& row : rows) {
      split_fields(row.text, separator, fields);
      if (fields.size() < 2 && !row.text.ends_with(separator)) continue;
      ++merit.first;
      if (separator != "\t") merit.second -= std::ssize(fields[0]);
    }
    if (merit.first < least || merit <= most) return;
    most = merit;
    best = separator;
  };
  for (const std::string_view separator : kSeparators) weigh(separator, 1);
  for (const std::string_view sign : signs) weigh(sign, std::max<std::size_t>(1, rows.size() * 4 / 5));
  return std::string(best);
}

}  // namespace

bool is_called(ColumnName name, std::string_view heading) {
  if (heading.ends_with(':')) heading.remove_suffix(1);
  const std::string_view names = kColumnNames[static_cast<std::size_t>(name)];
  return count_tokens(heading) == 1 && names.find(' ' + lower_case(composed(heading)) + ' ') != names.npos;
}

std::optional<std::size_t> column_called(ColumnName name, const Row& header) {
  for (std::size_t column = 0; column < header.cells.size(); ++column)
    if (is_called(name, header.cells[column])) return column;
  return std::nullopt;
}

std::string take_text(SheetFile& file) {
  return text_of_word_file({std::move(file.bytes), file.encoding}, {file.name, Language(), file.warn});
}

Rows::Rows(std::string_view text, const SheetFile& file, std::span<const std::string_view> signs)
    : rows(records_of(text)), file_(file) {
  if (!rows.empty() && rows[0].text.starts_with("sep=")) rows.erase(rows.begin());
  separator_ = separator_for(rows, signs);
  Fields fields;
  for (Row& row : rows) {
    split_fields(row.text, separator_, fields);
    const bool has_quotes = row.text.find("\"\"") != std::string::npos;
    for (const std::string_view field : fields) row.cells.push_back(unescaped(field, has_quotes));
  }
  std::erase_if(rows, [](const Row& row) { return row.cells.back().empty(); });
}

std::optional<Row> Rows::take_header(bool (*is_header)(const Row&)) {
  for (std::size_t line = 0; line < rows.size() && line <= kMostLinesAboveHeader; ++line) {
    if (is_header(rows[line])) {
      if (line > 0) warn(rows[0], "what stands above the header is taken for a title, and not used");
      const Row header = rows[line];
      rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(line) + 1);
      return header;
    }
    if (rows[line].cells.size() > 1) break;
  }
  return std::nullopt;
}

void Rows::drop_title() {
  const auto is_alone = [](const Row& row) { return row.cells.size() == 1; };
  if (rows.size() < 3 || !is_alone(rows[0]) || count_tokens(rows[0].cells[0]) < 2 || is_alone(rows[1]) ||
      is_alone(rows[2]))
    return;
  warn(rows[0], "this line is taken for a title, and not used");
  rows.erase(rows.begin());
}

std::string Rows::rest_of(const Row& row, std::size_t column) const {
  if (column + 1 >= row.cells.size()) return row.cell(column);
  if (row.text.find('"') == std::string::npos) {
    std::size_t start = 0;
    for (std::size_t passed = 0; passed < column; ++passed)
      start = row.text.find(separator_, start) + separator_.size();
    const std::size_t end = row.text.rfind(row.cells.back()) + row.cells.back().size();
    return std::string(trim(std::string_view(row.text).substr(start, end - start)));
  }
  std::string text = row.cells[column];
  while (++column < row.cells.size()) text += std::string(trim(separator_)) + ' ' + row.cells[column];
  return text;
}

void Rows::warn(const Row& row, const std::string& message) const {
  if (file_.warn) file_.warn({message, file_.name, {row.line, 1}});
}

void Rows::fail(const Row& row, const std::string& message) const {
  throw Error({message, file_.name, {row.line, 1}, std::string(line_at(row.text, 0))});
}

void Rows::require_some(bool has_some, const std::string& things) const {
  if (!has_some) throw Error({"there are no " + things + " in this file", file_.name});
}

}  // namespace wordcover::lexicon
