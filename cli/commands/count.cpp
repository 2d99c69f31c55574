#include <array>
#include <cmath>
#include <cstdio>

#include "frame/command.hpp"
#include "frame/flags.hpp"
#include "frame/long_search.hpp"
#include "frame/output_file.hpp"
#include "frame/stats.hpp"
#include "frame/table.hpp"
#include "wordcover/internal/tally.hpp"

namespace wordcover::cli {
namespace {

/// To two significant digits, which is more than a guess has.
std::string roughly(double number) {
  if (number >= 1e15) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "%.1e", number);
    return text.data();
  }
  const double unit = number < 100 ? 1 : std::pow(10, std::floor(std::log10(number)) - 1);
  return with_commas(static_cast<std::uint64_t>(std::llround(std::round(number / unit) * unit)));
}

class CountCommand : public Command {
 public:
  About about() const override {
    return {"Print the number of solutions",
            "With an objective, only the best solutions count. A search that is cut short prints no number "
            "and exits 3.",
            {"wordcover count my.puzzle --estimate", "wordcover count my.puzzle --checkpoint my.checkpoint",
             "wordcover count my.puzzle --part 3/16 --out 3.part"}};
  }

  void declare(Options& options) override {
    puzzle_flags_.declare_file(options);
    options.flag("--up-to-symmetry", up_to_symmetry_, "Count rotations and reflections of a solution as one");
    search_flags_.declare(options);
    long_search_.declare(options);
    options.value("-o,--out", "FILE", out_, "Also write the result to this file, for merge");
    options.value("--by", "KIND", by_, "Add how often each is used, over all solutions")
        .one_of({"words", "pieces"})
        .excludes("--part")
        .excludes("--checkpoint")
        .excludes("--out");
    options.flag("--estimate", estimate_, "Guess the size of the search by random probes, in about a second")
        .excludes("--by")
        .excludes("--part")
        .excludes("--checkpoint")
        .excludes("--out");
    stats_.declare(options);
    puzzle_flags_.declare_without_file(options);
  }

  Exit run() override {
    long_search_.check_flags(out_);
    const Puzzle puzzle = long_search_.as_checkpointed(puzzle_flags_.load());
    SearchOptions options = search_flags_.options();
    options.up_to_symmetry = up_to_symmetry_;
    stats_.start_search();
    if (estimate_) return estimate(puzzle, options);
    return by_.empty() ? count(puzzle, options) : count_by(puzzle, options);
  }

 private:
  Exit count(const Puzzle& puzzle, const SearchOptions& options) {
    // Only a search that leaves a record needs the puzzle's fingerprint, which takes a while.
    if (out_ || long_search_.is_part() || long_search_.has_checkpoint()) long_search_.start(puzzle, options);
    if (out_ && out_ != "-") OutputFile::check_writable(*out_);
    const cover::Result result = long_search_.run(puzzle, options);
    const bool is_finished = result.outcome == Outcome::finished;
    if (is_finished && out_ != "-") print(std::to_string(result.found) + '\n');
    if (out_) write_output(*out_, to_text(long_search_.record()));
    stats_.report(puzzle, result, options.threads);
    if (is_finished) return Exit::success;
    note(long_search_.stop_note());
    return Exit::undecided;
  }

  Exit count_by(const Puzzle& puzzle, SearchOptions options) const {
    ProgressBar bar;
    options.on_progress = progress_on(bar);
    const Tally uses = tally(puzzle, by_ == "words" ? TallyBy::words : TallyBy::pieces, options);
    stats_.report(puzzle, uses.result, options.threads);
    if (uses.result.outcome != Outcome::finished) {
      note(std::string(stop_reason()) + "; the search is not complete");
      return Exit::undecided;
    }
    std::vector<std::vector<std::string>> rows;
    rows.reserve(uses.lines.size());
    for (const Tally::Line& line : uses.lines) rows.push_back({line.name, std::to_string(line.uses)});
    print(std::to_string(uses.result.found) + '\n' + table(rows));
    return Exit::success;
  }

  Exit estimate(const Puzzle& puzzle, SearchOptions options) const {
    // Probes run at another pace than the search, so a short stretch of the search itself sets the clock.
    constexpr std::uint64_t kTrialSteps = 10'000'000;
    options.threads = 1;
    cover::Request request = puzzle.request(options);
    if (!timeout_seconds()) set_timeout(1);
    request.budget.steps = kTrialSteps;
    const auto start = std::chrono::steady_clock::now();
    cover::Result trial = cover::count(puzzle.solver(), request);
    const double seconds_a_step = seconds_since(start) / static_cast<double>(trial.steps + 1);

    cover::Estimate guess{static_cast<double>(trial.found), static_cast<double>(trial.nodes),
                          static_cast<double>(trial.steps)};
    const bool is_exact = trial.outcome == Outcome::finished;
    request.budget.steps = UINT64_MAX;
    if (!is_exact) guess = cover::estimate(puzzle.solver(), request);
    trial.steps += guess.steps_spent;
    stats_.report(puzzle, trial, 1);
    if (!is_exact && !guess.exact && (guess.probes == 0 || interrupted())) {
      note(std::string(stop_reason()) + " before there was an estimate; --timeout gives it longer");
      return Exit::undecided;
    }

    const bool has_costs = puzzle.solver().matrix().has_costs();
    std::string solutions = "about " + roughly(std::max(guess.solutions, static_cast<double>(trial.found)));
    if (guess.solutions == 0 && trial.found == 0) solutions = "none seen, which does not mean none";
    if (is_exact || (guess.exact && !has_costs))
      solutions = "exactly " + with_commas(is_exact ? trial.found : std::llround(guess.solutions));
    print(table({{"solutions", solutions},
                 {"nodes", "about " + roughly(guess.nodes)},
                 {"time", "about " + duration_text(guess.steps * seconds_a_step) + " on one thread"}}));
    if (has_costs && !is_exact) note("the estimate leaves out the objective, which cuts the search down");
    return Exit::success;
  }

  PuzzleFlags puzzle_flags_;
  SearchFlags search_flags_;
  LongSearch long_search_;
  Stats stats_;
  bool up_to_symmetry_ = false;
  bool estimate_ = false;
  std::string by_;
  std::optional<std::string> out_;
};

}  // namespace

std::unique_ptr<Command> make_count() { return std::make_unique<CountCommand>(); }

}  // namespace wordcover::cli
