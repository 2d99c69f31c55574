// Makes each kind in each language from many seeds, at its usual size on one thread.
//
//   bench_generate [--seeds N] [--levels] [--batch] [--frames] [--answers] [--steps N] [--language TAG]
//   [--size ROWSxCOLUMNS] [--hex] [--theme NAME] [--words FILE] [--word-count N] [KIND...]
//
// Without --levels the generator picks each seed's level. A repeat is an answer that an earlier puzzle had;
// --batch also counts them in one batch of as many puzzles. --frames makes each puzzle again at kFrameSteps
// a call, and --answers prints its answers. Times are CPU time. Exits 1 if a seed fails or a target is
// missed.
#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <map>
#include <string>
#include <vector>

#include "wordcover/generation.hpp"

namespace {

using namespace wordcover;

constexpr double kMedianTarget = 200, kSlowestTarget = 3000;  // Milliseconds.
constexpr long kMemoryTarget = 200;                           // Megabytes.
constexpr Difficulty kLevels[] = {Difficulty::easy, Difficulty::medium, Difficulty::hard};

double milliseconds() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

struct Extras {
  bool batch = false, frames = false, answers = false;
  Budget budget;
};

double percentile(std::vector<double> values, std::size_t rank) {
  std::sort(values.begin(), values.end());
  return values.empty() ? 0 : values[(values.size() - 1) * rank / 100];
}

double median(const std::vector<double>& values) { return percentile(values, 50); }

double percent(std::size_t part, std::size_t whole) {
  return 100.0 * static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1));
}

struct Answers {
  std::size_t words = 0, of_three_letters = 0;
  std::map<std::string, std::size_t> puzzles_with;

  void add(const Generated& puzzle) {
    for (const UsedWord& word : puzzle.answer.words) {
      ++words;
      of_three_letters += word.cells.size() == 3 ? 1 : 0;
      ++puzzles_with[word.word];
    }
  }
  [[nodiscard]] double percent_repeated() const { return percent(words - puzzles_with.size(), words); }
  [[nodiscard]] std::size_t most_puzzles_with_one_word() const {
    std::size_t most = 0;
    for (const auto& word : puzzles_with) most = std::max(most, word.second);
    return most;
  }
};

void print_level(Difficulty level, std::vector<Grade> grades) {
  std::erase_if(grades, [&](const Grade& grade) { return grade.difficulty != level; });
  if (grades.empty()) return;
  const auto median_of = [&](auto figure) {
    std::vector<double> values;
    values.reserve(grades.size());
    for (const Grade& grade : grades) values.push_back(static_cast<double>(figure(grade)));
    return median(values);
  };
  std::printf(
      "    %-6s %3zu: effort %4.0f, points %2.0f, rarity %3.0f, length %3.1f, decoys %3.0f, winding %2.0f, "
      "given %2.0f, guesses %.0f\n",
      std::string(name(level)).c_str(), grades.size(),
      median_of([](const Grade& grade) { return grade.effort; }),
      median_of([](const Grade& grade) { return grade.hunt.points; }),
      median_of([](const Grade& grade) { return grade.hunt.rarity; }),
      median_of([](const Grade& grade) { return percent(grade.hunt.parts, grade.hunt.words) / 100; }),
      median_of([](const Grade& grade) { return grade.hunt.decoys; }),
      median_of([](const Grade& grade) { return grade.hunt.winding; }),
      median_of([](const Grade& grade) { return grade.hunt.given; }),
      static_cast<double>(std::count_if(grades.begin(), grades.end(), [](const Grade& grade) {
        return grade.hardest == Technique::guess;
      })));
}

void print_frames(const Generator& generator, std::uint64_t seeds) {
  std::vector<double> calls, frames, totals;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Generation generation(generator, seed);
    const std::size_t calls_before = calls.size();
    const double first = milliseconds();
    for (Event event = Event::paused; event == Event::paused;) {
      const double start = milliseconds();
      event = generation.step();
      calls.push_back(milliseconds() - start);
    }
    frames.push_back(static_cast<double>(calls.size() - calls_before));
    totals.push_back(milliseconds() - first);
  }
  std::printf("    frames %.0f, in all %.0f ms; a call: median %.2f ms, 99th percentile %.1f, longest %.1f\n",
              median(frames), median(totals), median(calls), percentile(calls, 99), percentile(calls, 100));
}

void print_answers(const Generated& puzzle) {
  std::printf("  %llu %s %s:", static_cast<unsigned long long>(puzzle.seed),
              std::string(name(puzzle.grade.difficulty)).c_str(), puzzle.spec.title.c_str());
  for (const UsedWord& word : puzzle.answer.words) std::printf(" %s", word.word.c_str());
  std::puts("");
}

