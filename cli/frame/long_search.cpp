#include "frame/long_search.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>

#include "frame/command.hpp"
#include "frame/file_guard.hpp"
#include "frame/output_file.hpp"
#include "frame/stats.hpp"
#include "wordcover/internal/first_release.hpp"
#include "wordcover/internal/parts.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::cli {
namespace {

constexpr double kDefaultPeriod = 30;
constexpr std::uint32_t kMostParts = 100'000;
/// The release since which cover::part cuts as it does now. Parts of different cuts must not be merged.
constexpr std::string_view kCutSince = "1.0.0";

/// A checkpoint is saved between slices of the search. Budgets are in steps, so this learns how many of them
/// fill one period.
class SliceSize {
 public:
  explicit SliceSize(double period) : period_(period) {}

  [[nodiscard]] std::uint64_t steps() const { return static_cast<std::uint64_t>(steps_); }

  void learn(const cover::Result& slice, double seconds) {
    // Going back down to a saved subtree takes steps too, and a slice must get well past that.
    const double growth = slice.nodes < kFewestNodes ? 2 : period_ / std::max(seconds, 1e-6);
    steps_ = std::clamp(steps_ * std::clamp(growth, 0.25, 16.0), kFirstSteps, 1e18);
  }

 private:
  static constexpr double kFirstSteps = 1e6;
  static constexpr std::uint64_t kFewestNodes = 1000;

  double period_;
  double steps_ = kFirstSteps;
};

double share_done(const cover::Work& work) {
  double done = 1;
  for (const cover::Subtree& subtree : work.pending) done -= subtree.share;
  return std::max(done, 0.0);
}

/// Subtrees name options by their numbers, so the matrix must be the same too.
std::uint64_t searched_fingerprint(const Puzzle& puzzle) {
  return mix(puzzle.fingerprint(), puzzle.solver().matrix().fingerprint());
}

bool parse_count(std::string_view text, std::uint32_t& number) {
  const auto result = std::from_chars(text.data(), text.data() + text.size(), number);
  return result.ec == std::errc() && result.ptr == text.data() + text.size();
}

}  // namespace

std::function<void(const cover::Progress&)> progress_on(ProgressBar& bar) {
  return [&bar](const cover::Progress& progress) {
    bar.update(progress.share, counted(progress.found, "solution"));
  };
}

void LongSearch::declare(Options& options) {
  options.value("--part", "I/N", part_, "Search only the I-th of N disjoint parts, counting from 1");
  options.value("--checkpoint", "FILE", checkpoint_, "Save the search in this file, and resume from it");
  options.value("--checkpoint-every", "SECONDS", period_, "Save about this often (default 30)");
}

void LongSearch::check_flags(const std::optional<std::string>& out_file) {
  if (period_ && !checkpoint_) throw UsageError("--checkpoint-every needs --checkpoint");
  if (checkpoint_ && (checkpoint_->empty() || *checkpoint_ == "-"))
    throw UsageError("--checkpoint needs a file");
  if (checkpoint_) will_write(*checkpoint_, "--checkpoint");
  if (out_file) OutputFile::announce(*out_file);
  if (!part_) return;
  const std::string_view text = *part_;
  const std::size_t slash = text.find('/');
  std::uint32_t& parts = record_.identity.parts;
  if (slash == std::string_view::npos || !parse_count(text.substr(0, slash), record_.part) ||
      !parse_count(text.substr(slash + 1), parts) || record_.part < 1 || record_.part > parts ||
      parts > kMostParts) {
    throw UsageError("--part takes I/N, with I from 1 to N and N up to " + with_commas(kMostParts) +
                     ", not \"" + *part_ + '"');
  }
}

Puzzle LongSearch::as_checkpointed(Puzzle puzzle) const {
  if (!checkpoint_ || !std::filesystem::exists(*checkpoint_)) return puzzle;
  const Abandonable nothing_to_save;
  const std::uint64_t saved =
      parse_search_record(read_own_output(*checkpoint_), *checkpoint_).identity.puzzle;
  if (saved == searched_fingerprint(puzzle)) return puzzle;
  const std::optional<Puzzle> former = in_first_release(puzzle);
  if (!former || saved != searched_fingerprint(*former)) return puzzle;
  note(*checkpoint_ + " was begun with the words of version 1, so the search goes on with those");
  return *former;
}

