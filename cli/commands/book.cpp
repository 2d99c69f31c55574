#include <algorithm>
#include <deque>
#include <filesystem>
#include <map>
#include <set>

#include "book/section.hpp"
#include "book/settings.hpp"
#include "book/worked_example.hpp"
#include "drawing/draw_flags.hpp"
#include "frame/command.hpp"
#include "frame/file_guard.hpp"
#include "frame/flags.hpp"
#include "frame/output_file.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/text.hpp"

namespace wordcover::cli {
namespace {

constexpr int kBookFileVersion = 1;

/// The settings before the first section.
struct BookSettings {
  draw::Options drawing;
  std::uint64_t seed = 1;
  std::optional<Catalogue> catalogue;  ///< If the book names its language.
};

Catalogue catalogue_for(const std::string& tag, const Lexicon& lexicon) {
  const std::optional<LanguagePack> pack = lexicon.pack(Language(tag));
  if (pack && !pack->sentences().empty())
    return Catalogue::parse(pack->sentences(), "the language pack for " + tag);
  if (tag.substr(0, tag.find('-')) != "en")
    warn({"no language pack has sentences for " + tag + ", so the book's own words are English"});
  return {};
}

BookSettings book_settings(const BookFile& file, const DrawFlags& on_command_line, const Lexicon& lexicon) {
  if (const Setting* version = file.book.find("version");
      version != nullptr && version->values != std::vector{std::to_string(kBookFileVersion)})
    throw Error(file.at(version->position,
                        "this wordcover reads book files of version " + std::to_string(kBookFileVersion)));
  BookSettings book;
  draw::FrontMatter front;
  DrawFlags drawing;
  std::string title, language, contents = "true", instructions = "true";
  std::vector<std::string> read_elsewhere;
  Options options;
  options.value("--version", "N", read_elsewhere, "");
  options.value("--title", "TEXT", title, "");
  options.value("--subtitle", "TEXT", front.subtitle, "");
  options.value("--author", "TEXT", front.author, "");
  options.value("--publisher", "TEXT", front.publisher, "");
  options.value("--copyright", "TEXT", front.copyright, "");
  options.value("--isbn", "TEXT", front.isbn, "");
  options.value("--introduction", "TEXT", front.introduction, "");
  options.value("--contents", "SWITCH", contents, "").one_of({"true", "false"});
  options.value("--instructions", "SWITCH", instructions, "").one_of({"true", "false"});
  options.value("--language", "TAG", language, "");
  options.value("--seed", "N", book.seed, "");
  drawing.declare_book(options);
  drawing.declare_section(options);
  declare_shared_settings(options, read_elsewhere);
  store_settings(file, file.book, options);
  if (title.empty()) throw Error(file.at({}, "a book needs a title = \"…\" before its first section"));
  if (file.sections.empty()) throw Error(file.at({}, "a book needs a [[section]], with a kind or files"));

  blaming(file, file.book, [&] {
    book.drawing = drawing.options();
    if (!language.empty()) book.catalogue = catalogue_for(language, lexicon);
  });
  drawing.overrule(on_command_line);
  book.drawing = drawing.options();
  front.contents = contents == "true";
  front.instructions = instructions == "true";
  book.drawing.title = title;
  book.drawing.front_matter = std::move(front);
  return book;
}

/// What the generator could not prevent: those of files, and of lists that are placed whole.
void warn_of_repeats(const std::deque<BookSection>& sections) {
  constexpr int kShortest = 5;  // Dense grids cannot do without the same few short words.
  constexpr std::size_t kMostNamed = 8;
  std::map<std::string, int> uses;
  for (const BookSection& section : sections) {
    for (const BookPuzzle& puzzle : section.puzzles())
      for (const std::string& word : std::set(puzzle.words.begin(), puzzle.words.end()))
        if (!section.allows_repeats() && display_width(word) >= kShortest) ++uses[word];
  }
  std::vector<std::string> repeated;
  for (const auto& [word, count] : uses)
    if (count > 1) repeated.push_back(word);
  if (repeated.empty()) return;
  const std::size_t all = repeated.size();
  repeated.resize(std::min(all, kMostNamed));
  warn({"the book's files and lists have " + counted(all, "answer") +
        " more than once: " + joined(repeated, ", ") + (all > kMostNamed ? ", …" : "")});
}

class BookCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {
        "Make a book for print from a TOML file",
        "The file has the book's title, author, paper and so on, then a [[section]] for each part. A section "
        "has a kind and any of the options of `generate`, or a list of files:\n"
        "  title = \"Sunday Puzzles\"\n"
        "  paper = \"6x9in\"\n"
        "  [[section]]\n"
        "  kind = \"word-search\"\n"
        "  count = 30\n"
        "The book gets title and copyright pages, contents, instructions with a worked example for each "
        "kind, "
        "and keys. Each section rises in difficulty, and no answer is used twice. The same file gives the "
        "same PDF. Options here overrule those in the file.",
        {"wordcover book book.toml -o book.pdf",
         "wordcover book book.toml --large-print --paper letter -o large.pdf"}};
  }