/// Prints one row and its levels, and returns whether it meets the targets.
bool measure(const GenerateOptions& options, std::uint64_t seeds, Extras extras) {
  const double before = milliseconds();
  const Generator generator(options);
  const double loading = milliseconds() - before;
  std::vector<double> times;
  std::vector<Grade> grades;
  Answers of_seeds, of_batch;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const double start = milliseconds();
    const std::optional<Generated> puzzle = generator.generate(seed, extras.budget);
    times.push_back(milliseconds() - start);
    if (!puzzle) continue;
    grades.push_back(puzzle->grade);
    of_seeds.add(*puzzle);
    if (extras.answers) print_answers(*puzzle);
  }
  std::uint64_t failed = seeds - grades.size();
  if (extras.batch)
    failed +=
        seeds - generator.batch({.count = seeds}, [&](const Generated& puzzle) { of_batch.add(puzzle); });

  const double slowest = *std::max_element(times.begin(), times.end());
  std::printf(
      "%-11s %-5s %-6s load %3.0f ms, median %5.1f, slowest %4.0f, failed %llu; 3 letters %2.0f%%, "
      "repeats %2.0f%%, commonest word in %zu",
      std::string(name(options.kind)).c_str(), options.language.c_str(),
      std::string(options.difficulty ? name(*options.difficulty) : "any").c_str(), loading, median(times),
      slowest, static_cast<unsigned long long>(failed), percent(of_seeds.of_three_letters, of_seeds.words),
      of_seeds.percent_repeated(), of_seeds.most_puzzles_with_one_word());
  if (extras.batch) std::printf("; repeats in one batch %2.0f%%", of_batch.percent_repeated());
  std::puts("");
  for (const Difficulty level : kLevels) print_level(level, grades);
  if (extras.frames) print_frames(generator, seeds);
  std::fflush(stdout);
  return failed == 0 && median(times) < kMedianTarget && slowest < kSlowestTarget;
}

}  // namespace

int main(int argc, char** argv) {
  GenerateOptions options;
  options.warn = [](const Diagnostic& warning) { std::fprintf(stderr, "%s\n", warning.message.c_str()); };
  std::vector<PuzzleKind> kinds;
  std::vector<std::string> languages{"en", "es", "nl", "de", "fr"};
  std::vector<std::optional<Difficulty>> levels{std::nullopt};
  std::uint64_t seeds = 100;
  Extras extras;
  for (int i = 1; i < argc; ++i) {
    const std::string argument = argv[i];
    if (const auto kind = puzzle_kind(argument)) {
      kinds.push_back(*kind);
    } else if (argument == "--levels") {
      levels.assign(std::begin(kLevels), std::end(kLevels));
    } else if (argument == "--batch") {
      extras.batch = true;
    } else if (argument == "--frames") {
      extras.frames = true;
    } else if (argument == "--answers") {
      extras.answers = true;
    } else if (argument == "--hex") {
      options.board = BoardKind::hex;
    } else if (argument == "--seeds" && i + 1 < argc) {
      seeds = std::max(1, std::stoi(argv[++i]));
    } else if (argument == "--language" && i + 1 < argc) {
      languages = {argv[++i]};
    } else if (argument == "--steps" && i + 1 < argc) {
      extras.budget.steps = std::stoull(argv[++i]);
    } else if (argument == "--words" && i + 1 < argc) {
      options.words = argv[++i];
    } else if (argument == "--word-count" && i + 1 < argc) {
      options.word_count = std::stoi(argv[++i]);
    } else if (argument == "--theme" && i + 1 < argc) {
      options.theme = argv[++i];
    } else if (argument != "--size" || i + 1 == argc ||
               std::sscanf(argv[++i], "%dx%d", &options.rows, &options.columns) != 2) {
      std::fputs(
          "usage: bench_generate [--seeds N] [--levels] [--batch] [--frames] [--answers] [--steps N] "
          "[--language TAG] [--size RxC] [--hex] [--theme NAME] [--words FILE] [--word-count N] [KIND...]\n",
          stderr);
      return 2;
    }
  }

  bool met = true;
  for (const std::string& language : languages) {
    options.language = language;
    options.lexicon = Lexicon();
    for (const PuzzleKind kind : kinds.empty() ? puzzle_kinds() : kinds) {
      if (kinds.empty() && kind == PuzzleKind::crossword) continue;  // bench_setting has its target.
      for (const std::optional<Difficulty> level : levels) {
        options.kind = kind;
        options.difficulty = level;
        try {
          met = measure(options, seeds, extras) && met;
        } catch (const Error& error) {
          std::printf("%-11s %-5s refused: %s\n", std::string(name(kind)).c_str(), language.c_str(),
                      error.what());
          met = false;
        }
      }
    }
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const long megabytes = usage.ru_maxrss / 1024;
  met = met && megabytes < kMemoryTarget;
  std::printf("peak memory %ld MB; targets %s\n", megabytes, met ? "met" : "MISSED");
  return met ? 0 : 1;
}
