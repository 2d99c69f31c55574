// `hex`, `wrap` and `link`: which cells touch.
#include <algorithm>

#include "syntax/cells.hpp"
#include "syntax/statements.hpp"

namespace wordcover::syntax {
namespace {

/// On a shorter side, the cells before and after a cell would be the same.
constexpr int kShortestWrappedSide = 3;

void read_hex(Reader& in, std::size_t /*opening*/) {
  in.once();
  in.spec.hex = in.position;
}

void check_hex(Checker& checker) {
  if (checker.spec.hex) checker.need_grid("hex", *checker.spec.hex);
}

void print_hex(Printer& out) {
  if (out.spec.hex) out.add("hex");
}

void read_wrap(Reader& in, std::size_t /*opening*/) {
  const auto way = [&in](std::string_view name, std::optional<Position>& stated) {
    return keyword(name)([&in, name, &stated](const Token&) {
      in.once(cited("wrap " + std::string(name)));
      stated = in.position;
    });
  };
  in.read(+(way("across", in.spec.wrap_across) | way("down", in.spec.wrap_down)));
}

void check_no_ring(const Spec& spec, const Board& board) {
  const std::vector<Cell> ring = board.ring();
  if (ring.empty()) return;
  const bool across = ring[0].row == ring[1].row;
  throw Error("the slot through " + name_of(ring[0]) + " and " + name_of(ring[1]) +
                  " closes into a ring, so no word starts in it; break it with a block" +
                  (spec.hex ? "" : " or a bar") + ", or place the words 'along CELLS round'",
              across ? *spec.wrap_across : *spec.wrap_down);
}

void check_wrap(Checker& checker) {
  const Spec& spec = checker.spec;
  if (spec.wrap_across) {
    checker.need_grid("wrap", *spec.wrap_across);
    require(spec.grid->columns >= kShortestWrappedSide, "'wrap across' needs at least 3 columns",
            *spec.wrap_across);
  }
  if (spec.wrap_down) {
    checker.need_grid("wrap", *spec.wrap_down);
    require(spec.grid->rows >= kShortestWrappedSide, "'wrap down' needs at least 3 rows", *spec.wrap_down);
    require(
        !spec.hex || spec.grid->rows % 2 == 0,
        "with 'hex', 'wrap down' needs an even number of rows, so that the last meets the first; add a row",
        *spec.wrap_down);
  }
  if ((spec.wrap_across || spec.wrap_down) && fills_slots(spec)) check_no_ring(spec, checker.board());
}

void print_wrap(Printer& out) {
  const std::string ways =
      std::string(out.spec.wrap_across ? " across" : "") + (out.spec.wrap_down ? " down" : "");
  if (!ways.empty()) out.add("wrap" + ways);
}

void read_link(Reader& in, std::size_t /*opening*/) {
  const CellList from = read_cells(in);
  in.read(keyword("to"));
  in.later([from, to = read_cells(in)](Finishing& finishing) {
    finishing.spec.links.push_back({from.cells(finishing), to.cells(finishing), from.position});
  });
}

void check_links(Checker& checker) {
  const Spec& spec = checker.spec;
  for (const Link& link : spec.links) {
    checker.need_grid("link", link.position);
    check_cells(checker.board(), link.from, link.position);
    check_cells(checker.board(), link.to, link.position);
  }
  const auto follows_links = [](const WordRule& rule) { return rule.step == WordRule::Step::linked; };
  if (!spec.links.empty() && std::none_of(spec.rules.begin(), spec.rules.end(), follows_links))
    checker.doubt("no rule follows the links; only 'paths linked' does", spec.links[0].position);
}

void print_links(Printer& out) {
  for (const Link& link : out.spec.links)
    out.add("link " + cells_text(out.board, out.spec.regions, link.from) + " to " +
            cells_text(out.board, out.spec.regions, link.to));
}

}  // namespace

const Statement kHex{{"hex"}, read_hex, check_hex, print_hex};
const Statement kWrap{{"wrap"}, read_wrap, check_wrap, print_wrap};
const Statement kLink{{"link"}, read_link, check_links, print_links};

}  // namespace wordcover::syntax
