// Finds a cheap way along a chain, goal by goal: for each colour of a link it keeps the cheapest way there.
#include <algorithm>

#include "find/chooser.hpp"

namespace wordcover::cover {
namespace {

using std::uint32_t;
using std::uint64_t;

/// An option of a goal, between the colours of the goal's links. A missing link has colour 0.
struct Hop {
  Option option;
  uint32_t from = 0;
  uint32_t to = 0;
  uint32_t entries = 0;  ///< Its others, in Hops::entries.
};

struct Hops {
  const PackingPlan& plan;
  Lists<Hop> of_goal;
  Lists<Entry> entries;
};

Hops hops_of(const PackingPlan& plan) {
  Hops hops{plan};
  OptionReader read(plan.matrix);
  std::vector<std::pair<uint32_t, Hop>> listed;
  for (uint32_t chain = 0; chain < plan.chains.size(); ++chain) {
    Item link_before = kNone;
    for (const Item goal : plan.chains[chain]) {
      for (const Option option : plan.options[goal]) {
        Hop hop{option, 0, 0, hops.entries.size()};
        for (const Entry& entry : read(option)) {
          if (entry.item == link_before) {
            hop.from = entry.value;
          } else if (entry.item == plan.link_after[goal]) {
            hop.to = entry.value;
          } else if (entry.item != goal) {
            hops.entries.add(entry);
          }
        }
        hops.entries.close();
        listed.emplace_back(goal, hop);
      }
      link_before = plan.link_after[goal];
    }
  }
  hops.of_goal = {plan.matrix.item_count(), listed};
  return hops;
}

class ChainChooser final : public Chooser {
 public:
  ChainChooser(const Hops& hops, Context context) : hops_(hops), matrix_(hops.plan.matrix), c_(context) {}

  std::span<const Option> choose(uint32_t chain) override {
    ways_.assign(1, Way{.price = 0});
    std::size_t from_at = 0;
    for (const Item goal : hops_.plan.chains[chain]) {
      const Item link = hops_.plan.link_after[goal];
      const std::size_t to_at = ways_.size();
      ways_.resize(to_at + (link == kNone ? 1 : matrix_.colour_count(link)));
      for (const Hop& hop : hops_.of_goal[goal]) extend(from_at + hop.from, hop, ways_[to_at + hop.to]);
      c_.steps += 3 * hops_.of_goal[goal].size();
      from_at = to_at;
    }
    chosen_.clear();
    for (const Way* way = &ways_.back(); way->last; way = &ways_[way->before])
      chosen_.push_back(way->last->option);
    return chosen_;
  }

 private:
  struct Way {
    int price = PartialCover::kPinned / 2;
    uint64_t counted = 0;  ///< As for PartialCover::price.
    uint64_t items = 0;    ///< That it names, modulo 64.
    const Hop* last = nullptr;
    std::size_t before = 0;
  };

  void extend(std::size_t from, const Hop& hop, Way& best) {
    const Way& start = ways_[from];
    if (from > 0 && !start.last) return;
    Way way{start.price, start.counted, start.items, &hop, from};
    const auto entries = hops_.entries[hop.entries];
    way.price += c_.cover.price(entries, kShareWorth, way.counted);
    if (way.price >= best.price) return;
    way.price += static_cast<int>(c_.random.below(kPriceNoise));
    if (way.price >= best.price || c_.bans.is_banned(hop.option)) return;
    for (const Entry& entry : entries) {
      const uint64_t bit = uint64_t{1} << entry.item % 64;
      if ((start.items & bit) && !agrees(start, entry)) return;
      way.items |= bit;
    }
    best = way;
  }

  [[nodiscard]] bool agrees(const Way& start, const Entry& entry) const {
    uint64_t weight = entry.value;
    for (const Way* way = &start; way->last; way = &ways_[way->before])
      for (const Entry& earlier : hops_.entries[way->last->entries]) {
        if (earlier.item != entry.item) continue;
        weight += earlier.value;
        if (matrix_.is_primary(entry.item) ? weight > matrix_.bounds(entry.item).hi
                                           : earlier.value != entry.value || entry.value == Entry::kAlone)
          return false;
      }
    return true;
  }

  const Hops& hops_;
  const Matrix& matrix_;
  Context c_;
  std::vector<Way> ways_;  // the start, then by goal and colour of its link
  std::vector<Option> chosen_;
};

}  // namespace

ChooserMaker chain_choosers(const PackingPlan& plan) {
  return [hops = hops_of(plan)](Chooser::Context context) {
    return std::make_unique<ChainChooser>(hops, context);
  };
}

}  // namespace wordcover::cover
