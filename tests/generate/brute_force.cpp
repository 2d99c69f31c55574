#include "brute_force.hpp"

#include <algorithm>
#include <map>
#include <set>

using namespace wordcover;

namespace {

using Prefix = WordList::Prefix;

Prefix extended(const WordList& words, Prefix prefix, const std::string& text) {
  const auto letter = words.letter(text);
  return letter && !prefix.empty() ? words.extend(prefix, *letter) : Prefix{};
}

bool is_whole(const WordList& words, Prefix prefix) { return !prefix.empty() && words.word_at(prefix); }

/// A word, and the cells or the kinds of tile that it takes.
struct Use {
  std::string word;
  std::vector<int> takes;
  std::size_t rule = 0;
  friend bool operator<(const Use& a, const Use& b) {
    return std::tie(a.word, a.takes, a.rule) < std::tie(b.word, b.takes, b.rule);
  }
};

/// The sets of different words that use up `left`, with each rule's count.
int count_sets(const Spec& spec, const std::set<Use>& found, std::vector<int> left,
               const std::function<bool(const std::vector<const Use*>&)>& allowed) {
  const std::vector<Use> uses(found.begin(), found.end());
  std::vector<std::uint32_t> owed;
  for (const WordRule& rule : spec.rules) owed.push_back(rule.count.lo);
  std::vector<const Use*> chosen;
  const std::function<int(std::size_t)> count = [&](std::size_t from) {
    if (std::all_of(owed.begin(), owed.end(), [](auto n) { return n == 0; }))
      return std::all_of(left.begin(), left.end(), [](int n) { return n == 0; }) && allowed(chosen) ? 1 : 0;
    int total = 0;
    for (std::size_t index = from; index < uses.size(); ++index) {
      const Use& use = uses[index];
      if (owed[use.rule] == 0 || (!chosen.empty() && chosen.back()->word == use.word)) continue;
      bool fits = true;
      for (const int place : use.takes) fits = --left[place] >= 0 && fits;
      --owed[use.rule];
      chosen.push_back(&use);
      total += fits ? count(index + 1) : 0;
      chosen.pop_back();
      ++owed[use.rule];
      for (const int place : use.takes) ++left[place];
    }
    return total;
  };
  return count(0);
}

/// Generators use only `from` and `through`, joined by `and`.
bool passes(const WordRule& rule, const Grid& grid, const std::vector<int>& route) {
  return rule.with.empty() ||
         std::all_of(rule.with[0].begin(), rule.with[0].end(), [&](const RouteTest& test) {
           const auto end = test.kind == RouteTest::Kind::from ? route.begin() + 1 : route.end();
           return std::any_of(route.begin(), end, [&](int index) {
             return std::count(test.cells.begin(), test.cells.end(), grid.cell(index)) > 0;
           });
         });
}

int count_paths(const Puzzle& puzzle) {
  const Spec& spec = puzzle.spec();
  const Grid& grid = *spec.grid;
  std::set<Use> uses;
  for (std::size_t rule = 0; rule < spec.rules.size(); ++rule) {
    const WordList words = puzzle.words(spec.rules[rule].set);
    const std::function<void(Use, Prefix, Cell)> walk = [&](Use use, Prefix prefix, Cell cell) {
      if (!grid.has(cell) || std::count(use.takes.begin(), use.takes.end(), grid.index(cell)) > 0) return;
      prefix = extended(words, prefix, grid.at(cell).given[0]);
      if (prefix.empty()) return;
      use.word += grid.at(cell).given[0];
      use.takes.push_back(grid.index(cell));
      if (is_whole(words, prefix) && passes(spec.rules[rule], grid, use.takes) &&
          !uses.count({use.word, {use.takes.rbegin(), use.takes.rend()}, rule}))
        uses.insert(use);
      for (int step = 0; step < 9; ++step)
        walk(use, prefix, {cell.row + step / 3 - 1, cell.column + step % 3 - 1});
    };
    for (int index = 0; index < grid.rows * grid.columns; ++index)
      walk({.rule = rule}, words.root(), grid.cell(index));
  }
  std::vector<int> counts(grid.squares.size());
  for (int index = 0; index < grid.rows * grid.columns; ++index)
    counts[index] = grid.squares[index].block ? 0 : static_cast<int>(spec.cover_by_words->at(index).lo);
  return count_sets(spec, uses, counts, [&](const std::vector<const Use*>& chosen) {
    // Each cell of a tiling is used once, so two steps cross exactly if they have one midpoint.
    std::set<Cell> midpoints;
    for (const Use* use : chosen)
      for (std::size_t i = 1; i < use->takes.size() && spec.rules[0].uncrossed; ++i) {
        const Cell a = grid.cell(use->takes[i - 1]), b = grid.cell(use->takes[i]);
        if (!midpoints.insert({a.row + b.row, a.column + b.column}).second) return false;
      }
    return true;
  });
}

int count_spellings(const Puzzle& puzzle) {
  const Spec& spec = puzzle.spec();
  const std::vector<Tile>& tiles = spec.tiles->tiles;
  std::set<Use> uses;
  for (std::size_t rule = 0; rule < spec.rules.size(); ++rule) {
    const WordList words = puzzle.words(spec.rules[rule].set);
    const std::function<void(const Use&, Prefix)> spell = [&](const Use& use, Prefix prefix) {
      if (is_whole(words, prefix)) uses.insert(use);
      for (int tile = 0; tile < static_cast<int>(tiles.size()) && !prefix.empty(); ++tile) {
        Use longer = use;
        Prefix next = prefix;
        for (const std::string& letter : tiles[tile].letters) {
          next = extended(words, next, letter);
          longer.word += letter;
        }
        longer.takes.insert(std::upper_bound(longer.takes.begin(), longer.takes.end(), tile), tile);
        spell(longer, next);
      }
    };
    spell({.rule = rule}, words.root());
  }
  std::vector<int> counts(tiles.size());
  for (std::size_t tile = 0; tile < tiles.size(); ++tile) counts[tile] = static_cast<int>(tiles[tile].count);
  return count_sets(spec, uses, counts, [](const auto&) { return true; });
}

/// In all eight directions, whatever the puzzle promises.
int count_lines(const Puzzle& puzzle) {
  const Grid& grid = *puzzle.spec().grid;
  const WordList words = puzzle.words(puzzle.spec().rules[0].set);
  std::vector<std::set<std::pair<Cell, Cell>>> places(words.size());
  for (int index = 0; index < grid.rows * grid.columns; ++index)
    for (const int step : {0, 1, 2, 3, 5, 6, 7, 8}) {
      const Cell start = grid.cell(index);
      Prefix prefix = words.root();
      for (Cell cell = start; grid.has(cell); cell = {cell.row + step / 3 - 1, cell.column + step % 3 - 1}) {
        prefix = extended(words, prefix, grid.at(cell).given[0]);
        if (is_whole(words, prefix)) places[prefix.first].insert(std::minmax(start, cell));
      }
    }
  int product = 1;
  for (const auto& of_word : places) product *= static_cast<int>(of_word.size());
  return product;
}

/// A grid that is written in cell by cell, and knows whether its slots can still hold different words.
class Crossword {
 public:
  explicit Crossword(const Puzzle& puzzle)
      : grid(*puzzle.spec().grid), words(puzzle.words(puzzle.spec().rules[0].set)), slots_(slots_of(grid)) {
    for (const Slot& slot : slots_) {
      const auto length = static_cast<std::uint32_t>(slot.cells.size());
      if (!by_length_.count(length)) by_length_[length] = words.with_length({length, length});
    }
  }

