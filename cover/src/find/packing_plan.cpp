#include "find/packing_plan.hpp"

#include <algorithm>
#include <array>

#include "bits.hpp"

namespace wordcover::cover {
namespace {

using std::uint32_t;

constexpr std::uint64_t kMostPackedOptions = 2'000'000;
// Prices have 16 bits, and an option's are added up.
constexpr uint32_t kMostEntries = 128;
// A chain roams if its options name this many times as many items as one choice of them does.
constexpr std::size_t kLeastRange = 2;

// A quick test that spares a grid of slots, with its one family a goal, from being listed.
bool has_places_to_roam(const Matrix& matrix) {
  std::size_t required = 0;
  for (Item item = 0; item < matrix.item_count(); ++item)
    required += matrix.is_primary(item) && matrix.bounds(item).lo > 0;
  return required > 0 && matrix.plain_count() + matrix.families().size() >= kLeastRange * required;
}

// The same for slots beside many plain options, as in a codeword. A family that has a goal to itself stays
// put.
bool is_mostly_slots(const Matrix& matrix) {
  std::vector<uint32_t> families_of(matrix.item_count());
  for (const Family& family : matrix.families())
    for (const Entry& entry : family.entries) ++families_of[entry.item];
  const auto is_own_goal = [&](const Entry& entry) {
    return families_of[entry.item] == 1 && matrix.is_primary(entry.item) && matrix.bounds(entry.item).lo > 0;
  };
  std::uint64_t in_slots = 0;
  for (const Family& family : matrix.families())
    if (std::any_of(family.entries.begin(), family.entries.end(), is_own_goal))
      in_slots += family.table->size();
  return 2 * in_slots > matrix.option_count();
}

class PackingPlanner {
 public:
  explicit PackingPlanner(PackingPlan& plan)
      : plan_(plan),
        matrix_(plan.matrix),
        read_(plan.matrix),
        namers_(plan.matrix.item_count()),
        goal_of_(plan.matrix.item_count(), kNone) {}

  bool build() {
    if (!list_options()) return false;
    find_chains();
    // Options count too: a codeword's labels roam over the letters, but its slots are the work.
    std::size_t roaming_chains = 0;
    std::size_t roaming_options = 0;
    for (uint32_t chain = 0; chain < plan_.chains.size(); ++chain) {
      if (!roams(chain)) continue;
      ++roaming_chains;
      for (const Item goal : plan_.chains[chain]) roaming_options += plan_.options[goal].size();
    }
    return 2 * roaming_chains > plan_.chains.size() && 2 * roaming_options > listed_.size();
  }

 private:
  /// The goals whose options name an item, as long as they are at most two, and how many options do.
  struct Namers {
    std::array<Item, 2> goals{kNone, kNone};
    std::size_t options = 0;
    bool more = false;
  };

  [[nodiscard]] bool is_required(Item item) const {
    return matrix_.is_primary(item) && matrix_.bounds(item).lo > 0;
  }

  bool list(Option option) {
    const auto entries = read_(option);
    Item goal = kNone;
    for (const Entry& entry : entries) {
      if (is_required(entry.item)) {
        if (goal == kNone) goal = entry.item;
        const Item known = std::exchange(goal_of_[entry.item], goal);
        if (known != kNone && known != goal) return false;
      }
      const bool possible = matrix_.is_primary(entry.item) ? entry.value <= matrix_.bounds(entry.item).hi
                                                           : matrix_.allows(entry.item, entry.value);
      if (!possible) return true;
    }
    if (goal == kNone) return true;
    listed_.emplace_back(goal, option);
    for (const Entry& entry : entries) {
      Namers& namers = namers_[entry.item];
      if (namers.more) continue;
      Item& known = namers.goals[namers.goals[0] == kNone || namers.goals[0] == goal ? 0 : 1];
      namers.more = known != kNone && known != goal;
      known = goal;
      namers.options += entry.value != Entry::kAlone;
    }
    plan_.most_entries = std::max(plan_.most_entries, static_cast<uint32_t>(entries.size()));
    return plan_.most_entries <= kMostEntries;
  }

  bool list_options() {
    for (uint32_t index = 0; index < matrix_.plain_count(); ++index)
      if (!list({index})) return false;
    for (uint32_t family = 0; family < matrix_.families().size(); ++family)
      for (uint32_t row = 0; row < matrix_.families()[family].table->size(); ++row)
        if (!list({row, family})) return false;
    plan_.options = {matrix_.item_count(), listed_};
    for (Item item = 0; item < matrix_.item_count(); ++item)
      if (is_required(item) && goal_of_[item] == kNone) return false;
    return true;
  }

  void find_chains() {
    plan_.link_after.assign(matrix_.item_count(), kNone);
    std::vector<Item> next(matrix_.item_count(), kNone);
    std::vector<bool> follows(matrix_.item_count());
    for (Item item = 0; item < matrix_.item_count(); ++item) {
      const Namers& namers = namers_[item];
      const auto [first, second] = std::minmax(namers.goals[0], namers.goals[1]);
      if (matrix_.is_primary(item) || namers.more || second == kNone) continue;
      if (namers.options != plan_.options[first].size() + plan_.options[second].size()) continue;
      if (matrix_.bounds(first).hi != 1 || matrix_.bounds(second).hi != 1) continue;
      if (next[first] != kNone || follows[second]) continue;
      plan_.link_after[first] = item;
      next[first] = second;
      follows[second] = true;
    }
    for (Item item = 0; item < matrix_.item_count(); ++item) {
      if (plan_.options[item].empty() || follows[item]) continue;
      for (Item goal = item; goal != kNone; goal = next[goal]) plan_.chains.add(goal);
      plan_.chains.close();
    }
  }

  // Judged by the secondary items if there are any, since each row may also have an item to itself.
  bool roams(uint32_t chain) {
    last_chain_.resize(matrix_.item_count(), kNone);
    std::array<std::size_t, 2> named{};
    std::array<std::size_t, 2> by_one{};
    const Item goal = plan_.chains[chain].back();
    for (const Entry& entry : read_(plan_.options[goal].front())) ++by_one[matrix_.is_primary(entry.item)];
    const std::size_t kind = by_one[0] == 0;
    for (const Option option : plan_.options[goal]) {
      for (const Entry& entry : read_(option))
        named[matrix_.is_primary(entry.item)] += std::exchange(last_chain_[entry.item], chain) != chain;
      if (named[kind] >= kLeastRange * by_one[kind]) return true;
    }
    return false;
  }

  PackingPlan& plan_;
  const Matrix& matrix_;
  OptionReader read_;
  std::vector<Namers> namers_;
  std::vector<Item> goal_of_;  // by required item: itself, or the first of those that it always comes with
  std::vector<std::pair<uint32_t, Option>> listed_;
  std::vector<uint32_t> last_chain_;
};

}  // namespace

std::optional<PackingPlan> PackingPlan::of(const Matrix& matrix) {
  if (matrix.option_count() > kMostPackedOptions || !has_places_to_roam(matrix) || is_mostly_slots(matrix))
    return std::nullopt;
  PackingPlan plan{matrix};
  if (!PackingPlanner(plan).build()) return std::nullopt;
  return plan;
}

}  // namespace wordcover::cover
