// How bad input is reported.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>

namespace wordcover {

/// From 1; 0 where unknown. Columns count code points. Positions never make two things unequal.
struct Position {
  int line = 0;
  int column = 0;
  friend bool operator==(Position, Position) { return true; }
};

struct Diagnostic {
  std::string message;
  std::string file;
  Position position;
  std::string source_line;  ///< The text of that line, where known.
};

/// `FILE:LINE:COLUMN: SEVERITY: message`, then the line and a caret, as far as they are known.
[[nodiscard]] std::string to_string(const Diagnostic& diagnostic, std::string_view severity);

/// Bad input, a limit passed, or a file that cannot be read or written.
class Error : public std::runtime_error {
 public:
  explicit Error(Diagnostic diagnostic);
  explicit Error(std::string message, Position position = {});
  [[nodiscard]] const Diagnostic& diagnostic() const { return diagnostic_; }

 private:
  Diagnostic diagnostic_;
};

/// Loading or compiling was cancelled. A search reports the same as an undecided result instead.
class Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error("cancelled") {}
};

/// Receives warnings; the library prints nothing.
using WarningSink = std::function<void(const Diagnostic&)>;

}  // namespace wordcover
