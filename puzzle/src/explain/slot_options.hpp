// The options of a matrix that belong to each slot.
#pragma once

#include <string>
#include <vector>

#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover::explaining {

class SlotOptions {
 public:
  SlotOptions(const Model& model, std::size_t slot_count);

  /// None for a slot that needs no word.
  [[nodiscard]] std::optional<cover::Item> item(std::size_t slot) const { return slots_[slot].item; }
  /// Those that agree with the given letters.
  [[nodiscard]] std::vector<cover::Option> matching(std::size_t slot) const;
  /// Those that are taken, or can still be.
  [[nodiscard]] std::vector<cover::Option> left(std::size_t slot, const cover::State& state) const;

 private:
  struct Members {
    std::optional<cover::Item> item;
    std::vector<std::uint32_t> plain;
    std::vector<std::uint32_t> families;
  };
  std::shared_ptr<const cover::Matrix> matrix_;
  std::vector<Members> slots_;
};

[[nodiscard]] const SlotRule* rule_for(const Spec& spec, SlotName slot);
/// "Q?X??", with a rebus in brackets.
[[nodiscard]] std::string slot_pattern(const Grid& grid, const Slot& slot);

}  // namespace wordcover::explaining
