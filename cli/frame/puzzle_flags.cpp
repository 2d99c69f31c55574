#include <algorithm>
#include <cctype>
#include <filesystem>

#include "frame/console.hpp"
#include "frame/file_guard.hpp"
#include "frame/flags.hpp"
#include "frame/stop.hpp"
#include "frame/word_files.hpp"
#include "wordcover/internal/model.hpp"
#include "wordcover/text.hpp"

namespace wordcover::cli {
namespace {

std::string lower_extension(const std::string& file) {
  std::string extension = std::filesystem::path(file).extension().string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return extension;
}

bool chooses_words(const FillWords& words) {
  return !words.files.empty() || !words.excluded.empty() || words.min_score;
}

/// Standard input has no extension to go by. It is a matrix if it fails as a spec from its first line on,
/// and has options when it is read as a matrix.
std::optional<Puzzle> as_piped_matrix(std::string_view bytes, const LoadOptions& options,
                                      const Error& as_spec) {
  const std::string_view blank_lines = bytes.substr(0, bytes.find_first_not_of(" \t\r\n"));
  if (as_spec.diagnostic().position.line != 1 + std::count(blank_lines.begin(), blank_lines.end(), '\n'))
    return std::nullopt;
  try {
    Puzzle matrix = Puzzle::parse_dlx(bytes, options);
    if (matrix.solver().matrix().option_count() > 0) return matrix;
  } catch (const Error&) {
    if (bytes.starts_with('|')) throw;  // A matrix's comment: its fault is the one to report.
  }
  return std::nullopt;
}

}  // namespace

struct PuzzleFlags::Input {
  std::string bytes;
  LoadOptions options;
  bool is_matrix = false;
  std::optional<CrosswordFormat> crossword;
};

void PuzzleFlags::declare(Options& options) {
  declare_file(options);
  declare_without_file(options);
}

void PuzzleFlags::declare_file(Options& options) {
  options.argument("FILE", file_, "A .puzzle, .dlx, .ipuz, .puz or text grid; - for standard input");
}

void PuzzleFlags::declare_without_file(Options& options) {
  options.value("--words", "FILE", words_.files, "Fill the grid from this word list");
  options.value("--exclude", "FILE", words_.excluded, "Leave these words out of the fill");
  options.value("--min-score", "N", words_.min_score, "Fill only with words of at least this score");
  options.value("--language", "TAG", language_, "Of an .ipuz, .puz or text grid, such as es");
  options.value("--input-format", "NAME", format_, "Read the puzzle as this, whatever its name")
      .one_of({"puzzle", "dlx", "ipuz", "puz", "grid"});
  load_.declare(options);
}

PuzzleFlags::Input PuzzleFlags::open(const std::string& file) const {
  Input input{.options = load_.options()};
  input.options.name = input_name(file);
  input.options.folder = std::filesystem::path(file).parent_path();
  will_read(file, "the puzzle itself");
  input.bytes = read_input(file);

  const std::string extension = format_.empty() ? lower_extension(file) : '.' + format_;
  input.is_matrix = extension == ".dlx";
  if (!input.is_matrix && extension != ".puzzle") {
    // Specs are saved as .txt too, so that extension says nothing.
    if (extension != ".txt") input.crossword = crossword_format("file" + extension);
    if (!input.crossword) input.crossword = guess_crossword_format(input.bytes);
  }
  if (!language_.empty() && !input.crossword)
    throw UsageError("--language is for .ipuz, .puz and text grids; a spec has a `language` statement");
  if (input.is_matrix && chooses_words(words_))
    throw UsageError("--words, --exclude and --min-score do not apply to a matrix");
  return input;
}

PuzzleFlags::Source PuzzleFlags::source_of(Input input) const {
  LoadOptions& options = input.options;
  if (input.is_matrix) throw Error(Diagnostic{"this command needs a puzzle, not a matrix", options.name});
  Spec spec;
  if (input.crossword) {
    spec = read_crossword(input.bytes, *input.crossword, {options.name, options.encoding, language_, warn});
    options.folder.clear();
  } else {
    spec = parse_spec(decode_text(std::move(input.bytes), options.name, options.encoding, warn), options.name,
                      warn);
    check_states_puzzle(spec, options.name);
  }
  // A command that only rewrites the spec opens none of its lists, but its result needs them.
  for (const std::string& list : word_files_of(spec)) will_read(options.folder / list, "the word list");
  if (chooses_words(words_)) {
    // These lists are the user's, not the spec's: they are found from here, and --no-files spares them.
    FillWords words = words_;
    for (std::vector<std::string>* paths : {&words.files, &words.excluded}) {
      for (std::string& path : *paths) {
        will_read(path, "the word list");
        if (path != "-" && !options.folder.empty()) path = std::filesystem::absolute(path).string();
        if (path == "-" || load_.forbids_files()) options.lexicon.add(path, read_input(path));
      }
    }
    choose_words(spec, words);
  }
  return {std::move(spec), std::move(options)};
}

PuzzleFlags::Source PuzzleFlags::read(const std::string& file) const { return source_of(open(file)); }

std::string PuzzleFlags::command_line(std::string_view command) const {
  std::string line = "wordcover " + std::string(command) + ' ' + shell_word(file_);
  for (const std::string& path : words_.files) line += " --words " + shell_word(path);
  for (const std::string& path : words_.excluded) line += " --exclude " + shell_word(path);
  if (words_.min_score) line += " --min-score " + std::to_string(*words_.min_score);
  if (!language_.empty()) line += " --language " + shell_word(language_);
  if (!format_.empty()) line += " --input-format " + format_;
  return line;
}

Puzzle PuzzleFlags::load(const std::string& file) const {
  const Abandonable nothing_to_save;
  Input input = open(file);
  if (input.is_matrix) return Puzzle::parse_dlx(input.bytes, input.options);
  if (input.crossword || chooses_words(words_)) {
    Source source = source_of(std::move(input));
    return Puzzle(std::move(source.spec), source.options);
  }
  try {
    return Puzzle::parse(input.bytes, input.options);  // Given the text, errors can quote their line.
  } catch (const Error& error) {
    if (file != "-" || !format_.empty()) throw;
    if (std::optional<Puzzle> matrix = as_piped_matrix(input.bytes, input.options, error)) return *matrix;
    throw;
  }
}

}  // namespace wordcover::cli
