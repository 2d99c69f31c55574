// Words inside others, shapes, directions, hexagons and padding.
#include <algorithm>

#include "support.hpp"
#include "wordcover/internal/board.hpp"
#include "wordcover/internal/option_names.hpp"

namespace wordcover::test {
namespace {

GenerateOptions search_for(const std::string& words, int side = 0) {
  return {.kind = PuzzleKind::word_search,
          .rows = side,
          .columns = side,
          .words = words.empty() ? "" : word_file(words)};
}

std::string search_refusal(const GenerateOptions& options) {
  try {
    (void)generator_for(options);
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

bool is_within(const std::vector<Cell>& run, const UsedWord& word) {
  return std::all_of(run.begin(), run.end(),
                     [&](Cell cell) { return std::count(word.cells.begin(), word.cells.end(), cell) > 0; });
}

/// Each word has cells of its own, and wherever else it can be read, in any direction, it lies within
/// another.
void check_own_places(const Generated& puzzle) {
  const Board board(puzzle.spec);
  const std::vector<UsedWord>& words = puzzle.answer.words;
  for (const UsedWord& word : words) {
    CAPTURE(word.word);
    const auto holders = [&](const std::vector<Cell>& run) {
      return std::count_if(words.begin(), words.end(),
                           [&](const UsedWord& one) { return is_within(run, one); });
    };
    CHECK(holders(word.cells) == 1);
    for (const Cell start : board.cells()) {
      if (!word.word.starts_with(puzzle.answer.grid[start.row][start.column])) continue;
      for (const Direction direction : board.directions()) {
        const std::vector<Cell> run = board.line(start, direction, word.cells.size());
        std::string text;
        for (const Cell cell : run) text += puzzle.answer.grid[cell.row][cell.column];
        if (text == word.word) CHECK(holders(run) > 0);
      }
    }
  }
}

std::set<Direction> directions_in(const Generated& puzzle) {
  const Board board(puzzle.spec);
  std::set<Direction> directions;
  for (const UsedWord& word : puzzle.answer.words)
    directions.insert(board.direction(word.cells[0], word.cells[1]).value());
  return directions;
}

std::vector<bool> blocks_of(const Grid& grid) {
  std::vector<bool> blocks;
  for (const Square& square : grid.squares) blocks.push_back(square.block);
  return blocks;
}

}  // namespace

TEST_CASE("a word inside another has a place of its own") {
  for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    for (const BoardKind board : {BoardKind::square, BoardKind::hex}) {
      GenerateOptions options = search_for("rain rainbow bow was saw ten network level", 8);
      options.difficulty = level;
      options.board = board;
      for (const Generated& puzzle : batch_of(generator_for(options), {.count = 2})) {
        proven(puzzle);
        CHECK(puzzle.spec.rules[0].unnested);
        CHECK(puzzle.answer.words.size() == 8);
        check_own_places(puzzle);
      }
    }
  }
  CHECK_FALSE(made(search_for("rain snow")).spec.rules[0].unnested);
}

TEST_CASE("a beginner's list of very short words is found once each") {
  GenerateOptions options = search_for(
      "and away big blue can come down find for funny go help here in is it jump little look make me my not "
      "one "
      "play red run said see the three to two up we where yellow you on no at am be do he so");
  options.difficulty = Difficulty::hard;
  const Generated puzzle = made(options);
  proven(puzzle);
  CHECK(puzzle.spec.grid->rows == 15);
  check_own_places(puzzle);
}

TEST_CASE("words run in the directions asked for, which set the level") {
  GenerateOptions options = search_for("");
  options.directions = directions_named("up, down-left", BoardKind::square);
  for (const Generated& puzzle : batch_of(generator_for(options), {.count = 2})) {
    CHECK(directions_in(puzzle) == std::set{Direction::up, Direction::downleft});
    CHECK(puzzle.grade.difficulty == Difficulty::easy);
  }
  options.difficulty = Difficulty::hard;
  CHECK(has(search_refusal(options), "these directions make a word search easy"));
  options.board = BoardKind::hex;
  CHECK(has(search_refusal(options), "no line of hexagons runs up"));
  options.directions = directions_named("all", BoardKind::hex);
  const Generated hexagons = made(options);
  proven(hexagons);
  CHECK(hexagons.spec.hex);
  CHECK(directions_in(hexagons).size() == 6);
  CHECK_THROWS_AS((void)directions_named("sideways", BoardKind::square), Error);
}

TEST_CASE("a word and its reverse cost one direction, with a warning") {
  GenerateOptions options = search_for("was saw", 5);
  options.directions = {Direction::left, Direction::right};
  std::string warnings;
  options.warn = [&](const Diagnostic& warning) { warnings += warning.message; };
  CHECK(directions_in(made(options)) == std::set{Direction::right});
  CHECK(has(warnings, "so no word runs left"));
}

TEST_CASE("every shape is its own, symmetric and in one piece") {
  std::set<std::vector<bool>> seen;
  for (const std::string& shape : shape_names()) {
    CAPTURE(shape);
    GenerateOptions options = search_for("apple lemon melon cherry", 13);
    options.shape = shape;
    const Generated puzzle = made(options);
    proven(puzzle);
    const Board board(puzzle.spec);
    CHECK(board.is_connected(board.cells()));
    for (const Cell cell : board.cells()) CHECK(board.has({cell.row, 12 - cell.column}));
    CHECK(seen.insert(blocks_of(*puzzle.spec.grid)).second);
  }
  GenerateOptions options = search_for("");
  options.shape = "heart";
  CHECK(made(options).answer.words.size() >= 18);
  options.shape = "blob";
  CHECK(has(search_refusal(options), "the shapes are circle, "));
}

TEST_CASE("a grid gives its shape, drawn with blocks or with letters") {
  const auto with_grid = [](const std::string& rows, const std::string& words) {
    GenerateOptions options = search_for(words);
    options.grid = parse_spec("grid { " + rows + " }\nfill dictionary").grid;
    return options;
  };
  const GenerateOptions ring = with_grid("#...#/...../..#../...../#...#", "apple fig");
  CHECK(blocks_of(*made(ring).spec.grid) == blocks_of(*ring.grid));
  CHECK(blocks_of(*made(with_grid(".xxx./xxxxx/xx.xx/xxxxx/.xxx.", "apple fig")).spec.grid) ==
        blocks_of(*ring.grid));
  CHECK(has(search_refusal(with_grid("#..#/..../#..#", "banana fig")),
            "no room was found in the grid for BANANA"));
  CHECK(has(search_refusal(with_grid("#a.#/....", "fig")), "only its shape"));
}

TEST_CASE("padding has the language's whole alphabet, however few letters the words have") {
  const auto letters_in = [](const char* language, const std::string& words) {
    GenerateOptions options = search_for(words, 30);
    options.language = language;
    options.accept = options.words;
    std::set<std::string> letters;
    for (const auto& row : made(options).answer.grid) letters.insert(row.begin(), row.end());
    return letters;
  };
  CHECK(letters_in("en", "banana cabana").size() == 26);
  CHECK(letters_in("es", "banana cama").contains("Ñ"));
  CHECK(letters_in("el", "γάτα μέλι").size() == 24);
}

TEST_CASE("a long list is placed whole on a board that has room for it") {
  std::string words;
  const WordList answers = shared_lexicon().pack(Language()).value().answers().with_length({5, 5});
  for (std::uint32_t word = 0; word < 110; ++word) words += answers.text(word * 7) + ' ';
  CHECK(made(search_for(words, 28)).answer.words.size() == 110);
}

TEST_CASE("words can be handed over with a title, and unused clues are not dropped in silence") {
  GenerateOptions options = search_for("", 8);
  options.entries = {{"ice cream", "A cold treat"}, {"cake", ""}};
  options.title = "Treats";
  std::string warnings;
  options.warn = [&](const Diagnostic& warning) { warnings += warning.message; };
  const Generated puzzle = made(options);
  CHECK(puzzle.spec.title == "Treats");
  CHECK(words_in(puzzle.answer) == std::set<std::string>{"CAKE", "ICECREAM"});
  CHECK(warnings == "word-search prints no clues, so they are left out; only crossword does");
}

}  // namespace wordcover::test
