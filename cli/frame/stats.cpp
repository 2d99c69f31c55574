#include "frame/stats.hpp"

#include "frame/console.hpp"
#include "frame/platform/platform.hpp"
#include "frame/table.hpp"

namespace wordcover::cli {
namespace {

std::string items_of(const cover::Matrix& matrix) {
  std::uint32_t primary = 0;
  for (cover::Item item = 0; item < matrix.item_count(); ++item) primary += matrix.is_primary(item) ? 1 : 0;
  return with_commas(primary) + " primary, " + with_commas(matrix.item_count() - primary) + " secondary";
}

std::string options_of(const cover::Matrix& matrix) {
  const std::size_t families = matrix.families().size();
  if (families == 0) return with_commas(matrix.plain_count());
  return with_commas(matrix.plain_count()) + " plain, " +
         with_commas(matrix.option_count() - matrix.plain_count()) + " in " + with_commas(families) +
         (families == 1 ? " family" : " families");
}

}  // namespace

double seconds_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void Stats::declare(Options& options) {
  options.flag("--stats", wanted_, "Report the kernel, the matrix's size, nodes, times and memory");
}

void Stats::start_search() { loaded_ = std::chrono::steady_clock::now(); }

void Stats::report(const Puzzle& puzzle, const cover::Result& result, unsigned threads) const {
  if (!wanted_) return;
  const double searching = seconds_since(loaded_);
  const cover::Solver& solver = puzzle.solver();
  std::vector<std::vector<std::string>> rows = {
      {"kernel", std::string(cover::name(solver.kernel()))},
      {"instruction set", std::string(cover::name(solver.instruction_set()))},
      {"threads", threads == 1 ? "1" : "up to " + std::to_string(threads)},
      {"items", items_of(solver.matrix())},
      {"options", options_of(solver.matrix())},
      {"solutions", with_commas(result.found)},
      {"nodes", with_commas(result.nodes)},
      {"steps", with_commas(result.steps)},
      {"load time", duration_text(std::chrono::duration<double>(loaded_ - start_).count())},
      {"search time", duration_text(searching)},
      {"processor time", duration_text(std::chrono::duration<double>(platform::processor_time()).count())}};
  constexpr std::uint64_t kMegabyte = 1 << 20;
  if (const std::optional<std::uint64_t> bytes = platform::peak_memory_bytes())
    rows.push_back({"peak memory", with_commas((*bytes + kMegabyte - 1) / kMegabyte) + " MB"});
  print_aside(table(rows));
}

}  // namespace wordcover::cli
