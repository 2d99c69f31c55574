#include "frame/command.hpp"
#include "frame/flags.hpp"
#include "frame/long_search.hpp"
#include "frame/stats.hpp"

namespace wordcover::cli {
namespace {

class CheckCommand : public Command {
 public:
  About about() const override {
    return {"Prove that a puzzle has exactly one solution",
            "Prints \"unique\" and exits 0, or \"several\" or \"none\" and exits 1. A search that is cut "
            "short prints \"undecided\" and exits 3.",
            {"wordcover check my.puzzle"}};
  }

  void declare(Options& options) override {
    puzzle_flags_.declare_file(options);
    options.flag("--up-to-symmetry", up_to_symmetry_, "Take rotations and reflections of a solution as one");
    search_flags_.declare(options);
    stats_.declare(options);
    puzzle_flags_.declare_without_file(options);
  }

  Exit run() override {
    const Puzzle puzzle = puzzle_flags_.load();
    ProgressBar bar;
    SearchOptions options = search_flags_.options();
    options.up_to_symmetry = up_to_symmetry_;
    options.on_progress = progress_on(bar);
    stats_.start_search();
    const cover::Uniqueness found = cover::check(puzzle.solver(), puzzle.request(options));

    const Exit status = announce(found, !puzzle.is_matrix());
    stats_.report(puzzle, found.result, options.threads);
    return status;
  }

 private:
  Exit announce(const cover::Uniqueness& found, bool can_explain) const {
    if (found.verdict == Verdict::unique) {
      print("unique\n");
      return Exit::success;
    }
    if (found.verdict == Verdict::undecided) {
      print("undecided\n");
      note(std::string(stop_reason()) + " after " + counted(found.solutions.size(), "solution"));
      return Exit::undecided;
    }
    const bool none = found.verdict == Verdict::none;
    print(none ? "none\n" : "several\n");
    if (can_explain) {
      note((none ? "to see why, run: " : "to see where two differ, run: ") +
           puzzle_flags_.command_line("explain"));
    }
    return Exit::negative;
  }

  PuzzleFlags puzzle_flags_;
  SearchFlags search_flags_;
  Stats stats_;
  bool up_to_symmetry_ = false;
};

}  // namespace

std::unique_ptr<Command> make_check() { return std::make_unique<CheckCommand>(); }

}  // namespace wordcover::cli
