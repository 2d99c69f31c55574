#include "drawing/draw_flags.hpp"
#include "frame/command.hpp"
#include "frame/flags.hpp"

namespace wordcover::cli {
namespace {

class Render : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {
        "Draw puzzles as a picture, a PDF book or a page to play",
        "The extension of OUT chooses the format: .svg, .png, .pdf or .html. A PDF of several puzzles is a "
        "book, with the answer keys at the back. An HTML file needs no network, and puzzles that are traced "
        "or typed can be played in it.\n"
        "Puzzles are solved where their answers are needed. If one has no solution, the exit status is 1 and "
        "nothing is written.",
        {"wordcover render daily.puzzle -o daily.html", "wordcover render daily.puzzle --answers -o key.png",
         "wordcover render set/*.puzzle --title Volume-1 --paper letter --per-page 2 -o book.pdf"}};
  }

  void declare(Options& options) override {
    options.argument("FILE", files_, "A .puzzle, .ipuz, .puz or text grid; - for standard input");
    options.value("-o,--out", "OUT", out_, "The .svg, .png, .pdf or .html file to write").required();
    options.value("--title", "TEXT", title_, "Of the book, page or picture as a whole");
    drawing_.declare(options);
    puzzles_.declare_without_file(options);
    search_.declare(options);
  }

  Exit run() override {
    if (!draw::format_of(out_)) throw UsageError("--out must end in .svg, .png, .pdf or .html: " + out_);
    draw::Document document = *drawing_.document(out_, files_.size(), title_);
    if (const Exit status = add_puzzles(document); status != Exit::success) return status;
    write_output(out_, document.bytes());
    return Exit::success;
  }

 private:
  Exit add_puzzles(draw::Document& document) const {
    ProgressBar progress;
    for (std::size_t i = 0; i < files_.size(); ++i) {
      const std::string name = input_name(files_[i]);
      progress.update(static_cast<double>(i) / static_cast<double>(files_.size()), name);
      const Puzzle puzzle = puzzles_.load(files_[i]);
      if (puzzle.is_matrix() || draw::holds_its_answer(puzzle) || !document.needs_answers(files_.size())) {
        document.add(puzzle, std::nullopt);
        continue;
      }
      const Answers answers = puzzle.solve(1, search_.options());
      if (answers.outcome == Outcome::undecided) {
        note(std::string(stop_reason()) + " while solving " + name + "; nothing was written");
        return Exit::undecided;
      }
      if (answers.solutions.empty()) {
        note(name +
             " has no solution, so nothing was written; it can be drawn as SVG, PNG or PDF with "
             "--parts puzzles");
        return Exit::negative;
      }
      document.add(puzzle, answers.solutions.front());
    }
    return Exit::success;
  }

  std::vector<std::string> files_;
  std::string out_;
  std::string title_;
  DrawFlags drawing_;
  PuzzleFlags puzzles_;
  SearchFlags search_;
};

}  // namespace

std::unique_ptr<Command> make_render() { return std::make_unique<Render>(); }

}  // namespace wordcover::cli
