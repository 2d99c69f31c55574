// `region NAME = CELLS` and `regions { ... }`.
#include <algorithm>

#include "syntax/cells.hpp"
#include "syntax/drawings.hpp"
#include "syntax/statements.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::syntax {
namespace {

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

/// Those of a drawing with one token a square, in the order in which they first appear.
std::vector<Region> regions_in(const Board& board, std::span<const Token> tokens) {
  std::vector<Region> regions;
  std::map<std::string, std::size_t> places;
  for (int index = 0; index < board.size(); ++index) {
    const Token& token = tokens[index];
    if (token.text == "." || token.text == "#") continue;
    if (!board.has(board.cell(index)))
      throw Error("the grid has '#' here, so 'regions' must have '#' or '.'", token.position);
    const auto [place, is_new] = places.emplace(fold_case(token.text), regions.size());
    if (is_new) regions.push_back({place->first, {}, token.position});
    regions[place->second].cells.push_back(board.cell(index));
  }
  return regions;
}

void read_region(Reader& in, std::size_t opening) {
  if (opening == 0) {
    Token name;
    in.read(token::name(name) > token::equals);
    in.later([name, list = read_cells(in)](Finishing& finishing) {
      finishing.spec.regions.push_back({fold_case(name.text), list.cells(finishing), name.position});
    });
    return;
  }
  Drawing drawing{in.position};
  in.read(drawing_of(token::in_region, drawing));
  in.later([drawn = std::move(drawing)](Finishing& finishing) {
    const std::vector<Token> tokens =
        laid_over(finishing.spec.grid, with_names_apart(drawn, finishing.board.columns()));
    for (Region& region : regions_in(finishing.board, tokens))
      finishing.spec.regions.push_back(std::move(region));
  });
}

bool reads_as_cell(std::string_view name) {
  const std::size_t c = name.find('c');
  return name.starts_with('r') && c != name.npos && consists_of(name.substr(1, c - 1), is_digit) &&
         consists_of(name.substr(c + 1), is_digit);
}

void check_regions(Checker& checker) {
  std::set<std::string_view> names;
  for (const Region& region : checker.spec.regions) {
    checker.need_grid("region", region.position);
    check_name(region.name, is_name_character, region.position);
    require(!reads_as_cell(region.name), cited(region.name) + " names a cell; call the region something else",
            region.position);
    require(names.insert(region.name).second, "the name " + cited(region.name) + " is already defined",
            region.position);
    check_cells(checker.board(), region.cells, region.position);
  }
}

/// One token a square; none if a drawing would not read back as these regions.
std::vector<std::string> region_drawing(const Board& board, std::span<const Region> regions) {
  std::vector<std::string> tokens(board.size(), "#");
  for (const Cell cell : board.cells()) tokens[board.index(cell)] = ".";
  Cell latest_start{-1, -1};
  for (const Region& region : regions) {
    if (region.cells.empty() || region.cells.front() < latest_start) return {};
    if (!std::is_sorted(region.cells.begin(), region.cells.end())) return {};
    latest_start = region.cells.front();
    for (const Cell cell : region.cells) {
      if (tokens[board.index(cell)] != ".") return {};
      tokens[board.index(cell)] = region.name;
    }
  }
  return tokens;
}

void print_regions(Printer& out) {
  const std::vector<Region>& regions = out.spec.regions;
  if (const Parts drawing = regions.size() > 1 ? region_drawing(out.board, regions) : Parts();
      !drawing.empty()) {
    out.add("regions " + tall_block(aligned_rows(drawing, out.board.columns())));
    return;
  }
  for (const Region& region : regions)
    out.add("region " + region.name + " = " + cells_text(out.board, {}, region.cells));
}

}  // namespace

const Statement kRegion{{"region", "regions"}, read_region, check_regions, print_regions};

}  // namespace wordcover::syntax
