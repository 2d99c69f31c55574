#include "syntax/drawings.hpp"

#include <algorithm>
#include <utility>

namespace wordcover::syntax {
namespace {

/// What stands between brackets. A space keeps apart two letters that would be read as one.
Letters choices_of(const Language& language, const Token& token) {
  Letters choices;
  std::string_view rest = token.text.substr(1, token.text.size() - 2);
  std::string run;
  const auto end_run = [&] {
    for (std::string& letter : language.letters(run))
      if (std::find(choices.begin(), choices.end(), letter) == choices.end())
        choices.push_back(std::move(letter));
    run.clear();
  };
  while (!rest.empty()) {
    const std::string_view before = rest;
    const char32_t c = take_code_point(rest);
    if (c == '-' || c == '^')
      throw Error("brackets list each letter; they know no '-' or '^'", token.position);
    if (is_space(c) || c == ',') {
      end_run();
    } else {
      run += before.substr(0, before.size() - rest.size());
    }
  }
  end_run();
  if (choices.empty()) throw Error("there is no letter in " + cited(token.text), token.position);
  return choices;
}

/// Appends the squares that one token of a drawing stands for.
void add_squares(const Language& language, const Token& token, std::vector<Square>& squares) {
  const std::string_view text = token.text;
  if (text == "." || text == "#") {
    squares.push_back({.block = text == "#"});
  } else if (text == "…") {
    squares.resize(squares.size() + 3);
  } else if (text[0] == '[') {
    squares.push_back({.choices = choices_of(language, token)});
  } else if (text[0] == '(') {
    squares.push_back({.given = some_letters(language, text, token.position)});
  } else if (is_digit(text[0])) {
    const std::size_t labelled = squares.size();
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
      squares.emplace_back();
    } else {
      add_squares(language, {text.substr(equals + 1), token.position}, squares);
    }
    squares[labelled].label = number_of({text.substr(0, equals), token.position});
  } else {
    for (std::string& letter : some_letters(language, text, token.position))
      squares.push_back({.given = {std::move(letter)}});
  }
}

std::string choices_text(const Letters& choices, const Language& language) {
  return "[" + joined(choices, language.letters(joined(choices)) == choices ? "" : " ") + "]";
}

std::string square_text(const Square& square, const Language& language) {
  if (square.block) return "#";
  if (!square.choices.empty()) return choices_text(square.choices, language);
  std::string given = joined(square.given);
  if (square.given.size() > 1 || (!given.empty() && !consists_of(given, is_cell_letter)))
    given = "(" + given + ")";
  if (square.label) return std::to_string(*square.label) + (given.empty() ? "" : "=" + given);
  return given.empty() ? "." : given;
}

}  // namespace

void Drawing::add(const Token& entry) {
  if (!std::exchange(row_is_open, true)) rows.emplace_back();
  rows.back().push_back(entry);
  if (rows.size() > kMaxSide || rows.back().size() > kMaxSide)
    throw Error("a drawing has at most " + std::to_string(kMaxSide) + " rows and columns", entry.position);
}

std::vector<Token> laid_over(const std::optional<Grid>& grid, const Drawing& drawing) {
  if (!grid) throw Error("this statement needs a 'grid'", drawing.position);
  std::vector<Token> tokens;
  for (const std::vector<Token>& row : drawing.rows) {
    const std::size_t row_start = tokens.size();
    if (row_start == grid->squares.size())
      throw Error("the grid has only " + std::to_string(grid->rows) + " rows", row[0].position);
    for (const Token& token : row) {
      if (token.text == "…") {
        tokens.insert(tokens.end(), 3, {".", token.position});
      } else {
        tokens.push_back(token);
      }
    }
    if (tokens.size() - row_start != static_cast<std::size_t>(grid->columns))
      throw Error("this row has " + counted(tokens.size() - row_start, "cell") + ", but the grid's have " +
                      std::to_string(grid->columns),
                  row[0].position);
  }
  if (tokens.size() != grid->squares.size())
    throw Error("the grid has " + std::to_string(grid->rows) + " rows, but this drawing has " +
                    std::to_string(drawing.rows.size()),
                drawing.position);
  return tokens;
}

Grid grid_of(const Language& language, const Drawing& drawing) {
  if (drawing.rows.empty()) throw Error("the drawing is empty", drawing.position);
  Grid grid{.rows = static_cast<int>(drawing.rows.size()), .position = drawing.position};
  std::map<std::uint32_t, Letters> revealed;
  for (const std::vector<Token>& row : drawing.rows) {
    const std::size_t row_start = grid.squares.size();
    for (const Token& token : row) {
      const std::size_t first = grid.squares.size();
      add_squares(language, token, grid.squares);
      if (grid.squares.size() - row_start > kMaxSide)
        throw Error("a drawing has at most " + std::to_string(kMaxSide) + " rows and columns",
                    token.position);
      const Square& square = grid.squares[first];
      if (!square.label || square.given.empty()) continue;
      const Letters& known = revealed.emplace(*square.label, square.given).first->second;
      if (known != square.given)
        throw Error("label " + std::to_string(*square.label) + " already stands for " + joined(known),
                    token.position);
    }
    const std::size_t width = grid.squares.size() - row_start;
    if (row_start == 0) grid.columns = static_cast<int>(width);
    if (width != static_cast<std::size_t>(grid.columns))
      throw Error(
          "this row has " + counted(width, "cell") + ", but the first has " + std::to_string(grid.columns),
          row[0].position);
  }
  for (Square& square : grid.squares)
    if (square.label && revealed.contains(*square.label)) square.given = revealed[*square.label];
  return grid;
}

void check_squares(Checker& checker, const Grid& grid) {
  const auto fits = [](int side) { return side >= 1 && static_cast<std::uint32_t>(side) <= kMaxSide; };
  if (!fits(grid.rows) || !fits(grid.columns))
    throw Error("a grid has from 1 to " + std::to_string(kMaxSide) + " rows and columns", grid.position);
  require(grid.squares.size() == static_cast<std::size_t>(grid.rows * grid.columns),
          "the number of squares is not rows times columns", grid.position);
  std::map<std::uint32_t, const Letters*> revealed;
  for (const Square& square : grid.squares) {
    if (!square.given.empty()) checker.check_letters(square.given, grid.position);
    for (const std::string& letter : square.choices) checker.check_letters({letter}, grid.position);
    require(std::set(square.choices.begin(), square.choices.end()).size() == square.choices.size(),
            "a cell lists one of its choices twice", grid.position);
    require(!square.block || (square.given.empty() && square.choices.empty() && !square.label),
            "a block cannot have a letter or a label", grid.position);
    require(square.choices.empty() || (square.given.empty() && !square.label),
            "a cell with choices cannot have a given letter or a label", grid.position);
    if (!square.label) continue;
    check_number(*square.label, grid.position);
    require(square.given.size() <= 1, "a label stands for one letter, not a rebus", grid.position);
    if (*revealed.emplace(*square.label, &square.given).first->second != square.given)
      throw Error("the cells labelled " + std::to_string(*square.label) + " differ in their given letter",
                  grid.position);
  }
}

Parts drawn_rows(const Grid& grid, const Language& language) {
  Parts cells;
  for (const Square& square : grid.squares) cells.push_back(square_text(square, language));
  const bool plain =
      std::all_of(cells.begin(), cells.end(), [](auto& cell) { return cell == "." || cell == "#"; });
  return aligned_rows(cells, grid.columns, plain ? "" : " ");
}

}  // namespace wordcover::syntax
