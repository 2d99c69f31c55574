// A sheet has a theme in each column, in each row, or in a column headed "Theme".
#include <algorithm>

#include "files/fields.hpp"
#include "sheets/rows.hpp"
#include "text/unicode.hpp"

namespace wordcover {
namespace lexicon {
namespace {

/// With this many cells both ways, a sheet's shape does not tell its titles from its words.
constexpr std::size_t kCellsOfEither = 10;

// A first row of titles may well have "Subject" among them.
bool heads_themes(const Row& row) {
  const std::optional<std::size_t> column = column_called(ColumnName::theme, row);
  return column && (*column == 0 || column_called(ColumnName::word, row));
}

ThemeList& theme_titled(const std::string& title, std::vector<ThemeList>& themes) {
  const auto found = std::find_if(themes.begin(), themes.end(), [&](const ThemeList& theme) {
    return lower_case(theme.title) == lower_case(title);
  });
  return found != themes.end() ? *found : themes.emplace_back(ThemeList{title, {}});
}

/// One cell may list several.
void add_words_in(std::string cell, ThemeList& theme) {
  std::replace(cell.begin(), cell.end(), ';', ',');
  for (const std::string_view word : split(cell, ','))
    if (!trim(word).empty()) theme.words.push_back({std::string(trim(word)), ""});
}

std::vector<ThemeList> themes_under(const Row& header, const Rows& sheet) {
  const auto title_column = column_called(ColumnName::theme, header);
  const auto clue_column = column_called(ColumnName::clue, header);
  auto word_column = column_called(ColumnName::word, header);
  for (std::size_t column = 0; clue_column && !word_column; ++column)
    if (column != title_column && column != clue_column && !is_called(ColumnName::other, header.cell(column)))
      word_column = column;
  const auto holds_words = [&](std::size_t column) {
    if (column == title_column || column == clue_column) return false;
    const std::string name = header.cell(column);
    if (word_column) return column == word_column || name.empty();
    return !is_called(ColumnName::other, name);
  };
  std::vector<ThemeList> themes;
  std::string title;  // A merged cell has it in its first row alone.
  for (const Row& row : sheet.rows) {
    if (!row.cell(title_column).empty()) title = row.cell(title_column);
    if (title.empty()) sheet.fail(row, "this row has no theme");
    ThemeList& theme = theme_titled(title, themes);
    if (word_column && clue_column) {
      if (row.cell(word_column).empty()) {
        if (!row.cell(clue_column).empty()) sheet.fail(row, "this clue has no word");
        continue;
      }
      const bool is_last = *clue_column + 1 == header.cells.size();
      theme.words.push_back(
          {row.cell(word_column), is_last ? sheet.rest_of(row, *clue_column) : row.cell(clue_column)});
      continue;
    }
    for (std::size_t column = 0; column < row.cells.size(); ++column)
      if (holds_words(column)) add_words_in(row.cells[column], theme);
  }
  return themes;
}

/// Each column of words has its title on top, and may have one headed "Clue" to its right.
std::vector<ThemeList> themes_beside_clues(const Rows& sheet) {
  const Row& titles = sheet.rows[0];
  const auto holds_clues = [&](std::size_t column) {
    return is_called(ColumnName::clue, titles.cell(column));
  };
  std::vector<ThemeList> themes;
  for (const Row& row : std::span(sheet.rows).subspan(1)) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const std::string& cell = row.cells[column];
      if (cell.empty()) continue;
      if (holds_clues(column)) {
        if (column == 0 || row.cells[column - 1].empty())
          sheet.fail(row, "the clue " + excerpt(cell) + " has no word");
        continue;
      }
      if (titles.cell(column).empty()) sheet.fail(row, "the theme with " + excerpt(cell) + " has no title");
      theme_titled(titles.cell(column), themes)
          .words.push_back({cell, holds_clues(column + 1) ? row.cell(column + 1) : ""});
    }
  }
  return themes;
}

std::vector<Row> transposed(const std::vector<Row>& rows) {
  std::vector<Row> columns;
  for (std::size_t line = 0; line < rows.size(); ++line) {
    const std::vector<std::string>& cells = rows[line].cells;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (column == columns.size()) columns.push_back({{}, rows[line].text, rows[line].line});
      if (cells[column].empty()) continue;
      columns[column].cells.resize(line);
      columns[column].cells.push_back(cells[column]);
    }
  }
  std::erase_if(columns, [](const Row& column) { return column.cells.empty(); });
  return columns;
}

