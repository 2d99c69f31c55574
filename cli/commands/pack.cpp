#include "wordcover/pack.hpp"

#include "frame/command.hpp"
#include "frame/file_guard.hpp"
#include "frame/word_flags.hpp"

namespace wordcover::cli {
namespace {

class PackCommand : public Command {
 public:
  About about() const override {
    return {"Compile word lists to one small file that loads at once",
            "The result can stand wherever a word file can, and keeps scores and spellings. Pack it with the "
            "language and letters of the puzzles that will use it. \"wordcover words --scores --words FILE\" "
            "turns it back into text.",
            {"wordcover pack words.txt -o words.pack",
             "wordcover pack --language es --min-score 60 --length 3..8 -o spanish.pack"}};
  }

  void declare(Options& options) override {
    options.argument("FILE", files_, "Word lists; - for standard input (default: the dictionary)")
        .required(false);
    options.value("-o,--out", "OUT", out_, "The file to write; - for standard output").required();
    words_.declare(options);
  }

  Exit run() override {
    if (out_ == "-" && output_is_terminal())
      throw UsageError("a packed list is not text; name a file for it");
    will_write(out_, "--out");
    for (const std::string& file : files_) will_read(file, "the word list");
    const WordList words = words_.load(files_);
    const std::string bytes = pack(words);
    write_output(out_, bytes);
    if (out_ != "-")
      note("packed " + counted(words.size(), "word") + " into " + counted(bytes.size(), "byte"));
    return Exit::success;
  }

 private:
  std::vector<std::string> files_;
  std::string out_;
  WordFlags words_;
};

}  // namespace

std::unique_ptr<Command> make_pack() { return std::make_unique<PackCommand>(); }

}  // namespace wordcover::cli
