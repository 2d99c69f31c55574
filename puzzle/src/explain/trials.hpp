// Asks whether some of a puzzle's demands can hold together. Each question is compiled from a spec of its
// own, since a compiler may prune by any statement, and a relaxed matrix would then prove too much.
#pragma once

#include <memory>
#include <optional>

#include "explain/demands.hpp"

namespace wordcover::explaining {

class Trials {
 public:
  /// All trials together stay within the budget.
  Trials(const Puzzle& puzzle, Budget budget);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const Demands& all() const { return all_; }
  [[nodiscard]] bool exhausted() const { return budget_.steps == 0 || (budget_.cancel && *budget_.cancel); }

  /// Event::finished if the demands, a part of `all` in its order, cannot hold together.
  /// `floor` lowers the score floors.
  Event run(const Demands& kept, std::uint64_t steps, std::optional<std::uint32_t> floor = {});
  /// After Event::solution.
  [[nodiscard]] Solution solution() const { return model_->decode(solution_); }
  /// Makes `model` that of these demands. False if it is too large.
  bool compile_for(const Demands& kept, std::optional<std::uint32_t> floor = {});
  [[nodiscard]] const Model& model() const { return *model_; }

 private:
  [[nodiscard]] cover::Matrix matrix_for(const Demands& kept) const;

  const Puzzle& puzzle_;
  Demands all_;
  Budget budget_;
  Spec spec_;  ///< What `model_` was compiled from.
  std::shared_ptr<const Model> compiled_;
  const Model* model_;
  std::vector<cover::Option> solution_;
};

/// A few neighbouring slots that cannot be filled, if a short search finds such a corner.
[[nodiscard]] std::optional<Demands> find_bad_corner(Trials& trials);

/// Drops the demands that an impossible set can do without. False if some trials were undecided.
bool reduce(Trials& trials, Demands& demands, std::uint64_t steps_each);

}  // namespace wordcover::explaining
