// The options that say which puzzles to make: those of `generate`, and of a section of a book.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "frame/flags.hpp"
#include "frame/options.hpp"
#include "generating/series.hpp"

namespace wordcover::cli {

/// The argument KIND, and all that shapes a puzzle.
class OrderFlags {
 public:
  void declare(Options& options);
  /// Reads the files that the options name. Throws Error or UsageError.
  [[nodiscard]] Series series(const LoadFlags& load_flags) const;

 private:
  GenerateOptions order_;
  std::string kind_, level_, style_, board_;
  std::vector<std::string> letters_, texts_;
  std::optional<std::string> size_, grid_, directions_, themes_file_, texts_file_;
};

}  // namespace wordcover::cli