  void declare(Options& options) override {
    options.argument("FILE", path_, "The book's TOML file");
    options.value("-o,--out", "OUT", out_, "The .pdf file to write").required();
    drawing_.declare_book(options);
    search_.declare(options);
  }

  Exit run() override {
    if (draw::format_of(out_) != draw::Format::pdf) throw UsageError("--out must end in .pdf: " + out_);
    will_write(out_, "--out");
    const BookFile file = read_book_file(path_);
    const LoadFlags shared;
    const BookSettings book = book_settings(file, drawing_, shared.options().lexicon);
    draw::Document document(draw::Format::pdf, book.drawing);
    std::deque<BookSection> sections;
    for (std::size_t i = 0; i < file.sections.size(); ++i)
      sections.emplace_back(file, i, search_.seed().value_or(book.seed), shared);
    OutputFile::check_writable(out_);

    if (!make_puzzles(sections)) return Exit::undecided;
    warn_of_repeats(sections);
    for (const BookSection& section : sections) add_section(section, book, document);
    write_output(out_, document.bytes());
    note("wrote " + counted(made_, "puzzle") + " to " + out_);
    return Exit::success;
  }

 private:
  bool make_puzzles(std::deque<BookSection>& sections) {
    std::multimap<int, BookSection*> by_freedom;
    std::uint64_t wanted = 0;
    for (BookSection& section : sections) {
      by_freedom.emplace(section.freedom(), &section);
      wanted += section.count();
    }
    ProgressBar bar;
    const auto on_puzzle = [&] {
      ++made_;
      bar.update(static_cast<double>(made_) / static_cast<double>(wanted), counted(made_, "puzzle"));
    };
    for (const auto& entry : by_freedom) {
      BookSection& section = *entry.second;
      if (!section.make(used_, search_.options(), on_puzzle)) {
        const std::string advice = "; a larger budget, a smaller count or repeat-answers = true may help";
        report(section.about(std::string(stop_reason()) + " in this section, so nothing was written" +
                             (stop_requested() ? "" : advice)),
               "note");
        return false;
      }
      for (const BookPuzzle& puzzle : section.puzzles())
        used_.insert(used_.end(), puzzle.words.begin(), puzzle.words.end());
    }
    return true;
  }

  void add_section(const BookSection& section, const BookSettings& book, draw::Document& document) {
    document.begin_section(section.heading());
    for (const BookPuzzle& each : section.puzzles()) {
      LoadOptions load = each.load;
      load.catalogue = book.catalogue;
      const Puzzle puzzle(each.spec, load);
      document.add(puzzle, each.answer);
      const std::optional<PuzzleKind> kind =
          each.spec.clues.empty() ? puzzle_kind(note_of(each.spec, "kind")) : PuzzleKind::crossword;
      if (kind && book.drawing.front_matter->instructions && taught_.insert(*kind).second)
        add_example(section, *kind, puzzle, document);
    }
  }

  void add_example(const BookSection& section, PuzzleKind kind, const Puzzle& first,
                   draw::Document& document) {
    const LoadOptions load{
        .lexicon = first.load_options().lexicon, .cancel = stop_flag(), .catalogue = first.catalogue()};
    const GenerateOptions model =
        section.order() != nullptr
            ? *section.order()
            : GenerateOptions{.kind = kind, .language = first.spec().language.value, .lexicon = load.lexicon};
    if (std::optional<Generated> example =
            worked_example(model, *load.catalogue, used_, search_.options().budget)) {
      for (const UsedWord& word : example->answer.words) used_.push_back(word.word);
      document.add_example(Puzzle(std::move(example->spec), load), example->answer);
    } else if (!stop_requested()) {
      warn(section.about("no small " + std::string(name(kind)) +
                         " could be made, so its instructions have no example"));
    }
  }

  std::string path_;
  std::string out_;
  DrawFlags drawing_;
  SearchFlags search_;
  std::uint64_t made_ = 0;
  std::vector<std::string> used_;
  std::set<PuzzleKind> taught_;
};

}  // namespace

std::unique_ptr<Command> make_book() { return std::make_unique<BookCommand>(); }

}  // namespace wordcover::cli
