#include "frame/command.hpp"
#include "frame/file_guard.hpp"
#include "frame/flags.hpp"
#include "frame/text_board.hpp"
#include "frame/word_files.hpp"
#include "wordcover/generate.hpp"

namespace wordcover::cli {
namespace {

/// How two solutions differ that no given letter tells apart.
std::string beyond_letters(const Puzzle& puzzle, const Solution& a, const Solution& b) {
  if (a.grid.empty()) return "there is no grid to give letters in";
  if (!puzzle.spec().tiles && puzzle.verify({.words = b.words, .pieces = b.pieces}))
    return "a given letter counts as placed, which lets in solutions that the puzzle does not have now";
  if (a.grid != b.grid) return "one solution has letters only where another has the same ones";
  if (a.words != b.words)
    return "two solutions have the same letters, and differ only in their words or routes";
  return "two solutions have the same letters, and differ only in their " +
         std::string(a.pieces != b.pieces ? "pieces" : "tiles");
}

class ClueCommand : public Command {
 public:
  About about() const override {
    return {"Make a puzzle unique by giving letters",
            "Picks a solution and gives letters of it until there is no other; none of them is needless. "
            "Prints the new puzzle, without the old one's comments, once that is proven unique.\n"
            "Exits 1 if the puzzle has no solution, or if letters cannot tell its solutions apart.",
            {"wordcover clue my.puzzle --out unique.puzzle"}};
  }

  void declare(Options& options) override {
    puzzle_flags_.declare_file(options);
    options.value("-o,--out", "FILE", out_, "Write the puzzle here");
    options.value("--seed", "N", seed_, "Pick another solution and other letters");
    puzzle_flags_.declare_without_file(options);
  }

  Exit run() override {
    will_write(out_, "--out");
    const Puzzle puzzle = puzzle_flags_.load();
    const Budget budget{.cancel = heed_stop_flag()};
    const Clued clued = add_clues(puzzle, seed_, budget);
    switch (clued.status) {
      case Clued::Status::unique:
        break;
      case Clued::Status::no_solution:
        note("the puzzle has no solution; to see why, run: " + puzzle_flags_.command_line("explain"));
        return Exit::negative;
      case Clued::Status::same_letters:
        note((puzzle.solve(Clued::kSolutionsTried + 1, {.budget = budget}).outcome == Outcome::finished
                  ? "letters cannot make this puzzle unique: "
                  : "letters single out none of the first " + std::to_string(Clued::kSolutionsTried) +
                        " solutions: ") +
             beyond_letters(puzzle, clued.answer, clued.rival));
        note("to see where two differ, run: " + puzzle_flags_.command_line("explain"));
        return Exit::negative;
      case Clued::Status::undecided:
        throw Cancelled();
    }

    LoadOptions options = puzzle.load_options();
    options.folder = std::filesystem::path(out_).parent_path();
    options.lexicon = Lexicon({.encoding = options.encoding});
    options.encoding = "utf-8";
    options.warn = nullptr;
    const std::string text = to_text(moved_to(clued.spec, puzzle.load_options().folder, options.folder));
    const Verdict verdict = Puzzle::parse(text, options).check({.budget = budget}).verdict;
    if (verdict == Verdict::undecided) throw Cancelled();
    if (verdict != Verdict::unique)
      throw Error("the puzzle is not unique as written; did a word file change?");
    write_output(out_, text);

    std::vector<std::string> letters;
    for (const Cell cell : clued.given)
      letters.push_back(clued.answer.grid[cell.row][cell.column] + " at " + name_of(cell));
    note(letters.empty() ? "the puzzle is unique as it is"
                         : "unique with " + counted(letters.size(), "letter") + ": " + joined(letters, ", "));
    return Exit::success;
  }

 private:
  PuzzleFlags puzzle_flags_;
  std::string out_ = "-";
  std::uint64_t seed_ = 0;
};

}  // namespace

std::unique_ptr<Command> make_clue() { return std::make_unique<ClueCommand>(); }

}  // namespace wordcover::cli
