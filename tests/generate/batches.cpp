// Batches, budgets and what never changes a puzzle.
#include "support.hpp"

namespace wordcover::test {
namespace {

std::vector<std::string> texts_of(const Generator& generator, const BatchOptions& options) {
  std::vector<std::string> texts;
  for (const Generated& puzzle : batch_of(generator, options)) texts.push_back(to_text(puzzle.spec));
  return texts;
}

}  // namespace

TEST_CASE("a puzzle depends on neither the threads nor the count") {
  const Generator generator =
      generator_for({.kind = PuzzleKind::crisscross, .difficulty = Difficulty::easy, .word_count = 5});
  std::vector<std::string> texts = texts_of(generator, {.seed = 5, .count = 70});
  CHECK(texts_of(generator, {.seed = 5, .count = 70, .threads = 5}) == texts);
  texts.resize(7);
  CHECK(texts_of(generator, {.seed = 5, .count = 7, .threads = 2}) == texts);
  CHECK(to_text(generator.generate(5)->spec) == texts[0]);
  CHECK(to_text(generator.generate(6)->spec) != texts[0]);
}

TEST_CASE("the instruction set never changes a puzzle") {
  for (const PuzzleKind kind : {PuzzleKind::overlap, PuzzleKind::jigsaw, PuzzleKind::anagram}) {
    const Spec usual = made({.kind = kind}).spec;
    for (const cover::InstructionSet set : cover::instruction_sets())
      CHECK(made({.kind = kind, .tuning = {.instruction_set = set}}).spec == usual);
  }
}

TEST_CASE("a batch hardly repeats an answer") {
  for (const PuzzleKind kind : {PuzzleKind::overlap, PuzzleKind::word_search}) {
    std::set<std::string> different;
    std::size_t words = 0;
    for (const Generated& puzzle : batch_of(generator_for({.kind = kind}), {.count = 40, .threads = 2})) {
      different.merge(words_in(puzzle.answer));
      words += puzzle.answer.words.size();
    }
    CHECK(100 * different.size() >= 99 * words);
  }
}

TEST_CASE("with answers to avoid, a batch has none of them and repeats none") {
  for (const PuzzleKind kind : {PuzzleKind::overlap, PuzzleKind::tiling, PuzzleKind::crisscross,
                                PuzzleKind::wheel, PuzzleKind::jigsaw, PuzzleKind::anagram}) {
    CAPTURE(std::string(name(kind)));
    GenerateOptions options{.kind = kind, .difficulty = Difficulty::easy};
    if (kind == PuzzleKind::anagram) options.theme = "fruit";
    std::set<std::string> used = words_in(made(options).answer);
    options.avoid.emplace(used.begin(), used.end());
    for (const Generated& puzzle : batch_of(generator_for(options), {.seed = 1, .count = 4, .threads = 2}))
      for (const std::string& word : words_in(puzzle.answer))
        if (kind != PuzzleKind::jigsaw || word.size() > 4) CHECK_MESSAGE(used.insert(word).second, word);
  }
}

TEST_CASE("a short list is placed whole, whatever is to be avoided") {
  GenerateOptions options{.kind = PuzzleKind::crisscross, .words = word_file("apple lemon plum")};
  options.avoid = std::vector<std::string>{"apple"};
  CHECK(words_in(made(options).answer).contains("APPLE"));
}

TEST_CASE("a batch ends, and says why, when there are no more different puzzles") {
  std::string warning;
  const Generator generator =
      generator_for({.kind = PuzzleKind::crisscross,
                     .words = word_file("cat tub"),
                     .warn = [&](const Diagnostic& diagnostic) { warning = diagnostic.message; }});
  std::set<std::string> texts;
  const std::uint64_t count =
      generator.batch({.count = 10, .budget = {30'000'000}},
                      [&](const Generated& puzzle) { texts.insert(to_text(puzzle.spec)); });
  CHECK(count == 2);
  CHECK(texts.size() == 2);
  CHECK(has(warning, "repeated an earlier puzzle"));
}

TEST_CASE("a budget decides whether a puzzle is made, never which") {
  for (const PuzzleKind kind : {PuzzleKind::overlap, PuzzleKind::jigsaw}) {
    const Generator generator = generator_for({.kind = kind});
    std::optional<Generated> first;
    std::uint64_t steps = 1;
    for (; !first; steps *= 4) first = generator.generate(3, {steps});
    CHECK(steps > 4);
    CHECK(first->spec == generator.generate(3)->spec);
  }
}

TEST_CASE("a batch can be cancelled, or left by an exception") {
  const Generator generator = generator_for({.kind = PuzzleKind::word_search});
  std::atomic<bool> cancel = false;
  const BatchOptions options{.count = 1000, .budget = {.cancel = &cancel}, .threads = 3};
  CHECK_THROWS_AS(generator.batch(options, [](const Generated&) { throw Error("full"); }), Error);
  CHECK(generator.batch(options, [&](const Generated&) { cancel = true; }) < 40);
  CHECK_FALSE(generator.generate(1, options.budget));
}

}  // namespace wordcover::test
