#include "generate/recipe.hpp"

namespace wordcover {
namespace {

enum Takes : std::uint8_t { kSize = 1, kWordCount = 2, kLetterCount = 4, kMessage = 8, kGrid = 16 };

struct KindRow {
  std::string_view name;
  std::unique_ptr<generate::Recipe> (*recipe)(const generate::Order&);
  unsigned takes;
};

/// In the order of PuzzleKind.
constexpr KindRow kKinds[] = {
    {"overlap", generate::overlap_recipe, kSize},
    {"tiling", generate::tiling_recipe, kSize},
    {"word-search", generate::word_search_recipe, kSize | kWordCount | kMessage},
    {"fill-in", generate::fill_in_recipe, kSize | kGrid},
    {"crisscross", generate::crisscross_recipe, kSize | kWordCount},
    {"codeword", generate::codeword_recipe, kSize | kGrid},
    {"wheel", generate::wheel_recipe, kSize | kLetterCount},
    {"jigsaw", generate::jigsaw_recipe, kSize | kGrid},
    {"anagram", generate::anagram_recipe, kWordCount},
};

const KindRow& row_of(PuzzleKind kind) {
  const auto index = static_cast<std::size_t>(kind);
  if (index >= std::size(kKinds)) throw Error("there is no kind of puzzle " + std::to_string(index));
  return kKinds[index];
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

Size size_of(const Order& order, Size usual, int least, int most) {
  const Size size{order.options.rows, order.options.columns};
  if (size.rows == 0 && size.columns == 0) return usual;
  if (std::min(size.rows, size.columns) < least || std::max(size.rows, size.columns) > most)
    throw Error(std::string(name(order.options.kind)) + " takes sizes from " + Size{least, least}.text() +
                " to " + Size{most, most}.text() + ", not " + size.text());
  return size;
}

int count_of(int asked, int usual, int least, int most, const std::string& things) {
  if (asked == 0) return usual;
  if (asked < least || asked > most)
    throw Error("the number of " + things + " must be from " + std::to_string(least) + " to " +
                std::to_string(most) + ", not " + std::to_string(asked));
  return asked;
}

std::unique_ptr<Recipe> recipe_for(const Order& order) {
  const GenerateOptions& options = order.options;
  const KindRow& row = row_of(options.kind);
  const auto refuse = [&](bool given, Takes option, const char* what) {
    if (given && (row.takes & option) == 0) throw Error(std::string(row.name) + " takes no " + what);
  };
  const bool sized = options.rows != 0 || options.columns != 0;
  refuse(sized, kSize, "size; it takes a number of words");
  refuse(options.word_count != 0, kWordCount, "number of words");
  refuse(options.letter_count != 0, kLetterCount, "number of letters");
  refuse(!options.message.empty(), kMessage, "message; only word-search hides one");
  refuse(options.grid.has_value(), kGrid, "grid; only fill-in, codeword and jigsaw do");
  if (sized && options.grid) throw Error("a grid has its own size: give one or the other");
  return row.recipe(order);
}

}  // namespace generate
}  // namespace wordcover
