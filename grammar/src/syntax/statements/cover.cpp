// `cover`.
#include "syntax/drawings.hpp"
#include "syntax/statements.hpp"

namespace wordcover::syntax {
namespace {

constexpr Keywords<2> kCoverers{"words", "pieces"};

struct DraftCover {
  Position position;
  Drawing drawing;
  std::optional<Range> everywhere;
  std::optional<bool> by_pieces;
};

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

void read_cover(Reader& in, std::size_t /*opening*/) {
  DraftCover cover{in.position, {in.position}};
  const auto everywhere = [&](const Token& range) { cover.everywhere = range_of(range); };
  const auto by = [&](const Token& coverer) { cover.by_pieces = coverer.choice != 0; };
  in.read((token::range(everywhere) | drawing_of(token::count, cover.drawing)) >
          -(keyword("by") > Terminal(std::span(kCoverers))(by)));
  in.later([draft = std::move(cover)](Finishing& finishing) { add_cover(draft, finishing.spec); });
}

void check_covers(Checker& checker) {
  const Spec& spec = checker.spec;
  for (const std::optional<CoverRule>* cover : {&spec.cover_by_words, &spec.cover_by_pieces}) {
    if (!*cover) continue;
    const CoverRule& rule = **cover;
    checker.need_grid("cover", rule.position);
    require(rule.ranges.size() == 1 || rule.ranges.size() == spec.grid->squares.size(),
            "'cover' needs one range, or one for each square", rule.position);
    for (const Range range : rule.ranges) check_range(range, rule.position);
  }
  if (spec.cover_by_pieces && spec.pieces.empty())
    checker.doubt("there is no 'piece' for this to count", spec.cover_by_pieces->position);
}

std::string cover_text(const Spec& spec, bool by_pieces) {
  const CoverRule& rule = by_pieces ? *spec.cover_by_pieces : *spec.cover_by_words;
  Parts cells;
  for (const Range range : rule.ranges)
    cells.push_back(spec.grid->squares[cells.size()].block ? "#" : range_text(range));
  const bool implied = by_pieces ? !spec.pieces.empty() && spec.rules.empty() : spec.pieces.empty();
  return "cover " +
         (cells.size() == 1 ? range_text(rule.ranges[0])
                            : tall_block(aligned_rows(cells, spec.grid->columns))) +
         (implied ? "" : " by " + keyword_in(kCoverers, by_pieces));
}

void print_covers(Printer& out) {
  if (out.spec.cover_by_words) out.add(cover_text(out.spec, false));
  if (out.spec.cover_by_pieces) out.add(cover_text(out.spec, true));
}

}  // namespace

const Statement kCover{{"cover"}, read_cover, check_covers, print_covers};

}  // namespace wordcover::syntax
