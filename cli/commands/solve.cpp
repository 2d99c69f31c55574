#include <algorithm>
#include <array>
#include <utility>

#include "frame/command.hpp"
#include "frame/flags.hpp"
#include "frame/long_search.hpp"
#include "frame/solution_writer.hpp"
#include "frame/stats.hpp"

namespace wordcover::cli {
namespace {

class SolveCommand : public Command {
 public:
  About about() const override {
    return {
        "Print one solution, or more",
        "Exits 1 if there is none. With an objective, only the best solutions count; a search that is cut "
        "short prints the best so far, marked as not proven, and exits 3.\n"
        "The format is text for people, except that --all prints one compact line a solution unless it "
        "writes to a terminal. --part and --checkpoint go with --all.",
        {"wordcover solve grid.txt --words mine.dict --min-score 50 --out filled.ipuz",
         "wordcover solve my.puzzle --all --format json"}};
  }

  void declare(Options& options) override {
    puzzle_flags_.declare_file(options);
    options.flag("--all", all_, "Print every solution");
    options.value("--limit", "N", limit_, "Print up to this many")
        .between(1, UINT64_MAX - 1)
        .excludes("--all");
    options.flag("--up-to-symmetry", up_to_symmetry_, "Skip rotations and reflections of other solutions");
    options.value("--format", "NAME", format_name_, "How to write solutions")
        .one_of({kFormatNames.begin(), kFormatNames.end()});
    options.value("-o,--out", "FILE", out_, "Write to this file; .json, .ipuz or .puz sets the format");
    search_flags_.declare(options);
    long_search_.declare(options);
    stats_.declare(options);
    puzzle_flags_.declare_without_file(options);
  }

  Exit run() override {
    if (out_ == "-") out_.reset();
    if (out_) turn_off_styles();
    long_search_.check_flags(out_);
    choose_format();
    const Puzzle puzzle = long_search_.as_checkpointed(puzzle_flags_.load());
    if (is_crossword_format()) check_crossword(puzzle);
    SearchOptions options = search_flags_.options();
    options.up_to_symmetry = up_to_symmetry_;

    stats_.start_search();
    const cover::Result result = is_long() ? list_part(puzzle, options) : search(puzzle, options);
    stats_.report(puzzle, result, options.threads);
    if (result.outcome == Outcome::undecided) {
      note(is_long() ? long_search_.stop_note() : stop_note(result));
      return Exit::undecided;
    }
    // A part may well be empty, and a job that says so has not failed.
    if (result.found > 0 || long_search_.is_part()) return Exit::success;
    note("no solution");
    if (!puzzle.is_matrix()) note("to see why, run: " + puzzle_flags_.command_line("explain"));
    return Exit::negative;
  }

 private:
  using Format = SolutionWriter::Format;
  static constexpr std::array<const char*, 5> kFormatNames = {"text", "line", "json", "ipuz", "puz"};

  bool is_long() const { return long_search_.is_part() || long_search_.has_checkpoint(); }
  bool is_list() const { return all_ || limit_ > 1; }
  bool is_crossword_format() const { return format_ == Format::ipuz || format_ == Format::puz; }

  void choose_format() {
    const bool to_terminal = !out_ && output_is_terminal();
    if (format_name_.empty() && out_) {
      if (const auto kind = crossword_format(*out_); kind && kind != CrosswordFormat::text)
        format_name_ = kind == CrosswordFormat::puz ? "puz" : "ipuz";
      if (out_->ends_with(".json") || out_->ends_with(".jsonl")) format_name_ = "json";
    }
    if (format_name_.empty()) format_name_ = all_ && (is_long() || !to_terminal) ? "line" : "text";
    format_ = static_cast<Format>(std::find(kFormatNames.begin(), kFormatNames.end(), format_name_) -
                                  kFormatNames.begin());

    if (is_long() && !all_) throw UsageError("--part and --checkpoint need --all");
    if (is_long() && format_ != Format::line && format_ != Format::json)
      throw UsageError("--part and --checkpoint need --format line or json");
    if (is_crossword_format() && is_list())
      throw UsageError("the format " + format_name_ +
                       " holds one solution, so --all and --limit do not apply");
    if (format_ == Format::puz && to_terminal)
      throw UsageError("puz is a binary format; name a file with --out");
  }

