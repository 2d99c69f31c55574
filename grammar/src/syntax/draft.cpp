#include "syntax/draft.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "syntax/cells.hpp"
#include "syntax/keywords.hpp"

namespace wordcover::syntax {
namespace {

Language checked_language(const Draft& draft) {
  Language plain = language_of(Spec{.language = draft.spec.language});
  if (draft.added_letters.empty()) return plain;
  try {
    return language_of(draft.spec);
  } catch (const Error& error) {
    // Halving finds the first letter that makes the list bad.
    const Letters& all = draft.spec.added_letters;
    std::size_t good = 0;
    for (std::size_t bad = all.size(); good + 1 < bad;) {
      const std::size_t middle = (good + bad) / 2;
      try {
        plain = Language(draft.spec.language.value, Letters(all.begin(), all.begin() + middle));
        good = middle;
      } catch (const Error&) {
        bad = middle;
      }
    }
    throw Error(error.diagnostic().message, draft.added_letters[good].position);
  }
}

Letters some_letters(const Language& language, std::string_view text, Position position) {
  Letters letters = language.letters(text);
  if (letters.empty()) throw Error("there is no letter in " + cited(text), position);
  return letters;
}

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

/// One token for each square of the grid.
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

void add_bars(const Drawing& drawing, Spec& spec) {
  require(!spec.hex, kNoBarsOnHexagons, drawing.position);
  const std::vector<Token> marks = laid_over(spec.grid, drawing);
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const std::size_t bars = marks[i].text == "#" ? 0 : kBarMarks.find(marks[i].text);
    spec.grid->squares[i].bar_right = (bars & 1) != 0;
    spec.grid->squares[i].bar_below = (bars & 2) != 0;
  }
}

void add_cover(const DraftCover& cover, Spec& spec) {
  if (!cover.by_pieces && !spec.rules.empty() && !spec.pieces.empty())
    throw Error("with both words and pieces, 'cover' must end in 'by words' or 'by pieces'", cover.position);
  const bool by_pieces = cover.by_pieces.value_or(!spec.pieces.empty());
  std::optional<CoverRule>& rule = by_pieces ? spec.cover_by_pieces : spec.cover_by_words;
  if (rule)
    throw Error("the cover by " + std::string(kCoverers[by_pieces]) + " is already set on line " +
                    std::to_string(rule->position.line),
                cover.position);
  rule = CoverRule{.position = cover.position};
  if (cover.everywhere) {
    rule->ranges.push_back(*cover.everywhere);
    return;
  }
  for (const Token& token : laid_over(spec.grid, cover.drawing)) {
    const bool block = spec.grid->squares[rule->ranges.size()].block;
    if (block != (token.text == "#"))
      throw Error(block ? "the grid has '#' here, so 'cover' must have it too"
                        : "the grid has a cell here, so 'cover' must give its count",
                  token.position);
    rule->ranges.push_back(block ? Range{} : range_of(token));
  }
}

std::vector<Letters> tile_faces(const Language& language, const DraftLetters& entry) {
  const std::string_view text = entry.text;
  if (entry.one_tile) {
    if (text == "?") return {Letters{}};
    if (text.find('?') != std::string_view::npos)
      throw Error("a blank is a '?' by itself; write several as ?*2", entry.position);
    return {some_letters(language, text, entry.position)};
  }
  std::vector<Letters> faces;
  for (std::size_t start = 0;;) {
    const std::size_t blank = text.find('?', start);
    for (std::string& letter : language.letters(text.substr(start, blank - start)))
      faces.push_back({std::move(letter)});
    if (blank == std::string_view::npos) return faces;
    faces.emplace_back();
    start = blank + 1;
  }
}

std::vector<Tile> tiles_of(const Language& language, const std::vector<DraftLetters>& entries) {
  std::vector<Tile> tiles;
  std::map<Letters, std::size_t> places;
  for (const DraftLetters& entry : entries) {
    for (const Letters& face : tile_faces(language, entry)) {
      const auto [place, is_new] = places.emplace(face, tiles.size());
      if (is_new) tiles.push_back({face, entry.value, 0});
      Tile& tile = tiles[place->second];
      const std::string name = face.empty() ? "?" : joined(face);
      if (tile.value != entry.value)
        throw Error("the tile " + name + " already has the value " + std::to_string(tile.value),
                    entry.position);
      tile.count += entry.count;
      if (tile.count > kMaxNumber)
        throw Error("there may be at most " + std::to_string(kMaxNumber) + " of the tile " + name,
                    entry.position);
    }
  }
  return tiles;
}

/// A row of names that are each one character may be written without spaces.
Drawing with_names_apart(Drawing drawing, std::size_t columns) {
  for (std::vector<Token>& row : drawing.rows) {
    std::vector<Token> characters;
    for (const Token& token : row) {
      Position position = token.position;
      for (std::string_view rest = token.text; !rest.empty(); ++position.column) {
        const std::string_view before = rest;
        take_code_point(rest);
        characters.push_back({before.substr(0, before.size() - rest.size()), position});
      }
    }
    if (characters.size() == columns) row = std::move(characters);
  }
  return drawing;
}

void add_cells(const Draft& draft, Spec& spec) {
  const Board board(spec);
  for (const std::size_t rule : draft.all_directions)
    spec.rules[rule].directions.assign(board.directions().begin(), board.directions().end());
  for (const DraftCells& list : draft.cell_lists) {
    require(spec.grid.has_value(), "this statement needs a 'grid'", list.position);
    if (list.place) {
      std::vector<Cell> cells = read_cells(board, spec.regions, list.terms);
      list.place(spec) = std::move(cells);
      continue;
    }
    const std::vector<Token> tokens = laid_over(spec.grid, with_names_apart(list.regions, board.columns()));
    for (Region& region : read_regions(board, tokens)) spec.regions.push_back(std::move(region));
  }
}

void add_contains(const Language& language, const DraftContains& contains, Spec& spec) {
  Letters letters;
  for (const DraftLetters& entry : contains.entries)
    for (std::string& letter : some_letters(language, entry.text, entry.position))
      letters.push_back(std::move(letter));
  if (contains.rule) {
    spec.contains_in[*contains.rule].letters = std::move(letters);
    return;
  }
  if (spec.contains)
    throw Error("'contains' without 'in' may come only once, and line " +
                    std::to_string(spec.contains->position.line) + " has one",
                contains.position);
  spec.contains = {std::move(letters), contains.position};
}

/// Version 1 had no `show` or `hide`. Its generators' puzzles were known by a set's name and by their kind.
void state_what_version_1_showed(Spec& spec) {
  using Subject = Showing::Subject;
  const auto add = [&](const Showing& implied) {
    const auto settles = [&](const Showing& stated) {
      return stated.subject == implied.subject && (stated.set.empty() || stated.set == implied.set);
    };
    if (std::none_of(spec.showings.begin(), spec.showings.end(), settles)) spec.showings.push_back(implied);
  };
  const auto chooses_accepted = [&](const WordRule& rule) {
    return !rule.all && draws_on(spec, rule.set, "accepted");
  };
  if (std::any_of(spec.rules.begin(), spec.rules.end(), chooses_accepted))
    add({Subject::words, false, "accepted"});
  if (note_of(spec, "kind") == "crisscross") add({Subject::blocks, false});
  if (note_of(spec, "kind") == "wheel") add({Subject::order, true});
}

}  // namespace

