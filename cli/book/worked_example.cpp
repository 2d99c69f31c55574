#include "book/worked_example.hpp"

#include <sstream>

namespace wordcover::cli {
namespace {

/// From "word: clue | word: clue".
std::vector<CluedWord> example_entries(const std::string& text) {
  std::vector<CluedWord> entries;
  std::istringstream in(text);
  for (CluedWord entry;
       std::getline(in >> std::ws, entry.word, ':') && std::getline(in >> std::ws, entry.clue, '|');) {
    entry.clue.erase(entry.clue.find_last_not_of(' ') + 1);
    entries.push_back(entry);
  }
  return entries;
}

GenerateOptions in_miniature(const GenerateOptions& model, const Catalogue& catalogue) {
  GenerateOptions small{.kind = model.kind,
                        .difficulty = Difficulty::easy,
                        .language = model.language,
                        .exclude = model.exclude,
                        .lexicon = model.lexicon,
                        .added_letters = model.added_letters,
                        .board = model.board};
  const auto size = [&](int side, int words = 0) {
    small.rows = small.columns = side;
    small.word_count = words;
  };
  switch (model.kind) {
    case PuzzleKind::overlap:
      size(3);
      break;
    case PuzzleKind::tiling:
      size(4);
      small.theme = "none";
      break;
    case PuzzleKind::word_search:
      size(6, 4);
      break;
    case PuzzleKind::fill_in:
    case PuzzleKind::codeword:
    case PuzzleKind::jigsaw:
      size(5);
      break;
    case PuzzleKind::crisscross:
      size(7, 4);
      break;
    case PuzzleKind::wheel:
      small.letter_count = 5;
      small.word_count = 3;
      break;
    case PuzzleKind::anagram:
      small.word_count = 2;
      small.theme = "none";
      break;
    case PuzzleKind::cages:
      size(4);
      break;
    case PuzzleKind::crossword:
      small.difficulty.reset();
      small.entries = example_entries(catalogue.say("book.example-clues"));
      break;
    case PuzzleKind::quote_drop:
      small.difficulty.reset();
      small.texts = {{catalogue.say("book.example-text"), ""}};
      break;
  }
  return small;
}

}  // namespace

std::optional<Generated> worked_example(const GenerateOptions& model, const Catalogue& catalogue,
                                        const std::vector<std::string>& used, Budget budget) {
  constexpr std::uint64_t kExampleSteps = 100'000'000;
  budget.steps = kExampleSteps;
  GenerateOptions small = in_miniature(model, catalogue);
  small.avoid = used;
  // Each try asks for less.
  for (int attempt = 0; attempt < 3; ++attempt) {
    if (attempt == 1) small.difficulty.reset();
    if (attempt == 2) small.avoid = {};
    try {
      if (std::optional<Generated> example = Generator(small, budget.cancel).generate(1, budget))
        return example;
    } catch (const Error&) {
      continue;
    }
  }
  return std::nullopt;
}

}  // namespace wordcover::cli
