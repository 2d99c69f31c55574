// Making levels, and storing them.
#include "call.hpp"
#include "values.hpp"
#include "wordcover/generation.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/option_names.hpp"
#include "wordcover/internal/phrases.hpp"
#include "wordcover/level_file.hpp"
#include "wordcover/solutions.hpp"

namespace wordcover::bridge {
namespace {

PuzzleKind wanted_kind(const Fields& call) {
  const std::vector<PuzzleKind> kinds = puzzle_kinds();
  std::vector<std::string_view> names(kinds.size());
  for (std::size_t index = 0; index < kinds.size(); ++index) names[index] = name(kinds[index]);
  return kinds[Fields::index_of("kind", call.text("kind"), {names.data(), names.size()})];
}

/// Each element is the first member alone, as text, or an object with both.
template <class Pair>
std::vector<Pair> text_pairs(std::span<const Json> list, const char* first, const char* second) {
  const std::string keys = std::string(first) + ' ' + second;
  std::vector<Pair> pairs;
  for (const Json& element : list) {
    const Json object = element.is_string() ? record({{first, element}}) : element;
    const Fields fields(object, keys);
    pairs.push_back({fields.text(first), fields.text(second)});
  }
  return pairs;
}

void choose_answers(const Fields& call, GenerateOptions& options) {
  if (call.has("words") && call.required("words").is_array()) {
    options.entries = text_pairs<CluedWord>(call.list("words"), "word", "clue");
    if (options.entries.empty()) throw Error("the list of words is empty");
    options.words = "words";
  } else {
    options.words = call.text("words");
  }
  options.accept = call.text("accept");
  options.exclude = call.text("exclude");
  options.theme = call.text("theme");
  if (call.has("avoid")) options.avoid = call.texts("avoid");
  options.texts = text_pairs<Quotation>(call.list("texts"), "text", "author");
}

Json new_generator(Call& call) {
  const auto size = [&](const char* key) {
    return static_cast<int>(call.number(key, INT32_MAX).value_or(0));
  };
  GenerateOptions options{.kind = wanted_kind(call),
                          .difficulty = call.choice<Difficulty>("difficulty", kDifficultyNames),
                          .rows = size("rows"),
                          .columns = size("columns"),
                          .word_count = size("wordCount"),
                          .letter_count = size("letterCount"),
                          .message = call.text("message"),
                          .language = call.text("language", "en"),
                          .lexicon = call.shared<Lexicon>("lexicon"),
                          .warn = pass_warning,
                          .added_letters = call.texts("addedLetters"),
                          .board = board_named(call.text("board", "square")),
                          .shape = call.text("shape"),
                          .title = call.text("title")};
  choose_answers(call, options);
  if (call.has("grid")) options.grid = parse_spec("grid { " + call.text("grid") + " }", "grid").grid;
  if (call.has("style")) options.style = style_named(call.text("style"));
  if (call.has("directions"))
    options.directions = directions_named(joined(call.texts("directions"), ","), options.board);
  return hold(Generator(std::move(options), call.cancel()));
}

/// Of a Generated or a Level.
template <class AnyLevel>
Json level_value(const AnyLevel& level, Json seed, Json stored) {
  return record({{"text", to_text(level.spec)},
                 {"title", level.spec.title},
                 {"language", level.spec.language.value},
                 {"theme", note_of(level.spec, "theme")},
                 {"answer", value(level.answer)},
                 {"grade", value(level.grade)},
                 {"bonusWords", level.bonus_words},
                 {"message", level.message},
                 {"seed", std::move(seed)},
                 {"stored", std::move(stored)}});
}

Json generated_value(const Generated& made) { return level_value(made, large_number(made.seed), {}); }

Json generate_batch(Call& call) {
  const BatchOptions options{call.number("seed").value_or(0), call.number("count").value_or(1), call.budget(),
                             call.threads()};
  Json levels = Json::array();
  const std::uint64_t made = call.shared<Generator>("generator").batch(options, [&](const Generated& level) {
    levels.push_back(generated_value(level));
  });
  if (made < options.count) throw Cancelled();
  return levels;
}

Json start_generation(Call& call) {
  return hold(Generation(call.shared<Generator>("generator"), call.number("seed").value_or(0)));
}

Json step_generation(Call& call) {
  auto& generation = call.exclusive<Generation>("generation");
  const Event event = generation.step(call.budget(kFrameSteps));
  if (event == Event::finished) throw Cancelled();
  return event == Event::solution ? generated_value(*generation.puzzle()) : Json();
}

/// A level crosses over as a file that holds it alone, so that the packages' levels are plain data.
Json stored_value(const Level& level) { return level_value(level, {}, store_levels({&level, 1})); }

Json whole_level(Call& call) { return stored_value(level_of(call.shared<Puzzle>("puzzle"), call.budget())); }

Json join_levels(Call& call) {
  std::vector<Level> all;
  for (const std::string& stored : call.texts("stored"))
    for (Level& level : load_levels(stored)) all.push_back(std::move(level));
  return store_levels(all);
}

Json part_levels(Call& call) { return values(load_levels(call.payload(), call.text("name")), stored_value); }

}  // namespace

std::span<const Operation> generating_operations() {
  static constexpr Operation kAll[] = {
      {"generator",
       "lexicon kind difficulty language rows columns wordCount letterCount message grid words accept "
       "exclude "
       "theme avoid texts addedLetters style board shape directions title",
       new_generator},
      {"generate", "generator seed count steps threads", generate_batch},
      {"generation", "generator seed", start_generation},
      {"stepGeneration", "generation steps", step_generation},
      {"level", "puzzle steps", whole_level},
      {"storeLevels", "stored", join_levels},
      {"loadLevels", "name", part_levels},
  };
  return kAll;
}

}  // namespace wordcover::bridge
