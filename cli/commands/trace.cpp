#include "wordcover/internal/trace.hpp"

#include "frame/command.hpp"
#include "frame/flags.hpp"

namespace wordcover::cli {
namespace {

class TraceCommand : public Command {
 public:
  About about() const override {
    return {
        "Show the search step by step",
        "Each line is an item chosen, an option taken with the counts that are left, a dead end or a "
        "solution, indented by its depth. Counts are written as .dlx bounds are: 2|A means that A needs 2 "
        "more. The objective plays no part. Exits 3 if the limit is reached.",
        {"wordcover trace my.dlx", "wordcover trace my.puzzle --format dot | dot -Tsvg > tree.svg"}};
  }

  void declare(Options& options) override {
    puzzle_flags_.declare_file(options);
    options.value("--format", "NAME", format_, "Text, or the search tree for Graphviz")
        .one_of({"text", "dot"});
    options.value("--limit", "NODES", limit_, "Stop after this many nodes (default 200)")
        .between(1, UINT64_MAX);
    puzzle_flags_.declare_without_file(options);
  }

  Exit run() override {
    const Puzzle puzzle = puzzle_flags_.load();
    const bool as_dot = format_ == "dot";
    const cover::Result result = write_trace(puzzle, as_dot ? TraceFormat::dot : TraceFormat::text, limit_,
                                             {.cancel = heed_stop_flag()}, print);
    if (result.outcome == Outcome::finished) {
      if (!as_dot) print("finished: " + counted(result.found, "solution") + '\n');
      return Exit::success;
    }
    note(stop_requested() ? std::string(stop_reason())
                          : "stopped after " + counted(limit_, "node") + "; --limit allows more");
    return Exit::undecided;
  }

 private:
  PuzzleFlags puzzle_flags_;
  std::string format_;
  std::uint64_t limit_ = 200;
};

}  // namespace

std::unique_ptr<Command> make_trace() { return std::make_unique<TraceCommand>(); }

}  // namespace wordcover::cli
