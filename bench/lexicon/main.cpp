// usage: bench_lexicon [WORD_FILE [LANGUAGE]]
// Times the loading of a list, as text and packed, and the queries. Without a file it takes the dictionary.
//
// Each load runs in a new process, as it does for a user: fresh memory is much of what it costs.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <stdexcept>

#include "wordcover/lexicon.hpp"
#include "wordcover/pack.hpp"
#include "wordcover/text.hpp"
#include "wordcover/word_queries.hpp"

namespace {

using namespace wordcover;
using Work = std::function<void()>;

double milliseconds(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

struct Cost {
  double milliseconds = 0;
  long peak_megabytes = 0;
};

Cost in_new_process(const Work& work) {
  int ends[2];
  if (pipe(ends) != 0) throw std::runtime_error("cannot make a pipe");
  const pid_t child = fork();
  Cost cost;
  if (child == 0) {
    cost.milliseconds = milliseconds(work);
    _exit(write(ends[1], &cost, sizeof cost) == sizeof cost ? 0 : 1);
  }
  close(ends[1]);
  const bool answered = read(ends[0], &cost, sizeof cost) == sizeof cost;
  close(ends[0]);
  rusage usage{};
  if (wait4(child, nullptr, 0, &usage) < 0 || !answered) throw std::runtime_error("the run failed");
  cost.peak_megabytes = usage.ru_maxrss / 1024;
  return cost;
}

void time_load(const char* name, const Work& load) {
  std::vector<Cost> runs{in_new_process(load)};
  while (runs.size() < (runs[0].milliseconds > 500 ? 3 : 21)) runs.push_back(in_new_process(load));
  std::sort(runs.begin(), runs.end(), [](Cost a, Cost b) { return a.milliseconds < b.milliseconds; });
  const Cost median = runs[runs.size() / 2];
  std::printf("%-22s %9.2f ms  (least %.2f ms, peak %ld MB)\n", name, median.milliseconds,
              runs[0].milliseconds, median.peak_megabytes);
}

void time_query(const char* name, const std::function<std::size_t()>& query) {
  std::size_t found = 0;
  std::vector<double> runs(11);
  for (double& run : runs) run = milliseconds([&] { found = query(); });
  std::sort(runs.begin(), runs.end());
  std::printf("%-22s %9.3f ms  (%zu found)\n", name, runs[runs.size() / 2], found);
}

void run(const std::string& file, const Language& language) {
  const auto load = [&](const std::string& path) {
    return path.empty() ? Lexicon().dictionary(language) : Lexicon().open(path, {}, language);
  };
  const auto packed = std::filesystem::temp_directory_path() / ("bench_lexicon-" + std::to_string(getpid()));
  time_load("load text", [&] { load(file); });
  in_new_process([&] { write_file(packed, pack(load(file))); });
  time_load("load packed", [&] { load(packed); });
  const WordList words = load(packed);
  std::printf("%u words, %ju bytes packed\n", words.size(), std::filesystem::file_size(packed));
  std::filesystem::remove(packed);

  time_query("is a word", [&] { return is_word(words, "retina") ? 1 : 0; });
  time_query("pattern ?a?e*", [&] { return words_like(words, "?a?e*").size(); });
  time_query("tiles retina?", [&] { return words_from_tiles(words, "retina?").size(); });
  time_query("board 4x4", [&] { return words_on_board(words, "cats/dore/gnim/elap").size(); });
  time_query("score 50..", [&] { return words.with_score({.lo = 50}).size(); });
  time_query("matches .*ing", [&] { return words.matching(".*ing").size(); });
}

}  // namespace

int main(int argc, char** argv) {
  try {
    run(argc > 1 ? argv[1] : "", Language(argc > 2 ? argv[2] : "en"));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
