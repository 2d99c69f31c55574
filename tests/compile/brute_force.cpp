#include "brute_force.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <map>
#include <numbers>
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

/// The rule that places the word, or the number of rules if none does.
std::size_t rule_of(const Spec& spec, const UsedWord& word) {
  if (word.rule != 0) return word.rule - 1;
  std::size_t owner = spec.rules.size();
  for (std::size_t index = 0; index < spec.rules.size(); ++index) {
    const WordRule& rule = spec.rules[index];
    const auto is_it = [&](const ListedWord& listed) { return listed.text == word.word; };
    if (rule.sharing || rule.kind == WordRule::Kind::along ||
        std::none_of(rule.set.words.begin(), rule.set.words.end(), is_it))
      continue;
    if (rule.kind != WordRule::Kind::fill) return index;
    owner = index;
  }
  return owner;
}

bool is_chained(const Spec& spec, const UsedWord& word) {
  const std::size_t rule = rule_of(spec, word);
  return rule < spec.rules.size() && spec.rules[rule].chained;
}

/// Everything that could be part of a solution, and more.
class Candidates {
 public:
  explicit Candidates(const Spec& spec) : spec_(spec) {
    for (const WordRule& rule : spec.rules) {
      const bool shares = rule.sharing || rule.kind == WordRule::Kind::along;
      rule_number_ = shares ? static_cast<std::uint32_t>(&rule - spec.rules.data()) + 1 : 0;
      for (const ListedWord& word : rule.set.words) offer(word.text, rule);
    }
    rule_number_ = 0;
    const bool fills = std::any_of(spec.rules.begin(), spec.rules.end(),
                                   [](const WordRule& rule) { return rule.kind == WordRule::Kind::fill; });
    for (const SlotRule& rule : spec.slot_rules) {
      for (const ListedWord& word : rule.set ? rule.set->words : std::vector<ListedWord>())
        offer(word.text, WordRule{});
    }
    for (const Slot& slot : slots_of(spec)) {
      std::string given;
      for (const Cell cell : slot.cells) given += joined(spec.grid->at(cell).given);
      if (fills && given.size() >= slot.cells.size()) add({given, 0, slot.cells});
    }
    for (const Piece& piece : spec.pieces) offer(piece);
  }

  std::map<UsedWord, UsedWord> words;  ///< By normal form.
  std::set<UsedPiece> pieces;

 private:
  void add(UsedWord word) {
    word.rule = rule_number_;
    words.emplace(in_normal_form(word), word);
  }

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

  [[nodiscard]] Cell wrapped(Cell cell) const {
    const int rows = spec_.grid->rows, columns = spec_.grid->columns;
    return {spec_.wrap_down ? (cell.row + 4 * rows) % rows : cell.row,
            spec_.wrap_across ? (cell.column + 4 * columns) % columns : cell.column};
  }

  /// Among hexagons, a slanting step may keep its column.
  [[nodiscard]] bool is_step(Cell from, Cell to, Cell step) const {
    return wrapped({from.row + step.row, from.column + step.column}) == to ||
           (spec_.hex && step.row != 0 && wrapped({from.row + step.row, from.column}) == to);
  }

