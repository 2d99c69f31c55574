#include "wordcover/generate.hpp"

#include <filesystem>
#include <random>

#include "drawing/draw_flags.hpp"
#include "frame/command.hpp"
#include "frame/file_guard.hpp"
#include "frame/flags.hpp"
#include "frame/word_files.hpp"
#include "generating/order_flags.hpp"
#include "wordcover/answer_file.hpp"
#include "wordcover/game.hpp"
#include "wordcover/text.hpp"

namespace wordcover::cli {
namespace {

constexpr std::uint64_t kLargestBatch = 1'000'000;

class GenerateCommand : public Command {
 public:
  About about() const override {
    return {
        "Make puzzles that are proven to have one solution",
        "The kinds, with their usual sizes:\n"
        "  overlap      Trace words that use each letter as often as it says (4x4)\n"
        "  tiling       Trace a theme's words, which use every letter once (8x6)\n"
        "  word-search  Find the listed words (15x15, 20 words)\n"
        "  fill-in      Fit the listed words into a dense grid (11x11)\n"
        "  crisscross   Fit the listed words into a free-form grid (20 words)\n"
        "  codeword     Work out the letter behind each number (13x13)\n"
        "  wheel        Fill a small crossword from a few letters (6 letters)\n"
        "  jigsaw       Put a crossword together from pieces (7x7)\n"
        "  anagram      Join tiles into words (5 words)\n"
        "  crossword    Answer the clues of --words; or fill a setter's grid, with --style\n"
        "  cages        Fill a small crossword from the letters of its cages\n"
        "  quote-drop   Drop each column's letters into place to read a text\n"
        "One puzzle goes to standard output. With --out, each is written as 001.puzzle, with its answer and "
        "grade in 001.json, and so on. If OUT ends in .svg, .png, .pdf or .html, they are drawn in that one "
        "file instead, as by `render`. One puzzle can also be written as a .puzzle, .ipuz, .puz, .txt or "
        ".grid file. "
        "Without --seed, one is picked and reported.\n"
        "A request that cannot be met exits 2, and one whose budget runs out exits 3.",
        {"wordcover generate overlap", "wordcover generate codeword --count 50 --difficulty easy --out book",
         "wordcover generate overlap --count 100 --title Overlaps --out book.pdf",
         "wordcover generate crisscross --theme random --language fr",
         "wordcover generate crossword --words week.csv -o week.pdf",
         "wordcover generate word-search --themes themes.csv --shape heart -o book.pdf",
         "wordcover generate word-search --words animals.txt --message \"well done\""}};
  }

  void declare(Options& options) override {
    order_flags_.declare(options);
    options
        .value("--count", "K", asked_count_, "Make this many puzzles (default: one, or one a theme or text)")
        .between(1, kLargestBatch);
    options.value("-o,--out", "OUT", out_, "A folder for the puzzles and answers, or one file for them");
    options.flag("--force", force_, "Replace files that are there");
    options.value("--title", "TEXT", title_, "Of each puzzle, or of several drawn in one file");
    options.value("--budget", "STEPS", steps_,
                  "Give up on a puzzle after this much work (default 1000000000)");
    draw_flags_.declare(options);
    search_flags_.declare(options);
    load_flags_.declare(options);
  }

  Exit run() override {
    if (out_ == "-") out_.reset();
    title_ = decode_text(title_, "--title", {}, warn);
    Series series = order_flags_.series(load_flags_);
    count_ = asked_count_.value_or(series.usual_count());
    if (count_ > 1 && !out_)
      throw UsageError("several puzzles need a folder: add --out DIR, or --out book.pdf");
    if (!title_.empty() && !series.themes.empty() &&
        std::filesystem::path(out_.value_or("")).extension().empty())
      throw UsageError("each theme has its own title; --title names a .pdf or .html file of them all");
    if (count_ > 1 && names_one_puzzle())
      throw UsageError("\"" + out_->string() +
                       "\" would hold one puzzle; several need a folder, or a .pdf or .html file");
    std::optional<draw::Document> document =
        draw_flags_.document(out_.value_or("").string(), count_, count_ > 1 ? title_ : "");
    if (document || names_one_puzzle()) {
      check_file();
    } else if (out_) {
      check_folder();
    }

    const SearchOptions search = search_flags_.options();
    const std::uint64_t seed = search.seed ? *search.seed : std::random_device()() % 1'000'000'000;
    const auto tell_seed = [&] {
      if (!search.seed) note("using --seed " + std::to_string(seed));
    };
    ProgressBar bar;
    std::uint64_t made = 0;
    series.make({seed, count_, {steps_, search.budget.cancel}, search.threads}, [&](Generated puzzle) {
      if (++made == 1) tell_seed();
      bar.update(static_cast<double>(made) / static_cast<double>(count_), counted(made, "puzzle"));
      if (document) return add_to(*document, std::move(puzzle));
      if (!title_.empty()) puzzle.spec.title = title_;
      names_one_puzzle() ? write_alone(std::move(puzzle)) : write(std::move(puzzle), made);
    });
    if (made == 0) tell_seed();

    if (made == count_) {
      if (document) write_output(out_->string(), document->bytes());
      if (out_) note("wrote " + counted(made, "puzzle") + " to " + out_->string());
      return Exit::success;
    }
    note(std::string(stop_reason()) +
         (made == 0 ? " before a puzzle was proven"
                    : (document ? " with nothing written, after making " : " after writing ") +
                          with_commas(made) + " of " + counted(count_, "puzzle")) +
         (stop_requested() ? "" : "; --budget allows more work"));
    return Exit::undecided;
  }

