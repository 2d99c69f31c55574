// Solutions up to the board's rotations and reflections. A motion counts if it keeps the board, its counts
// and its rules, and takes each placement to one of the same word or piece. Solutions are compared by
// their words, pieces and blanks, so it does not matter which options made them.
#include <algorithm>

#include "compile/spec_model.hpp"

namespace wordcover::compiler {
namespace {

/// By cell, where it goes; kNoCell for a block.
using Motion = Cells;

Motion tabulated(const Board& board, const Board::Motion& motion) {
  Motion images(board.size(), kNoCell);
  for (const Cell cell : board.cells()) images[board.index(cell)] = board.index(*board.moved(cell, motion));
  return images;
}

Cells moved(std::span<const CellId> cells, const Motion& motion) {
  Cells image;
  image.reserve(cells.size());
  for (const CellId cell : cells) image.push_back(motion[cell]);
  return image;
}

Letters sorted_choices(const Square& square) {
  Letters letters = square.choices;
  std::sort(letters.begin(), letters.end());
  letters.erase(std::unique(letters.begin(), letters.end()), letters.end());
  return letters;
}

Cells open_neighbours(const Board& board, CellId cell) {
  return ids_of(board, board.neighbours(board.cell(cell)));
}

bool keeps_cells(const Spec& spec, const Board& board, const Motion& motion) {
  const Grid& grid = *spec.grid;
  std::map<std::uint32_t, std::uint32_t> labels;  // They may change names, but not part or merge.
  for (CellId cell = 0; cell < motion.size(); ++cell) {
    if (motion[cell] == kNoCell) continue;
    const Square &from = grid.squares[cell], &to = grid.squares[motion[cell]];
    if (from.given != to.given || sorted_choices(from) != sorted_choices(to)) return false;
    if (from.label.has_value() != to.label.has_value()) return false;
    if (from.label && labels.try_emplace(*from.label, *to.label).first->second != *to.label) return false;
    for (const auto* cover : {&spec.cover_by_words, &spec.cover_by_pieces}) {
      if (*cover && (*cover)->at(static_cast<int>(cell)) != (*cover)->at(static_cast<int>(motion[cell])))
        return false;
    }
    const Cells sides = moved(open_neighbours(board, cell), motion),
                others = open_neighbours(board, motion[cell]);
    if (!std::is_permutation(sides.begin(), sides.end(), others.begin(), others.end())) return false;
  }
  return true;
}

/// The words that must still fit an empty slot are read forwards.
bool keeps_empty_slots(const Spec& spec, const Board& board, const Motion& motion) {
  std::vector<Cells> empty;
  for (const SlotRule& rule : spec.slot_rules)
    if (rule.empty) empty.push_back(ids_of(board, board.slot(rule.slot)->cells));
  return std::all_of(empty.begin(), empty.end(), [&](const Cells& cells) {
    return std::find(empty.begin(), empty.end(), moved(cells, motion)) != empty.end();
  });
}

/// Moves a piece, keeping its cells ascending.
void move_piece(Pose& pose, Cells& cells, const Motion& motion) {
  cells = moved(cells, motion);
  sort_squares(pose, cells);
}

bool keeps_placement(const SpecModel& model, Option option, const Motion& motion) {
  const Legend& legend = model.legend();
  const Meaning meaning = legend.meaning(option);
  const auto details = legend.details(meaning);
  if (meaning.kind == Meaning::Kind::piece) {
    Pose pose = legend.poses[meaning.subject];
    Cells cells(details.begin(), details.end());
    move_piece(pose, cells, motion);
    return model.placement(pose, cells).has_value();
  }
  if (!is_placed_word(meaning.kind)) return true;  // A chain goes wherever the board allows.
  const Vocabulary& vocabulary = model.vocabulary();
  const auto images = model.placements(vocabulary.colours(meaning.subject), moved(details, motion));
  return std::any_of(images.begin(), images.end(), [&](Option image) {
    return vocabulary.score(legend.meaning(image).subject) == vocabulary.score(meaning.subject);
  });
}

bool keeps_placements(const SpecModel& model, const Motion& motion) {
  const Legend& legend = model.legend();
  const cover::Matrix& matrix = *model.matrix();
  for (std::uint32_t index = 0; index < matrix.plain_count(); ++index) {
    if (!keeps_placement(model, {index}, motion)) return false;
  }
  std::vector<Entry> entries;
  for (std::uint32_t family = 0; family < matrix.families().size(); ++family) {
    const auto& words = legend.family_words[family];
    if (!words) continue;
    const auto images = model.families_on(moved(legend.details(legend.families[family]), motion));
    if (std::any_of(images.begin(), images.end(),
                    [&](std::uint32_t image) { return legend.family_words[image] == words; }))
      continue;
    for (std::uint32_t row = 0; row < words->size(); ++row) {
      if (matrix.expand({row, family}, entries) && !keeps_placement(model, {row, family}, motion))
        return false;
    }
  }
  return true;
}

using SolutionKey = std::vector<std::vector<std::uint32_t>>;

/// Equal for equal solutions. `motion` is null for the solution as it stands.
SolutionKey key_of(const SpecModel& model, const std::vector<Part>& parts, const Motion* motion) {
  SolutionKey key;
  for (const Part& part : parts) {
    Cells cells = part.details;
    std::uint32_t subject = part.subject;
    if (part.kind == Meaning::Kind::spelled) continue;
    if (part.kind == Meaning::Kind::blank) {
      if (motion) subject = (*motion)[subject];
    } else if (part.kind == Meaning::Kind::piece) {
      Pose pose = model.legend().poses[subject];
      if (motion) move_piece(pose, cells, *motion);
      subject = pose.piece;
      cells.insert(cells.end(), pose.letters.begin(), pose.letters.end());
    } else {
      if (motion) cells = moved(cells, *motion);
      if (is_palindrome(model.vocabulary().colours(subject)))
        cells = std::min(cells, Cells(cells.rbegin(), cells.rend()));
      subject = model.vocabulary().identity(subject);
    }
    cells.insert(cells.begin(), {static_cast<std::uint32_t>(part.kind), subject});
    key.push_back(std::move(cells));
  }
  std::sort(key.begin(), key.end());
  return key;
}

}  // namespace

cover::Filter SpecModel::symmetry_filter() const {
  if (!spec_.grid) return Model::symmetry_filter();
  std::vector<Motion> group;
  for (const Board::Motion& symmetry : board_.symmetries()) {
    Motion motion = tabulated(board_, symmetry);
    if (keeps_cells(spec_, board_, motion) && keeps_empty_slots(spec_, board_, motion) &&
        keeps_placements(*this, motion)) {
      group.push_back(std::move(motion));
    }
  }
  if (group.empty()) return {};
  return [model = shared_from_this(), motions = std::move(group)](cover::Choice options) {
    const std::vector<Part> found = model->parts(options);
    const SolutionKey key = key_of(*model, found, nullptr);
    return std::none_of(motions.begin(), motions.end(),
                        [&](const Motion& motion) { return key_of(*model, found, &motion) < key; });
  };
}

}  // namespace wordcover::compiler
