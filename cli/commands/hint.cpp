#include "wordcover/hint.hpp"

#include <algorithm>
#include <array>

#include "frame/command.hpp"
#include "frame/flags.hpp"
#include "frame/text_board.hpp"
#include "wordcover/game.hpp"
#include "wordcover/internal/board.hpp"
#include "wordcover/json.hpp"

namespace wordcover::cli {
namespace {

constexpr std::array<std::string_view, 4> kHintStages{"nudge", "reason", "opening", "answer"};
/// Spent on telling a hard puzzle from an ambiguous one.
constexpr std::uint64_t kAmbiguitySteps = 50'000'000;

class HintJson {
 public:
  static std::string of(const Hint& hint) {
    std::vector<std::string> rivals;
    for (const Rival& rival : hint.rivals)
      rivals.push_back(R"({"move":)" + of(rival.move) + R"(,"forced_moves":)" +
                       std::to_string(rival.forced_moves) + R"(,"dead_end":)" + of(rival.dead_end) + "}");
    return R"({"technique":)" + of(name(hint.technique)) + R"(,"subject":)" + of(hint.subject) +
           R"(,"choices":)" + std::to_string(hint.choices) + R"(,"rivals":[)" + joined(rivals, ",") +
           R"(],"move":)" + of(hint.move) + R"(,"nudge":)" + of(hint.nudge) + R"(,"reason":)" +
           of(hint.reason) + R"(,"opening":)" + of(hint.opening) + R"(,"answer":)" + of(hint.answer) +
           R"(,"opening_cells":)" + of(hint.opening_cells) + "}";
  }

 private:
  static std::string of(std::string_view text) {
    std::string json;
    append_json_string(text, json);
    return json;
  }
  static std::string of(Cell cell) {
    return "[" + std::to_string(cell.row) + "," + std::to_string(cell.column) + "]";
  }
  template <class T>
  static std::string of(const std::vector<T>& list) {
    std::vector<std::string> parts(list.size());
    std::transform(list.begin(), list.end(), parts.begin(), [](const T& part) { return of(part); });
    return "[" + joined(parts, ",") + "]";
  }
  static std::string of(const Move& move) {
    constexpr std::array<std::string_view, 4> kKinds{"letter", "word", "spelling", "piece"};
    return R"({"kind":)" + of(kKinds.at(static_cast<std::size_t>(move.kind))) + R"(,"text":)" +
           of(move.text) + R"(,"cells":)" + of(move.cells) + R"(,"letters":)" + of(move.letters) + "}";
  }
  static std::string of(const Subject& subject) {
    constexpr std::array<std::string_view, 8> kKinds{"cell", "slot",  "word",  "word_count",
                                                     "tile", "piece", "label", "other"};
    return R"({"kind":)" + of(kKinds.at(static_cast<std::size_t>(subject.kind))) + R"(,"name":)" +
           of(subject.name) + R"(,"cells":)" + of(subject.cells) + "}";
  }
};

class HintCommand : public Command {
 public:
  About about() const override {
    return {"Solve a puzzle step by step, with the reason for each",
            "Prints the easiest deduction at each point, from the empty board to the solution, and then the "
            "grade that those steps earn. Rows and columns count from 1, and in JSON from 0.\n"
            "With --save it prints the next hint of a saved game, or names the move that was a mistake and "
            "exits 1.",
            {"wordcover hint my.puzzle", "wordcover hint my.puzzle --limit 1 --show nudge"}};
  }

  void declare(Options& options) override {
    puzzle_flags_.declare_file(options);
    options.value("--limit", "N", limit_, "Print only the first N steps").between(1, UINT64_MAX);
    options.value("--show", "STAGE", show_, "Give no more of each step away than this (default: answer)")
        .one_of({kHintStages.begin(), kHintStages.end()});
    options.value("--save", "FILE", save_, "Give the next hint of this saved game").excludes("--limit");
    options.value("--format", "FORMAT", format_, "Sentences, or one JSON object for each step")
        .one_of({"text", "json"});
    puzzle_flags_.declare_without_file(options);
  }

  Exit run() override {
    if (format_ == "json" && show_) throw UsageError("--show is for text; JSON holds every stage of a hint");
    const Puzzle puzzle = puzzle_flags_.load();
    return save_ ? next_hint(puzzle) : whole_path(puzzle);
  }

