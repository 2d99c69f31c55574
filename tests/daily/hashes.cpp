// Prints a hash of some seeds' puzzles, answers and grades, or compares them with those in a file.
#include <fstream>
#include <iostream>
#include <sstream>

#include "wordcover/generate.hpp"
#include "wordcover/internal/option_names.hpp"
#include "wordcover/internal/phrases.hpp"
#include "wordcover/internal/random.hpp"

namespace {

using namespace wordcover;

std::string describe(const Generated& puzzle) {
  std::ostringstream text;
  text << to_text(puzzle.spec) << puzzle.grade.effort;
  for (const UsedWord& word : puzzle.answer.words) {
    text << ' ' << word.word;
    for (const Cell cell : word.cells) text << ' ' << cell.row << ',' << cell.column;
    for (const std::string& tile : word.tiles) text << ' ' << tile;
  }
  for (const std::string& word : puzzle.bonus_words) text << ' ' << word;
  return text.str();
}

/// The rest of the request, as the tests of the web and Python packages read it.
std::string further_options(const GenerateOptions& options) {
  std::vector<std::string> members;
  if (options.rows > 0) members.push_back(R"("rows":)" + std::to_string(options.rows));
  if (options.columns > 0) members.push_back(R"("columns":)" + std::to_string(options.columns));
  if (options.style)
    members.push_back(R"("style":")" + style_names()[static_cast<std::size_t>(*options.style)] + '"');
  std::vector<std::string> words;
  for (const CluedWord& entry : options.entries)
    words.push_back(R"({"word":")" + entry.word + R"(","clue":")" + entry.clue + R"("})");
  if (!words.empty()) members.push_back(R"("words":[)" + joined(words, ",") + ']');
  return members.empty() ? "" : " {" + joined(members, ",") + '}';
}

std::string line_for(const GenerateOptions& options, std::uint64_t seed, std::uint64_t count) {
  std::uint64_t hash = 0;
  const std::uint64_t made =
      Generator(options).batch({.seed = seed, .count = count, .threads = 2},
                               [&](const Generated& puzzle) { hash = mix_bytes(hash, describe(puzzle)); });
  std::ostringstream line;
  line << name(options.kind) << ' ' << options.language << ' '
       << (options.difficulty ? name(*options.difficulty) : "any") << " seed " << seed << " count " << made
       << ' ' << std::hex << hash << further_options(options);
  return line.str();
}

std::vector<std::string> lines() {
  std::vector<std::string> all{"generator version " + std::to_string(kGeneratorVersion)};
  const Lexicon lexicon;
  for (const PuzzleKind kind : puzzle_kinds()) {
    const int side = kind == PuzzleKind::crossword ? 9 : 0;
    all.push_back(line_for({.kind = kind, .rows = side, .columns = side, .lexicon = lexicon}, 20270101, 2));
    if (kind == PuzzleKind::crossword) continue;  // It has no levels.
    all.push_back(
        line_for({.kind = kind, .difficulty = Difficulty::easy, .lexicon = lexicon}, UINT64_MAX, 1));
  }
  all.push_back(line_for({.difficulty = Difficulty::hard, .lexicon = lexicon}, 1, 1));
  all.push_back(line_for({.kind = PuzzleKind::tiling, .language = "es"}, 1, 1));
  all.push_back(line_for({.kind = PuzzleKind::crisscross, .language = "nl"}, 1, 1));
  GenerateOptions crossword{.kind = PuzzleKind::crossword, .lexicon = lexicon};
  crossword.entries = {{"polar bear", "White"},
                       {"penguin", "Black and white"},
                       {"ice hockey", "Fast"},
                       {"reindeer", "Red-nosed"}};
  all.push_back(line_for(crossword, 1, 2));
  crossword.entries = {crossword.entries[0], crossword.entries[2]};
  crossword.style = CrosswordStyle::british;
  all.push_back(line_for(crossword, 1, 1));
  return all;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> found = lines();
  if (argc < 2) {
    for (const std::string& line : found) std::cout << line << '\n';
    return 0;
  }
  std::ifstream file(argv[1]);
  int differences = 0;
  for (const std::string& line : found) {
    std::string pinned;
    if (std::getline(file, pinned) && pinned == line) continue;
    std::cout << "pinned: " << pinned << "\nfound:  " << line << '\n';
    ++differences;
  }
  if (differences == 0)
    std::cout << "All " << found.size() - 1 << " hashes are as pinned.\n";
  else
    std::cout << "If the change is meant, raise kGeneratorVersion and run scripts/pin-puzzles.\n";
  return differences == 0 ? 0 : 1;
}