/// Whether some lists have empty cells before their ends, which is how lists that run the other way look.
bool has_gaps(const std::vector<Row>& lists) {
  return std::any_of(lists.begin(), lists.end(), [](const Row& list) {
    return std::count(list.cells.begin(), list.cells.end(), "") > 0;
  });
}

/// Whether the first cells of the lists are written as titles, and the others as a rule are not.
bool has_titles(const std::vector<Row>& lists) {
  using Look = bool (*)(const std::string&);
  const Look has_capital = [](const std::string& cell) { return lower_case(cell) != cell; };
  const Look is_in_title_case = [](const std::string& cell) { return is_capitalised(cell); };
  const Look is_in_one_case = [](const std::string& cell) { return !is_capitalised(cell); };
  for (const Look look : {has_capital, is_in_title_case, is_in_one_case}) {
    std::size_t titles = 0, words = 0, alike = 0;
    for (const Row& list : lists) {
      titles += look(list.cells[0]) ? 1 : 0;
      words += list.cells.size() - 1;
      alike += std::count_if(list.cells.begin() + 1, list.cells.end(), look);
    }
    if (titles == lists.size() && 2 * alike < words) return true;
  }
  return false;
}

/// "Farm: cow, hen" has its title and its first word in one cell.
bool split_labels(std::vector<Row>& rows) {
  const auto colon = [](const Row& row) { return row.cells[0].find(':'); };
  if (std::any_of(rows.begin(), rows.end(), [&](const Row& row) { return colon(row) == std::string::npos; }))
    return false;
  for (Row& row : rows) {
    const std::string title(trim(row.cells[0].substr(0, colon(row))));
    row.cells[0].erase(0, colon(row) + 1);
    row.cells.insert(row.cells.begin(), title);
  }
  return true;
}

std::vector<Row> lists_of(Rows& sheet) {
  std::vector<Row>& rows = sheet.rows;
  if (split_labels(rows)) return rows;
  const std::vector<Row> columns = transposed(rows);
  if (has_titles(rows) != has_titles(columns)) return has_titles(rows) ? rows : columns;
  if (has_gaps(rows) != has_gaps(columns)) return has_gaps(rows) ? columns : rows;
  if (std::min(rows.size(), columns.size()) >= kCellsOfEither || rows.size() == columns.size())
    sheet.fail(rows[0],
               "it is unclear whether each row or each column is a theme; write only the titles with a "
               "capital, or put \"Theme\" above a column of titles");
  const bool by_rows = rows.size() < columns.size();
  if (std::min(rows.size(), columns.size()) > 1)
    sheet.warn(rows[0], std::string("each ") + (by_rows ? "row" : "column") +
                            " is taken for a theme, with its title in the first cell");
  return by_rows ? rows : columns;
}

}  // namespace
}  // namespace lexicon

std::vector<ThemeList> read_themes(SheetFile file) {
  using namespace lexicon;
  Rows sheet(take_text(file), file);
  std::optional<Row> header = sheet.take_header(heads_themes);
  if (!header) sheet.drop_title();
  sheet.require_some(!sheet.rows.empty(), "themes");
  std::vector<ThemeList> themes;
  if (header) {
    themes = themes_under(*header, sheet);
  } else if (column_called(ColumnName::clue, sheet.rows[0]) == 1U) {
    if (is_called(ColumnName::word, sheet.rows[0].cells[0]))
      sheet.fail(sheet.rows[0], "these words have no themes; add a column headed \"Theme\"");
    themes = themes_beside_clues(sheet);
  } else {
    for (const Row& list : lists_of(sheet)) {
      if (list.cells[0].empty())
        sheet.fail(list, "the theme with " + excerpt(list.cells.back()) + " has no title");
      ThemeList& theme = theme_titled(list.cells[0], themes);
      for (std::size_t cell = 1; cell < list.cells.size(); ++cell) add_words_in(list.cells[cell], theme);
    }
  }
  sheet.require_some(!themes.empty(), "themes");
  for (const ThemeList& theme : themes)
    sheet.require_some(!theme.words.empty(), "words for the theme " + excerpt(theme.title));
  return themes;
}

}  // namespace wordcover
