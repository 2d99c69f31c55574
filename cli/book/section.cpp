#include "book/section.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "book/settings.hpp"
#include "drawing/draw_flags.hpp"
#include "frame/console.hpp"
#include "generating/order_flags.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/setter_text.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::cli {
namespace {

constexpr std::uint64_t kLargestSection = 5000;
/// More than a section has themes, each of which takes the next seed.
constexpr std::uint64_t kSeedsOfSection = 10'000;
constexpr std::uint64_t kSeedsOfBook = 1000 * kSeedsOfSection;

void inherit(Settings& section, const Settings& book, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys)
    if (section.find(key) == nullptr && book.find(key) != nullptr) section.all.push_back(*book.find(key));
}

/// A file; the puzzles in a folder; or the files that match a name with one `*` in it.
std::vector<std::string> puzzle_files(const std::filesystem::path& path) {
  const std::string pattern = path.filename().string();
  const std::size_t star = pattern.find('*');
  if (star == std::string::npos && !std::filesystem::is_directory(path)) return {path.string()};
  const auto matches = [&](const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    if (name.starts_with('.')) return false;
    if (star == std::string::npos) {
      const std::string extension = fold_case(file.extension().string());
      return extension == ".puzzle" || extension == ".ipuz" || extension == ".puz";
    }
    return name.starts_with(pattern.substr(0, star)) && name.substr(star).ends_with(pattern.substr(star + 1));
  };
  const std::filesystem::path folder = star == std::string::npos ? path : path.parent_path();
  std::vector<std::string> files;
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder / ".", no_folder))
    if (entry.is_regular_file() && matches(entry.path()))
      files.push_back((folder / entry.path().filename()).string());
  if (files.empty()) throw UsageError("--files finds no puzzle in \"" + path.string() + '"');
  // So that 2.puzzle comes before 10.puzzle.
  const auto padded = [](const std::string& name) {
    constexpr std::size_t kDigits = 20;
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
      const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
      if (digits > 0) key.append(kDigits - std::min(digits, kDigits), '0');
      key += name.substr(at, std::max<std::size_t>(digits, 1));
      at += std::max<std::size_t>(digits, 1);
    }
    return key + name;
  };
  std::sort(files.begin(), files.end(),
            [&](const std::string& a, const std::string& b) { return padded(a) < padded(b); });
  return files;
}

std::vector<std::string> answers_of(const Spec& spec, const std::optional<Solution>& answer) {
  std::vector<std::string> words;
  if (answer && !answer->words.empty()) {
    // A text's words are not the setter's choice.
    if (note_of(spec, "kind") == "quote-drop") return words;
    const Language language = language_of(spec);
    for (const UsedWord& word : answer->words) words.push_back(joined(language.letters(word.word)));
  } else if (spec.grid && fills_slots(spec)) {
    const Board board(spec);
    const std::vector<std::string> letters = written_answers(spec);
    for (const Slot& slot : board.slots()) {
      words.emplace_back();
      for (const Cell cell : slot.cells) words.back() += letters[board.index(cell)];
    }
  }
  return words;
}

/// A puzzle that states no level counts as medium.
Difficulty level_of(const BookPuzzle& puzzle) {
  const std::string stated = fold_case(note_of(puzzle.spec, "difficulty"));
  return stated == "easy" ? Difficulty::easy : stated == "hard" ? Difficulty::hard : Difficulty::medium;
}

}  // namespace

void declare_shared_settings(Options& options, std::vector<std::string>& unused) {
  for (const char* name : {"--rising", "--repeat-answers"})
    options.value(name, "SWITCH", unused, "").one_of({"true", "false"});
  for (const char* name : {"--accept", "--exclude"}) options.value(name, "FILE", unused, "");
  options.value("--encoding", "NAME", unused, "");
}

BookSection::BookSection(const BookFile& file, std::size_t index, std::uint64_t book_seed,
                         const LoadFlags& shared)
    : file_(file),
      settings_(file.sections[index]),
      seed_(book_seed * kSeedsOfBook + index * kSeedsOfSection) {
  const bool has_files = settings_.find("files") != nullptr;
  if (has_files == (settings_.find("kind") != nullptr))
    throw Error(about("a section has either a kind to generate, such as kind = \"word-search\", or files"));
  inherit(settings_, file.book,
          {"language", "encoding", "rising", "repeat-answers", "per-page", "lower-case", "word-bank"});

  Options options;
  std::string title, introduction;
  DrawFlags drawing;
  options.value("--title", "TEXT", title, "");
  options.value("--introduction", "TEXT", introduction, "");
  options.value("--rising", "SWITCH", rising_, "").one_of({"true", "false"});
  options.value("--repeat-answers", "SWITCH", repeats_, "").one_of({"true", "false"});
  drawing.declare_section(options);
  blaming(file, settings_, [&] { has_files ? plan_files(options) : plan_series(options, shared); });
  heading_ = drawing.section();
  heading_.title = title;
  heading_.introduction = introduction;
}

