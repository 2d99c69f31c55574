// Turns deductions into moves that a player can make.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "deduce/deducer.hpp"
#include "game/sheet.hpp"
#include "game/terms.hpp"

namespace wordcover::play {

/// Gives hints one after another, taking each as followed. Its arguments must outlive it.
class Teacher {
 public:
  /// `assumptions` say to the matrix what `played` says to the player.
  Teacher(const Terms& terms, const deduce::Deducer& deducer, cover::Choice solution,
          std::span<const cover::Decision> assumptions = {}, std::vector<Move> played = {});

  /// None at the solution, or once the budget is spent.
  std::optional<Hint> next(const Budget& budget);

  [[nodiscard]] bool finished() const { return finished_; }
  [[nodiscard]] const Grade& grade() const { return grade_; }

 private:
  [[nodiscard]] std::optional<Move> move_of(const cover::Decision& decision) const;
  [[nodiscard]] std::optional<Move> move_after(const deduce::Step* step) const;
  [[nodiscard]] Hint explain(const std::optional<deduce::Step>& step, Move move) const;

  const Terms& terms_;
  deduce::Walk walk_;
  std::vector<Move> played_;
  Sheet sheet_;
  Grade grade_;
  bool finished_ = false;
};

}  // namespace wordcover::play