 private:
  Exit whole_path(const Puzzle& puzzle) const {
    const HintPath path = hint_path(puzzle, {.cancel = heed_stop_flag()});
    for (std::size_t i = 0; i < path.hints.size() && i < limit_; ++i) show(puzzle, path.hints[i], i + 1);
    if (path.outcome == Outcome::undecided) {
      note(std::string(stop_reason()) + " after " + counted(path.hints.size(), "step"));
      return Exit::undecided;
    }
    if (!path.solvable) {
      note("the puzzle has no solution; to see why, run: " + puzzle_flags_.command_line("explain"));
      return Exit::negative;
    }
    if (format_ == "text" && path.hints.size() <= limit_) print(summary(path.grade));
    if (path.grade.hardest == Technique::guess &&
        puzzle.check({.budget = {kAmbiguitySteps, stop_flag()}}).verdict == Verdict::several)
      note("the puzzle has several solutions, and the guesses lead to one of them");
    return Exit::success;
  }

  Exit next_hint(const Puzzle& puzzle) const {
    const std::string save = read_input(*save_);
    Game game(puzzle, {.cancel = stop_flag()});
    try {
      game.restore(save);
    } catch (const Error& error) {
      Diagnostic diagnostic = error.diagnostic();
      diagnostic.file = input_name(*save_);
      throw Error(std::move(diagnostic));
    }
    const Advice advice = game.hint({.cancel = stop_flag()});
    if (advice.outlook == Outlook::undecided) throw Cancelled();
    if (advice.hint) {
      show(puzzle, *advice.hint, game.moves().size() + 1);
    } else if (advice.mistake) {
      note("move " + std::to_string(*advice.mistake + 1) + " (" + game.moves()[*advice.mistake].text +
           ") was a mistake: the puzzle cannot be finished after it");
    } else {
      note(game.solved() ? "the puzzle is solved" : "the puzzle has no solution");
    }
    return advice.outlook == Outlook::possible ? Exit::success : Exit::negative;
  }

  void show(const Puzzle& puzzle, const Hint& hint, std::size_t number) const {
    if (format_ == "json") return print(HintJson::of(hint) + "\n");
    const std::string stage = show_.value_or("answer");
    const std::string label = std::to_string(number) + ". ";
    const auto line = [&](const std::string& text) { print(std::string(label.size(), ' ') + text + "\n"); };
    print(label + hint.nudge + "\n");
    if (stage != "nudge") line(hint.reason);
    if (stage == "opening") line(hint.opening);
    if (stage == "answer") line(styled(hint.answer, Style::bold) + route_of(puzzle.spec(), hint.move.cells));
  }

  /// The cells of a bent route or a piece, which its ends do not give away.
  static std::string route_of(const Spec& spec, const std::vector<Cell>& cells) {
    if (cells.size() <= 2) return {};
    const Board board(spec);
    const auto direction = board.direction(cells[0], cells[1]);
    const bool straight = direction && board.line(cells[0], *direction, cells.size()) == cells;
    if (straight && board.strokes(cells).size() == 1) return {};
    std::vector<std::string> names(cells.size());
    std::transform(cells.begin(), cells.end(), names.begin(), [](Cell cell) { return name_of(cell); });
    return " (" + joined(names, " ") + ")";
  }

  static std::string summary(const Grade& grade) {
    std::vector<std::string> uses;
    for (std::size_t technique = 0; technique < kTechniques; ++technique)
      if (grade.uses[technique])
        uses.push_back(std::string(name(static_cast<Technique>(technique))) + " " +
                       std::to_string(grade.uses[technique]));
    uses.push_back("effort " + std::to_string(grade.effort));
    if (grade.hunt.words > 0) uses.push_back("hunt " + std::to_string(grade.hunt.points));
    return "Grade: " + std::string(name(grade.difficulty)) + " (" + joined(uses, ", ") + ")\n";
  }

  PuzzleFlags puzzle_flags_;
  std::uint64_t limit_ = UINT64_MAX;
  std::optional<std::string> show_;
  std::optional<std::string> save_;
  std::string format_ = "text";
};

}  // namespace

std::unique_ptr<Command> make_hint() { return std::make_unique<HintCommand>(); }

}  // namespace wordcover::cli
