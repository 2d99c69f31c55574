#include "brute_force.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "wordcover/internal/verify.hpp"

namespace wordcover::testing {
namespace {

using Route = std::vector<Cell>;

std::string joined(const Letters& letters) {
  std::string text;
  for (const std::string& letter : letters) text += letter;
  return text;
}

std::string text_of(Cell cell) { return ' ' + std::to_string(cell.row) + ',' + std::to_string(cell.column); }

UsedWord in_normal_form(UsedWord word) {
  const bool is_palindrome = std::equal(word.word.begin(), word.word.end(), word.word.rbegin());
  if (is_palindrome && word.word.size() == word.cells.size())
    word.cells = std::min(word.cells, Route(word.cells.rbegin(), word.cells.rend()));
  std::sort(word.tiles.begin(), word.tiles.end());
  return word;
}

/// Everything that could be part of a solution, and more.
class Candidates {
 public:
  explicit Candidates(const Spec& spec) : spec_(spec) {
    for (const WordRule& rule : spec.rules) {
      for (const ListedWord& word : rule.set.words) offer(word.text, rule);
    }
    for (const SlotRule& rule : spec.slot_rules) {
      for (const ListedWord& word : rule.set ? rule.set->words : std::vector<ListedWord>())
        offer(word.text, WordRule{});
    }
    for (const Slot& slot : slots_of(spec)) {
      std::string given;
      for (const Cell cell : slot.cells) given += joined(spec.grid->at(cell).given);
      if (given.size() >= slot.cells.size()) add({given, 0, slot.cells});
    }
    for (const Piece& piece : spec.pieces) offer(piece);
  }

  std::map<UsedWord, UsedWord> words;  ///< By normal form.
  std::set<UsedPiece> pieces;

 private:
  void add(const UsedWord& word) { words.emplace(in_normal_form(word), word); }

  void offer(const std::string& word, const WordRule& rule) {
    if (rule.kind == WordRule::Kind::spell) {
      spell({word}, word);
    } else if (rule.kind == WordRule::Kind::fill || rule.kind == WordRule::Kind::slots) {
      for (const Slot& slot : slots_of(spec_)) add({word, 0, slot.cells});
    } else {
      walk({word}, rule);
    }
  }

  void spell(const UsedWord& word, const std::string& rest) {
    if (rest.empty()) return add(word);
    for (const Tile& tile : spec_.tiles->tiles) {
      const std::string face = joined(tile.letters);
      if (!rest.starts_with(face)) continue;
      UsedWord longer = word;
      longer.tiles.push_back(face.empty() ? "?" : face);
      spell(longer, rest.substr(std::max<std::size_t>(face.size(), 1)));
    }
  }

