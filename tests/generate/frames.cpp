// Generating a little each frame.
#include <atomic>

#include "support.hpp"
#include "wordcover/generation.hpp"

namespace wordcover::test {
namespace {

/// The number of calls that it took.
int frames_to_finish(Generation& generation, std::uint64_t steps) {
  int frames = 1;
  for (; generation.step({steps}) == Event::paused; ++frames) REQUIRE(generation.puzzle() == nullptr);
  return frames;
}

}  // namespace

TEST_CASE("frames of any length give the puzzle of one call") {
  for (const PuzzleKind kind : graded_kinds()) {
    CAPTURE(std::string(name(kind)));
    const Generator generator = generator_for({.kind = kind});
    const Generated whole = generator.generate(4).value();
    for (const std::uint64_t steps : {std::uint64_t{0}, kFrameSteps, UINT64_MAX}) {
      Generation generation(generator, 4);
      const int frames = frames_to_finish(generation, steps);
      CHECK((frames == 1) == (steps == UINT64_MAX));
      REQUIRE(generation.step() == Event::solution);
      const Generated& puzzle = *generation.puzzle();
      CHECK(puzzle.spec == whole.spec);
      CHECK(puzzle.answer == whole.answer);
      CHECK(puzzle.grade == whole.grade);
      CHECK(puzzle.bonus_words == whole.bonus_words);
      CHECK(puzzle.seed == 4);
    }
  }
}

TEST_CASE("a generation outlives its generator, and goes on after it was cancelled or moved") {
  const GenerateOptions options{.kind = PuzzleKind::jigsaw};
  Generation generation(generator_for(options), 2);
  CHECK(generation.step() == Event::paused);
  const std::atomic<bool> raised = true;
  CHECK(generation.step({.cancel = &raised}) == Event::paused);
  Generation moved = std::move(generation);
  CHECK(frames_to_finish(moved, kFrameSteps) > 10);
  CHECK(moved.puzzle()->spec == made(options, 2).spec);
}

TEST_CASE("a generation reports a request that cannot be met, and is then over") {
  GenerateOptions options{.kind = PuzzleKind::fill_in, .words = word_file("ab cd ef gh")};
  options.grid = parse_spec("grid 2x2").grid;
  Generation generation(generator_for(options), 1);
  CHECK_THROWS_AS(frames_to_finish(generation, kFrameSteps), Error);
  CHECK(generation.step() == Event::finished);
  CHECK(generation.puzzle() == nullptr);
}

}  // namespace wordcover::test
