#include "generate/maker.hpp"

#include <algorithm>
#include <utility>

#include "generate/offence.hpp"
#include "generate/reach.hpp"
#include "generate/request.hpp"
#include "wordcover/internal/grader.hpp"
#include "wordcover/internal/meaning.hpp"

namespace wordcover::generate {
namespace {

/// A candidate whose proof or grade takes more is dropped for a cheaper one.
constexpr std::uint64_t kProofSteps = 20'000'000, kGradeSteps = 50'000'000;
/// What a proposal and a grade are taken to cost, beside the work that is counted.
constexpr std::uint64_t kProposalCharge = 50'000, kGradeCharge = 500'000;
/// The same for compiling, and for each word that it goes through.
constexpr std::uint64_t kCompileCharge = 50'000, kChargePerWord = 2;
constexpr int kRevisions = 40;
/// A kind asks for less only while fewer than one in this many of its proposals come to something.
constexpr unsigned kSetbacksPerSuccess = 8;
/// With no level asked for, a puzzle's own level is given up after this much work, or this many misses.
constexpr std::uint64_t kStepsForOwnLevel = 200'000'000, kMissesForOwnLevel = 50;
/// A theme is given up for the next after this much, since its words may not suit the board or the level.
constexpr std::uint64_t kStepsPerTheme = 40'000'000;

Fault fault_between(const Solution& answer, const Solution& rival) {
  Fault fault;
  for (std::size_t index = 0; index < answer.words.size(); ++index)
    if (!has_word(rival, answer.words[index])) fault.words.push_back(index);
  for (const UsedWord& word : rival.words)
    if (!has_word(answer, word)) fault.cells.insert(fault.cells.end(), word.cells.begin(), word.cells.end());
  return fault;
}

bool gives_a_word_away(const Solution& answer, const std::vector<Cell>& given) {
  const auto is_given = [&](Cell cell) { return std::find(given.begin(), given.end(), cell) != given.end(); };
  return std::any_of(answer.words.begin(), answer.words.end(), [&](const UsedWord& word) {
    return 2 * std::count_if(word.cells.begin(), word.cells.end(), is_given) > std::ssize(word.cells);
  });
}

/// Defines the accepted words if a rule draws on them. Listing them would give the answer away.
void state_accepted(Spec& spec, const WordSet& accepted) {
  spec.sets = {{kAccepted, accepted}};
  const Display display = display_of(spec);
  bool is_used = false, is_listed = false;
  for (std::size_t rule = 0; rule < spec.rules.size(); ++rule) {
    if (!draws_on(spec, spec.rules[rule].set, kAccepted)) continue;
    is_used = true;
    is_listed = is_listed || display.lists[rule];
  }
  if (!is_used) spec.sets.clear();
  if (is_listed) spec.showings.push_back({Showing::Subject::words, false, kAccepted});
}

GenerateOptions with_entries_named(GenerateOptions options) {
  if (options.words.empty() && !options.entries.empty()) options.words = "the list";
  return options;
}

}  // namespace

/// What became of the tries for one puzzle.
struct Maker::Misses {
  unsigned no_layout = 0, unproven = 0, offensive = 0, guessed = 0, other_level = 0, repeated = 0;

