#include "generating/order_flags.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <sstream>

#include "frame/console.hpp"
#include "frame/file_guard.hpp"
#include "frame/word_flags.hpp"
#include "wordcover/internal/option_names.hpp"
#include "wordcover/text.hpp"

namespace wordcover::cli {
namespace {

constexpr std::initializer_list<Difficulty> kLevels = {Difficulty::easy, Difficulty::medium,
                                                       Difficulty::hard};
/// A longer list with clues is a dictionary, whose scores matter and which a puzzle names as a file.
constexpr std::size_t kMostEntries = 2000;

void parse_size(const std::string& text, GenerateOptions& options) {
  const char* const end = text.data() + text.size();
  const char* const by = std::from_chars(text.data(), end, options.rows).ptr;
  if (by == end || (*by != 'x' && *by != 'X') || std::from_chars(by + 1, end, options.columns).ptr != end ||
      options.rows <= 0 || options.columns <= 0)
    throw UsageError("--size takes rows and columns, such as 8x6, not \"" + text + '"');
}

void parse_letters(const std::string& text, GenerateOptions& options) {
  constexpr int kFewest = 3, kMost = 8;
  if (text.find_first_not_of("0123456789+-.") != std::string::npos) {
    for (std::string& letter : listed_letters(text)) options.added_letters.push_back(std::move(letter));
    return;
  }
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, options.letter_count).ptr != end || options.letter_count < kFewest ||
      options.letter_count > kMost)
    throw UsageError("--letters takes a number from " + std::to_string(kFewest) + " to " +
                     std::to_string(kMost) + ", or letters such as ch,ll, not \"" + text + '"');
}

/// A shape that is drawn with one sign on a ground of spaces; none if the text is anything else.
std::optional<Grid> drawing_in(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \n");
  if (first == std::string::npos ||
      text.find_first_not_of(std::string(" \n") + text[first]) != std::string::npos ||
      text.find(std::string(2, text[first])) == std::string::npos)
    return std::nullopt;
  std::vector<Cell> cells;
  std::istringstream lines(text.substr(text.rfind('\n', first) + 1));
  Grid grid;
  int row = 0;
  for (std::string line; std::getline(lines, line); ++row) {
    for (int column = 0; column < std::ssize(line); ++column) {
      if (line[column] == ' ') continue;
      cells.push_back({row, column});
      grid.rows = row + 1;
      grid.columns = std::max(grid.columns, column + 1);
    }
  }
  constexpr int kLargestDrawing = 200;
  if (std::max(grid.rows, grid.columns) > kLargestDrawing) return std::nullopt;
  grid.squares.assign(static_cast<std::size_t>(grid.rows) * grid.columns, {.block = true});
  for (const Cell cell : cells) grid.at(cell).block = false;
  return grid;
}

Grid read_pattern(const std::string& path, const GenerateOptions& order, const std::string& encoding) {
  const std::string bytes = read_input(path), name = input_name(path);
  const std::optional<CrosswordFormat> format = guess_crossword_format(bytes);
  if (order.kind == PuzzleKind::word_search && format != CrosswordFormat::puz)
    if (std::optional<Grid> shape = drawing_in(decode_text(bytes, name, encoding))) return *shape;
  const Spec spec = format ? read_crossword(bytes, *format, {name, encoding, order.language, warn})
                           : parse_spec(decode_text(bytes, name, encoding, warn), name, warn);
  if (!spec.grid) throw Error(Diagnostic{"there is no grid in this file", name});
  return *spec.grid;
}

SheetFile sheet_in(const std::string& path, const std::string& encoding) {
  return {read_input(path), input_name(path), encoding, warn};
}

/// The library reads such a dictionary itself, with the affix file beside it.
bool is_hunspell(const std::filesystem::path& path) {
  return path.extension() == ".dic" || path.extension() == ".DIC";
}

