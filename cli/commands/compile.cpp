#include "frame/command.hpp"
#include "frame/file_guard.hpp"
#include "frame/flags.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover::cli {
namespace {

class CompileCommand : public Command {
 public:
  About about() const override {
    return {
        "Write a puzzle's matrix as .dlx",
        "Items get readable names. What a plain matrix cannot hold, such as a crisscross hanging together, "
        "is refused with the reason.",
        {"wordcover compile my.puzzle --out my.dlx", "wordcover compile my.puzzle --knuth | dlx2"}};
  }

  void declare(Options& options) override {
    puzzle_flags_.declare_file(options);
    options.flag("--knuth", knuth_, "Write only what Knuth's DLX programs accept: short names, no weights");
    options.value("-o,--out", "FILE", out_, "Write to this file");
    puzzle_flags_.declare_without_file(options);
  }

  Exit run() override {
    will_write(out_, "--out");
    const std::string text = puzzle_flags_.load().to_dlx(knuth_, stop_flag());
    if (knuth_) {
      for (std::string& limit : knuth_limits_passed(text)) warn({std::move(limit)});
    }
    write_output(out_, text);
    return Exit::success;
  }

 private:
  PuzzleFlags puzzle_flags_;
  bool knuth_ = false;
  std::string out_ = "-";
};

}  // namespace

std::unique_ptr<Command> make_compile() { return std::make_unique<CompileCommand>(); }

}  // namespace wordcover::cli
