#include "find/roles.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "wordcover/internal/random.hpp"

namespace wordcover::cover {
namespace {

// A primary item that goes with more secondary ones than this is a supply for all of them, such as a tile.
constexpr std::uint32_t kMostNeighbours = 4;

std::size_t secondaries_in(const Matrix& matrix, std::span<const Entry> entries) {
  return std::count_if(entries.begin(), entries.end(),
                       [&](const Entry& entry) { return !matrix.is_primary(entry.item); });
}

// The option's one secondary entry, if it has exactly one and that gives a colour.
const Entry* sole_colour(const Matrix& matrix, std::span<const Entry> entries) {
  const Entry* found = nullptr;
  for (const Entry& entry : entries) {
    if (matrix.is_primary(entry.item)) continue;
    if (found || entry.value == Entry::kAlone) return nullptr;
    found = &entry;
  }
  return found;
}

}  // namespace

Roles::Roles(const Matrix& from)
    : matrix(from),
      rest(from.item_count(), kNone),
      background(from.item_count(), kNone),
      closer(from.item_count(), kNone),
      is_ledger(from.item_count()),
      is_local(from.item_count()) {
  find_rests();
  find_closers();
  if (!has_joints) return;
  find_ledgers();
  find_bound_joints();
}

// Of the options that colour one item and nothing else, its rest option is the one that meets an item which
// any number of pieces could meet instead; failing that, the one that meets most.
void Roles::find_rests() {
  std::vector<std::pair<std::uint32_t, Entry>> candidates;
  std::vector<std::uint32_t> neighbours(matrix.item_count());
  std::vector<Item> last_neighbour(matrix.item_count(), kNone);
  for (std::uint32_t option = 0; option < matrix.plain_count(); ++option) {
    const Entry* coloured = sole_colour(matrix, matrix.plain_entries(option));
    if (!coloured) continue;
    candidates.emplace_back(option, *coloured);
    for (const Entry& entry : matrix.plain_entries(option))
      neighbours[entry.item] += std::exchange(last_neighbour[entry.item], coloured->item) != coloured->item;
  }
  const auto is_own = [&](const Entry& entry) {
    return !matrix.is_primary(entry.item) ||
           (neighbours[entry.item] <= kMostNeighbours && matrix.bounds(entry.item).lo > 0);
  };
  const auto rank = [&](std::span<const Entry> entries) {
    const auto is_unbounded = [&](const Entry& entry) {
      return matrix.is_primary(entry.item) && matrix.bounds(entry.item).hi == kUnbounded;
    };
    return std::pair(std::any_of(entries.begin(), entries.end(), is_unbounded), entries.size());
  };
  for (const auto& [option, coloured] : candidates) {
    const auto entries = matrix.plain_entries(option);
    if (!std::all_of(entries.begin(), entries.end(), is_own)) continue;
    std::uint32_t& best = rest[coloured.item];
    if (best != kNone && rank(matrix.plain_entries(best)) >= rank(entries)) continue;
    best = option;
    background[coloured.item] = coloured.value;
  }
  for (const std::uint32_t option : rest) {
    if (option == kNone) continue;
    for (const Entry& entry : matrix.plain_entries(option))
      is_local[entry.item] = matrix.is_primary(entry.item);
  }
}

void Roles::find_closers() {
  for (std::uint32_t option = 0; option < matrix.plain_count(); ++option) {
    const auto entries = matrix.plain_entries(option);
    if (std::any_of(entries.begin(), entries.end(), [&](const Entry& entry) { return is_ink(entry); }))
      continue;
    const std::size_t secondaries = secondaries_in(matrix, entries);
    if (secondaries + 1 != entries.size()) continue;
    for (const Entry& entry : entries) {
      if (!matrix.is_primary(entry.item)) continue;
      if (const Bounds bounds = matrix.bounds(entry.item); bounds.lo != 1 || bounds.hi != 1) continue;
      closer[entry.item] = option;
      has_joints |= is_local[entry.item] && secondaries > 1;
      is_local[entry.item] = true;
    }
  }
}

void Roles::find_ledgers() {
  for (Item item = 0; item < matrix.item_count(); ++item)
    is_ledger[item] = matrix.is_primary(item) && closer[item] == kNone && matrix.bounds(item).lo == 1 &&
                      matrix.bounds(item).hi == 1;
  const auto rule_out = [&](std::span<const Entry> entries) {
    for (const Entry& entry : entries) is_ledger[entry.item] = false;
  };
  for (std::uint32_t option = 0; option < matrix.plain_count(); ++option)
    if (secondaries_in(matrix, matrix.plain_entries(option)) > 1) rule_out(matrix.plain_entries(option));
  for (const Family& family : matrix.families())
    if (family.columns.size() + secondaries_in(matrix, family.entries) > 1) rule_out(family.entries);
  // A ledger's options ink one item. Those of a supply of one ink many, and a given word's none.
  std::vector<Item> subject(matrix.item_count(), kNone);
  for (std::uint32_t option = 0; option < matrix.plain_count(); ++option) {
    const Entry* coloured = sole_colour(matrix, matrix.plain_entries(option));
    if (!coloured || !is_ink(*coloured)) continue;
    for (const Entry& entry : matrix.plain_entries(option)) {
      const Item before = std::exchange(subject[entry.item], coloured->item);
      if (before != kNone && before != coloured->item) is_ledger[entry.item] = false;
    }
  }
  for (Item item = 0; item < matrix.item_count(); ++item) {
    if (subject[item] == kNone) is_ledger[item] = false;
    if (is_ledger[item]) is_local[item] = true;
  }
}

// Two given letters side by side lie in one word, so their joints have no closer, and are met by exactly the
// same options. Counters hardly ever are.
void Roles::find_bound_joints() {
  std::vector<std::uint64_t> sources_of(matrix.item_count());
  std::uint64_t source = 0;
  const auto note = [&](std::span<const Entry> entries) {
    const std::uint64_t hash = mix(++source);
    for (const Entry& entry : entries) sources_of[entry.item] += hash;
  };
  for (std::uint32_t option = 0; option < matrix.plain_count(); ++option) note(matrix.plain_entries(option));
  for (const Family& family : matrix.families()) note(family.entries);
  std::unordered_map<std::uint64_t, Item> first_with;
  for (Item item = 0; item < matrix.item_count(); ++item) {
    if (!is_counter(item) || sources_of[item] == 0 || matrix.bounds(item).lo != 1 ||
        matrix.bounds(item).hi != 1)
      continue;
    const auto [first, is_new] = first_with.try_emplace(sources_of[item], item);
    if (!is_new) is_local[item] = is_local[first->second] = true;
  }
}

bool Roles::meets_a_ledger(std::span<const Entry> entries) const {
  return std::any_of(entries.begin(), entries.end(),
                     [&](const Entry& entry) { return is_ledger[entry.item]; });
}

bool Roles::is_piece(std::uint32_t plain) const {
  const auto entries = matrix.plain_entries(plain);
  return !meets_a_ledger(entries) && std::none_of(entries.begin(), entries.end(), [&](const Entry& entry) {
    return rest[entry.item] == plain || closer[entry.item] == plain;
  });
}

}  // namespace wordcover::cover
