// `piece` and `pieces`: an option for each pose of a piece at each place where it fits.
#include <algorithm>
#include <set>

#include "compile/compilation.hpp"
#include "compile/objective.hpp"

namespace wordcover::compiler {
namespace {

/// Offers the poses of one piece at every place.
class PieceLayer {
 public:
  PieceLayer(Compilation& c, std::uint32_t piece, std::vector<Entry> counters)
      : c_(c), piece_(piece), counters_(std::move(counters)) {}

  void lay_everywhere(const Board::Pose& pose) {
    const Colours letters = c_.vocabulary.colours(pose.letters);
    check_room(pose);
    for (const Cell first : c_.board.cells()) {
      c_.builder.poll();
      const Cells cells = ids_of(c_.board, c_.board.lay(pose, first));
      if (!cells.empty()) lay({piece_, letters}, cells);
    }
  }

 private:
  void check_room(const Board::Pose& pose) const {
    if (c_.spots.count(Fate::block) > 0 || (!pose.letters.empty() && c_.spots.count(Fate::given) > 0)) return;
    const Grid& drawing = c_.spec.pieces[piece_].shape;
    const int reach = std::max(drawing.rows, drawing.columns);
    const std::uint64_t fewest_places =
        product(std::max(0, c_.board.rows() - reach + 1), std::max(0, c_.board.columns() - reach + 1));
    c_.builder.check_room(product(fewest_places, option_bytes(pose.sites.size())));
  }

  void lay(Pose pose, Cells cells) {
    sort_squares(pose, cells);
    // Over a seam, two poses or two places may come to the same.
    const bool wraps = c_.board.wraps_across() || c_.board.wraps_down();
    if (wraps && !laid_.emplace(cells, pose.letters).second) return;
    entries_ = counters_;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const bool plain = pose.letters.empty() || pose.letters[i] == kNoColour;
      if (!plain && !c_.spots.write(cells[i], pose.letters[i], entries_)) return;
      entries_.emplace_back(c_.spots[cells[i]].piece_cover);
    }
    std::vector<Pose>& poses = c_.builder.legend.poses;
    const auto [known, is_new] = pose_numbers_.emplace(pose.letters, poses.size());
    if (is_new) poses.push_back(std::move(pose));
    c_.builder.option(entries_, {Meaning::Kind::piece, known->second, cells},
                      {.cost = cost_of(c_.spec, Objective::Measure::pieces, 1)});
  }

  Compilation& c_;
  std::uint32_t piece_;
  std::vector<Entry> counters_;
  std::vector<Entry> entries_;
  std::map<Colours, std::uint32_t> pose_numbers_;
  std::set<std::pair<Cells, Colours>> laid_;
};

}  // namespace

void sort_squares(Pose& pose, Cells& cells) {
  if (std::is_sorted(cells.begin(), cells.end())) return;
  std::vector<std::pair<CellId, Colour>> squares;
  for (std::size_t i = 0; i < cells.size(); ++i)
    squares.emplace_back(cells[i], pose.letters.empty() ? kNoColour : pose.letters[i]);
  std::sort(squares.begin(), squares.end());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    cells[i] = squares[i].first;
    if (!pose.letters.empty()) pose.letters[i] = squares[i].second;
  }
}

void compile_pieces(Compilation& c) {
  const Item total =
      c.spec.piece_count ? c.builder.counter({Role::piece_total}, c.spec.piece_count->value) : kNoItem;
  for (std::uint32_t index = 0; index < c.spec.pieces.size(); ++index) {
    const Piece& piece = c.spec.pieces[index];
    c.builder.begin("piece", piece.position);
    PieceLayer layer(c, index, {c.builder.counter({Role::piece, index}, piece.copies), total});
    for (const Board::Pose& pose : c.board.poses(piece)) layer.lay_everywhere(pose);
  }
}

}  // namespace wordcover::compiler
