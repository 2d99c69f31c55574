// Sets a crossword round each of some themes from many seeds, on one thread.
//
//   bench_setting [--seeds N] [--style NAME] [--size ROWSxCOLUMNS] [--accept FILE] [--language TAG] [--show]
//   [THEME...]
//
// A THEME is its entries between commas. Times are CPU time, and each includes loading the lists. A common
// word is one of the language's passed lists or, with --accept, one with that list's highest score. Exits 1
// if a seed fails or the target is missed.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <sstream>
#include <string>
#include <vector>

#include "wordcover/generate.hpp"
#include "wordcover/internal/option_names.hpp"
#include "wordcover/language_pack.hpp"

namespace {

using namespace wordcover;

constexpr double kMedianTarget = 2;  // Seconds.
constexpr const char* kThemes[] = {
    "apple tart,cherry cake,peach melba,lemon curd",
    "spring chicken,winter sport,summer camps,autumn equinox",
    "golden retriever,silver bell,copper wire,bronze medallist",
    "weather station,thunderstorm,cloud chamber,lightning speed",
    "quick as a flash,jump the gun,zigzag path,mixed blessing",
    "breaking the bank,money for old rope,the bottom dollar,cash on the barrel",
};

double seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

WordList common_words(const GenerateOptions& options) {
  const Language language(options.language);
  if (options.accept.empty()) {
    const LanguagePack pack = options.lexicon.pack(language).value();
    return pack.answers() + pack.forms();
  }
  const WordList words = options.lexicon.open(options.accept, {}, language);
  std::uint32_t highest = 0;
  for (std::uint32_t word = 0; word < words.size(); ++word) highest = std::max(highest, words.score(word));
  return words.with_score({highest});
}

/// Sums over the grids of one theme.
struct Totals {
  double grids = 0, words = 0, short_words = 0, blocks = 0, common = 0;

  void add(const Solution& answer, const WordList& common_words) {
    ++grids;
    for (const auto& row : answer.grid)
      blocks += static_cast<double>(std::count(row.begin(), row.end(), "#"));
    for (const UsedWord& word : answer.words) {
      ++words;
      short_words += word.cells.size() == 3 ? 1 : 0;
      common += common_words.find(common_words.language().letters(word.word)) ? 1 : 0;
    }
  }
};

void show(const Solution& answer, const WordList& common) {
  for (const auto& row : answer.grid) {
    for (const std::string& letter : row) std::printf("%s ", letter.c_str());
    std::puts("");
  }
  for (const UsedWord& word : answer.words)
    if (!common.find(common.language().letters(word.word))) std::printf("%s ", word.spelling.c_str());
  std::puts("");
}

/// Prints one row, and returns whether it meets the target.
bool measure(GenerateOptions options, const std::string& theme, int seeds, bool shows_grids) {
  WordList common = common_words(options);
  std::istringstream entries(theme);
  std::string lengths;
  for (std::string entry; std::getline(entries, entry, ',');) {
    options.entries.push_back({entry, ""});
    lengths += std::to_string(common.language().letters(entry).size()) + ' ';
  }
  std::vector<ScoredWord> theme_words;
  for (const CluedWord& entry : options.entries) theme_words.push_back({entry.word});
  common = common - WordList(theme_words, common.language());
  options.lexicon = Lexicon();
  const double before = seconds();
  const Generator generator(options);
  const double loading = seconds() - before;

  std::vector<double> times;
  Totals totals;
  for (int seed = 0; seed < seeds; ++seed) {
    const double start = seconds();
    const std::optional<Generated> puzzle = generator.generate(seed);
    times.push_back(loading + seconds() - start);
    if (puzzle) totals.add(puzzle->answer, common);
    if (puzzle && shows_grids) show(puzzle->answer, common);
  }
  std::sort(times.begin(), times.end());
  const double median = times[times.size() / 2], grids = std::max(totals.grids, 1.0);
  std::printf(
      "%-12s load %.2f s, median %.2f, slowest %.2f, failed %.0f; words %.1f, of three letters %.1f, blocks "
      "%.1f, "
      "common %.0f%%\n",
      lengths.c_str(), loading, median, times.back(), seeds - totals.grids, totals.words / grids,
      totals.short_words / grids, totals.blocks / grids,
      100 * totals.common /
          std::max(1.0, totals.words - totals.grids * static_cast<double>(theme_words.size())));
  std::fflush(stdout);
  return totals.grids == seeds && median < kMedianTarget;
}

}  // namespace

int main(int argc, char** argv) try {
  GenerateOptions options{.kind = PuzzleKind::crossword, .style = CrosswordStyle::american};
  std::vector<std::string> themes;
  int seeds = 20;
  bool shows_grids = false;
  for (int i = 1; i < argc; ++i) {
    const std::string argument = argv[i];
    const auto takes = [&](const char* option) { return argument == option && ++i < argc; };
    if (argument == "--show") {
      shows_grids = true;
    } else if (takes("--seeds")) {
      seeds = std::max(1, std::stoi(argv[i]));
    } else if (takes("--style")) {
      options.style = style_named(argv[i]);
    } else if (takes("--accept")) {
      options.accept = argv[i];
    } else if (takes("--language")) {
      options.language = argv[i];
    } else if (!argument.starts_with("--")) {
      themes.push_back(argument);
    } else if (!takes("--size") || std::sscanf(argv[i], "%dx%d", &options.rows, &options.columns) != 2) {
      throw Error(
          "usage: bench_setting [--seeds N] [--style NAME] [--size RxC] [--accept FILE] [--language TAG] "
          "[--show] [THEME...]");
    }
  }
  if (themes.empty()) themes.assign(std::begin(kThemes), std::end(kThemes));
  bool met = true;
  for (const std::string& theme : themes) met = measure(options, theme, seeds, shows_grids) && met;
  std::printf("target %s\n", met ? "met" : "MISSED");
  return met ? 0 : 1;
} catch (const Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