  static bool may_follow(const Route& route, Cell next, const WordRule& rule) {
    if (route.empty()) return true;
    const int rows = next.row - route.back().row, columns = next.column - route.back().column;
    if (std::max(std::abs(rows), std::abs(columns)) != 1) return false;
    if (rule.kind == WordRule::Kind::paths) {
      return (rule.king || rows == 0 || columns == 0) &&
             (rule.revisiting || std::count(route.begin(), route.end(), next) == 0);
    }
    if (route.size() > 1)
      return rows == route[1].row - route[0].row && columns == route[1].column - route[0].column;
    constexpr Cell kHeadings[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    return std::any_of(rule.directions.begin(), rule.directions.end(), [&](Direction direction) {
      return kHeadings[static_cast<int>(direction)] == Cell{rows, columns};
    });
  }

  void walk(const UsedWord& word, const WordRule& rule) {
    if (word.cells.size() == word.word.size()) return add(word);
    for (int index = 0; index < spec_.grid->rows * spec_.grid->columns; ++index) {
      const Cell cell = spec_.grid->cell(index);
      if (!spec_.grid->has(cell) || !may_follow(word.cells, cell, rule)) continue;
      UsedWord longer = word;
      longer.cells.push_back(cell);
      walk(longer, rule);
    }
  }

  void offer(const Piece& piece) {
    for (unsigned view = 0; view < 8; ++view) {
      const bool swaps = view & 1U, flips_rows = view & 2U, flips_columns = view & 4U;
      const bool mirrors = swaps != (flips_rows != flips_columns);
      if (piece.freedom == Piece::Freedom::fixed ? view > 0
                                                 : mirrors && piece.freedom == Piece::Freedom::turning)
        continue;
      // The shape's first square is never a block.
      for (int origin = 0; origin < spec_.grid->rows * spec_.grid->columns; ++origin) {
        std::map<Cell, std::string> squares;
        for (int index = 0; index < piece.shape.rows * piece.shape.columns; ++index) {
          Cell at = piece.shape.cell(index);
          if (piece.shape.at(at).block) continue;
          if (swaps) std::swap(at.row, at.column);
          const Cell from = spec_.grid->cell(origin);
          squares[{from.row + (flips_rows ? -at.row : at.row),
                   from.column + (flips_columns ? -at.column : at.column)}] =
              joined(piece.shape.squares[index].given);
        }
        add(piece, squares);
      }
    }
  }

  void add(const Piece& piece, const std::map<Cell, std::string>& squares) {
    UsedPiece used{piece.name};
    for (const auto& [cell, letter] : squares) {
      if (!spec_.grid->has(cell)) return;
      used.cells.push_back(cell);
      used.letters.push_back(letter);
    }
    if (joined(used.letters).empty()) used.letters.clear();
    pieces.insert(used);
  }

  const Spec& spec_;
};

/// What a set of candidates adds up to. It only spares the verifier sets that no addition can mend.
struct Tally {
  std::string letters;  ///< By cell; ' ' if empty and '*' for a rebus.
  std::map<std::string, std::uint32_t> uses;

  bool count(const std::string& what, std::uint32_t most) { return ++uses[what] <= most; }
  bool write(int cell, char letter) {
    if (letters[cell] == ' ') letters[cell] = letter;
    return letters[cell] == letter;
  }
};

class Trial {
 public:
  Trial(const Spec& spec, const WordSets& sets, int most_tries)
      : spec_(spec), verifier_(spec, sets), tries_left_(most_tries) {
    const Candidates candidates(spec);
    for (const auto& [form, word] : candidates.words) words_.push_back(word);
    pieces_.assign(candidates.pieces.begin(), candidates.pieces.end());
  }

  std::optional<std::vector<Solution>> run() {
    Tally tally;
    for (const Square& square : spec_.grid ? spec_.grid->squares : std::vector<Square>())
      tally.letters += square.given.empty() ? ' ' : square.given.size() > 1 ? '*' : square.given[0][0];
    extend(0, tally);
    if (tries_left_ < 0) return std::nullopt;
    return found_;
  }

 private:
  /// The rule that keeps the word, or the number of rules if none does.
  [[nodiscard]] std::size_t owner_of(const std::string& word) const {
    std::size_t owner = spec_.rules.size();
    for (std::size_t index = 0; index < spec_.rules.size(); ++index) {
      const WordRule& rule = spec_.rules[index];
      if (std::none_of(rule.set.words.begin(), rule.set.words.end(),
                       [&](const ListedWord& listed) { return listed.text == word; }))
        continue;
      if (rule.kind != WordRule::Kind::fill) return index;
      owner = index;
    }
    return owner;
  }

  bool add(const UsedWord& word, Tally& tally) const {
    std::size_t at = 0;
    for (const Cell cell : word.cells) {
      const int index = spec_.grid->index(cell);
      const std::size_t size = std::max<std::size_t>(1, spec_.grid->at(cell).given.size());
      if (at + size > word.word.size() || (size == 1 && !tally.write(index, word.word[at]))) return false;
      at += size;
      if (spec_.cover_by_words && !tally.count("words" + text_of(cell), spec_.cover_by_words->at(index).hi))
        return false;
    }
    if (!word.cells.empty() && at != word.word.size()) return false;
    for (const std::string& face : word.tiles) {
      for (const Tile& tile : spec_.tiles->tiles) {
        if (face == (tile.letters.empty() ? "?" : joined(tile.letters)) &&
            !tally.count("tile " + face, tile.count))
          return false;
      }
    }
    const std::size_t owner = owner_of(word.word);
    if (owner < spec_.rules.size() && spec_.rules[owner].all) return tally.count(word.word, 1);
    if (owner < spec_.rules.size() &&
        !tally.count("rule " + std::to_string(owner), spec_.rules[owner].count.hi))
      return false;
    return tally.count(word.word, spec_.repeat ? spec_.repeat->value : 1);
  }