  [[nodiscard]] std::string text() const {
    std::string text;
    const auto tell = [&](unsigned count, const std::string& what) {
      if (count == 0) return;
      text +=
          (text.empty() ? "tries before the budget ran out: " : ", ") + std::to_string(count) + " " + what;
    };
    tell(no_layout, "found no layout (more words or another size would help)");
    tell(unproven, "could not be made unique");
    tell(offensive, "spelled a blocked or excluded word");
    tell(guessed, "needed a guess");
    tell(other_level, "had another difficulty");
    tell(repeated, "repeated an earlier puzzle");
    return text;
  }
};

Maker::Maker(GenerateOptions options, const std::atomic<bool>* cancel)
    : options_(with_entries_named(std::move(options))), words_(options_, cancel) {
  const Difficulty first = options_.difficulty.value_or(Difficulty::medium);
  levels_.push_back(std::make_unique<const Level>(order_for(options_, words_, first, cancel)));
  // Words that are all to be placed leave little to steer by.
  if (options_.difficulty || is_request(levels_.front()->order)) return;
  for (const Difficulty level : {Difficulty::easy, Difficulty::hard}) {
    Order order = order_for(options_, words_, level, cancel);
    order.warnings = {};
    try {
      levels_.push_back(std::make_unique<const Level>(std::move(order)));
    } catch (const Error&) {  // Nobody asked for this level.
    }
  }
}

// With no words in reach to stand in, it is the text that the user gets, with the lists as that text names
// them.
Puzzle Maker::compile(Spec spec, const std::optional<WordSet>& in_reach, Meter& meter) const {
  state_language(spec, words_.language());
  state_accepted(spec, in_reach ? *in_reach : words_.accepted_set());
  meter.charge(kCompileCharge +
               (in_reach || spec.sets.empty() ? 0 : kChargePerWord * words_.accepted().size()));
  return Puzzle(in_reach ? std::move(spec) : parse_spec(to_text(spec)), {.lexicon = options_.lexicon,
                                                                         .folder = options_.folder,
                                                                         .cancel = meter.cancel(),
                                                                         .tuning = options_.tuning});
}

std::optional<Candidate> Maker::make_unique(Candidate candidate, Attempt& attempt, Misses& misses) const {
  std::optional<Fault> fault;
  for (int revision = 0; revision < kRevisions; ++revision) {
    fault = find_offence(candidate, words_);
    if (!fault) {
      const Spec& spec = candidate.looser ? *candidate.looser : candidate.spec;
      candidate.in_reach = within_reach(spec, words_.accepted(), attempt.meter);
      const ClueChoice clues =
          choose_clues(compile(spec, candidate.in_reach, attempt.meter), candidate.answer, candidate.clues,
                       kProofSteps, attempt.random, attempt.meter);
      if (clues.verdict == Verdict::unique) {
        if (gives_a_word_away(candidate.answer, clues.given)) break;
        candidate.spec = with_given(std::move(candidate.spec), candidate.answer, clues.given);
        return candidate;
      }
      if (clues.verdict != Verdict::several) break;
      fault = fault_between(candidate.answer, clues.rival);
    }
    if (!candidate.revise) break;
    attempt.meter.charge(kProposalCharge);
    std::optional<Candidate> revised = candidate.revise(*fault, attempt);
    if (!revised) break;
    candidate = std::move(*revised);
  }
  ++(fault && fault->offensive ? misses.offensive : misses.unproven);
  return std::nullopt;
}

std::optional<Generated> Maker::prove_and_grade(const Spec& spec, const std::optional<WordSet>& in_reach,
                                                Meter& meter) const {
  meter.charge(kGradeCharge);
  const Puzzle puzzle = compile(spec, in_reach, meter);
  const cover::Uniqueness proof = cover::check(puzzle.solver(), {.budget = meter.slice(kProofSteps)});
  meter.charge(proof.result.steps);
  if (proof.verdict != Verdict::unique) return std::nullopt;
  const std::optional<Grade> grade =
      wordcover::grade(puzzle, proof.solutions[0], {kGradeSteps, meter.cancel()});
  meter.charge(grade ? 0 : kGradeSteps);
  if (!grade) return std::nullopt;
  return Generated{puzzle.spec(), puzzle.decode(proof.solutions[0]), *grade};
}

std::optional<Maker::Draft> Maker::draft(const Level& level, Attempt& attempt, Misses& misses) const {
  const std::vector<Theme>& themes = level.order.themes;
  attempt.theme =
      themes.empty() ? nullptr : &themes[attempt.turn(themes.size(), attempt.meter.spent() / kStepsPerTheme)];
  attempt.meter.charge(kProposalCharge);
  std::optional<Candidate> candidate = level.recipe->propose(attempt);
  if (!candidate) {
    ++attempt.setbacks;
    ++misses.no_layout;
    return std::nullopt;
  }
  attempt.setbacks -= std::min(attempt.setbacks, kSetbacksPerSuccess);
  candidate = make_unique(std::move(*candidate), attempt, misses);
  if (!candidate) return std::nullopt;

  Spec& spec = candidate->spec;
  spec.notes.insert(spec.notes.begin(), {"kind", std::string(name(options_.kind))});
  if (attempt.theme) {
    spec.title = attempt.theme->title;
    spec.notes.push_back({"theme", attempt.theme->name});
  }
  if (!options_.title.empty()) spec.title = options_.title;
  std::optional<Generated> graded = prove_and_grade(spec, candidate->in_reach, attempt.meter);
  if (!graded || graded->grade.hardest == Technique::guess) {
    ++(graded ? misses.guessed : misses.unproven);
    return std::nullopt;
  }
  Draft draft{std::move(spec), graded->grade, std::move(candidate->complete)};
  if (!candidate->in_reach) draft.proven = std::move(graded);
  return draft;
}

Made Maker::publish(Draft draft, Meter& meter) const {
  std::optional<Generated> puzzle =
      draft.proven ? std::move(draft.proven) : prove_and_grade(draft.spec, std::nullopt, meter);
  if (!puzzle || puzzle->grade.difficulty != draft.grade.difficulty ||
      puzzle->grade.hardest == Technique::guess)
    return {};
  if (draft.complete) draft.complete(*puzzle);
  puzzle->spec.notes.push_back({"difficulty", std::string(name(puzzle->grade.difficulty))});
  const std::uint64_t fingerprint = hash_text(to_text(puzzle->spec));
  return {std::move(puzzle), fingerprint};
}

Made Maker::make(Attempt attempt, const std::set<std::uint64_t>& taken) const {
  const Difficulty own_level = levels_[attempt.turn(levels_.size())]->order.level;
  Misses misses;
  std::optional<Draft> stand_in;  // The first of another level.
  try {
    for (;;) {
      // One level may be out of reach at this size, and so may the next.
      const std::uint64_t given_up =
          std::max(attempt.meter.spent() / kStepsForOwnLevel, misses.other_level / kMissesForOwnLevel);
      const bool takes_any_level = !options_.difficulty && (levels_.size() == 1 || given_up > 0);
      std::optional<Draft> next =
          takes_any_level && stand_in
              ? std::exchange(stand_in, std::nullopt)
              : draft(*levels_[attempt.turn(levels_.size(), given_up)], attempt, misses);
      if (!next) continue;
      if (next->grade.difficulty != own_level && !takes_any_level) {
        ++misses.other_level;
        if (!stand_in) stand_in = std::move(next);
        continue;
      }
      Made made = publish(std::move(*next), attempt.meter);
      if (made.puzzle && !taken.contains(made.fingerprint)) return made;
      ++(made.puzzle ? misses.repeated : misses.unproven);
    }
  } catch (const OutOfBudget&) {
  } catch (const Cancelled&) {
  }
  return {.failure = attempt.meter.cancelled() ? "" : misses.text()};
}

}  // namespace wordcover::generate
