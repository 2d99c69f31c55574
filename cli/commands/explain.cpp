#include "wordcover/explain.hpp"

#include <algorithm>

#include "frame/command.hpp"
#include "frame/flags.hpp"
#include "frame/text_board.hpp"

namespace wordcover::cli {
namespace {

void mark_cells(TextBoard& board, const std::vector<Cell>& cells) {
  for (const Cell cell : cells) {
    board.at(cell).marked = true;
    board.at(cell).style = Style::red;
  }
}

std::string conflict_text(const Spec& spec, const Conflict& conflict) {
  constexpr std::size_t kMostLoneReasons = 20;
  const bool alone = conflict.kind == Conflict::Kind::each_alone;
  std::string text = "There is no solution";
  text += conflict.reasons.size() == 1 && alone ? ":\n"
          : alone                               ? ", for each of these reasons:\n"
          : conflict.reasons.size() == 1        ? ". This cannot hold:\n"
                                                : ". These cannot hold together:\n";
  const std::size_t shown =
      alone ? std::min(conflict.reasons.size(), kMostLoneReasons) : conflict.reasons.size();
  std::vector<Cell> cells;
  for (const Reason& reason : conflict.reasons)
    cells.insert(cells.end(), reason.cells.begin(), reason.cells.end());
  for (std::size_t i = 0; i < shown; ++i) {
    const int line = conflict.reasons[i].position.line;
    text += "  " + conflict.reasons[i].text + (line > 0 ? " (line " + std::to_string(line) + ")\n" : "\n");
  }
  if (shown < conflict.reasons.size())
    text += "  and " + with_commas(conflict.reasons.size() - shown) + " more\n";
  if (conflict.kind == Conflict::Kind::unreduced)
    text += "A part of this may be enough; the search for one was cut short.\n";
  if (!conflict.way_out.empty()) text += "This much can be met " + conflict.way_out + ".\n";
  if (cells.empty()) return text;
  TextBoard board(spec);
  mark_cells(board, cells);
  const std::string legend = board.legend();
  return text + "\n" + board.text(true) + (legend.empty() ? "" : "\n" + legend);
}

std::string own_parts(const Solution& own) {
  std::vector<std::vector<std::string>> rows;
  for (const UsedWord& word : own.words)
    rows.push_back({"", word.word,
                    cell_list(word.cells) + joined(word.tiles, " ") +
                        (word.rule ? ", by rule " + std::to_string(word.rule) : "")});
  for (const UsedPiece& piece : own.pieces)
    rows.push_back({"", "piece " + piece.name, cell_list(piece.cells)});
  if (!own.blanks.empty()) rows.push_back({"", "blanks", cell_list(own.blanks)});
  if (own.options)
    for (const std::uint32_t option : *own.options) rows.push_back({"", "option " + std::to_string(option)});
  return rows.empty() ? "  nothing\n" : table(rows);
}

std::string word_order(const Solution& solution) {
  std::vector<std::string> words;
  for (const UsedWord& word : solution.words) words.push_back(word.word);
  return joined(words, " ");
}

std::string difference_text(const Spec& spec, const Explanation& explanation) {
  std::string text = "There are several solutions. Here are two";
  text += explanation.cells.empty()
              ? ".\n"
              : ", which differ in " + counted(explanation.cells.size(), "cell") + ":\n";
  if (spec.grid) {
    constexpr int kMostColumnsSideBySide = 9;
    std::vector<std::string> boards;
    for (const Difference& each : explanation.differences) {
      TextBoard board(spec, each.solution);
      mark_cells(board, explanation.cells);
      boards.push_back(board.text(true));
    }
    text +=
        "\n" + (spec.grid->columns > kMostColumnsSideBySide ? joined(boards, "\n") : side_by_side(boards));
  }
  const Difference &first = explanation.differences[0], &second = explanation.differences[1];
  if (first.own == second.own)
    return text + "\nThey differ in the order of their words:\n  " + word_order(first.solution) + "\n  " +
           word_order(second.solution) + "\n";
  return text + "\nOnly the first has:\n" + own_parts(first.own) + "Only the second has:\n" +
         own_parts(second.own);
}

class ExplainCommand : public Command {
 public:
  About about() const override {
    return {"Say why a puzzle has no solution, or more than one",
            "With no solution, it names a small set of slots, cells, words or statements that cannot hold "
            "together, and marks them on the grid. With several, it shows two and where they differ.\n"
            "The exit status is that of `check`: 0 for exactly one solution, and otherwise 1.",
            {"wordcover explain draft.ipuz --min-score 50", "wordcover explain examples/overlap.puzzle"}};
  }

  void declare(Options& options) override {
    puzzle_.declare(options);
    search_.declare(options);
  }

  Exit run() override {
    const Puzzle puzzle = puzzle_.load();
    const Explanation explanation = explain(puzzle, search_.options());
    if (explanation.verdict == Verdict::undecided) {
      note(std::string(stop_reason()) + " before the search could tell how many solutions there are");
      return Exit::undecided;
    }
    if (explanation.verdict == Verdict::unique) {
      print("There is exactly one solution.\n");
      return Exit::success;
    }
    print(explanation.verdict == Verdict::none ? conflict_text(puzzle.spec(), explanation.conflict)
                                               : difference_text(puzzle.spec(), explanation));
    return Exit::negative;
  }

 private:
  PuzzleFlags puzzle_;
  SearchFlags search_;
};

}  // namespace

std::unique_ptr<Command> make_explain() { return std::make_unique<ExplainCommand>(); }

}  // namespace wordcover::cli
