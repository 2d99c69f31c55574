// What a solver has settled so far, and which options still fit it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "deduce/option_index.hpp"
#include "wordcover/matrix.hpp"

namespace wordcover::deduce {

/// An option is live until it clashes with what is settled. Unlike the search, this draws no conclusions
/// of its own: those are the deductions, and each needs a reason. Copy it to try something out.
class Situation {
 public:
  explicit Situation(const OptionIndex& index);

  void take(Bit option);
  /// Settles what all the ways agree on, each being the entries of some options. A required item that only
  /// some of them serve loses no room, and is not counted on to need that much more.
  void take_one_of(std::span<const std::vector<cover::Entry>> ways);
  void settle_colour(cover::Item secondary, std::uint32_t colour);
  void rule_out(Bit option) { live_[option / 64] &= ~(std::uint64_t{1} << (option % 64)); }
  void drop_colour(cover::Item secondary, std::uint32_t colour);
  void keep_rows(std::uint32_t family, const Mask& rows);
  void drop_rows(std::uint32_t family, const Mask& rows) { clear(rows, index_->first_word(family)); }

  [[nodiscard]] bool is_live(Bit option) const { return live_[option / 64] >> (option % 64) & 1; }
  [[nodiscard]] bool has_colour(cover::Item secondary) const { return values_[index_->place_of(secondary)]; }
  /// The colour that it was given, or else Entry::kAlone.
  [[nodiscard]] std::uint32_t colour(cover::Item secondary) const;
  /// The weight that a required item still lacks.
  [[nodiscard]] std::uint32_t need(cover::Item required) const;
  /// The live options of a required item; counting stops once past `most`.
  [[nodiscard]] std::uint32_t choices(cover::Item required, std::uint32_t most) const;
  [[nodiscard]] std::vector<Bit> options(cover::Item required) const;
  /// An option that the item cannot do without, if there is one.
  [[nodiscard]] std::optional<Bit> indispensable(cover::Item required) const;
  /// The weight that the item's live options could add; counting stops at `enough`.
  [[nodiscard]] std::uint64_t supply(cover::Item required, std::uint64_t enough) const;
  /// What copying and checking it costs, roughly in search steps.
  [[nodiscard]] std::uint64_t weight() const;

 private:
  void clear(const Mask& mask, std::uint32_t offset = 0);
  void spend(cover::Item primary, std::uint32_t weight);
  void drop_heavy_rows(const OptionIndex::SharedTable& shared, cover::Item item, std::uint32_t room);
  void drop_impossible_colours();
  [[nodiscard]] std::uint64_t times_left(Bit option) const;

  /// Calls visit(option, weight) on the item's live options until it returns false.
  template <class Visit>
  void each_live(cover::Item required, Visit visit) const;

  const OptionIndex* index_;
  std::vector<std::uint64_t> live_;
  /// For each tracked item: the weight on a primary one, or one more than a secondary one's colour.
  std::vector<std::uint32_t> values_;
  std::map<cover::Item, std::uint32_t> untracked_weights_;
  std::map<cover::Item, std::uint32_t> possible_weights_;  ///< What `take_one_of` may have added besides.
  std::vector<cover::Option> taken_;
};

}  // namespace wordcover::deduce
