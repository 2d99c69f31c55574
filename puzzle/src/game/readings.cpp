#include "game/readings.hpp"

#include <utility>

namespace wordcover::play {
namespace {

/// The readings of many ambiguous moves multiply; no puzzle that a person plays comes near this.
constexpr std::uint64_t kMostRetries = 100'000;

}  // namespace

Readings::Readings(const cover::Matrix& matrix) : matrix_(&matrix), claims_(matrix.item_count()) {}

void Readings::reset(std::vector<const Played*> moves) {
  unwind(0);
  chosen_.clear();
  clash_.reset();
  moves_ = std::move(moves);
  tries_left_ = kMostRetries + moves_.size();
  fresh_ = true;
}

bool Readings::next() {
  bool retreat = !std::exchange(fresh_, false);
  std::size_t way = 0;
  while (retreat || chosen_.size() < moves_.size()) {
    if (retreat) {
      if (chosen_.empty()) return false;
      way = chosen_.back().way + 1;
      unwind(chosen_.back().trail_size);
      chosen_.pop_back();
    }
    const auto& ways = moves_[chosen_.size()]->ways;
    const std::size_t trail_size = trail_.size();
    for (; way < ways.size(); ++way) {
      if (gave_up()) return false;
      --tries_left_;
      if (claim(ways[way])) break;
      unwind(trail_size);
    }
    retreat = way == ways.size();
    if (!retreat) chosen_.push_back({std::exchange(way, 0), trail_size});
  }
  return true;
}

bool Readings::claim(const Way& way) {
  for (const cover::Entry entry : way.entries) {
    Claim& held = claims_[entry.item];
    const bool alone = entry.value == cover::Entry::kAlone;
    const bool primary = matrix_->is_primary(entry.item);
    const std::uint64_t value = primary ? std::uint64_t{held.value} + (alone ? 1 : entry.value) : entry.value;
    if (primary ? value > matrix_->bounds(entry.item).hi : held.owner && (alone || held.value != value)) {
      if (!clash_ && chosen_.size() + 1 == moves_.size())
        clash_ = {entry.item, held.owner ? std::optional<std::size_t>(held.owner - 1) : std::nullopt};
      return false;
    }
    trail_.push_back({entry.item, held});
    held = {static_cast<std::uint32_t>(value), static_cast<std::uint32_t>(chosen_.size() + 1)};
  }
  return true;
}

void Readings::unwind(std::size_t trail_size) {
  for (; trail_.size() > trail_size; trail_.pop_back()) claims_[trail_.back().item] = trail_.back().claim;
}

std::vector<cover::Decision> Readings::decisions() const {
  std::vector<cover::Decision> all;
  for (std::size_t move = 0; move < chosen_.size(); ++move)
    all.insert(all.end(), way(move).decisions.begin(), way(move).decisions.end());
  return all;
}

}  // namespace wordcover::play
