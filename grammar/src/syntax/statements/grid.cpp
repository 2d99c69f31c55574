// `grid`, `bars` and `labels loose`.
#include <algorithm>

#include "syntax/drawings.hpp"
#include "syntax/statements.hpp"

namespace wordcover::syntax {
namespace {

/// Indexed by bar_right + 2 * bar_below.
constexpr std::string_view kBarMarks = ".|_+";
constexpr std::string_view kNoBarsOnHexagons = "'bars' have no meaning with 'hex'; part the cells with '#'";

int side_of(const Token& token) {
  const std::uint32_t side = number_of(token);
  if (side == 0 || side > kMaxSide)
    throw Error("a grid has from 1 to " + std::to_string(kMaxSide) + " rows and columns", token.position);
  return static_cast<int>(side);
}

void read_grid(Reader& in, std::size_t /*opening*/) {
  in.once();
  Drawing drawing{in.position};
  Grid open{.position = in.position};
  const auto rows = [&](const Token& side) { open.rows = side_of(side); };
  const auto columns = [&](const Token& side) { open.columns = side_of(side); };
  in.read(drawing_of(token::cell, drawing) | (token::size(rows) > token::times > token::number(columns)));
  if (open.rows == 0) {
    in.draw_grid = [drawn = std::move(drawing)](const Language& language) {
      return grid_of(language, drawn);
    };
    return;
  }
  open.squares.resize(static_cast<std::size_t>(open.rows) * open.columns);
  in.spec.grid = std::move(open);
}

void check_grid(Checker& checker) {
  if (checker.spec.grid) check_squares(checker, *checker.spec.grid);
}

void print_grid(Printer& out) {
  if (!out.spec.grid) return;
  const Grid& grid = *out.spec.grid;
  const bool is_open = std::all_of(grid.squares.begin(), grid.squares.end(), [](const Square& square) {
    return !square.block && square.given.empty() && square.choices.empty() && !square.label;
  });
  out.add("grid " + (is_open ? std::to_string(grid.rows) + "x" + std::to_string(grid.columns)
                             : tall_block(drawn_rows(grid, out.language))));
}

bool has_bars(const Spec& spec) {
  const auto has_bar = [](const Square& square) { return square.bar_right || square.bar_below; };
  return spec.grid && std::any_of(spec.grid->squares.begin(), spec.grid->squares.end(), has_bar);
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

void read_bars(Reader& in, std::size_t /*opening*/) {
  in.once();
  Drawing drawing{in.position};
  in.read(drawing_of(token::bar, drawing));
  in.later([drawn = std::move(drawing)](Finishing& finishing) { add_bars(drawn, finishing.spec); });
}

void check_bars(Checker& checker) {
  if (checker.spec.hex) require(!has_bars(checker.spec), kNoBarsOnHexagons, *checker.spec.hex);
}

void print_bars(Printer& out) {
  if (!has_bars(out.spec)) return;
  Parts bars;
  for (const Square& square : out.spec.grid->squares)
    bars.emplace_back(1, kBarMarks[square.bar_right + 2 * square.bar_below]);
  out.add("bars " + tall_block(aligned_rows(bars, out.spec.grid->columns)));
}

void read_labels(Reader& in, std::size_t /*opening*/) {
  in.once();
  in.read(keyword("loose"));
  in.spec.loose_labels = in.position;
}

void check_labels(Checker& checker) {
  const Spec& spec = checker.spec;
  if (!spec.loose_labels) return;
  checker.need_grid("labels loose", *spec.loose_labels);
  const auto has_label = [](const Square& square) { return square.label.has_value(); };
  if (std::none_of(spec.grid->squares.begin(), spec.grid->squares.end(), has_label))
    checker.doubt("the grid has no labels", *spec.loose_labels);
}

void print_labels(Printer& out) {
  if (out.spec.loose_labels) out.add("labels loose");
}

}  // namespace

const Statement kGrid{{"grid"}, read_grid, check_grid, print_grid};
const Statement kBars{{"bars"}, read_bars, check_bars, print_bars};
const Statement kLabels{{"labels"}, read_labels, check_labels, print_labels};

}  // namespace wordcover::syntax
