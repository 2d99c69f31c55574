#include "generate/maker.hpp"

#include <algorithm>

#include "generate/board.hpp"
#include "wordcover/internal/grader.hpp"

namespace wordcover::generate {
namespace {

/// A candidate whose proof or grade takes more is dropped for a cheaper one.
constexpr std::uint64_t kProofSteps = 20'000'000, kGradeSteps = 50'000'000;
/// What a proposal and a grade are taken to cost, beside the work that is counted.
constexpr std::uint64_t kProposalCharge = 50'000, kGradeCharge = 500'000;
constexpr int kRevisions = 40;

Fault fault_between(const Solution& answer, const Solution& rival) {
  Fault fault;
  for (std::size_t index = 0; index < answer.words.size(); ++index)
    if (!has_word(rival, answer.words[index])) fault.words.push_back(index);
  for (const UsedWord& word : rival.words)
    if (!has_word(answer, word)) fault.cells.insert(fault.cells.end(), word.cells.begin(), word.cells.end());
  return fault;
}

std::size_t shared_cells(const std::vector<Cell>& a, const std::vector<Cell>& b) {
  return std::count_if(a.begin(), a.end(),
                       [&](Cell cell) { return std::find(b.begin(), b.end(), cell) != b.end(); });
}

bool gives_a_word_away(const Solution& answer, const std::vector<Cell>& given) {
  return std::any_of(answer.words.begin(), answer.words.end(), [&](const UsedWord& word) {
    return 2 * shared_cells(given, word.cells) > word.cells.size();
  });
}

bool names_accepted(const Spec& spec) {
  return std::any_of(spec.rules.begin(), spec.rules.end(),
                     [](const WordRule& rule) { return rule.set.text == kAccepted; });
}

Order order_of(GenerateOptions options, const std::atomic<bool>* cancel) {
  Vocabulary words(options, cancel);
  return {std::move(options), std::move(words)};
}

}  // namespace

Maker::Maker(GenerateOptions options, const std::atomic<bool>* cancel)
    : order_(order_of(std::move(options), cancel)), recipe_(recipe_for(order_)) {}

std::optional<Fault> Maker::find_offence(const Candidate& candidate) const {
  const Solution& answer = candidate.answer;
  if (!candidate.spec.grid) return std::nullopt;
  Board board({candidate.spec.grid->rows, candidate.spec.grid->columns}, kNoLetter);
  const std::vector<Cell> cells = cells_of(board.size());
  for (const Cell cell : cells)
    board[cell] = letter_in(order_.words.alphabet(), answer.grid[cell.row][cell.column]);

  // The block list reads both ways, so four directions are all eight.
  std::vector<Letter> run;
  for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
    for (const Cell start : cells) {
      run.clear();
      for (Cell cell = start; board.has(cell); cell = moved(cell, step)) run.push_back(board[cell]);
      const std::size_t length = order_.words.block_list().starts(run);
      if (length == 0) continue;
      Fault fault{.cells = line_of(start, step, static_cast<int>(length)), .offensive = true};
      bool users_own = shared_cells(fault.cells, candidate.quoted) == length;
      for (std::size_t index = 0; index < answer.words.size(); ++index) {
        const std::vector<Cell>& route = answer.words[index].cells;
        if (shared_cells(fault.cells, route) > 0) fault.words.push_back(index);
        users_own |= order_.words.is_own() && shared_cells(fault.cells, route) == length;
      }
      if (!users_own) return fault;
    }
  }
  return std::nullopt;
}

std::optional<Candidate> Maker::make_unique(Candidate candidate, Attempt& attempt) const {
  for (int revision = 0; revision < kRevisions; ++revision) {
    std::optional<Fault> fault = find_offence(candidate);
    if (!fault) {
      const Puzzle puzzle = compile_with(candidate.looser ? *candidate.looser : candidate.spec,
                                         order_.words.accepted(), order_.options.tuning, attempt.meter);
      const ClueChoice clues =
          choose_clues(puzzle, candidate.answer, candidate.clues, kProofSteps, attempt.random, attempt.meter);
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
  return std::nullopt;
}

// What is proven and graded here is the text that the user gets, with the lists as that text names them.
std::optional<Generated> Maker::publish(const Candidate& candidate, Attempt& attempt) const {
  const GenerateOptions& options = order_.options;
  Spec spec = candidate.spec;
  state_language(spec, order_.words.language());
  if (names_accepted(spec)) {
    spec.sets = {{kAccepted, order_.words.accepted_set()}};
    spec.showings.push_back({Showing::Subject::words, false, kAccepted});
  }
  if (options.kind == PuzzleKind::crisscross) spec.showings.push_back({Showing::Subject::blocks, false});
  if (options.kind == PuzzleKind::wheel) spec.showings.push_back({Showing::Subject::order, true});
  spec.notes = {{"kind", std::string(name(options.kind))}, {"rules", candidate.rules}};

  attempt.meter.charge(kGradeCharge);
  const Puzzle puzzle(parse_spec(to_text(spec)), {.lexicon = options.lexicon,
                                                  .folder = options.folder,
                                                  .cancel = attempt.meter.cancel(),
                                                  .tuning = options.tuning});
  const cover::Uniqueness proof = cover::check(puzzle.solver(), {.budget = attempt.meter.slice(kProofSteps)});
  attempt.meter.charge(proof.result.steps);
  if (proof.verdict != Verdict::unique) return std::nullopt;
  const std::optional<Grade> grade =
      wordcover::grade(puzzle, proof.solutions[0], {kGradeSteps, attempt.meter.cancel()});
  attempt.meter.charge(grade ? 0 : kGradeSteps);
  if (!grade) return std::nullopt;

  Generated generated{puzzle.spec(), puzzle.decode(proof.solutions[0]), *grade};
  if (candidate.complete) candidate.complete(generated);
  generated.spec.notes.push_back({"difficulty", std::string(name(generated.grade.difficulty))});
  return generated;
}

Made Maker::make(Attempt attempt, const std::set<std::uint64_t>& taken) const {
  const std::optional<Difficulty> level = order_.options.difficulty;
  unsigned unproven = 0, other_level = 0, repeated = 0;
  try {
    for (;;) {
      attempt.meter.charge(kProposalCharge);
      std::optional<Candidate> candidate = recipe_->propose(attempt);
      if (!candidate) {
        ++attempt.setbacks;
        continue;
      }
      candidate = make_unique(std::move(*candidate), attempt);
      std::optional<Generated> puzzle = candidate ? publish(*candidate, attempt) : std::nullopt;
      if (!puzzle) {
        ++unproven;
      } else if (level && puzzle->grade.difficulty != *level) {
        ++other_level;
      } else if (const std::uint64_t print = hash_text(to_text(puzzle->spec)); taken.count(print) > 0) {
        ++repeated;
      } else {
        return {std::move(puzzle), print};
      }
    }
  } catch (const OutOfBudget&) {
  } catch (const Cancelled&) {
  }
  Made made;
  const auto tell = [&](unsigned count, const std::string& what) {
    if (count == 0 || attempt.meter.cancelled()) return;
    made.failure += (made.failure.empty() ? "tries before the budget ran out: " : ", ") +
                    std::to_string(count) + " " + what;
  };
  tell(attempt.setbacks, "found no layout (more words or another size would help)");
  tell(unproven, "could not be made unique and clean");
  tell(other_level, "had another difficulty");
  tell(repeated, "repeated an earlier puzzle");
  return made;
}

}  // namespace wordcover::generate
