// Builds the matrix and its legend together, within a memory limit.
#pragma once

#include <map>
#include <string_view>

#include "compile/legend.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover::compiler {

/// Sizes are estimated with arithmetic that stops at the largest value.
[[nodiscard]] inline std::uint64_t product(std::uint64_t a, std::uint64_t b) {
  return b != 0 && a > UINT64_MAX / b ? UINT64_MAX : a * b;
}
[[nodiscard]] inline std::uint64_t sum(std::uint64_t a, std::uint64_t b) {
  return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}
/// Bytes, with the legend and the search's own index.
[[nodiscard]] inline std::uint64_t option_bytes(std::uint64_t entries) { return 80 + 24 * entries; }
[[nodiscard]] inline std::uint64_t family_bytes(std::uint64_t entries, std::uint64_t rows) {
  return 256 + 24 * entries + rows / 4;
}

[[nodiscard]] inline cover::Bounds bounds_of(Range range) { return {range.lo, range.hi}; }

/// A Meaning before it is stored.
struct Purpose {
  Meaning::Kind kind = Meaning::Kind::bookkeeping;
  std::uint32_t subject = 0;
  std::span<const std::uint32_t> details;
  std::uint32_t seat = kNoSeat;
};

class Builder {
 public:
  Builder(const Spec& spec, const CompileOptions& options) : spec_(spec), options_(options) {}

  /// Names the statement that is to blame from here on.
  void begin(std::string_view statement, Position position);
  /// Throws Error unless that many more bytes fit.
  void check_room(std::uint64_t bytes) const;
  [[nodiscard]] std::uint64_t room() const { return options_.max_memory - used_; }
  void spend(std::uint64_t bytes);
  /// Throws Cancelled. Cheap enough for inner loops.
  void poll() const {
    if (options_.cancel && options_.cancel->load(std::memory_order_relaxed)) throw Cancelled();
  }

  /// The tag for an item with a name of its own.
  [[nodiscard]] Tag describe(std::string name, Origin origin, Role role = Role::described);
  /// The same for an item of one rule, whose number and position are added.
  [[nodiscard]] Tag describe_rule(std::size_t rule, const std::string& name, Origin origin = {},
                                  Role role = Role::described);
  /// Its place among Legend::seats.
  [[nodiscard]] std::uint32_t seat(std::size_t rule, std::uint32_t place);

  Item primary(Tag tag, cover::Bounds bounds = {}, Cost unit_cost = 0);
  /// kNoItem if the range allows any count.
  Item counter(Tag tag, Range range);
  Item secondary(Tag tag, std::size_t colours);

  /// Entries may name an item twice, or kNoItem, and are left in no useful state. An option whose colours
  /// disagree or are not allowed is left out.
  void option(std::vector<Entry>& entries, Purpose purpose = {}, cover::OptionTraits traits = {});
  /// The same for a family.
  void family(cover::Family family, Purpose purpose = {},
              std::shared_ptr<const std::vector<WordId>> words = nullptr);
  [[nodiscard]] std::shared_ptr<const cover::Table> table(cover::Rows rows);
  /// Adds a side constraint without which the matrix would have more solutions than the spec.
  void rule(std::shared_ptr<const cover::SideConstraint> constraint, std::string_view meaning);

  /// The items that have the role.
  [[nodiscard]] std::vector<Item> items(Role role) const;

  cover::Matrix matrix;
  Legend legend;

 private:
  [[nodiscard]] bool normalise(std::vector<Entry>& entries);
  [[nodiscard]] Meaning store(const Purpose& purpose);

  const Spec& spec_;
  const CompileOptions& options_;
  std::map<Seat, std::uint32_t> seats_;
  std::uint64_t used_ = 0;
  std::string_view statement_ = "grid";
  Position position_;
  Item anything_ = kNoItem;
};

}  // namespace wordcover::compiler
