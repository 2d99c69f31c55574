#include <algorithm>

#include "frame/command.hpp"
#include "frame/text_board.hpp"
#include "frame/word_flags.hpp"
#include "wordcover/json.hpp"
#include "wordcover/text.hpp"
#include "wordcover/word_queries.hpp"

namespace wordcover::cli {
namespace {

class WordsCommand : public Command {
 public:
  About about() const override {
    return {"Find words by pattern, prefix, tiles or board",
            "Prints the words that pass every test given, as their list spells them. The exit status is 1 if "
            "there is none, so \"wordcover words cat\" tells whether cat is a word.\n"
            "In a pattern, ? or . is any letter, [aeiou] is one of those, and * is any run of letters. Among "
            "tiles and on a board, ? is a blank. Tiles of several letters need commas between the tiles, and "
            "cells of several letters need spaces between the cells.",
            {"wordcover words 'c?t*' --length 5", "wordcover words --tiles 'retina?' --length 7",
             "wordcover words --board cats/dore/gnim --sort length --limit 10",
             "wordcover words --themes --language de"}};
  }

  void declare(Options& options) override {
    options.argument("PATTERN", pattern_, "A word, or a pattern such as 'c?t*'");
    options.value("--prefix", "TEXT", prefix_, "Only words that start so");
    options.value("--tiles", "TILES", tiles_, "Only words made from these, such as 'retina?' or qu,i,t");
    options.value("--board", "ROWS", board_,
                  "Only words traced on this board, such as cats/dore; # is no cell");
    options.flag("--orthogonal", orthogonal_, "Take no diagonal step on the board");
    options.value("--words", "FILE", files_, "Search this list, not the dictionary; - for standard input");
    options.value("--theme", "NAME", theme_, "Search the words of this theme").excludes("--words");
    options.flag("--themes", lists_themes_, "List the language's themes, not words");
    words_.declare(options);
    options
        .value("--sort", "KEY", sort_,
               "As in a dictionary, or the longest or the best first (default: by letters)")
        .one_of({"letters", "alphabet", "length", "score"});
    options.value("--limit", "N", limit_, "Print no more words than this").between(1, UINT32_MAX);
    options.flag("--scores", scores_, "Print word;score");
    options.flag("--count", count_, "Print only how many words there are").excludes("--limit");
    options.value("--format", "NAME", format_, "json prints one object a word").one_of({"text", "json"});
  }

  Exit run() override {
    if (orthogonal_ && !board_) throw UsageError("--orthogonal needs --board");
    if (lists_themes_) return list_themes();
    WordList words = theme_ ? words_.load_theme(*theme_) : words_.load(files_);
    if (pattern_) words = words_like(words, *pattern_);
    if (prefix_) words = words_like(words, *prefix_ + '*');
    if (tiles_) words = words_from_tiles(words, *tiles_, stop_flag());
    std::vector<TracedWord> found;
    if (board_) {
      found = words_on_board(words, *board_, !orthogonal_, stop_flag());
    } else {
      found.resize(words.size());
      for (std::uint32_t word = 0; word < words.size(); ++word) found[word].word = word;
    }
    if (count_) {
      print(std::to_string(found.size()) + '\n');
      return Exit::success;
    }
    if (found.empty()) note("no word fits");
    put_in_order(words, found);
    found.resize(std::min<std::size_t>(found.size(), limit_));
    for (const TracedWord& one : found)
      print(format_ == "json" ? json_line(words, one) : text_line(words, one));
    return found.empty() ? Exit::negative : Exit::success;
  }