void BookSection::plan_series(Options& options, const LoadFlags& shared) {
  inherit(settings_, file_.book, {"accept", "exclude"});
  OrderFlags order;
  const bool reads_differently =
      settings_.find("encoding") != nullptr || settings_.find("no-files") != nullptr;
  LoadFlags load = reads_differently ? LoadFlags() : shared;
  options.value("--count", "K", count_, "").between(1, kLargestSection);
  options.value("--seed", "N", seed_, "");
  options.value("--budget", "STEPS", steps_, "");
  order.declare(options);
  load.declare(options);
  store_settings(file_, settings_, options);
  series_ = order.series(load);
  load_ = load.options();
  load_.warn = {};  // The generator gives its own.
  if (count_ == 0) count_ = series_->usual_count();
}

void BookSection::plan_files(Options& options) {
  // Only a crossword file needs to be told its language.
  PuzzleFlags of_grids, of_specs;
  Options for_specs = options;
  std::vector<std::string> names;
  options.value("--files", "FILE", names, "");
  of_grids.declare_without_file(options);
  of_specs.declare_without_file(for_specs);
  store_settings(file_, settings_, options);
  Settings of_any = settings_;
  std::erase_if(of_any.all,
                [](const Setting& each) { return each.key == "language" || each.key == "files"; });
  store_settings(file_, of_any, for_specs);

  for (const std::string& name : names) {
    for (const std::string& path : puzzle_files(name)) {
      PuzzleFlags::Source source = (crossword_format(path) ? of_grids : of_specs).read(path);
      puzzles_.push_back({std::move(source.spec), std::move(source.options)});
    }
  }
  count_ = puzzles_.size();
}

int BookSection::freedom() const {
  if (!series_) return 0;
  const GenerateOptions& order = series_->options;
  if (!series_->themes.empty() || !order.words.empty()) return 1;
  const bool themed = order.theme.empty()
                          ? order.kind == PuzzleKind::tiling || order.kind == PuzzleKind::anagram
                          : order.theme != "none";
  return themed ? 2 : 3;
}

bool BookSection::make(const std::vector<std::string>& used, const SearchOptions& search,
                       const std::function<void()>& on_puzzle) {
  bool finished = false;
  blaming(file_, settings_,
          [&] { finished = series_ ? generate(used, search, on_puzzle) : solve(search, on_puzzle); });
  for (BookPuzzle& puzzle : puzzles_) puzzle.words = answers_of(puzzle.spec, puzzle.answer);
  if (rising_ == "true") {
    std::stable_sort(puzzles_.begin(), puzzles_.end(),
                     [](const BookPuzzle& a, const BookPuzzle& b) { return level_of(a) < level_of(b); });
  }
  return finished;
}

bool BookSection::generate(const std::vector<std::string>& used, const SearchOptions& search,
                           const std::function<void()>& on_puzzle) {
  Series series = *series_;
  if (!allows_repeats()) series.options.avoid = used;
  series.options.warn = [&](const Diagnostic& warning) {
    warn(warning.file.empty() ? about(warning.message) : warning);
  };
  return count_ ==
         series.make({seed_, count_, {steps_, search.budget.cancel}, search.threads}, [&](Generated puzzle) {
           puzzles_.push_back({std::move(puzzle.spec), load_, std::move(puzzle.answer)});
           on_puzzle();
         });
}

bool BookSection::solve(const SearchOptions& search, const std::function<void()>& on_puzzle) {
  for (BookPuzzle& each : puzzles_) {
    const Puzzle puzzle(each.spec, each.load);
    each.load.warn = {};
    if (!draw::holds_its_answer(puzzle)) {
      Answers answers = puzzle.solve(1, {.budget = search.budget, .threads = search.threads});
      if (answers.outcome == Outcome::undecided) return false;
      if (answers.solutions.empty()) throw Error(Diagnostic{"this puzzle has no solution", each.load.name});
      each.answer = std::move(answers.solutions.front());
    }
    on_puzzle();
  }
  return true;
}

}  // namespace wordcover::cli
