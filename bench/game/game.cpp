// Times what a game calls within a frame, on generated puzzles of the default size.
// usage: bench_game [SEEDS [PUZZLE_FILE...]]
// Times are the thread's CPU time, so that a busy machine does not count.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

#include "wordcover/wordcover.hpp"

namespace {

using namespace wordcover;

/// A wide-open themeless pattern, which a search works on for far longer than it is timed here.
constexpr const char* kHardFill = R"(grid {
  .......#.......
  .......#.......
  .......#.......
  ...#......#....
  ....#....#.....
  .....#.......##
  ......#........
  ###.........###
  ........#......
  ##.......#.....
  .....#....#....
  ....#......#...
  .......#.......
  .......#.......
  .......#.......
}
fill dictionary)";

constexpr int kMostSteps = 2000;
constexpr double kStepTarget = 2, kCheckTarget = 0.1, kHintTarget = 10;

double milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

class Times {
 public:
  template <class Call>
  auto of(Call call) {
    const double start = milliseconds();
    auto result = call();
    times_.push_back(milliseconds() - start);
    return result;
  }
  double percentile(std::size_t percent) {
    std::sort(times_.begin(), times_.end());
    return times_.empty() ? 0 : times_[(times_.size() * percent + 99) / 100 - 1];
  }

 private:
  std::vector<double> times_;
};

struct Row {
  Times step, start, check, hint;

  /// Returns whether the targets are met.
  bool print(const std::string& name) {
    const bool met = step.percentile(99) < kStepTarget && check.percentile(99) < kCheckTarget &&
                     hint.percentile(99) < kHintTarget;
    std::printf("%-14s", name.c_str());
    for (Times* times : {&step, &start, &check, &hint}) {
      if (times->percentile(100) > 0)
        std::printf(" %8.3f %8.3f", times->percentile(50), times->percentile(99));
    }
    std::printf("%s\n", met ? "" : "  over the target");
    return met;
  }
};

void search(const Puzzle& puzzle, Row& row) {
  Solutions solutions(puzzle);
  for (int i = 0; i < kMostSteps; ++i)
    if (row.step.of([&] { return solutions.step(); }) == Event::finished) break;
}

/// Follows the hints. Each move is checked as it is, backwards, and again once it has been played.
void play(const Puzzle& puzzle, Row& row) {
  Game game = row.start.of([&] { return Game(puzzle); });
  while (const auto hint = row.hint.of([&] { return game.hint(); }).hint) {
    Move backwards = hint->move;
    std::reverse(backwards.text.begin(), backwards.text.end());
    row.check.of([&] { return game.check(hint->move); });
    row.check.of([&] { return game.check(backwards); });
    if (const Ruling ruling = game.play(hint->move); !ruling)
      throw Error("a hint is illegal: " + ruling.message);
    row.check.of([&] { return game.check(hint->move); });
  }
  if (!game.solved()) throw Error("the hints did not solve a puzzle");
}

}  // namespace

int main(int argc, char** argv) try {
  const std::uint64_t seeds = argc > 1 ? std::stoull(argv[1]) : 30;
  const LoadOptions options;
  std::printf("%-14s", "ms");
  for (const char* call : {"step", "new game", "check", "hint"}) std::printf(" %8s %8s", call, "99%");
  std::printf("\n");

  bool met = true;
  for (const PuzzleKind kind : puzzle_kinds()) {
    if (kind == PuzzleKind::crossword) continue;  // Its clues are no rules to play by.
    const Generator generator({.kind = kind, .lexicon = options.lexicon});
    Row row;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      const Puzzle puzzle(generator.generate(seed).value().spec, options);
      search(puzzle, row);
      play(puzzle, row);
    }
    met &= row.print(std::string(name(kind)));
  }
  for (int file = 1; file == 1 || file < argc; ++file) {
    Row row;
    search(file == 1 ? Puzzle::parse(kHardFill, options) : Puzzle::load(argv[file], options), row);
    met &= row.print(file == 1 ? "15x15 fill" : std::filesystem::path(argv[file]).stem().string());
  }
  return met ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_game: %s\n", error.what());
  return 2;
}