 private:
  Exit list_themes() const {
    if (pattern_ || prefix_ || tiles_ || board_ || theme_ || !files_.empty() || words_.narrows() || scores_ ||
        sort_ != "letters")
      throw UsageError("--themes lists every theme of a language; --theme NAME searches the words of one");
    std::vector<Theme> themes = words_.themes();
    if (count_) {
      print(std::to_string(themes.size()) + '\n');
      return Exit::success;
    }
    if (themes.empty()) note("this language has no themes");
    std::sort(themes.begin(), themes.end(), [](const Theme& a, const Theme& b) { return a.name < b.name; });
    themes.resize(std::min<std::size_t>(themes.size(), limit_));
    int width = 0;
    for (const Theme& theme : themes) width = std::max(width, display_width(theme.name));
    for (const Theme& theme : themes) print(format_ == "json" ? json_line(theme) : text_line(theme, width));
    return themes.empty() ? Exit::negative : Exit::success;
  }

  static std::string text_line(const Theme& theme, int name_width) {
    return theme.name + std::string(name_width - display_width(theme.name) + 2, ' ') + theme.title + " (" +
           counted(theme.words.size(), "word") + ")\n";
  }

  static std::string json_line(const Theme& theme) {
    std::string line = "{\"name\": ";
    append_json_string(theme.name, line);
    line += ", \"title\": ";
    append_json_string(theme.title, line);
    return line + ", \"words\": " + std::to_string(theme.words.size()) + "}\n";
  }

  static void put_in_alphabetical_order(const WordList& words, std::vector<TracedWord>& found) {
    std::vector<std::u32string> letter_keys;
    for (const std::string& letter : words.alphabet())
      letter_keys.push_back(words.language().sort_key(letter));
    std::vector<std::u32string> keys(words.size());
    for (const TracedWord& one : found) {
      for (const Letter letter : words.letters(one.word)) keys[one.word] += letter_keys[letter];
    }
    std::stable_sort(found.begin(), found.end(),
                     [&](const TracedWord& a, const TracedWord& b) { return keys[a.word] < keys[b.word]; });
  }

  void put_in_order(const WordList& words, std::vector<TracedWord>& found) const {
    if (sort_ == "letters") return;
    if (sort_ == "alphabet") return put_in_alphabetical_order(words, found);
    const auto key = [&, by_score = sort_ == "score"](const TracedWord& one) -> std::size_t {
      return by_score ? words.score(one.word) : words.letters(one.word).size();
    };
    std::stable_sort(found.begin(), found.end(),
                     [&](const TracedWord& a, const TracedWord& b) { return key(a) > key(b); });
  }

  std::string text_line(const WordList& words, const TracedWord& one) const {
    std::string line = words.spelling(one.word);
    if (scores_) {
      // Quoted where it would not read back as it is.
      if (line.find_first_of(";#") != std::string::npos) {
        std::erase(line, '"');
        line = '"' + line + '"';
      }
      line += ';' + std::to_string(words.score(one.word));
    }
    if (!one.route.empty()) line += ' ';
    for (const TracedWord::Step step : one.route) line += ' ' + name_of(Cell{step.row, step.column});
    return line + '\n';
  }

  static std::string json_line(const WordList& words, const TracedWord& one) {
    std::string line = "{\"word\": ";
    append_json_string(words.text(one.word), line);
    line += ", \"spelling\": ";
    append_json_string(words.spelling(one.word), line);
    line += ", \"score\": " + std::to_string(words.score(one.word));
    std::vector<std::string> cells;
    cells.reserve(one.route.size());
    for (const auto [row, column] : one.route) {
      cells.push_back('[' + std::to_string(row) + ',' + std::to_string(column) + ']');
    }
    if (!cells.empty()) line += ", \"cells\": [" + joined(cells, ",") + ']';
    return line + "}\n";
  }

  std::optional<std::string> pattern_, prefix_, tiles_, board_, theme_;
  bool lists_themes_ = false;
  bool orthogonal_ = false;
  std::vector<std::string> files_;
  WordFlags words_;
  std::string sort_ = "letters";
  std::uint32_t limit_ = UINT32_MAX;
  bool scores_ = false;
  bool count_ = false;
  std::string format_ = "text";
};

}  // namespace

std::unique_ptr<Command> make_words() { return std::make_unique<WordsCommand>(); }

}  // namespace wordcover::cli
