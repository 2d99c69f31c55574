// Times each kind at its usual size on one thread, and shows how the levels differ.
//
//   bench_generate [--seeds N] [--levels] [--language TAG] [--size ROWSxCOLUMNS] [KIND...]
//
// Times are CPU time. Exits 1 if a seed fails or a target is missed.
#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

#include "wordcover/generate.hpp"

namespace {

using namespace wordcover;

constexpr double kMedianTarget = 200, kSlowestTarget = 3000;  // Milliseconds.
constexpr long kMemoryTarget = 200;                           // Megabytes.

double milliseconds() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values.empty() ? 0 : values[values.size() / 2];
}

/// Prints one row, and returns whether it meets the targets.
bool measure(const GenerateOptions& options, std::uint64_t seeds) {
  const double before = milliseconds();
  const Generator generator(options);
  const double loading = milliseconds() - before;
  std::vector<double> times, efforts, choices;
  std::array<int, 3> levels{};
  int guessed = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const double start = milliseconds();
    const std::optional<Generated> puzzle = generator.generate(seed);
    times.push_back(milliseconds() - start);
    if (!puzzle) continue;
    efforts.push_back(static_cast<double>(puzzle->grade.effort));
    choices.push_back(puzzle->grade.most_choices);
    ++levels[static_cast<int>(puzzle->grade.difficulty)];
    guessed += puzzle->grade.hardest == Technique::guess ? 1 : 0;
  }
  const double slowest = *std::max_element(times.begin(), times.end());
  const std::size_t failed = seeds - efforts.size();
  std::printf("%-12s %-7s %7.0f %9.1f %10.0f %6zu %5d %6d %5d %7.0f %7.0f %7d\n",
              std::string(name(options.kind)).c_str(),
              std::string(options.difficulty ? name(*options.difficulty) : "any").c_str(), loading,
              median(times), slowest, failed, levels[0], levels[1], levels[2], median(efforts),
              median(choices), guessed);
  std::fflush(stdout);
  return failed == 0 && median(times) < kMedianTarget && slowest < kSlowestTarget;
}

}  // namespace

int main(int argc, char** argv) {
  GenerateOptions options;
  options.warn = [](const Diagnostic& warning) { std::fprintf(stderr, "%s\n", warning.message.c_str()); };
  std::vector<PuzzleKind> kinds;
  std::vector<std::optional<Difficulty>> levels{std::nullopt};
  std::uint64_t seeds = 100;
  for (int i = 1; i < argc; ++i) {
    const std::string argument = argv[i];
    if (const auto kind = puzzle_kind(argument)) {
      kinds.push_back(*kind);
    } else if (argument == "--levels") {
      levels = {Difficulty::easy, Difficulty::medium, Difficulty::hard};
    } else if (argument == "--seeds" && i + 1 < argc) {
      seeds = std::max(1, std::stoi(argv[++i]));
    } else if (argument == "--language" && i + 1 < argc) {
      options.language = argv[++i];
    } else if (argument != "--size" || i + 1 == argc ||
               std::sscanf(argv[++i], "%dx%d", &options.rows, &options.columns) != 2) {
      std::fputs("usage: bench_generate [--seeds N] [--levels] [--language TAG] [--size RxC] [KIND...]\n",
                 stderr);
      return 2;
    }
  }

  std::puts(
      "kind         level   load ms median ms slowest ms failed  easy medium  hard  effort choices guessed");
  bool met = true;
  for (const PuzzleKind kind : kinds.empty() ? puzzle_kinds() : kinds) {
    for (const std::optional<Difficulty> level : levels) {
      options.kind = kind;
      options.difficulty = level;
      met = measure(options, seeds) && met;
    }
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const long megabytes = usage.ru_maxrss / 1024;
  met = met && megabytes < kMemoryTarget;
  std::printf("peak memory %ld MB; targets %s\n", megabytes, met ? "met" : "MISSED");
  return met ? 0 : 1;
}
