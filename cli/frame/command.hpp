// What a command is. The file commands/NAME.cpp defines `std::unique_ptr<Command> make_NAME()` in this
// namespace, and the build finds it.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "frame/console.hpp"
#include "frame/options.hpp"
#include "frame/stop.hpp"

namespace wordcover::cli {

enum class Exit : std::uint8_t {
  success = 0,
  negative = 1,   ///< A proven "no": no solution, not unique, a wrong answer.
  bad_input = 2,  ///< Also a file that cannot be read or written.
  undecided = 3,  ///< Cut short.
};

struct About {
  std::string summary;  ///< One short line, without a full stop.
  std::string details;  ///< Paragraphs, a line each. A line that opens with a space is not wrapped.
  std::vector<std::string> examples;  ///< Whole command lines; at least one.
};

class Command {
 public:
  virtual ~Command() = default;
  [[nodiscard]] virtual About about() const = 0;
  /// The frame adds --timeout and --help.
  virtual void declare(Options& options) = 0;
  /// The frame reports Error and UsageError as bad input, and Cancelled as undecided.
  virtual Exit run() = 0;
};

struct CommandEntry {
  std::string_view name;
  std::unique_ptr<Command> (*make)();
};
/// In alphabetical order.
[[nodiscard]] std::span<const CommandEntry> commands();
[[nodiscard]] std::string_view version();

/// A command with all of its options declared.
class DeclaredCommand {
 public:
  explicit DeclaredCommand(const CommandEntry& entry);
  /// Throws UsageError, with a suggestion, if there is none of that name.
  explicit DeclaredCommand(std::string_view name);
  DeclaredCommand(const DeclaredCommand&) = delete;
  DeclaredCommand& operator=(const DeclaredCommand&) = delete;

  [[nodiscard]] std::string name() const { return std::string(name_); }
  [[nodiscard]] About about() const { return command_->about(); }
  [[nodiscard]] const Options& options() const { return options_; }
  /// Parses the arguments, then runs the command or prints its help.
  Exit run(std::vector<std::string> arguments);

 private:
  std::string_view name_;
  std::unique_ptr<Command> command_;
  Options options_;
  std::optional<double> timeout_;
};

}  // namespace wordcover::cli
