#include "find/room.hpp"

#include <algorithm>
#include <map>

namespace wordcover::cover {
namespace {

using std::uint32_t;
using std::uint64_t;

// Of the widths that are common, the nearest to the one wanted.
int width_of_probes(const GrowthPlan& plan, int wanted) {
  std::map<int, std::size_t> shapes;
  std::size_t most = 0;
  for (uint32_t shape = 0; shape < plan.shapes.size(); ++shape)
    most = std::max(most, ++shapes[static_cast<int>(plan.columns[shape].size())]);
  int best = 0;
  for (const auto& [width, count] : shapes)
    if (2 * count >= most && (best == 0 || std::abs(width - wanted) <= std::abs(best - wanted))) best = width;
  return std::max(best, 1);
}

/// Some probes of one word of the set.
struct ProbeWord {
  uint32_t word = 0;
  uint64_t bits = 0;
};

// By place: the probes among `members`, which come in the probes' order.
Lists<ProbeWord> in_words(std::size_t places, const std::vector<std::pair<uint32_t, uint32_t>>& members) {
  const Lists<uint32_t> probes(places, members);
  Lists<ProbeWord> words;
  for (Place place = 0; place < places; ++place) {
    ProbeWord next;
    for (const uint32_t probe : probes[place]) {
      if (next.bits && next.word != probe / 64) words.add(std::exchange(next, {}));
      next = {probe / 64, next.bits | uint64_t{1} << probe % 64};
    }
    if (next.bits) words.add(next);
    words.close();
  }
  return words;
}

}  // namespace

RoomGauge::RoomGauge(const GrowthPlan& plan) : width_(width_of_probes(plan, kUsualWidth)) {
  std::vector<std::pair<uint32_t, uint32_t>> columns;
  std::vector<std::pair<uint32_t, uint32_t>> marks;
  uint32_t probes = 0;
  for (uint32_t shape = 0; shape < plan.shapes.size(); ++shape) {
    if (std::ssize(plan.columns[shape]) != width_) continue;
    for (const Place column : plan.columns[shape]) columns.emplace_back(column, probes);
    for (const GrowthPlan::Mark& mark : plan.marks[shape]) marks.emplace_back(mark.place, probes);
    ++probes;
  }
  words_ = divide_up(probes, 64);
  const Lists<ProbeWord> inking = in_words(plan.start.size(), columns);
  const Lists<ProbeWord> marking = in_words(plan.start.size(), marks);

  std::vector<Probes> spoils(words_, {0, 0});
  for (uint32_t shape = 0; shape < plan.shapes.size(); ++shape) {
    for (const Place column : plan.columns[shape]) {
      for (const ProbeWord& some : inking[column]) spoils[some.word].untouched |= some.bits;
      for (const ProbeWord& some : marking[column]) spoils[some.word].open |= some.bits;
    }
    for (const GrowthPlan::Mark& mark : plan.marks[shape]) {
      for (const ProbeWord& some : inking[mark.place]) spoils[some.word].untouched |= some.bits;
      for (const ProbeWord& some : (mark.value == GrowthPlan::kFull ? marking : inking)[mark.place])
        spoils[some.word].open |= some.bits;
    }
    for (const Place joint : plan.wakes[shape])
      for (const GrowthPlan::Mark& mark : plan.closings[joint])
        for (ProbeWord some : inking[mark.place]) {
          spoils[some.word].untouched |= some.bits;
          for (const ProbeWord& crossing : marking[joint])
            if (crossing.word == some.word) some.bits &= ~crossing.bits;
          spoils[some.word].open |= some.bits;
        }
    for (uint32_t word = 0; word < words_; ++word)
      if (spoils[word].untouched | spoils[word].open)
        shadows_.add({std::exchange(spoils[word], {0, 0}), word});
    shadows_.close();
  }
}

}  // namespace wordcover::cover
