// Finds the command, runs it, and turns what it throws into a message and an exit status.
#include <array>
#include <new>

#include "frame/command.hpp"
#include "frame/file_guard.hpp"
#include "frame/manual.hpp"
#include "frame/platform/platform.hpp"

namespace wordcover::cli {

#define WORDCOVER_COMMAND(name) std::unique_ptr<Command> make_##name();
#include "commands.inc"
#undef WORDCOVER_COMMAND

std::span<const CommandEntry> commands() {
  static constexpr std::array kCommands = {
#define WORDCOVER_COMMAND(name) CommandEntry{#name, make_##name},
#include "commands.inc"
#undef WORDCOVER_COMMAND
  };
  return kCommands;
}

std::string_view version() { return WORDCOVER_VERSION; }

namespace {

Exit dispatch(const std::vector<std::string>& arguments) {
  std::string help_command = "wordcover";
  try {
    if (arguments.empty()) {
      print_aside(overview_text());
      return Exit::bad_input;
    }
    const std::string& first = arguments.front();
    if (first == "--help" || first == "-h" || first == "--version") {
      print(first == "--version" ? "wordcover " + std::string(version()) + '\n' : overview_text());
      return Exit::success;
    }
    DeclaredCommand command(first);
    help_command += ' ' + first;
    return command.run({arguments.begin() + 1, arguments.end()});
  } catch (const UsageError& error) {
    note("error: " + std::string(error.what()) + "\nTry \"" + help_command + " --help\".");
  } catch (const Error& error) {
    report(error.diagnostic(), "error");
  } catch (const Cancelled&) {
    note(stop_reason());
    return Exit::undecided;
  } catch (const std::bad_alloc&) {
    note("error: out of memory");
  } catch (const std::exception& error) {
    note("error: " + std::string(error.what()));
  }
  return Exit::bad_input;
}

}  // namespace
}  // namespace wordcover::cli

int main(int argc, char** argv) {
  namespace cli = wordcover::cli;
  const std::vector<std::string> arguments = cli::platform::start(argc, argv);
  cli::install_signal_handlers();
  cli::guard_files();
  const cli::Exit status = cli::dispatch(arguments);
  cli::heed_stop_flag();  // The work is done: a late timeout must not change its status.
  cli::flush_output();
  return static_cast<int>(status);
}
