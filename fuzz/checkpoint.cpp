// Checkpoints and the results of parts: read one, write it again, merge it and resume from it.
#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "wordcover/error.hpp"
#include "wordcover/internal/search_record.hpp"

namespace {

using namespace wordcover;

/// Has plain options, a family and colours, so that every kind of decision can mean something.
cover::Solver small_solver() {
  cover::Matrix matrix;
  const cover::Item slot = matrix.add_primary();
  const cover::Item bag = matrix.add_primary({1, 3});
  const cover::Item cell = matrix.add_secondary(3);
  matrix.add_option({{bag, 1}, {cell, 0}});
  matrix.add_option({{bag, 2}});
  matrix.add_option({{bag, 1}}, {.times = 2});
  matrix.add_family({std::make_shared<cover::Table>(cover::Rows{1, {0, 1, 2}}), {cell}, {slot}});
  return {std::move(matrix)};
}

void resume(const SearchRecord& record) {
  static const cover::Solver solver = small_solver();
  try {
    static_cast<void>(cover::count(solver, {.budget = {.steps = 100'000}}, record.work));
  } catch (const std::invalid_argument&) {
    // It names an option or item that the matrix lacks.
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string text(data, data + size);
  // No mutation would get past the checksum, so an input that ends before it is given the right one.
  if (text.ends_with("checksum ")) text += std::to_string(record_checksum(text));
  try {
    const SearchRecord record = parse_search_record(text, "input");
    const std::string written = to_text(record);
    if (to_text(parse_search_record(written, "written")) != written) std::abort();
    check_resumable(record, record, "input");
    resume(record);
    static_cast<void>(merge_parts({{"input", record}}));
  } catch (const Error&) {
    // Refused with a message.
  }
  return 0;
}
