// Drives the C interface. The input is a puzzle, a line "==", and then one call a line.
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

#include "wordcover/wordcover.h"

namespace {

constexpr std::uint64_t kSteps = 20'000;
constexpr int kMostCalls = 40;

template <class T>
using Held = std::unique_ptr<T, void (*)(void*)>;

/// Calls a function that ends in a result and an error. Only bad input and budgets may make it fail.
template <class T, class Function, class... Arguments>
Held<T> call(Function function, Arguments... arguments) {
  T* result = nullptr;
  wordcover_error* error = nullptr;
  const wordcover_status status = function(arguments..., &result, &error);
  if (status == WORDCOVER_INTERNAL_ERROR || status == WORDCOVER_BAD_ARGUMENT) std::abort();
  if (status == WORDCOVER_OK ? error != nullptr : !error || result) std::abort();
  wordcover_free(error);
  return {result, wordcover_free};
}

Held<wordcover_lexicon> lexicon_without_files() {
  wordcover_lexicon_options options = WORDCOVER_INIT(wordcover_lexicon_options);
  options.no_files = 1;
  Held<wordcover_lexicon> lexicon = call<wordcover_lexicon>(wordcover_lexicon_new, &options);
  const std::string list = "cat\ncot;70\ntoe\ntea\nat\nto\nquit\nnoon\n";
  wordcover_lexicon_add(lexicon.get(), "list", list.data(), list.size(), nullptr);
  return lexicon;
}

/// "TEXT ROW COLUMN ROW COLUMN ... LETTER LETTER ...", where the text "-" is none.
void play(wordcover_game* game, std::int32_t kind, const std::string& line) {
  std::istringstream in(line);
  std::string text;
  in >> text;
  std::vector<wordcover_cell> cells;
  for (wordcover_cell cell{}; in >> cell.row >> cell.column;) cells.push_back(cell);
  in.clear();
  std::vector<std::string> letters;
  for (std::string letter; in >> letter;) letters.push_back(letter);
  std::vector<const char*> pointers(letters.size());
  for (std::size_t i = 0; i < letters.size(); ++i) pointers[i] = letters[i].c_str();
  const wordcover_move move{sizeof move,    kind,         text == "-" ? nullptr : text.c_str(),
                            cells.data(),   cells.size(), pointers.data(),
                            pointers.size()};
  call<wordcover_ruling>(wordcover_game_play, game, &move);
}

void follow_hint(wordcover_game* game) {
  const auto advice = call<wordcover_advice>(wordcover_game_hint, game, kSteps, nullptr);
  if (advice && advice->hint) call<wordcover_ruling>(wordcover_game_play, game, advice->hint->move);
}

void save_and_restore(wordcover_game* game) {
  const auto save = call<wordcover_bytes>(wordcover_game_save, game);
  if (wordcover_game_restore(game, save->data, save->size, nullptr) != WORDCOVER_OK) std::abort();
}

void obey(char verb, const char* rest, const wordcover_words* words, const wordcover_puzzle* puzzle,
          wordcover_game* game) {
  if (verb == 'l') call<wordcover_matches>(wordcover_words_like, words, rest);
  if (verb == 't') call<wordcover_matches>(wordcover_words_from_tiles, words, rest, nullptr);
  if (verb == 'b') call<wordcover_matches>(wordcover_words_on_board, words, rest, 1, nullptr);
  if (!puzzle) return;
  if (verb == 'd') call<wordcover_level>(wordcover_puzzle_level, puzzle);
  if (verb == 'a') call<wordcover_answers>(wordcover_puzzle_solve, puzzle, 3, nullptr, kSteps, nullptr);
  if (verb == 'v') call<wordcover_violation>(wordcover_puzzle_verify, puzzle, rest);
  if (verb == 'g') call<wordcover_grade>(wordcover_puzzle_grade, puzzle, kSteps, nullptr);
  if (verb == 'p') call<wordcover_path>(wordcover_puzzle_hints, puzzle, kSteps, nullptr);
  if (verb == 'c') call<wordcover_clued>(wordcover_puzzle_add_clues, puzzle, 0, kSteps, nullptr);
  if (!game) return;
  if (verb >= '0' && verb <= '3') play(game, verb - '0', rest);
  if (verb == 'h') follow_hint(game);
  if (verb == 's') save_and_restore(game);
  if (verb == 'u') wordcover_game_undo(game, nullptr, nullptr);
  if (verb == 'x') wordcover_game_take_back(game, std::strtoull(rest, nullptr, 10), nullptr);
  call<wordcover_state>(wordcover_game_state, game);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto lexicon = lexicon_without_files();
  static const auto words =
      call<wordcover_words>(wordcover_words_open, lexicon.get(), "list", nullptr, nullptr);
  const std::string input(data, data + size);
  const std::string text = input.substr(0, input.find("\n==\n"));

  wordcover_load_options options = WORDCOVER_INIT(wordcover_load_options);
  options.lexicon = lexicon.get();
  options.max_memory = 1 << 20;
  const auto puzzle = call<wordcover_puzzle>(wordcover_puzzle_parse, text.data(), text.size(), &options);
  Held<wordcover_game> game(nullptr, wordcover_free);
  if (puzzle) game = call<wordcover_game>(wordcover_game_new, puzzle.get(), kSteps, nullptr);

  std::istringstream calls(input.substr(text.size()));
  std::string line;
  for (int i = 0; i < kMostCalls && std::getline(calls, line); ++i)
    if (!line.empty()) obey(line[0], line.c_str() + 1, words.get(), puzzle.get(), game.get());
  return 0;
}
