#include "frame/solution_writer.hpp"

#include "frame/console.hpp"
#include "frame/solution_text.hpp"
#include "wordcover/crossword.hpp"
#include "wordcover/internal/printable.hpp"
#include "wordcover/json.hpp"

namespace wordcover::cli {

SolutionWriter::SolutionWriter(const Puzzle& puzzle, Format format, bool is_list, OutputFile* file)
    : puzzle_(puzzle), format_(format), is_list_(is_list), file_(file) {}

void SolutionWriter::append(cover::Choice choice, bool is_proven) {
  switch (format_) {
    case Format::line:
      puzzle_.append_line(choice, buffer_);
      if (!is_proven) buffer_ += " (not proven the best)";
      buffer_ += '\n';
      return;
    case Format::json:
      append_json(puzzle_.decode(choice), buffer_);
      if (!is_proven) buffer_.insert(buffer_.size() - 1, ",\"proven\":false");
      buffer_ += '\n';
      return;
    case Format::text:
      if (written_ > 0) buffer_ += '\n';
      if (is_list_) buffer_ += styled("Solution " + with_commas(written_ + 1), Style::bold) + '\n';
      buffer_ += solution_text(puzzle_, choice, is_proven);
      return;
    case Format::ipuz:
    case Format::puz:
      const Solution fill = puzzle_.decode(choice);
      buffer_ += write_crossword(
          puzzle_.spec(), format_ == Format::puz ? CrosswordFormat::puz : CrosswordFormat::ipuz, &fill, warn);
  }
}

void SolutionWriter::write(cover::Choice choice, bool is_proven) {
  // The first solutions go out at once. After them, a slow trickle relies on `flush`.
  constexpr std::uint64_t kUnbuffered = 16;
  constexpr std::size_t kBufferSize = 1 << 16;
  const std::lock_guard lock(mutex_);
  append(choice, is_proven);
  if (++written_ <= kUnbuffered || buffer_.size() >= kBufferSize) hand_over();
}

void SolutionWriter::flush() {
  const std::lock_guard lock(mutex_);
  hand_over();
}

void SolutionWriter::hand_over() {
  if (buffer_.empty()) return;
  // Only the text format has names and spellings as their files wrote them.
  const bool is_text = format_ == Format::text;
  if (file_ != nullptr) {
    is_text ? file_->write(printable(buffer_)) : file_->write(buffer_);
  } else {
    is_text || output_is_terminal() ? print(buffer_) : print_bytes(buffer_);
    flush_output();
  }
  buffer_.clear();
}

}  // namespace wordcover::cli