  bool add(const UsedPiece& piece, Tally& tally) const {
    for (std::size_t i = 0; i < piece.cells.size(); ++i) {
      const int index = spec_.grid->index(piece.cells[i]);
      if (!piece.letters.empty() && !piece.letters[i].empty() && !tally.write(index, piece.letters[i][0]))
        return false;
      if (!tally.count("pieces" + text_of(piece.cells[i]),
                       spec_.cover_by_pieces ? spec_.cover_by_pieces->at(index).hi : 1))
        return false;
    }
    const auto named = std::find_if(spec_.pieces.begin(), spec_.pieces.end(),
                                    [&](const Piece& other) { return other.name == piece.name; });
    return tally.count(piece.name, named->copies.hi);
  }

  void extend(std::size_t first, const Tally& tally) {
    lay_blanks(0, tally);
    for (std::size_t next = first; next < words_.size() + pieces_.size() && tries_left_ >= 0; ++next) {
      Tally more = tally;
      if (next < words_.size()) {
        if (!add(words_[next], more)) continue;
        answer_.words.push_back(words_[next]);
        extend(words_[next].cells.empty() ? next : next + 1, more);
        answer_.words.pop_back();
      } else if (add(pieces_[next - words_.size()], more)) {
        answer_.pieces.push_back(pieces_[next - words_.size()]);
        extend(next + 1, more);
        answer_.pieces.pop_back();
      }
    }
  }

  void lay_blanks(int first, const Tally& tally) {
    if (--tries_left_ < 0) return;
    if (!verifier_.verify(answer_)) keep();
    const auto& tiles = spec_.tiles ? spec_.tiles->tiles : std::vector<Tile>();
    if (std::none_of(tiles.begin(), tiles.end(), [&](const Tile& tile) {
          return tile.letters.empty() && tile.count > answer_.blanks.size();
        }))
      return;
    for (int cell = first; cell < static_cast<int>(tally.letters.size()); ++cell) {
      if (tally.letters[cell] == ' ') continue;
      answer_.blanks.push_back(spec_.grid->cell(cell));
      lay_blanks(cell + 1, tally);
      answer_.blanks.pop_back();
    }
  }

  // The verifier accepts only the true value of the objective.
  void keep() {
    Solution solution = answer_;
    if (spec_.objective) {
      for (solution.objective = 0; verifier_.verify(solution);) ++*solution.objective;
      if (!found_.empty() && solution.objective != found_[0].objective) {
        if ((solution.objective > found_[0].objective) != spec_.objective->maximize) return;
        found_.clear();
      }
    }
    found_.push_back(std::move(solution));
  }

  const Spec& spec_;
  Verifier verifier_;
  int tries_left_;
  std::vector<UsedWord> words_;
  std::vector<UsedPiece> pieces_;
  Solution answer_;
  std::vector<Solution> found_;
};

}  // namespace

std::optional<std::vector<Solution>> brute_force(const Spec& spec, const WordSets& sets, int most_tries) {
  return Trial(spec, sets, most_tries).run();
}

std::string identity_of(const Solution& solution) {
  std::multiset<std::string> parts;
  for (const UsedWord& used : solution.words) {
    const UsedWord word = in_normal_form(used);
    std::string text = word.word;
    for (const Cell cell : word.cells) text += text_of(cell);
    for (const std::string& tile : word.tiles) text += ' ' + tile;
    parts.insert(text);
  }
  for (const UsedPiece& piece : solution.pieces) {
    std::set<std::string> squares;
    for (std::size_t i = 0; i < piece.cells.size(); ++i)
      squares.insert(text_of(piece.cells[i]) + (piece.letters.empty() ? "" : piece.letters[i]));
    parts.insert(piece.name + joined({squares.begin(), squares.end()}));
  }
  for (const Cell cell : solution.blanks) parts.insert('?' + text_of(cell));
  std::string text = solution.objective ? std::to_string(*solution.objective) : "";
  for (const std::string& part : parts) text += " | " + part;
  return text;
}

}  // namespace wordcover::testing