cover::Work LongSearch::whole_part(const Puzzle& puzzle) const {
  if (record_.identity.parts == 1) return {};
  const Abandonable nothing_to_save;
  return cover::part(puzzle.solver(), record_.part - 1, record_.identity.parts);
}

void LongSearch::start(const Puzzle& puzzle, const SearchOptions& options, const std::string& listing,
                       bool lists_to_file) {
  SearchIdentity& identity = record_.identity;
  identity.puzzle = searched_fingerprint(puzzle);
  identity.up_to_symmetry = options.up_to_symmetry;
  identity.listing = listing;
  if (identity.parts > 1)
    identity.division =
        std::string(kCutSince) + '/' + std::string(cover::name(cover::cutting_kernel(puzzle.solver())));
  if (lists_to_file) record_.listed_bytes = 0;

  if (checkpoint_ && std::filesystem::exists(*checkpoint_)) {
    const Abandonable nothing_to_save;
    SearchRecord saved = parse_search_record(read_own_output(*checkpoint_), *checkpoint_);
    check_resumable(saved, record_, *checkpoint_);
    record_ = std::move(saved);
    note(record_.is_finished()
             ? *checkpoint_ + " holds a finished search"
             : "resuming from " + *checkpoint_ + " after " + counted(record_.work.found, "solution"));
    return;
  }
  record_.is_proving = listing != "count" && puzzle.solver().matrix().has_costs();
  record_.work = whole_part(puzzle);
  save(nullptr);  // So that a path that cannot be written shows at once.
}

cover::Result LongSearch::run_slice(const Puzzle& puzzle, const cover::Request& request,
                                    const Listing* listing) {
  cover::Work& work = record_.work;
  cover::Result slice = listing != nullptr && !record_.is_proving
                            ? cover::visit_all(puzzle.solver(), listing->visit, request, work)
                            : cover::count(puzzle.solver(), request, work);
  // Without a record to write, it is enough to know that something is left.
  if (slice.outcome == Outcome::undecided && !request.resumable) slice.pending.emplace_back();
  work = {std::move(slice.pending), slice.found, slice.best ? slice.best : work.best};
  if (work.found > 0) record_.objective = puzzle.objective(work.best.value_or(0));
  if (record_.is_proving && slice.outcome == Outcome::finished) {
    if (work.found > 0) work = {whole_part(puzzle).pending, 0, work.best};
    record_.is_proving = false;
  }
  return slice;
}

void LongSearch::save(const Listing* listing) {
  if (listing != nullptr) record_.listed_bytes = listing->sync();
  if (checkpoint_) write_output(*checkpoint_, to_text(record_));
}

cover::Result LongSearch::run(const Puzzle& puzzle, const SearchOptions& options, const Listing* listing) {
  std::optional<ProgressBar> bar(share_done(record_.work));
  cover::Request request = puzzle.request(options);
  request.resumable = checkpoint_ || is_part();
  request.on_progress = [&](const cover::Progress& progress) {
    if (listing != nullptr) listing->flush();
    progress_on (*bar)(progress);
  };
  if (checkpoint_) take_time_to_stop();
  SliceSize slice_size(period_.value_or(kDefaultPeriod));
  cover::Result total;
  while (!record_.is_finished() && !stop_requested()) {
    if (checkpoint_) request.budget.steps = slice_size.steps();
    const bool was_proving = record_.is_proving;
    const auto start = std::chrono::steady_clock::now();
    const cover::Result slice = run_slice(puzzle, request, listing);
    slice_size.learn(slice, seconds_since(start));
    total.nodes += slice.nodes;
    total.steps += slice.steps;
    save(listing);
    if (was_proving != record_.is_proving) bar.emplace();
  }
  total.outcome = record_.is_finished() ? Outcome::finished : Outcome::undecided;
  total.found = record_.work.found;
  return total;
}

std::string LongSearch::stop_note() const {
  std::string text = std::string(stop_reason()) + " after " + counted(record_.work.found, "solution");
  if (record_.objective) text += " with the objective at " + std::to_string(*record_.objective);
  text += "; the search is not complete";
  return checkpoint_ ? text + ". The same command resumes it from " + *checkpoint_ : text;
}

}  // namespace wordcover::cli
