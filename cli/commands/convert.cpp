#include <filesystem>

#include "frame/command.hpp"
#include "frame/flags.hpp"

namespace wordcover::cli {
namespace {

/// A spec finds its word files from its own folder.
void move_word_files(WordSet& set, const std::filesystem::path& from, const std::filesystem::path& to) {
  namespace fs = std::filesystem;
  if (set.kind == WordSet::Kind::file && fs::path(set.text).is_relative())
    set.text = fs::proximate(fs::absolute(from / set.text), fs::absolute(to / ".")).generic_string();
  for (WordSet& term : set.terms) move_word_files(term, from, to);
}

class ConvertCommand : public Command {
 public:
  About about() const override {
    return {"Convert between .puzzle, .ipuz, .puz and text grids",
            "The extension of OUT chooses the format; .txt or .grid is a text grid. A warning names whatever "
            "that format cannot hold. The letters of a crossword's solution become the spec's given letters.",
            {"wordcover convert draft.ipuz draft.puzzle --words mine.dict --min-score 50",
             "wordcover convert finished.ipuz finished.puz"}};
  }

  void declare(Options& options) override {
    options.argument("IN", in_, "A .puzzle, .ipuz, .puz or text grid; - for standard input");
    options.argument("OUT", out_, "The file to write; - for standard output");
    options.value("--format", "NAME", format_, "Write this format, whatever the name of OUT")
        .one_of({"puzzle", "ipuz", "puz", "grid"});
    puzzle_.declare_without_file(options);
  }

  Exit run() override {
    const std::filesystem::path target = format_.empty() ? out_ : "out." + format_;
    const std::optional<CrosswordFormat> format = crossword_format(target);
    if (!format && target.extension() != ".puzzle")
      throw UsageError("cannot tell the format of '" + out_ +
                       "': end its name in .puzzle, .ipuz, .puz or .txt, or give --format");
    if (format == CrosswordFormat::puz && out_ == "-" && output_is_terminal())
      throw UsageError("a puz file is not text; give a file name for OUT");
    PuzzleFlags::Source source = puzzle_.read(in_);
    const auto warn_of_loss = [&](Diagnostic loss) {
      loss.file = out_ == "-" ? "" : out_;
      warn(loss);
    };
    write_output(out_, format ? write_crossword(source.spec, *format, nullptr, warn_of_loss)
                              : spec_text(std::move(source)));
    return Exit::success;
  }

 private:
  std::string spec_text(PuzzleFlags::Source source) const {
    const std::filesystem::path from = source.options.folder;
    const std::filesystem::path to = std::filesystem::path(out_).parent_path();
    if (from != to) {
      for (NamedSet& named : source.spec.sets) move_word_files(named.set, from, to);
      for (WordRule& rule : source.spec.rules) move_word_files(rule.set, from, to);
      for (SlotRule& rule : source.spec.slot_rules)
        if (rule.set) move_word_files(*rule.set, from, to);
    }
    return to_text(source.spec);
  }

  std::string in_;
  std::string out_;
  std::string format_;
  PuzzleFlags puzzle_;
};

}  // namespace

std::unique_ptr<Command> make_convert() { return std::make_unique<ConvertCommand>(); }

}  // namespace wordcover::cli