 private:
  [[nodiscard]] std::string path_of(std::uint64_t number, const char* extension) const {
    const std::string digits = std::to_string(number);
    return (*out_ / (std::string(digits.size() < 3 ? 3 - digits.size() : 0, '0') + digits + extension))
        .string();
  }

  /// A folder that is there stays one, whatever its name.
  [[nodiscard]] bool names_one_puzzle() const {
    return out_ && (out_->extension() == ".puzzle" || crossword_format(*out_)) &&
           !std::filesystem::is_directory(*out_);
  }

  void check_file() const {
    will_write(*out_, "--out");
    if (!force_ && std::filesystem::exists(*out_))
      throw Error(Diagnostic{"this file exists; --force replaces it", out_->string()});
    if (out_->has_parent_path() && !std::filesystem::is_directory(out_->parent_path()))
      throw Error(Diagnostic{"there is no such folder", out_->parent_path().string()});
  }

  void check_folder() const {
    if (out_->empty()) throw UsageError("--out needs the name of a folder");
    if (!std::filesystem::exists(*out_)) return;
    if (!std::filesystem::is_directory(*out_))
      throw Error(Diagnostic{"this is not a folder", out_->string()});
    for (std::uint64_t number = 1; number <= count_; ++number) {
      for (const char* extension : {".puzzle", ".json"}) {
        const std::string path = path_of(number, extension);
        if (!std::filesystem::exists(path)) continue;
        check_unread(path);
        if (!force_) throw Error(Diagnostic{"this file exists; --force replaces it", path});
      }
    }
  }

  [[nodiscard]] Puzzle compiled(Spec spec) const {
    LoadOptions load = load_flags_.options();
    load.warn = {};  // The generator has given its warnings.
    return Puzzle(std::move(spec), load);
  }

  void add_to(draw::Document& document, Generated puzzle) const {
    if (count_ == 1 && !title_.empty()) puzzle.spec.title = title_;
    document.add(compiled(std::move(puzzle.spec)), puzzle.answer);
  }

  void write_alone(Generated puzzle) const {
    const std::optional<CrosswordFormat> format = crossword_format(*out_);
    if (!format)
      return write_output(out_->string(), to_text(moved_to(std::move(puzzle.spec), {}, out_->parent_path())));
    // These formats have no word rules, and the solver needs the list.
    std::vector<std::string> listed;
    for (const Wanted& rule : wanted_words(compiled(puzzle.spec)))
      listed.insert(listed.end(), rule.words.begin(), rule.words.end());
    if (!listed.empty()) puzzle.spec.notes.push_back({"notes", joined(listed, ", ")});
    write_output(out_->string(), write_crossword(puzzle.spec, *format, &puzzle.answer, warn));
  }

  void write(Generated puzzle, std::uint64_t number) const {
    const std::string text = to_text(moved_to(std::move(puzzle.spec), {}, out_.value_or("")));
    if (!out_) return print(text);
    std::error_code error;
    std::filesystem::create_directories(*out_, error);
    if (error) throw Error(Diagnostic{"cannot make this folder: " + error.message(), out_->string()});
    const Uninterrupted keeps_the_pair_together;
    write_output(path_of(number, ".puzzle"), text);
    write_output(path_of(number, ".json"), answer_file(puzzle) + '\n');
  }

  OrderFlags order_flags_;
  std::string title_;
  std::optional<std::uint64_t> asked_count_;
  std::optional<std::filesystem::path> out_;
  std::uint64_t count_ = 1;
  std::uint64_t steps_ = UINT64_MAX;
  bool force_ = false;
  DrawFlags draw_flags_;
  SearchFlags search_flags_;
  LoadFlags load_flags_;
};

}  // namespace

std::unique_ptr<Command> make_generate() { return std::make_unique<GenerateCommand>(); }

}  // namespace wordcover::cli
