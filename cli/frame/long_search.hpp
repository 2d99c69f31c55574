// An exhaustive search that may outlast one process or one machine.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "frame/console.hpp"
#include "frame/options.hpp"
#include "wordcover/internal/search_record.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover::cli {

/// --part, --checkpoint and --checkpoint-every.
class LongSearch {
 public:
  /// Where a search that lists its solutions sends them.
  struct Listing {
    cover::Visitor visit;
    std::function<void()> flush;
    /// Makes all that was visited last, and returns its size if it is in a file.
    std::function<std::optional<std::uint64_t>()> sync;
  };

  void declare(Options& options);
  /// Throws UsageError. Call it before the puzzle is loaded, which may take a while.
  void check_flags(const std::optional<std::string>& out_file);
  [[nodiscard]] bool is_part() const { return part_.has_value(); }
  [[nodiscard]] bool has_checkpoint() const { return checkpoint_.has_value(); }

  /// The puzzle to search: this one, but with the first release's words if the checkpoint has those.
  [[nodiscard]] Puzzle as_checkpointed(Puzzle puzzle) const;
  /// Resumes from the checkpoint if that exists, or else takes the whole part. `listing` is the format in
  /// which solutions are listed, if they are. Throws Error for a checkpoint of another search.
  void start(const Puzzle& puzzle, const SearchOptions& options, const std::string& listing = "count",
             bool lists_to_file = false);
  /// Counts or lists until the search is finished or stopped. Nodes and steps are those of this run.
  cover::Result run(const Puzzle& puzzle, const SearchOptions& options, const Listing* listing = nullptr);
  [[nodiscard]] const SearchRecord& record() const { return record_; }
  /// The note for a run that was cut short.
  [[nodiscard]] std::string stop_note() const;

 private:
  [[nodiscard]] cover::Work whole_part(const Puzzle& puzzle) const;
  cover::Result run_slice(const Puzzle& puzzle, const cover::Request& request, const Listing* listing);
  void save(const Listing* listing);

  std::optional<std::string> part_;
  std::optional<std::string> checkpoint_;
  std::optional<double> period_;
  SearchRecord record_;
};

/// Shows a search's progress on the bar.
[[nodiscard]] std::function<void(const cover::Progress&)> progress_on(ProgressBar& bar);

}  // namespace wordcover::cli
