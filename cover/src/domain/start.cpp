// Settles the root once, and goes from it to the node that a list of decisions names.
#include <algorithm>

#include "decisions.hpp"
#include "domain/network.hpp"

namespace wordcover::cover {

using std::uint32_t;

namespace {

/// The options that the root took unasked. Each stands in for one copy among the assumed ones.
class ForcedOptions {
 public:
  explicit ForcedOptions(std::span<const Option> taken)
      : options_(taken.begin(), taken.end()), claimed_(taken.size()) {
    std::sort(options_.begin(), options_.end());
  }

  [[nodiscard]] bool has_unclaimed(Option option) const { return first_unclaimed(option) < options_.size(); }
  /// False if no copy is left.
  bool claim(Option option) {
    const std::size_t at = first_unclaimed(option);
    if (at == options_.size()) return false;
    claimed_[at] = true;
    return true;
  }

 private:
  [[nodiscard]] std::size_t first_unclaimed(Option option) const {
    auto at = static_cast<std::size_t>(std::lower_bound(options_.begin(), options_.end(), option) -
                                       options_.begin());
    while (at < options_.size() && options_[at] == option && claimed_[at]) ++at;
    return at < options_.size() && options_[at] == option ? at : options_.size();
  }

  std::vector<Option> options_;
  std::vector<bool> claimed_;
};

// `given` is ascending by item.
bool goes_against(const std::vector<Entry>& given, const Decision& on_colour) {
  const auto entry = std::partition_point(given.begin(), given.end(),
                                          [&](const Entry& e) { return e.item < on_colour.item; });
  const bool keep = on_colour.kind == Decision::Kind::keep_colour;
  return entry != given.end() && entry->item == on_colour.item && (entry->value == on_colour.colour) != keep;
}

}  // namespace

void Network::settle_root() {
  for (const uint32_t source : plan_.crowded_out) kill(source);
  for (uint32_t family = 0; family < families_.size() && !failed_; ++family)
    if (alive_[family] && plan_.families[family].repeats_a_column) drop_clashing_rows(family);
  if (!failed_) {
    for (uint32_t family = 0; family < families_.size(); ++family) revise_later(family);
    for (const uint32_t item : unmet()) check_later(item);
  }
  root_failed_ = !propagate();
  root_ = mark();
}

bool Network::start(std::span<const Decision> decisions) {
  if (!root_) settle_root();
  if (root_failed_) return false;
  undo(*root_);
  root_ = mark();
  steps_ += 4 + decisions.size();
  ForcedOptions forced(decisions.empty() ? std::span<const Option>() : taken());
  // Taking comes first: "no more often than the list takes it" depends on it.
  for (const Decision& decision : decisions) {
    if (failed_ || decision.kind != Decision::Kind::take || forced.claim(decision.option)) continue;
    if (const Pick pick = plan_.pick_of(decision.option); is_live(pick))
      take(pick);
    else
      fail(kNone);
  }
  std::vector<Entry> given;
  for (const Decision& decision : decisions) {
    if (failed_ || decision.kind == Decision::Kind::take) continue;
    if (decision.kind == Decision::Kind::forbid) {
      if (forced.has_unclaimed(decision.option)) fail(kNone);
      rule_out(decision.option);
      continue;
    }
    if (given.empty()) given = colours_given(plan_.matrix, taken_);
    if (goes_against(given, decision)) fail(kNone);
    if (decision.kind == Decision::Kind::keep_colour)
      keep_colour(decision.item, decision.colour);
    else
      drop_colour(decision.item, decision.colour);
  }
  return propagate();
}

}  // namespace wordcover::cover