  [[nodiscard]] bool may_follow(const Route& route, Cell next, const WordRule& rule) const {
    using Kind = WordRule::Kind;
    if (rule.kind == Kind::along && std::count(rule.track.begin(), rule.track.end(), next) == 0) return false;
    if (route.empty()) return true;
    if (next == route.back() || (!rule.revisiting && std::count(route.begin(), route.end(), next) > 0))
      return false;
    if (rule.kind == Kind::shapes) return route.back() < next;
    if (rule.kind == Kind::along) {
      const auto apart = std::abs(std::find(rule.track.begin(), rule.track.end(), next) -
                                  std::find(rule.track.begin(), rule.track.end(), route.back()));
      return apart == 1 || (rule.round && apart + 1 == std::ssize(rule.track));
    }
    if (rule.step == WordRule::Step::linked) {
      const auto has = [](const Route& cells, Cell cell) {
        return std::count(cells.begin(), cells.end(), cell) > 0;
      };
      return std::any_of(spec_.links.begin(), spec_.links.end(), [&](const Link& link) {
        return (has(link.from, next) && has(link.to, route.back())) ||
               (has(link.to, next) && has(link.from, route.back()));
      });
    }
    constexpr Cell kHeadings[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    constexpr Cell kLeaps[] = {{1, 2}, {1, -2}, {-1, 2}, {-1, -2}, {2, 1}, {2, -1}, {-2, 1}, {-2, -1}};
    for (int way = 0; way < 8; ++way) {
      const Cell step = rule.step == WordRule::Step::knight ? kLeaps[way] : kHeadings[way];
      if (!is_step(route.back(), next, step)) continue;
      if (rule.kind == Kind::paths &&
          (way < 4 || rule.king || spec_.hex || rule.step == WordRule::Step::knight))
        return true;
      if (std::count(rule.directions.begin(), rule.directions.end(), static_cast<Direction>(way)) > 0 &&
          (route.size() == 1 || is_step(route[0], route[1], step)))
        return true;
    }
    return false;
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

  // Turns the piece as a picture, by angles, and looks which cells lie under its squares.
  void offer(const Piece& piece) {
    const double height = spec_.hex ? std::sqrt(0.75) : 1;
    const auto shift = [&](int row) { return spec_.hex && row % 2 != 0 ? 0.5 : 0.0; };
    const auto centre = [&](Cell cell) {
      return std::complex(cell.column + shift(cell.row), cell.row * height);
    };
    const int turns = piece.freedom == Piece::Freedom::fixed ? 1 : spec_.hex ? 6 : 4;
    for (int view = 0; view < turns * (piece.freedom == Piece::Freedom::flipping ? 2 : 1); ++view) {
      // The shape's first square is never a block.
      for (int origin = 0; origin < spec_.grid->rows * spec_.grid->columns; ++origin) {
        std::map<Cell, std::string> squares;
        for (int index = 0; index < piece.shape.rows * piece.shape.columns; ++index) {
          if (piece.shape.squares[index].block) continue;
          const std::complex drawn = centre(piece.shape.cell(index));
          const std::complex laid =
              centre(spec_.grid->cell(origin)) + (view < turns ? drawn : std::conj(drawn)) *
                                                     std::polar(1.0, 2 * std::numbers::pi * view / turns);
          const auto row = static_cast<int>(std::lround(laid.imag() / height));
          const auto column = static_cast<int>(std::lround(laid.real() - shift(row)));
          squares[wrapped({row, column})] = joined(piece.shape.squares[index].given);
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
  std::uint32_t rule_number_ = 0;  ///< Of the sharing rule whose words are being offered.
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
    const std::uint32_t repeat = spec_.repeat ? spec_.repeat->value : 1;
    const std::size_t owner = rule_of(spec_, word);
    if (owner == spec_.rules.size()) return tally.count(word.word, repeat);
    const WordRule& rule = spec_.rules[owner];
    const std::string name = "rule " + std::to_string(owner);
    for (const Cell cell : word.cells)
      if (rule.kind == WordRule::Kind::along && !tally.count(name + text_of(cell), 1)) return false;
    return (rule.all ? tally.count(name + word.word, 1) : tally.count(name, rule.count.hi)) &&
           tally.count(word.word, std::max(repeat, 1U));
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
    put_in_order(0, tally);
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

  /// Tries every order of the words of each chained rule, from this word on.
  void put_in_order(std::size_t first, const Tally& tally) {
    std::vector<UsedWord>& words = answer_.words;
    if (first == words.size()) return lay_blanks(0, tally);
    put_in_order(first + 1, tally);
    for (std::size_t other = first + 1; other < words.size() && tries_left_ >= 0; ++other) {
      if (!is_chained(spec_, words[first]) || rule_of(spec_, words[other]) != rule_of(spec_, words[first]))
        continue;
      std::swap(words[first], words[other]);
      put_in_order(first + 1, tally);
      std::swap(words[first], words[other]);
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

std::string identity_of(const Spec& spec, const Solution& solution) {
  std::map<std::size_t, int> turns;
  std::multiset<std::string> parts;
  for (const UsedWord& used : solution.words) {
    const UsedWord word = in_normal_form(used);
    std::string text = word.word;
    for (const Cell cell : word.cells) text += text_of(cell);
    for (const std::string& tile : word.tiles) text += ' ' + tile;
    if (word.rule != 0) text += " rule " + std::to_string(word.rule);
    if (is_chained(spec, word)) text += " turn " + std::to_string(++turns[rule_of(spec, word)]);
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
