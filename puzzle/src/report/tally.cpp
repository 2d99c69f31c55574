#include "wordcover/internal/tally.hpp"

#include <algorithm>
#include <unordered_map>

namespace wordcover {

Tally tally(const Puzzle& puzzle, TallyBy by, const SearchOptions& options) {
  const Spec& spec = puzzle.spec();
  const bool by_words = by == TallyBy::words;
  if (by_words ? spec.rules.empty() : spec.pieces.empty()) {
    throw Error(Diagnostic{std::string("there are no ") + (by_words ? "words" : "pieces") + " to tally",
                           puzzle.load_options().name});
  }

  std::unordered_map<std::string, std::uint64_t> uses;
  if (!by_words)
    for (const Piece& piece : spec.pieces) uses[piece.name] = 0;
  const auto add = [&](cover::Choice choice) {
    const Solution solution = puzzle.decode(choice);
    if (by_words) {
      for (const UsedWord& word : solution.words) ++uses[word.word];
    } else {
      for (const UsedPiece& piece : solution.pieces) ++uses[piece.name];
    }
    return true;
  };

  Tally counted{.result = cover::solve(puzzle.solver(), add, UINT64_MAX, puzzle.request(options))};
  for (const auto& [name, times] : uses) counted.lines.push_back({name, times});
  std::sort(counted.lines.begin(), counted.lines.end(), [](const Tally::Line& a, const Tally::Line& b) {
    return a.uses != b.uses ? a.uses > b.uses : a.name < b.name;
  });
  return counted;
}

}  // namespace wordcover
