#include "frame/command.hpp"

#include "frame/manual.hpp"

namespace wordcover::cli {
namespace {

const CommandEntry& find_command(std::string_view name) {
  std::string advice;
  for (const CommandEntry& entry : commands()) {
    if (entry.name == name) return entry;
    if (is_slip_for(name, entry.name)) advice = "; did you mean \"" + std::string(entry.name) + "\"?";
  }
  throw UsageError("unknown command \"" + std::string(name) + '"' + advice);
}

}  // namespace

DeclaredCommand::DeclaredCommand(const CommandEntry& entry) : name_(entry.name), command_(entry.make()) {
  command_->declare(options_);
  options_.value("--timeout", "SECONDS", timeout_, "Stop after this long, loading included");
}

DeclaredCommand::DeclaredCommand(std::string_view name) : DeclaredCommand(find_command(name)) {}

Exit DeclaredCommand::run(std::vector<std::string> arguments) {
  if (!parse(options_, std::move(arguments))) {
    print(help_text(*this));
    return Exit::success;
  }
  if (timeout_) set_timeout(*timeout_);
  return command_->run();
}

}  // namespace wordcover::cli
