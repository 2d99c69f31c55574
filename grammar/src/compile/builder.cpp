#include "compile/builder.hpp"

#include <algorithm>

namespace wordcover::compiler {
namespace {

constexpr std::uint64_t kItemBytes = 64;

std::string in_units(std::uint64_t bytes) {
  constexpr const char* kUnits[] = {" bytes", " KB", " MB", " GB", " TB"};
  std::size_t unit = 0;
  for (; unit + 1 < std::size(kUnits) && (bytes >= 10 << 10 || (bytes > 0 && bytes % 1024 == 0)); ++unit)
    bytes >>= 10;
  return std::to_string(bytes) + kUnits[unit];
}

}  // namespace

void Builder::begin(std::string_view statement, Position position) {
  statement_ = statement;
  position_ = position;
}

void Builder::check_room(std::uint64_t bytes) const {
  if (bytes <= room()) return;
  throw Error("this '" + std::string(statement_) + "' makes the matrix larger than the memory limit of " +
                  in_units(options_.max_memory) + "; make the puzzle smaller, or raise --max-memory",
              position_);
}

void Builder::spend(std::uint64_t bytes) {
  poll();
  check_room(bytes);
  used_ += bytes;
}

Tag Builder::describe(std::string name, Origin origin, Role role) {
  spend(sizeof(Description));
  legend.descriptions.push_back({std::move(name), std::move(origin)});
  return {role, static_cast<std::uint32_t>(legend.descriptions.size() - 1)};
}

Tag Builder::describe_rule(std::size_t rule, const std::string& name, Origin origin, Role role) {
  origin.index = static_cast<std::uint32_t>(rule);
  origin.position = spec_.rules[rule].position;
  return describe("rule." + std::to_string(rule + 1) + '.' + name, std::move(origin), role);
}

std::uint32_t Builder::seat(std::size_t rule, std::uint32_t place) {
  const auto [known, is_new] =
      seats_.emplace(Seat{static_cast<std::uint32_t>(rule), place}, legend.seats.size());
  if (is_new) legend.seats.push_back(known->first);
  return known->second;
}

Item Builder::primary(Tag tag, cover::Bounds bounds, Cost unit_cost) {
  spend(kItemBytes);
  legend.items.push_back(tag);
  return matrix.add_primary(bounds, unit_cost);
}

Item Builder::counter(Tag tag, Range range) {
  return range == Range{} ? kNoItem : primary(tag, bounds_of(range));
}

Item Builder::secondary(Tag tag, std::size_t colours) {
  spend(kItemBytes + colours / 2);
  legend.items.push_back(tag);
  return matrix.add_secondary(static_cast<std::uint32_t>(colours));
}

bool Builder::normalise(std::vector<Entry>& entries) {
  std::sort(entries.begin(), entries.end(), [](Entry a, Entry b) { return a.item < b.item; });
  auto kept = entries.begin();
  bool has_primary = false;
  for (Entry entry : entries) {
    if (entry.item == kNoItem) break;
    const bool repeated = kept != entries.begin() && kept[-1].item == entry.item;
    if (matrix.is_primary(entry.item)) {
      has_primary = true;
      if (entry.value == Entry::kAlone) entry.value = 1;
      if (repeated) kept[-1].value += entry.value;
    } else if (repeated ? kept[-1].value != entry.value : !matrix.allows(entry.item, entry.value)) {
      return false;
    }
    if (!repeated) *kept++ = entry;
  }
  entries.erase(kept, entries.end());
  if (!has_primary) {
    if (anything_ == kNoItem) anything_ = primary({Role::anything}, {0, cover::kUnbounded});
    entries.emplace_back(anything_);
  }
  return true;
}

Meaning Builder::store(const Purpose& purpose) {
  if (purpose.details.size() > UINT32_MAX - legend.pool.size()) check_room(UINT64_MAX);
  const Meaning meaning{purpose.kind, purpose.subject, static_cast<std::uint32_t>(purpose.details.size()),
                        static_cast<std::uint32_t>(legend.pool.size()), purpose.seat};
  legend.pool.insert(legend.pool.end(), purpose.details.begin(), purpose.details.end());
  return meaning;
}

void Builder::option(std::vector<Entry>& entries, Purpose purpose, cover::OptionTraits traits) {
  if (!normalise(entries)) return;
  spend(option_bytes(entries.size()) + 4 * purpose.details.size());
  matrix.add_option(entries, traits);
  legend.options.push_back(store(purpose));
}

void Builder::family(cover::Family family, Purpose purpose,
                     std::shared_ptr<const std::vector<WordId>> words) {
  if (!normalise(family.entries)) return;
  spend(family_bytes(family.entries.size() + family.columns.size(), family.table->size()));
  matrix.add_family(std::move(family));
  legend.families.push_back(store(purpose));
  legend.family_words.push_back(std::move(words));
}

std::shared_ptr<const cover::Table> Builder::table(cover::Rows rows) {
  spend(8 * rows.colours.size() + 16 * rows.entries.size());
  return std::make_shared<const cover::Table>(std::move(rows));
}

void Builder::rule(std::shared_ptr<const cover::SideConstraint> constraint, std::string_view meaning) {
  matrix.add_constraint(std::move(constraint));
  if (!legend.rule_beyond_items) legend.rule_beyond_items = {std::string(meaning), position_};
}

std::vector<Item> Builder::items(Role role) const {
  std::vector<Item> result;
  for (Item item = 0; item < legend.items.size(); ++item) {
    if (legend.items[item].role == role) result.push_back(item);
  }
  return result;
}

}  // namespace wordcover::compiler
