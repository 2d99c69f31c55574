// Streams solutions to standard output or a file.
#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "frame/output_file.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover::cli {

class SolutionWriter {
 public:
  enum class Format : std::uint8_t { text, line, json, ipuz, puz };

  /// Without a file it writes to standard output. `is_list` numbers the solutions in the text format.
  SolutionWriter(const Puzzle& puzzle, Format format, bool is_list, OutputFile* file);

  /// `is_proven` is false for the best solution that a search had seen when it was cut short.
  void write(cover::Choice choice, bool is_proven = true);
  /// Safe to call while another thread writes.
  void flush();

 private:
  void append(cover::Choice choice, bool is_proven);
  void hand_over();

  const Puzzle& puzzle_;
  Format format_;
  bool is_list_;
  OutputFile* file_;
  std::uint64_t written_ = 0;
  std::mutex mutex_;
  std::string buffer_;
};

}  // namespace wordcover::cli
