// Solutions up to the board's rotations, reflections and shifts round a seam. A motion counts if it keeps the
// statements, and takes each placement to one of the same word or piece. Solutions are compared by
// their words, pieces and blanks, so it does not matter which options made them.
#include <algorithm>

#include "compile/motions.hpp"
#include "compile/spec_model.hpp"

namespace wordcover::compiler {
namespace {

/// Moves a piece, keeping its cells ascending.
void move_piece(Pose& pose, Cells& cells, const SpecMotion& motion) {
  cells = moved(cells, motion);
  sort_squares(pose, cells);
}

/// Whether words in these seats are placed by a sharing rule and its image, or both by their owners.
bool keeps_rule(const SpecModel& model, std::uint32_t seat, std::uint32_t image, const SpecMotion& motion) {
  const std::uint32_t rule = model.sharing_rule(seat);
  return model.sharing_rule(image) == (rule == 0 ? 0 : motion.rules[rule - 1] + 1);
}

bool keeps_placement(const SpecModel& model, Option option, const SpecMotion& motion) {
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
    const Meaning other = legend.meaning(image);
    return vocabulary.score(other.subject) == vocabulary.score(meaning.subject) &&
           keeps_rule(model, meaning.seat, other.seat, motion);
  });
}

bool keeps_placements(const SpecModel& model, const SpecMotion& motion) {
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
    if (std::any_of(images.begin(), images.end(), [&](std::uint32_t image) {
          return legend.family_words[image] == words &&
                 keeps_rule(model, legend.families[family].seat, legend.families[image].seat, motion);
        }))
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
SolutionKey key_of(const SpecModel& model, const std::vector<Part>& parts, const SpecMotion* motion) {
  SolutionKey key;
  for (const Part& part : parts) {
    Cells cells = part.details;
    std::uint32_t subject = part.subject;
    if (part.kind == Meaning::Kind::spelled) continue;
    if (part.kind == Meaning::Kind::blank) {
      if (motion) subject = motion->cells[subject];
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
      Seat seat = part.seat == kNoSeat ? Seat{kNoSeat} : model.legend().seats[part.seat];
      if (part.seat != kNoSeat && !model.spec().rules[seat.rule].chained) seat.place = 0;
      if (part.seat != kNoSeat && motion) seat.rule = motion->rules[seat.rule];
      cells.insert(cells.end(), {seat.rule, seat.place});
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
  std::vector<SpecMotion> group = motions_keeping(spec_, board_);
  std::erase_if(group, [&](const SpecMotion& motion) { return !keeps_placements(*this, motion); });
  if (group.empty()) return {};
  return [model = shared_from_this(), motions = std::move(group)](cover::Choice options) {
    const std::vector<Part> found = model->parts(options);
    const SolutionKey key = key_of(*model, found, nullptr);
    return std::none_of(motions.begin(), motions.end(),
                        [&](const SpecMotion& motion) { return key_of(*model, found, &motion) < key; });
  };
}

}  // namespace wordcover::compiler
