// The one way in which every kind is made: propose, prove, give clues or revise, grade, prove the file.
// Each of these is a stage, which may pause as journal.hpp says.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "generate/maker.hpp"

namespace wordcover::generate {

/// For one puzzle, where the caller sets no number.
inline constexpr std::uint64_t kUsualSteps = 1'000'000'000;

struct Made {
  std::optional<Generated> puzzle;
  std::uint64_t fingerprint = 0;  ///< Of its file.
  std::string failure;            ///< If the budget ran out: what became of the candidates.
};

/// One puzzle on its way.
class Making {
 public:
  /// Its fingerprint will not be among `taken`. `maker` must outlive it.
  Making(const Maker& maker, const Attempt& attempt, std::set<std::uint64_t> taken = {});
  Making(const Making&) = delete;
  Making& operator=(const Making&) = delete;

  /// Goes on to the end.
  [[nodiscard]] Made finish();
  /// Goes on for one frame; none if it is not over then. Do not mix the two.
  [[nodiscard]] std::optional<Made> advance(Budget frame);

 private:
  /// What became of the tries.
  struct Misses {
    unsigned no_layout = 0, unproven = 0, offensive = 0, guessed = 0, other_level = 0, repeated = 0;
    [[nodiscard]] std::string text(const std::string& obstacle) const;
  };
  /// A candidate with one solution, before its file is proven.
  struct Draft {
    Spec spec;
    Grade grade;
    std::function<void(Generated&)> complete;
    std::optional<Generated> proven;  ///< If it was graded with the words that its file names.
  };
  enum class Stage : std::uint8_t { propose, examine, grade, vary, publish, over };

  void run_stage();
  // Each returns the stage that follows it.
  [[nodiscard]] Stage propose();
  [[nodiscard]] Stage examine();
  [[nodiscard]] Stage grade();
  [[nodiscard]] Stage vary();
  [[nodiscard]] Stage publish();

  [[nodiscard]] bool has_levels() const { return maker_.levels().front()->recipe->has_levels(); }
  [[nodiscard]] std::optional<Fault> find_second_route();
  [[nodiscard]] Stage revise(const Fault& fault);
  [[nodiscard]] Stage drop(unsigned& misses);
  [[nodiscard]] Spec with_heading(Spec spec) const;
  [[nodiscard]] std::optional<Generated> prove_and_grade(const Puzzle& puzzle);

  const Maker& maker_;
  Attempt attempt_;
  std::set<std::uint64_t> taken_;
  Journal journal_{attempt_.random};
  Misses misses_;

  Stage stage_ = Stage::propose;
  bool takes_any_level_ = false;
  Candidate candidate_;
  int revisions_ = 0;                        ///< Of the candidate.
  std::shared_ptr<const WordSet> in_reach_;  ///< Of the candidate, once it is unique.
  std::optional<Puzzle> compiled_;           ///< The same, if it needed no clues.
  Draft draft_;
  std::optional<Draft> stand_in_;  ///< The first of another level.
  Made made_;
};

}  // namespace wordcover::generate
