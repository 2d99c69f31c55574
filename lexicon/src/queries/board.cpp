// Words traced on a board.
#include <algorithm>
#include <map>

#include "queries/symbols.hpp"
#include "text/unicode.hpp"
#include "wordcover/internal/phrases.hpp"
#include "wordcover/word_queries.hpp"

namespace wordcover {
namespace {

using BoardRow = std::vector<lexicon::Face>;

/// A `#` becomes a cell with a letter that no word has.
BoardRow read_board_row(std::string_view text, const WordList& words) {
  const bool spaced = text.find(' ') != std::string_view::npos;
  BoardRow row;
  for (const std::string_view piece : lexicon::split(text, ' ')) {
    const std::vector<std::string> symbols = lexicon::symbols(piece, "?.#", words.language(), "a board");
    const std::size_t width = spaced ? symbols.size() : 1;
    for (std::size_t at = 0; at < symbols.size(); at += width) {
      row.emplace_back(std::span(symbols).subspan(at, width), words);
    }
  }
  return row;
}

std::vector<BoardRow> read_board(std::string text, const WordList& words) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; }, '/');
  std::replace(text.begin(), text.end(), '\t', ' ');
  std::vector<BoardRow> rows;
  for (const std::string_view line : lexicon::split(text, '/')) {
    if (lexicon::trim(line).empty()) continue;
    rows.push_back(read_board_row(lexicon::trim(line), words));
    if (rows.back().size() != rows[0].size()) {
      throw Error("row " + std::to_string(rows.size()) + " of the board has " +
                  counted(rows.back().size(), "cell") + ", but the first has " +
                  std::to_string(rows[0].size()));
    }
  }
  return rows;
}

class BoardWalk {
 public:
  BoardWalk(const WordList& words, std::vector<BoardRow> rows, bool diagonals,
            const std::atomic<bool>* cancel)
      : words_(words), rows_(std::move(rows)), diagonals_(diagonals), budget_(cancel) {}

  std::vector<TracedWord> run() {
    for (int row = 0; row < std::ssize(rows_); ++row) {
      for (int column = 0; column < std::ssize(rows_[row]); ++column) enter({row, column}, words_.root());
    }
    std::vector<TracedWord> traced;
    traced.reserve(found_.size());
    for (auto& [word, route] : found_) traced.push_back({word, std::move(route)});
    return traced;
  }

 private:
  void enter(TracedWord::Step cell, WordList::Prefix prefix) {
    if (cell.row < 0 || cell.row >= std::ssize(rows_) || cell.column < 0 ||
        cell.column >= std::ssize(rows_[0]) ||
        std::find(route_.begin(), route_.end(), cell) != route_.end()) {
      return;
    }
    route_.push_back(cell);
    if (const std::vector<Letter>& letters = rows_[cell.row][cell.column].letters; !letters.empty()) {
      for (const Letter letter : letters) prefix = words_.extend(prefix, letter);
      go_on(cell, prefix);
    } else {
      if (words_.word_at(prefix)) ++prefix.first;
      while (!prefix.empty()) {
        const WordList::Prefix child = words_.extend(prefix, words_.letters(prefix.first)[prefix.depth]);
        go_on(cell, child);
        prefix.first = child.last;
      }
    }
    route_.pop_back();
  }

  void go_on(TracedWord::Step cell, WordList::Prefix prefix) {
    budget_.step();
    if (const auto word = words_.word_at(prefix)) {
      found_.try_emplace(*word, route_);
      ++prefix.first;
    }
    if (prefix.empty()) return;
    for (int down = -1; down <= 1; ++down) {
      for (int right = -1; right <= 1; ++right) {
        if (diagonals_ || down == 0 || right == 0) enter({cell.row + down, cell.column + right}, prefix);
      }
    }
  }

  const WordList& words_;
  std::vector<BoardRow> rows_;
  bool diagonals_;
  lexicon::QueryBudget budget_;
  std::vector<TracedWord::Step> route_;
  std::map<std::uint32_t, std::vector<TracedWord::Step>> found_;
};

}  // namespace

std::vector<TracedWord> words_on_board(const WordList& words, std::string_view board, bool diagonals,
                                       const std::atomic<bool>* cancel) {
  return BoardWalk(words, read_board(std::string(board), words), diagonals, cancel).run();
}

}  // namespace wordcover
