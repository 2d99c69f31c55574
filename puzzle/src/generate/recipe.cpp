#include "generate/recipe.hpp"

#include <algorithm>

namespace wordcover {
namespace {

enum Takes : std::uint16_t {
  kSize = 1,
  kWordCount = 2,
  kLetterCount = 4,
  kMessage = 8,
  kGrid = 16,
  kTheme = 32,
  kStyle = 64,
  kHex = 128,
  kShape = 256,
  kDirections = 512,
  kTexts = 1024,
  kClues = 2048,
};

struct KindRow {
  std::string_view name;
  std::unique_ptr<generate::Recipe> (*recipe)(const generate::Order&);
  unsigned takes;
  /// Up to this level, a puzzle has a theme unless the user says otherwise.
  std::optional<Difficulty> themed_up_to = std::nullopt;
};

/// In the order of PuzzleKind.
constexpr KindRow kKinds[] = {
    {"overlap", generate::overlap_recipe, kSize | kTheme | kHex},
    {"tiling", generate::tiling_recipe, kSize | kTheme | kHex, Difficulty::hard},
    {"word-search", generate::word_search_recipe,
     kSize | kWordCount | kMessage | kTheme | kGrid | kHex | kShape | kDirections},
    {"fill-in", generate::fill_in_recipe, kSize | kGrid},
    {"crisscross", generate::crisscross_recipe, kSize | kWordCount | kTheme},
    {"codeword", generate::codeword_recipe, kSize | kGrid},
    {"wheel", generate::wheel_recipe, kSize | kLetterCount | kWordCount},
    {"jigsaw", generate::jigsaw_recipe, kSize | kGrid},
    {"anagram", generate::anagram_recipe, kWordCount | kTheme, Difficulty::easy},
    {"crossword", generate::crossword_recipe, kSize | kWordCount | kStyle | kClues},
    {"cages", generate::cages_recipe, kSize | kGrid},
    {"quote-drop", generate::quote_drop_recipe, kSize | kTexts},
};

const KindRow& row_of(PuzzleKind kind) {
  const auto index = static_cast<std::size_t>(kind);
  if (index >= std::size(kKinds)) throw Error("there is no kind of puzzle " + std::to_string(index));
  return kKinds[index];
}

/// "only overlap and tiling do"
std::string those_that_take(Takes option) {
  std::vector<std::string_view> names;
  for (const KindRow& row : kKinds)
    if ((row.takes & option) != 0) names.push_back(row.name);
  std::string text = "only";
  for (std::size_t at = 0; at < names.size(); ++at)
    text.append(at == 0 ? " " : at + 1 == names.size() ? " and " : ", ").append(names[at]);
  return text + (names.size() == 1 ? " does" : " do");
}

void refuse_useless_options(const GenerateOptions& options) {
  const KindRow& row = row_of(options.kind);
  const auto refuse = [&](bool given, Takes option, const std::string& what) {
    if (given && (row.takes & option) == 0) throw Error(std::string(row.name) + " takes no " + what);
  };
  const bool sized = options.rows != 0 || options.columns != 0;
  refuse(sized, kSize, "size; it takes a number of words");
  refuse(options.word_count != 0, kWordCount, "number of words");
  refuse(options.letter_count != 0, kLetterCount, "number of letters");
  refuse(!options.message.empty(), kMessage, "message; only word-search hides one");
  refuse(options.grid.has_value(), kGrid, "grid; " + those_that_take(kGrid));
  refuse(!options.theme.empty() && options.theme != "none", kTheme, "theme; " + those_that_take(kTheme));
  refuse(options.style.has_value(), kStyle, "style; " + those_that_take(kStyle));
  refuse(options.board == BoardKind::hex, kHex, "hex board; " + those_that_take(kHex));
  refuse(!options.shape.empty(), kShape, "shape; " + those_that_take(kShape));
  refuse(!options.directions.empty(), kDirections, "directions; " + those_that_take(kDirections));
  refuse(!options.texts.empty(), kTexts, "text; " + those_that_take(kTexts));
  if (options.grid && !options.shape.empty()) throw Error("a grid is a shape itself: give one or the other");
  if (sized && options.grid) throw Error("a grid has its own size: give one or the other");
}

void warn_of_unused_clues(const GenerateOptions& options) {
  const KindRow& row = row_of(options.kind);
  const auto has_clue = [](const CluedWord& entry) { return !entry.clue.empty(); };
  if (options.warn && (row.takes & kClues) == 0 &&
      std::any_of(options.entries.begin(), options.entries.end(), has_clue))
    options.warn(
        {std::string(row.name) + " prints no clues, so they are left out; " + those_that_take(kClues)});
}

std::vector<Theme> themes_for(const GenerateOptions& options, const generate::WordPool& words,
                              Difficulty level) {
  if (options.theme == "none") return {};
  if (options.theme.empty()) {
    const std::optional<Difficulty> up_to = row_of(options.kind).themed_up_to;
    return up_to && level <= *up_to && !words.is_own() ? words.themes("") : std::vector<Theme>();
  }
  if (words.is_own()) throw Error("a theme has its own words: give a theme or a list, not both");
  std::vector<Theme> themes = words.themes(options.theme == "random" ? "" : options.theme);
  if (!themes.empty()) return themes;
  std::string known;
  for (const Theme& theme : words.themes("")) known += (known.empty() ? "" : ", ") + theme.name;
  if (known.empty()) throw Error("there are no themes in the language " + options.language);
  throw Error("there is no theme called \"" + options.theme + "\"; the themes are " + known);
}

}  // namespace

std::vector<PuzzleKind> puzzle_kinds() {
  std::vector<PuzzleKind> kinds;
  for (std::size_t index = 0; index < std::size(kKinds); ++index)
    kinds.push_back(static_cast<PuzzleKind>(index));
  return kinds;
}

std::string_view name(PuzzleKind kind) { return row_of(kind).name; }

std::optional<PuzzleKind> puzzle_kind(std::string_view name) {
  for (const PuzzleKind kind : puzzle_kinds())
    if (row_of(kind).name == name) return kind;
  return std::nullopt;
}

namespace generate {

Order order_for(const GenerateOptions& options, const WordPool& words, Difficulty level,
                const std::atomic<bool>* cancel) {
  refuse_useless_options(options);
  if (level == options.difficulty.value_or(Difficulty::medium)) warn_of_unused_clues(options);
  return {options, words, level, themes_for(options, words, level), options.warn, cancel};
}

std::unique_ptr<Recipe> recipe_for(const Order& order) { return row_of(order.options.kind).recipe(order); }

}  // namespace generate
}  // namespace wordcover
