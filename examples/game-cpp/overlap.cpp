// A terminal game of overlap, with hints, undo and saves.
// usage: overlap [SEED]     Without a seed, it is today's puzzle.
#include <algorithm>
#include <array>
#include <ctime>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include <wordcover/wordcover.hpp>

namespace {

using wordcover::Cell;
using wordcover::Move;
using Route = std::vector<Cell>;

constexpr const char* kHelp =
    "Find the words. Each runs through touching cells, diagonals too, and a number says how many more\n"
    "words must use its cell. Type a word, or its cells (a1 b2 b3 c2), or one of:\n"
    "  /hint  (again for more)   /reveal   /check   /undo   /save FILE   /load FILE   /quit\n";

std::string route_text(const Route& route) {
  std::string text;
  for (const Cell cell : route)
    text += ' ' + std::string(1, static_cast<char>('a' + cell.column)) + std::to_string(cell.row + 1);
  return text;
}

class Table {
 public:
  explicit Table(const wordcover::Puzzle& puzzle) : game_(puzzle), grid_(puzzle.spec().grid.value()) {}

  bool solved() { return game_.solved(); }

  void draw() const {
    std::cout << "\n ";
    for (int column = 0; column < grid_.columns; ++column)
      std::cout << "   " << static_cast<char>('a' + column);
    for (int row = 0; row < grid_.rows; ++row) {
      std::cout << '\n' << row + 1 << ' ';
      for (int column = 0; column < grid_.columns; ++column)
        std::cout << "  " << game_.letter({row, column}) << game_.uses_left({row, column});
    }
    std::cout << "\n\n";
    for (const wordcover::Wanted& wanted : wordcover::wanted_words(game_.puzzle())) {
      std::vector<std::string> words;
      for (const Move& move : game_.moves())
        if (wanted.length.contains(move.cells.size())) words.push_back(move.text);
      words.resize(wanted.count.lo, std::string(wanted.length.lo, '_'));
      for (const std::string& word : words) std::cout << "  " << word;
    }
    std::cout << "\n\n";
  }

  void obey(const std::string& line) {
    std::istringstream in(line);
    std::string command, file;
    in >> command >> file;
    if (command == "/hint" || command == "/reveal") return hint(command == "/reveal");
    if (command == "/check") return advise(game_.find_mistake());
    if (command == "/save") return wordcover::write_file(file, game_.save());
    if (command == "/undo") {
      if (game_.undo()) changed();
    } else if (command == "/load") {
      game_.restore(wordcover::read_file(file));
      changed();
    } else if (command.empty() || command[0] == '/') {
      std::cout << kHelp;
    } else if (file.empty()) {
      play_word(command);
    } else {
      play_cells(line);
    }
  }

 private:
  void changed() {
    hints_given_ = 0;
    draw();
  }

  void play(const Move& move) {
    if (const wordcover::Ruling ruling = game_.play(move)) {
      changed();
    } else {
      std::cout << ruling.message << '\n';
    }
  }

  void play_cells(const std::string& line) {
    std::istringstream in(line);
    Route route;
    char column = 0;
    for (int row = 0; in >> column >> row;) route.push_back({row - 1, column - 'a'});
    play(Move::trace(route));
  }

  void play_word(const std::string& word) {
    std::vector<Route> routes;
    Route start;
    find_routes(wordcover::language_of(game_.puzzle().spec()).letters(word), start, routes);
    const auto illegal = std::stable_partition(routes.begin(), routes.end(), [&](const Route& route) {
      return static_cast<bool>(game_.check(Move::trace(route)));
    });
    if (routes.empty()) {
      std::cout << "That cannot be traced on the board.\n";
    } else if (illegal - routes.begin() <= 1) {
      play(Move::trace(routes.front()));
    } else {
      std::cout << "It has several routes. Type the cells of one:\n";
      std::for_each(routes.begin(), illegal, [](const Route& one) { std::cout << route_text(one) << '\n'; });
    }
  }

  void find_routes(const wordcover::Letters& letters, Route& route, std::vector<Route>& found) const {
    if (route.size() == letters.size()) return found.push_back(route);
    for (int index = 0; index < grid_.rows * grid_.columns; ++index) {
      const Cell cell = grid_.cell(index);
      const Cell last = route.empty() ? cell : route.back();
      if (std::abs(cell.row - last.row) > 1 || std::abs(cell.column - last.column) > 1 ||
          game_.letter(cell) != letters[route.size()] || std::count(route.begin(), route.end(), cell) > 0)
        continue;
      route.push_back(cell);
      find_routes(letters, route, found);
      route.pop_back();
    }
  }

  void hint(bool reveal) {
    const wordcover::Advice advice = game_.hint();
    if (!advice.hint) return advise(advice);
    const wordcover::Hint& hint = *advice.hint;
    if (reveal) return play(hint.move);
    const std::array stages{hint.nudge, hint.reason, hint.opening, hint.answer};
    std::cout << stages[std::min(hints_given_++, stages.size() - 1)] << '\n';
  }

  void advise(const wordcover::Advice& advice) const {
    if (advice.mistake) {
      std::cout << game_.moves()[*advice.mistake].text << " does not belong there.\n";
    } else {
      std::cout << "So far, so good.\n";
    }
  }

  wordcover::Game game_;
  wordcover::Grid grid_;
  std::size_t hints_given_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t seed = std::time(nullptr) / 86'400;
  if (argc > 2 || (argc == 2 && !(std::istringstream(argv[1]) >> seed))) {
    std::cerr << "usage: overlap [SEED]\n";
    return 2;
  }
  const wordcover::Generator generator({.kind = wordcover::PuzzleKind::overlap});
  Table table{wordcover::Puzzle(generator.generate(seed).value().spec)};

  std::cout << kHelp;
  table.draw();
  std::string line;
  while (!table.solved() && std::cout << "> " && std::getline(std::cin, line) && line != "/quit") {
    try {
      table.obey(line);
    } catch (const wordcover::Error& error) {
      std::cout << error.diagnostic().message << '\n';
    }
  }
  if (table.solved()) std::cout << "Solved!\n";
}