  /// A puzzle that the format cannot hold is refused before the search, not after it.
  void check_crossword(const Puzzle& puzzle) const {
    if (puzzle.is_matrix()) throw UsageError("a matrix cannot be written as " + format_name_);
    static_cast<void>(write_crossword(puzzle.spec(),
                                      format_ == Format::puz ? CrosswordFormat::puz : CrosswordFormat::ipuz));
  }

  cover::Result search(const Puzzle& puzzle, SearchOptions options) const {
    std::optional<OutputFile> file;
    if (out_) file.emplace(*out_);
    SolutionWriter writer(puzzle, format_, is_list(), file ? &*file : nullptr);
    ProgressBar bar;
    options.on_progress = [&](const cover::Progress& progress) {
      writer.flush();
      progress_on(bar)(progress);
    };

    // With costs, the first solution is proven the best only if a second follows or the result says so.
    bool holds_first = puzzle.solver().matrix().has_costs();
    std::optional<std::vector<cover::Option>> held;
    const auto visit = [&](cover::Choice choice) {
      if (std::exchange(holds_first, false)) {
        held.emplace(choice.begin(), choice.end());
        return true;
      }
      if (held) writer.write(*std::exchange(held, std::nullopt));
      writer.write(choice);
      return true;
    };
    cover::Result result =
        cover::solve(puzzle.solver(), visit, all_ ? UINT64_MAX : limit_, puzzle.request(options));
    if (held) writer.write(*held, result.best_proven || result.outcome != Outcome::undecided);
    writer.flush();
    if (file && file->size() > 0) file->commit();
    return result;
  }

  cover::Result list_part(const Puzzle& puzzle, const SearchOptions& options) {
    long_search_.start(puzzle, options, format_name_, out_.has_value());
    const SearchRecord& record = long_search_.record();
    const bool resumable = long_search_.has_checkpoint();
    std::optional<OutputFile> file;
    if (out_ && !(resumable && record.is_finished() && OutputFile::is_committed(*out_)))
      file.emplace(*out_, resumable ? record.listed_bytes : std::nullopt);

    SolutionWriter writer(puzzle, format_, true, file ? &*file : nullptr);
    const LongSearch::Listing listing{.visit =
                                          [&](cover::Choice choice) {
                                            writer.write(choice);
                                            return true;
                                          },
                                      .flush = [&] { writer.flush(); },
                                      .sync = [&]() -> std::optional<std::uint64_t> {
                                        writer.flush();
                                        if (!file) return std::nullopt;
                                        file->sync();
                                        return file->size();
                                      }};
    cover::Result result = long_search_.run(puzzle, options, &listing);
    if (file && (record.is_finished() || !resumable)) {
      if (long_search_.is_part()) file->write(to_text(record));
      file->commit();
    }
    return result;
  }

  static std::string stop_note(const cover::Result& result) {
    const std::string reason(stop_reason());
    if (result.best && !result.best_proven) return reason + "; this is the best so far, and is not proven";
    if (result.found == 0) return reason + " before a solution was found; there may be one";
    return reason + " after " + counted(result.found, "solution") + "; there may be more";
  }

  PuzzleFlags puzzle_flags_;
  SearchFlags search_flags_;
  LongSearch long_search_;
  Stats stats_;
  bool all_ = false;
  std::uint64_t limit_ = 1;
  bool up_to_symmetry_ = false;
  std::string format_name_;
  Format format_ = Format::text;
  std::optional<std::string> out_;
};

}  // namespace

std::unique_ptr<Command> make_solve() { return std::make_unique<SolveCommand>(); }

}  // namespace wordcover::cli