void add_word_lists(const LoadFlags& load_flags, GenerateOptions& order) {
  const auto must_be_added = [&](const std::string& list) {
    return list == "-" || load_flags.forbids_files();
  };
  for (const std::string& list : {order.words, order.accept, order.exclude})
    if (!list.empty()) will_read(list, "the word list");
  for (const std::string& list : {order.accept, order.exclude})
    if (!list.empty() && list != order.words && must_be_added(list))
      order.lexicon.add(list, read_input(list));
  if (order.words.empty() || (is_hunspell(order.words) && !must_be_added(order.words))) return;

  // A pipe can be read only once.
  const SheetFile file = sheet_in(order.words, load_flags.options().encoding);
  order.lexicon.add(order.words, file.bytes);
  const bool prints_clues = order.kind == PuzzleKind::crossword;
  order.entries = read_clued_words(file, prints_clues);
  if (prints_clues || order.entries.size() <= kMostEntries) return;
  order.entries.clear();
  warn({"the clues in this list are not used", file.name});
}

}  // namespace

void OrderFlags::declare(Options& options) {
  std::vector<std::string> kinds, levels;
  for (const PuzzleKind kind : puzzle_kinds()) kinds.emplace_back(name(kind));
  for (const Difficulty level : kLevels) levels.emplace_back(name(level));
  options.argument("KIND", kind_, "Of puzzle").one_of(kinds);
  options.value("--size", "ROWSxCOLUMNS", size_, "Of the board; for crisscross and wheel, at most");
  options.value("--difficulty", "LEVEL", level_, "Keep only puzzles of this grade (default: each in turn)")
      .one_of(levels);
  options.value("--words", "FILE", order_.words,
                "Make answers from these, with any clues (default: the passed list)");
  options.value("--theme", "NAME", order_.theme, "Make answers from one of `words --themes`, random or none");
  options.value("--accept", "FILE", order_.accept, "Also prove against these (default: the dictionary)");
  options.value("--exclude", "FILE", order_.exclude, "Never answers, nor readable in the grid");
  options.value("--language", "TAG", order_.language, "Of the letters and the dictionary (default en)");
  options
      .value("--word-count", "N", order_.word_count, "The words in one puzzle, for kinds that take a number")
      .between(1, 1000);
  options.value("--letters", "LIST|N", letters_,
                "Letters to add to the alphabet, such as ch,ll; or how many a wheel has");
  options.value("--message", "TEXT", order_.message, "Hide this in a word-search's unused cells");
  options.value("--grid", "FILE", grid_, "The blocks to use, or the shape of a word-search")
      .excludes("--size");
  options.value("--themes", "FILE", themes_file_, "Make a titled puzzle for each theme of this sheet")
      .excludes("--words")
      .excludes("--theme");
  options.value("--style", "NAME", style_, "Of a crossword (default free-form)").one_of(style_names());
  options.value("--board", "NAME", board_, "The cells of an overlap, tiling or word-search")
      .one_of(board_names());
  options.value("--shape", "NAME", order_.shape, "The outline of a word-search")
      .one_of(shape_names())
      .excludes("--grid");
  options.value("--directions", "LIST", directions_,
                "Of a word-search's words, such as right,down,downright or all");
  options.value("--text", "TEXT", texts_, "Make a quote-drop of this (default: proverbs)");
  options.value("--texts", "FILE", texts_file_, "Make a quote-drop of each line or row").excludes("--text");
}

Series OrderFlags::series(const LoadFlags& load_flags) const {
  const LoadOptions load = load_flags.options();
  Series series{order_};
  GenerateOptions& order = series.options;
  order.kind = *puzzle_kind(kind_);
  for (const Difficulty level : kLevels)
    if (name(level) == level_) order.difficulty = level;
  if (size_) parse_size(*size_, order);
  for (const std::string& text : letters_) parse_letters(text, order);
  if (grid_) order.grid = read_pattern(*grid_, order, load.encoding);
  if (!style_.empty()) order.style = style_named(style_);
  if (!board_.empty()) order.board = board_named(board_);
  if (directions_) order.directions = directions_named(*directions_, order.board);
  for (const std::string& text : texts_) order.texts.push_back({decode_text(text, "--text", {}, warn), ""});
  if (texts_file_) order.texts = read_quotations(sheet_in(*texts_file_, load.encoding));
  if (themes_file_) series.themes = read_themes(sheet_in(*themes_file_, load.encoding));
  order.lexicon = load.lexicon;
  order.warn = warn;
  order.tuning = load.tuning;
  add_word_lists(load_flags, order);
  return series;
}

}  // namespace wordcover::cli