  [[nodiscard]] bool is_possible() const {
    std::set<std::string> used;
    for (const Slot& slot : slots_) {
      const WordList& fitting = by_length_.at(static_cast<std::uint32_t>(slot.cells.size()));
      Prefix prefix = fitting.root();
      for (const Cell cell : slot.cells) {
        if (grid.at(cell).given.empty()) break;
        prefix = extended(fitting, prefix, grid.at(cell).given[0]);
      }
      if (prefix.empty() || (is_whole(fitting, prefix) && !used.insert(fitting.text(prefix.first)).second))
        return false;
    }
    return true;
  }

  [[nodiscard]] std::optional<Cell> first_open() const {
    for (int index = 0; index < grid.rows * grid.columns; ++index)
      if (!grid.squares[index].block && grid.squares[index].given.empty()) return grid.cell(index);
    return std::nullopt;
  }

  Grid grid;
  WordList words;

 private:
  std::vector<Slot> slots_;
  std::map<std::uint32_t, WordList> by_length_;
};

int count_fills(Crossword& crossword) {
  if (!crossword.is_possible()) return 0;
  const std::optional<Cell> cell = crossword.first_open();
  if (!cell) return 1;
  std::vector<Square>& squares = crossword.grid.squares;
  const auto label = crossword.grid.at(*cell).label;
  const auto write = [&](const Letters& given) {
    crossword.grid.at(*cell).given = given;
    for (Square& square : squares)
      if (label && square.label == label) square.given = given;
  };
  int total = 0;
  for (const std::string& letter : crossword.words.alphabet()) {
    const Letters given{letter};
    const auto has_it = [&](const Square& square) { return square.given == given; };
    if (label && std::any_of(squares.begin(), squares.end(), has_it)) continue;
    write(given);
    total += count_fills(crossword);
    write({});
  }
  return total;
}

/// The crossword starts blank, and `starters` has the letters that the pieces must agree with.
int count_assemblies(Crossword& crossword, std::vector<Piece>& pieces, const Grid& starters) {
  if (!crossword.is_possible()) return 0;
  const std::optional<Cell> corner = crossword.first_open();
  if (!corner) return 1;
  int total = 0;
  for (Piece& piece : pieces) {
    if (piece.copies.lo == 0) continue;
    int first = 0;
    while (piece.shape.squares[first].block) ++first;
    const Grid before = crossword.grid;
    bool fits = true;
    for (int index = first; index < piece.shape.rows * piece.shape.columns && fits; ++index) {
      if (piece.shape.squares[index].block) continue;
      const Cell at = piece.shape.cell(index), cell{corner->row + at.row, corner->column + at.column - first};
      fits = before.has(cell) && before.at(cell).given.empty() &&
             (starters.at(cell).given.empty() || starters.at(cell).given == piece.shape.squares[index].given);
      if (fits) crossword.grid.at(cell).given = piece.shape.squares[index].given;
    }
    --piece.copies.lo;
    total += fits ? count_assemblies(crossword, pieces, starters) : 0;
    ++piece.copies.lo;
    crossword.grid = before;
  }
  return total;
}

/// Tries each order of each cage's letters.
int count_cagings(Crossword& crossword, std::vector<ContainsRule>& cages, const Grid& starters) {
  if (!crossword.is_possible()) return 0;
  const std::optional<Cell> cell = crossword.first_open();
  if (!cell) return 1;
  Letters& left = std::find_if(cages.begin(), cages.end(), [&](const ContainsRule& cage) {
                    return std::count(cage.cells.begin(), cage.cells.end(), *cell) > 0;
                  })->letters;
  int total = 0;
  for (const std::string& letter : std::set(left.begin(), left.end())) {
    if (const Letters& given = starters.at(*cell).given; !given.empty() && given[0] != letter) continue;
    left.erase(std::find(left.begin(), left.end(), letter));
    crossword.grid.at(*cell).given = {letter};
    total += count_cagings(crossword, cages, starters);
    left.push_back(letter);
  }
  crossword.grid.at(*cell).given.clear();
  return total;
}

/// The cells of a quote drop's words are filled in reading order, from what is left of their columns.
int count_drops(const Puzzle& puzzle) {
  const Spec& spec = puzzle.spec();
  std::map<int, std::map<std::string, int>> left;
  for (const ContainsRule& column : spec.contains_in)
    for (const std::string& letter : column.letters) ++left[column.cells[0].column][letter];
  std::vector<WordList> lists;
  for (const WordRule& rule : spec.rules) lists.push_back(puzzle.words(rule.set));
  const std::function<int(std::size_t, std::size_t, Prefix)> count = [&](std::size_t rule, std::size_t at,
                                                                         Prefix prefix) {
    if (prefix.empty()) return 0;
    const std::vector<Cell>& track = spec.rules[rule].track;
    if (at == track.size()) {
      if (!is_whole(lists[rule], prefix)) return 0;
      return rule + 1 == lists.size() ? 1 : count(rule + 1, 0, lists[rule + 1].root());
    }
    const Letters& given = spec.grid->at(track[at]).given;
    int total = 0;
    for (auto& [letter, copies] : left[track[at].column]) {
      if (copies == 0 || (!given.empty() && given[0] != letter)) continue;
      --copies;
      total += count(rule, at + 1, extended(lists[rule], prefix, letter));
      ++copies;
    }
    return total;
  };
  return count(0, 0, lists[0].root());
}

}  // namespace

int count_by_brute_force(PuzzleKind kind, const Puzzle& puzzle) {
  if (kind == PuzzleKind::overlap || kind == PuzzleKind::tiling) return count_paths(puzzle);
  if (kind == PuzzleKind::anagram) return count_spellings(puzzle);
  if (kind == PuzzleKind::quote_drop) return count_drops(puzzle);
  if (kind == PuzzleKind::word_search) return count_lines(puzzle);
  Crossword crossword(puzzle);
  if (kind != PuzzleKind::jigsaw && kind != PuzzleKind::cages) return count_fills(crossword);
  for (Square& square : crossword.grid.squares) square.given.clear();
  std::vector<ContainsRule> cages = puzzle.spec().contains_in;
  if (kind == PuzzleKind::cages) return count_cagings(crossword, cages, *puzzle.spec().grid);
  std::vector<Piece> pieces = puzzle.spec().pieces;
  return count_assemblies(crossword, pieces, *puzzle.spec().grid);
}
