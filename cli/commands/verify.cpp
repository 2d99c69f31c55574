#include <algorithm>

#include "frame/command.hpp"
#include "frame/flags.hpp"
#include "frame/text_board.hpp"
#include "wordcover/json.hpp"
#include "wordcover/text.hpp"

namespace wordcover::cli {
namespace {

struct AnswerText {
  int first_line = 1;
  std::string_view json;
};

/// One answer a line, as `solve --format json` writes them; or else the whole text as one.
std::vector<AnswerText> answers_in(std::string_view text) {
  std::vector<AnswerText> answers;
  int number = 1;
  for (std::size_t start = 0; start < text.size(); ++number) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    const std::string_view line = text.substr(start, end - start);
    start = end + 1;
    const std::size_t last = line.find_last_not_of(" \t");
    if (last == std::string_view::npos) continue;
    if (answers.empty() && (line[last] != '}' || std::count(line.begin(), line.end(), '{') !=
                                                     std::count(line.begin(), line.end(), '}')))
      break;
    answers.push_back({number, line});
  }
  if (answers.empty()) answers.push_back({1, text});
  return answers;
}

Solution read_answer(const AnswerText& answer, const std::string& name) {
  try {
    return parse_solution(answer.json, name);
  } catch (const Error& error) {
    Diagnostic diagnostic = error.diagnostic();
    if (answer.first_line > 1) diagnostic.position.line = answer.first_line;
    throw Error(std::move(diagnostic));
  }
}

class VerifyCommand : public Command {
 public:
  About about() const override {
    return {
        "Check an answer against a puzzle's rules",
        "Prints \"valid\", or else \"invalid\" with the rule and the cell at fault, and exits 1. It checks "
        "an objective's value, but not that the value is the best.",
        {"wordcover verify 001.puzzle 001.json",
         "wordcover solve my.puzzle --all --format json | wordcover verify my.puzzle -"}};
  }

  void declare(Options& options) override {
    puzzle_flags_.declare_file(options);
    options.argument("ANSWER", answer_file_, "A JSON solution, or one on each line; - for standard input");
    puzzle_flags_.declare_without_file(options);
  }

  Exit run() override {
    const Puzzle puzzle = puzzle_flags_.load();
    const std::string name = input_name(answer_file_);
    const std::string text = decode_text(read_input(answer_file_), name, {}, warn);
    const std::vector<AnswerText> answers = answers_in(text);
    for (const AnswerText& answer : answers) {
      const std::optional<Violation> violation = puzzle.verify(read_answer(answer, name));
      if (!violation) continue;
      print("invalid\n");
      if (answers.size() > 1) print("the answer on line " + std::to_string(answer.first_line) + ":\n");
      print(describe(*violation));
      return Exit::negative;
    }
    print("valid\n");
    return Exit::success;
  }

 private:
  std::string describe(const Violation& violation) const {
    std::string text = input_name(puzzle_flags_.file());
    if (violation.position.line > 0) text += ':' + std::to_string(violation.position.line);
    text += ": breaks `" + violation.rule + '`';
    if (violation.cell) text += " at " + name_of(*violation.cell);
    return text + ": " + violation.message + '\n';
  }

  PuzzleFlags puzzle_flags_;
  std::string answer_file_;
};

}  // namespace

std::unique_ptr<Command> make_verify() { return std::make_unique<VerifyCommand>(); }

}  // namespace wordcover::cli
