// The costly part of ejection: finding the cheapest place for a chain.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>

#include "find/partial_cover.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::cover {

/// In the units of a tenant's weight: what a colour that is there already is worth, and the most noise.
inline constexpr int kShareWorth = 20;
inline constexpr int kPriceNoise = 4;

/// Which options may not be taken yet.
class Bans {
 public:
  explicit Bans(const Matrix& matrix) {
    std::size_t options = matrix.plain_count();
    for (const Family& family : matrix.families()) {
      first_row_.push_back(options);
      options += family.table->size();
    }
    until_.resize(options);
  }
  void ban(Option option, std::uint32_t turns) {
    until_[number(option)] = turn + std::min(turns, UINT32_MAX - turn);
  }
  [[nodiscard]] bool is_banned(Option option) const { return until_[number(option)] > turn; }

  std::uint32_t turn = 0;

 private:
  [[nodiscard]] std::size_t number(Option option) const {
    return option.index + (option.is_plain() ? 0 : first_row_[option.family]);
  }

  std::vector<std::size_t> first_row_;
  std::vector<std::uint32_t> until_;
};

class Chooser {
 public:
  /// What an attempt lends its chooser.
  struct Context {
    const PartialCover& cover;
    const Bans& bans;
    Random& random;
    std::uint64_t& steps;
  };

  virtual ~Chooser() = default;
  /// An option for each goal of the chain, at about the least price and in nothing pinned's way; or none.
  /// PartialCover::changed must hold all changes since the last call.
  [[nodiscard]] virtual std::span<const Option> choose(std::uint32_t chain) = 0;
};

/// Holds what all attempts can share. The plan must outlive it.
using ChooserMaker = std::function<std::unique_ptr<Chooser>(Chooser::Context)>;

/// For a plan without links.
[[nodiscard]] ChooserMaker run_choosers(const PackingPlan& plan);
[[nodiscard]] ChooserMaker chain_choosers(const PackingPlan& plan);

}  // namespace wordcover::cover