std::uint32_t number_of(const Token& token) {
  std::uint32_t number = 0;
  const auto result = std::from_chars(token.text.data(), token.text.data() + token.text.size(), number);
  if (result.ec != std::errc{} || number > kMaxNumber)
    throw Error("a number may be at most " + std::to_string(kMaxNumber), token.position);
  return number;
}

Range range_of(const Token& token) {
  const std::string_view text = token.text;
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos)
    return is_digit(text[0]) ? Range{number_of(token), number_of(token)} : Range{};
  Range range;
  if (dots > 0) range.lo = number_of({text.substr(0, dots), token.position});
  if (dots + 2 < text.size()) range.hi = number_of({text.substr(dots + 2), token.position});
  if (range.lo > range.hi) throw Error("the range " + cited(text) + " runs backwards", token.position);
  return range;
}

Spec finish(Draft draft) {
  Spec& spec = draft.spec;
  const Language language = checked_language(draft);
  if (draft.grid) spec.grid = grid_of(language, *draft.grid);
  if (draft.bars) add_bars(*draft.bars, spec);
  for (std::size_t i = 0; i < spec.pieces.size(); ++i)
    spec.pieces[i].shape = grid_of(language, draft.shapes[i]);
  for (const DraftCover& cover : draft.covers) add_cover(cover, spec);
  if (spec.tiles) spec.tiles->tiles = tiles_of(language, draft.tiles);
  for (const DraftContains& contains : draft.contains) add_contains(language, contains, spec);
  if (!draft.cell_lists.empty() || !draft.all_directions.empty()) add_cells(draft, spec);
  if (!draft.states_version_2) state_what_version_1_showed(spec);
  return std::move(spec);
}

}  // namespace wordcover::syntax
