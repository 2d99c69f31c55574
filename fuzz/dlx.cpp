// Any bytes are refused or make a matrix whose solutions verify, and whose written form reads back.
#include <cstdlib>

#include "wordcover/puzzle.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wordcover;
  std::optional<Puzzle> puzzle;
  try {
    puzzle = Puzzle::parse_dlx(std::string(data, data + size), {.warn = [](const Diagnostic&) {}});
  } catch (const Error&) {
    return 0;
  }
  const SearchOptions briefly{.budget = {.steps = 20'000}};
  for (const Solution& solution : puzzle->solve(2, briefly).solutions)
    if (puzzle->verify(solution)) std::abort();

  const Count count = puzzle->count(briefly);
  for (const bool knuth : {false, true}) {
    std::string written;
    try {
      written = puzzle->to_dlx(knuth);
    } catch (const Error&) {
      continue;
    }
    const Count again = Puzzle::parse_dlx(written, {.encoding = "utf-8"}).count(briefly);
    if (count.complete && again.complete && count.found != again.found) std::abort();
  }
  return 0;
}
