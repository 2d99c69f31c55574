// Finds the easiest next deduction, with its reason. Grades and hints both come from here.
//
// A player keeps no list of what was ruled out, so neither does this: each step looks at one required item,
// refutes what rivals it must, and ends in something to write down. A step therefore depends on the
// position alone, and a hint in mid-game is the step that the grade would count there.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "deduce/option_index.hpp"
#include "deduce/situation.hpp"
#include "wordcover/grade.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover::deduce {

struct Refutation {
  cover::Option rival;
  cover::Item dead_end = 0;
  std::uint32_t forced_moves = 0;
};

struct Step {
  Technique technique = Technique::only_choice;
  std::optional<cover::Item> item;  ///< None for a guess that nothing calls for but an objective, say.
  std::uint32_t choices = 1;
  std::uint32_t need = 1;      ///< The weight that the item lacked.
  cover::Decision conclusion;  ///< An option to take or a colour to keep.
  std::vector<Refutation> refutations;
};

/// What never changes during a solve. Immutable; `model` must outlive it.
class Deducer {
 public:
  explicit Deducer(const Model& model);
  Deducer(const Deducer&) = delete;
  Deducer& operator=(const Deducer&) = delete;

  [[nodiscard]] const Model& model() const { return model_; }

 private:
  friend class Walk;

  /// A required item.
  struct Goal {
    cover::Item item;
    Origin::Kind kind;
    bool implied;                 ///< Writing its letters settles it: nobody makes a move for it.
    std::uint32_t first_choices;  ///< On the empty board.
  };
  /// A label's options are its letters: when one is ruled out, so are the words that put it there.
  struct Label {
    cover::Item letter;
    std::vector<std::pair<Bit, std::uint32_t>> colours;
  };

  [[nodiscard]] bool is_letter(cover::Item item) const;
  void add_label(cover::Item label);
  void match_patterns();

  const Model& model_;
  OptionIndex index_;
  Situation start_;
  std::vector<Goal> goals_;
  std::vector<Label> labels_;
  std::vector<bool> letters_;  ///< By place in the index.
};

/// The way from some assumptions to a solution that obeys them. The solution says which options are not
/// worth trying to refute, and answers guesses; no deduction rests on it.
class Walk {
 public:
  Walk(const Deducer& deducer, cover::Choice solution, std::span<const cover::Decision> assumptions);

  /// Makes the easiest step; none at the solution. Its work is bounded whatever the puzzle.
  std::optional<Step> next();
  /// Narrows the situation by something that the solution obeys.
  void assume(const cover::Decision& decision);

  [[nodiscard]] const Situation& situation() const { return now_.situation; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  struct Line {
    Situation situation;
    std::vector<bool> dropped;  ///< The labels' letters already struck from the words.
  };
  struct Opening {
    const Deducer::Goal* goal;
    std::uint32_t choices;
  };
  struct LetterCount {
    std::uint32_t all = 0;
    std::uint32_t unknown = 0;
  };

  void tidy(Line& line) const;
  [[nodiscard]] LetterCount letters_of(const Situation& situation, Bit option) const;
  [[nodiscard]] std::vector<Opening> openings() const;
  [[nodiscard]] std::vector<Bit> still_to_take() const;
  [[nodiscard]] Step taking(Technique technique, const Opening& opening, Bit option) const;

  [[nodiscard]] std::optional<Step> only_choice(std::span<const Opening> openings) const;
  [[nodiscard]] std::optional<Step> common_letter(std::span<const Opening> openings) const;
  [[nodiscard]] std::optional<Step> eliminate(Technique technique, std::span<const Opening> openings,
                                              std::span<const Bit> wanted);
  [[nodiscard]] std::optional<Refutation> refute(Bit rival, Technique technique);
  [[nodiscard]] Step guess(std::span<const Opening> openings, std::span<const Bit> wanted) const;

  const Deducer& deducer_;
  std::vector<Bit> solution_;  ///< Ascending.
  Line now_;
  std::uint64_t steps_ = 0;
};

/// Counts one more step of a path.
void add_to_grade(Grade& grade, const Step& step);

}  // namespace wordcover::deduce
