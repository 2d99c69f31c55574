#include "generate/making.hpp"

#include <algorithm>
#include <utility>

#include "generate/layout.hpp"
#include "generate/offence.hpp"
#include "generate/reach.hpp"
#include "generate/searching.hpp"

namespace wordcover::generate {
namespace {

/// A candidate whose proof or grade takes more is dropped for a cheaper one.
constexpr std::uint64_t kProofSteps = 20'000'000, kGradeSteps = 50'000'000;
/// What a proposal is taken to cost, beside the work that is counted.
constexpr std::uint64_t kProposalCharge = 50'000;
constexpr int kRevisions = 40, kVariations = 6;
/// A kind asks for less only while fewer than one in this many of its proposals come to something.
constexpr unsigned kSetbacksPerSuccess = 8;
/// With no level asked for, a puzzle's own level is given up after this much work, or this many misses.
constexpr std::uint64_t kStepsForOwnLevel = 200'000'000, kMissesForOwnLevel = 50;
/// A theme is given up for the next after this much, since its words may not suit the board or the level.
constexpr std::uint64_t kStepsPerTheme = 20'000'000, kMissesPerTheme = 30;

Fault fault_between(const Solution& answer, const Solution& rival) {
  Fault fault;
  for (std::size_t index = 0; index < answer.words.size(); ++index)
    if (!has_word(rival, answer.words[index])) fault.words.push_back(index);
  for (const UsedWord& word : rival.words)
    if (!has_word(answer, word)) fault.cells.insert(fault.cells.end(), word.cells.begin(), word.cells.end());
  return fault;
}

}  // namespace

std::string Making::Misses::text(const std::string& obstacle) const {
  std::string text;
  const auto tell = [&](unsigned count, const std::string& what) {
    if (count == 0) return;
    text += (text.empty() ? "tries before the budget ran out: " : ", ") + std::to_string(count) + " " + what;
  };
  tell(no_layout,
       "found no layout (" + (obstacle.empty() ? "more words or another size would help" : obstacle) + ")");
  tell(unproven, "could not be made unique");
  tell(offensive, "spelled a blocked or excluded word");
  tell(guessed, "needed a guess");
  tell(other_level, "had another difficulty");
  tell(repeated, "repeated an earlier puzzle");
  return text;
}

Making::Making(const Maker& maker, const Attempt& attempt, std::set<std::uint64_t> taken)
    : maker_(maker), attempt_(attempt), taken_(std::move(taken)) {}

Made Making::finish() {
  while (stage_ != Stage::over) run_stage();
  return std::move(made_);
}

std::optional<Made> Making::advance(Budget frame) {
  attempt_.meter.spread_over_frames(journal_);
  journal_.start_frame(frame);
  while (stage_ != Stage::over) {
    const Attempt at_start = attempt_;
    try {
      run_stage();
    } catch (const Paused&) {
      attempt_ = at_start;
      return std::nullopt;
    }
    journal_.end_stage();
  }
  return std::move(made_);
}

void Making::run_stage() {
  try {
    attempt_.meter.breathe();
    stage_ = stage_ == Stage::propose   ? propose()
             : stage_ == Stage::examine ? examine()
             : stage_ == Stage::grade   ? grade()
             : stage_ == Stage::vary    ? vary()
                                        : publish();
    return;
  } catch (const OutOfBudget&) {
  } catch (const Cancelled&) {
  }
  made_ = {.failure = attempt_.meter.cancelled() ? "" : misses_.text(attempt_.obstacle)};
  stage_ = Stage::over;
}

Making::Stage Making::drop(unsigned& misses) {
  ++misses;
  return Stage::propose;
}

Making::Stage Making::propose() {
  Meter& meter = attempt_.meter;
  const auto& levels = maker_.levels();
  // One level may be out of reach at this size, and so may the next.
  const std::uint64_t given_up =
      std::max(meter.spent() / kStepsForOwnLevel, misses_.other_level / kMissesForOwnLevel);
  takes_any_level_ = !has_levels() || (!maker_.options().difficulty && (levels.size() == 1 || given_up > 0));
  if (takes_any_level_ && stand_in_) {
    draft_ = *std::exchange(stand_in_, std::nullopt);
    return Stage::publish;
  }

  const Maker::Level& level = *levels[attempt_.turn(levels.size(), given_up)];
  const std::vector<Theme>& themes = level.order.themes;
  const std::uint64_t themes_given_up = meter.spent() / kStepsPerTheme + misses_.no_layout / kMissesPerTheme;
  attempt_.theme = themes.empty() ? nullptr : &themes[attempt_.turn(themes.size(), themes_given_up)];
  std::optional<Candidate> candidate = level.recipe->propose(attempt_);
  meter.charge(kProposalCharge);
  if (!candidate) {
    ++attempt_.setbacks;
    return drop(misses_.no_layout);
  }
  attempt_.setbacks -= std::min(attempt_.setbacks, kSetbacksPerSuccess);
  candidate_ = std::move(*candidate);
  revisions_ = 0;
  return Stage::examine;
}

Making::Stage Making::examine() {
  Meter& meter = attempt_.meter;
  if (const auto offence = meter.once([&] { return find_offence(candidate_, maker_.words()); }))
    return revise(*offence);

  if (const auto tangle = meter.once([&] { return find_second_route(); })) return revise(*tangle);

  const Spec spec = with_heading(candidate_.looser ? *candidate_.looser : candidate_.spec);
  const auto in_reach = meter.once([&] { return within_reach(spec, maker_.words().accepted(), meter); });
  const Puzzle puzzle = maker_.compile(spec, in_reach.get(), meter);
  const ClueChoice clues =
      choose_clues(puzzle, candidate_.answer, candidate_.clues, kProofSteps, attempt_.random, meter);
  if (clues.verdict == Verdict::several) return revise(fault_between(candidate_.answer, clues.rival));
  if (clues.verdict != Verdict::unique || gives_a_word_away(candidate_.answer, clues.given))
    return drop(misses_.unproven);
  candidate_.spec = with_heading(with_given(std::move(candidate_.spec), candidate_.answer, clues.given));
  in_reach_ = in_reach;
  compiled_ = clues.given.empty() && !candidate_.looser ? std::optional(puzzle) : std::nullopt;
  return Stage::grade;
}

// Most rivals of a puzzle of paths only lay its own words another way, and it takes no dictionary to see
// that.
std::optional<Fault> Making::find_second_route() {
  const std::vector<WordRule>& rules = candidate_.spec.rules;
  if (rules.empty() || rules.front().kind != WordRule::Kind::paths || candidate_.clues.most > 0)
    return std::nullopt;
  const WordSet own = listed({}, candidate_.answer).set;
  const ClueChoice choice = choose_clues(maker_.compile(candidate_.spec, &own, attempt_.meter),
                                         candidate_.answer, {}, kProofSteps, attempt_.random, attempt_.meter);
  if (choice.verdict != Verdict::several) return std::nullopt;
  return fault_between(candidate_.answer, choice.rival);
}

Making::Stage Making::revise(const Fault& fault) {
  std::optional<Candidate> revised;
  if (candidate_.revise && revisions_ < kRevisions) revised = candidate_.revise(fault, attempt_);
  if (!revised) return drop(fault.offensive ? misses_.offensive : misses_.unproven);
  attempt_.meter.charge(kProposalCharge);
  candidate_ = std::move(*revised);
  ++revisions_;
  return Stage::examine;
}

Spec Making::with_heading(Spec spec) const {
  const GenerateOptions& options = maker_.options();
  spec.notes.insert(spec.notes.begin(), {"kind", std::string(name(options.kind))});
  if (attempt_.theme) {
    spec.title = attempt_.theme->title;
    spec.notes.push_back({"theme", attempt_.theme->name});
  }
  if (!options.title.empty()) spec.title = options.title;
  return spec;
}

std::optional<Generated> Making::prove_and_grade(const Puzzle& puzzle) {
  Meter& meter = attempt_.meter;
  const Found proof = find_solutions(puzzle.solver(), {.cap = kProofSteps}, meter);
  if (proof.verdict() != Verdict::unique) return std::nullopt;
  const std::optional<Grade> graded = grade_until_guess(puzzle, proof.solutions[0], kGradeSteps, meter);
  if (!graded) return std::nullopt;
  return Generated{puzzle.spec(), puzzle.decode(proof.solutions[0]), *graded};
}

Making::Stage Making::grade() {
  std::optional<Generated> graded = prove_and_grade(
      compiled_ ? *compiled_ : maker_.compile(candidate_.spec, in_reach_.get(), attempt_.meter));
  if (!graded) return drop(misses_.unproven);
  if (graded->grade.hardest == Technique::guess) {
    ++misses_.guessed;
    return Stage::vary;
  }
  draft_ = {std::move(candidate_.spec), graded->grade, std::move(candidate_.complete)};
  if (!in_reach_) draft_.proven = std::move(graded);

  const auto& levels = maker_.levels();
  if (takes_any_level_ || draft_.grade.difficulty == levels[attempt_.turn(levels.size())]->order.level)
    return Stage::publish;
  if (!stand_in_) stand_in_ = std::move(draft_);
  ++misses_.other_level;
  return Stage::vary;
}

Making::Stage Making::vary() {
  std::optional<Candidate> varied;
  if (candidate_.vary && revisions_ < kVariations) varied = candidate_.vary(attempt_);
  if (!varied) return Stage::propose;
  attempt_.meter.charge(kProposalCharge);
  candidate_ = std::move(*varied);
  ++revisions_;
  return Stage::examine;
}

Making::Stage Making::publish() {
  std::optional<Generated> puzzle =
      draft_.proven ? draft_.proven : prove_and_grade(maker_.compile(draft_.spec, nullptr, attempt_.meter));
  if (!puzzle || puzzle->grade.difficulty != draft_.grade.difficulty ||
      puzzle->grade.hardest == Technique::guess)
    return drop(misses_.unproven);
  if (draft_.complete) draft_.complete(*puzzle);
  if (has_levels()) puzzle->spec.notes.push_back({"difficulty", std::string(name(puzzle->grade.difficulty))});
  const std::uint64_t fingerprint = hash_text(0, to_text(puzzle->spec));
  if (taken_.contains(fingerprint)) return drop(misses_.repeated);
  made_ = {std::move(puzzle), fingerprint};
  return Stage::over;
}

}  // namespace wordcover::generate
