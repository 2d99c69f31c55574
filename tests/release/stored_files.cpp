// Prints what the library makes of the files in stored/, which must be what the release made of them.
// Checkpoints and parts hold these fingerprints, and name options by their numbers in the matrix.
#include <algorithm>
#include <filesystem>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "wordcover/internal/first_release.hpp"
#include "wordcover/wordcover.hpp"

namespace {

namespace fs = std::filesystem;
using namespace wordcover;

std::vector<fs::path> files_in(const fs::path& folder) {
  std::vector<fs::path> paths{fs::directory_iterator(folder), fs::directory_iterator()};
  std::sort(paths.begin(), paths.end());
  return paths;
}

void print_fingerprints(const Puzzle& loaded, const std::string& name) {
  // Only the English dictionary is still the release's. A checkpoint resumes with the one that it had.
  const bool english = loaded.spec().language.value.starts_with("en");
  const Puzzle puzzle = english ? loaded : in_first_release(loaded).value_or(loaded);
  std::cout << std::hex << puzzle.fingerprint() << ' ' << puzzle.solver().matrix().fingerprint() << std::dec
            << ' ' << name << '\n';
}

void print_matrices(const LoadOptions& options) {
  for (const char* folder : {"examples", "generated"}) {
    for (const fs::path& path : files_in(folder)) {
      if (path.extension() != ".json") print_fingerprints(Puzzle::load(path, options), path.generic_string());
    }
  }
  std::istringstream statements(read_file("statements.txt"));
  for (std::string line; std::getline(statements, line);) {
    std::string text = line;
    std::replace(text.begin(), text.end(), ';', '\n');
    print_fingerprints(Puzzle::parse(text, options), line);
  }
}

Game game_of(const fs::path& save, const LoadOptions& options) {
  return Game(Puzzle::load("generated" / save.filename().replace_extension(".puzzle"), options));
}

/// A few right moves, of which one is taken back, so that there is a history to undo.
void record_games(const LoadOptions& options) {
  for (const fs::path& path : files_in("generated")) {
    if (path.extension() != ".puzzle") continue;
    const fs::path save = "games" / path.filename().replace_extension(".save");
    Game game = game_of(save, options);
    for (int move = 0; move < 3 && !game.solved(); ++move) game.play(game.hint().hint.value().move);
    game.take_back(0);
    write_file(save, game.save());
  }
}

void print_games(const LoadOptions& options) {
  for (const fs::path& save : files_in("games")) {
    Game game = game_of(save, options);
    game.restore(read_file(save));
    std::cout << save.generic_string() << " undo " << game.undo();
    for (const Move& move : game.moves()) std::cout << ' ' << move.text << '@' << move.cells.size();
    std::cout << " possible " << (game.can_finish() == Outlook::possible) << '\n';
  }
}

}  // namespace

int main(int count, char** arguments) try {
  const LoadOptions options;
  if (count > 1 && std::string(arguments[1]) == "--record") record_games(options);
  print_matrices(options);
  print_games(options);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
