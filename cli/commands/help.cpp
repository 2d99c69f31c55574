#include "frame/command.hpp"
#include "frame/manual.hpp"

namespace wordcover::cli {
namespace {

class HelpCommand : public Command {
 public:
  About about() const override {
    return {"Describe a command, or write the man page or bash completion",
            "",
            {"wordcover help solve", "source <(wordcover help --format bash)"}};
  }

  void declare(Options& options) override {
    std::vector<std::string> names;
    for (const CommandEntry& entry : commands()) names.emplace_back(entry.name);
    options.argument("COMMAND", command_, "The one to describe").one_of(names).excludes("--format");
    options.value("--format", "NAME", format_, "Describe all commands in this form").one_of({"man", "bash"});
    options.value("-o,--out", "FILE", out_, "Write to this file");
  }

  Exit run() override {
    write_output(out_, text());
    return Exit::success;
  }

 private:
  std::string text() const {
    if (format_ == "man") return man_page();
    if (format_ == "bash") return bash_completion();
    return command_ ? help_text(DeclaredCommand(*command_)) : overview_text();
  }

  std::optional<std::string> command_;
  std::string format_;
  std::string out_ = "-";
};

}  // namespace

std::unique_ptr<Command> make_help() { return std::make_unique<HelpCommand>(); }

}  // namespace wordcover::cli
