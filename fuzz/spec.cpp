// Any bytes are refused or make a spec that prints and reads back the same. A small one is then solved.
#include "wordcover/spec.hpp"

#include <cstdlib>

#include "wordcover/internal/printable.hpp"
#include "wordcover/puzzle.hpp"
#include "wordcover/text.hpp"

namespace {

using namespace wordcover;

/// Keeps the time of a run near that of reading.
bool is_small(const Spec& spec, std::string_view printed) {
  return printed.find("dictionary") == std::string_view::npos &&
         (!spec.grid || spec.grid->squares.size() <= 16);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Spec spec;
  std::string text;
  try {
    text = decode_text(std::string(data, data + size), "fuzz");
    spec = parse_spec(text, "fuzz", [](const Diagnostic&) {});
  } catch (const Error&) {
    return 0;
  }
  const std::string printed = to_text(spec);
  const Spec again = parse_spec(printed);
  if (find_control(text) == std::string::npos ? again != spec : to_text(again) != printed) std::abort();
  if (!is_small(spec, printed)) return 0;

  std::optional<Puzzle> puzzle;
  try {
    puzzle.emplace(spec, LoadOptions{.lexicon = Lexicon({.allow_files = false}), .max_memory = 1 << 20});
  } catch (const Error&) {
    return 0;
  }
  for (const Solution& solution : puzzle->solve(2, {.budget = {.steps = 20'000}}).solutions)
    if (puzzle->verify(solution)) std::abort();
  return 0;
}
