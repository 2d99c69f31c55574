#include "generate/reach.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "wordcover/internal/meaning.hpp"

namespace wordcover::generate {
namespace {

constexpr std::size_t kMostWordsInReach = 20'000;
constexpr std::uint64_t kStepsPerLetter = 10, kStepsPerWordWritten = 50;

/// A cell, a tile or a row of a piece: letters that stand together in a word.
struct Run {
  Letters letters;
  std::uint32_t copies = 1;
  std::vector<std::size_t> followers;
  bool may_start = true;
};

class Speller {
 public:
  explicit Speller(const WordList& words) : words_(words) {}

  /// Adds the words of up to `longest` letters that the runs spell, each after one that it may follow.
  void spell(const std::vector<Run>& runs, std::uint32_t longest) {
    longest_ = longest;
    nodes_.clear();
    for (const Run& run : runs) {
      Node& node = nodes_.emplace_back(Node{{}, run.copies, &run.followers});
      for (const std::string& letter : run.letters)
        node.letters.push_back(letter_in(words_.alphabet(), letter));
    }
    for (std::size_t run = 0; run < runs.size(); ++run)
      if (runs[run].may_start) extend(words_.root(), nodes_[run]);
  }

  std::set<std::uint32_t> found;
  std::uint64_t letters_tried = 0;

 private:
  struct Node {
    std::vector<Letter> letters;
    std::uint32_t copies_left;
    const std::vector<std::size_t>* followers;
  };

  void extend(WordList::Prefix prefix, Node& node) {
    if (node.copies_left == 0 || prefix.depth + node.letters.size() > longest_ ||
        found.size() > kMostWordsInReach)
      return;
    for (const Letter letter : node.letters) {
      ++letters_tried;
      if (letter == kNoLetter) return;
      prefix = words_.extend(prefix, letter);
      if (prefix.empty()) return;
    }
    if (const auto word = words_.word_at(prefix)) found.insert(*word);
    --node.copies_left;
    for (const std::size_t next : *node.followers) extend(prefix, nodes_[next]);
    ++node.copies_left;
  }

  const WordList& words_;
  std::vector<Node> nodes_;
  std::uint32_t longest_ = 0;
};

using RunCounts = std::map<Letters, std::uint32_t>;

std::vector<Run> in_any_order(const RunCounts& counts) {
  std::vector<std::size_t> all(counts.size());
  std::iota(all.begin(), all.end(), 0);
  std::vector<Run> runs;
  for (const auto& [letters, copies] : counts) runs.push_back({letters, copies, all});
  return runs;
}

std::vector<Run> runs_of_cells(const Spec& spec) {
  const Board board(spec);
  const auto may_start_on = [&](Cell cell) {
    if (spec.rules.front().with.empty()) return true;
    const RouteTest& last = spec.rules.front().with.front().back();
    return last.kind != RouteTest::Kind::from || std::count(last.cells.begin(), last.cells.end(), cell) > 0;
  };
  std::vector<Run> runs(board.size(), {.copies = 0});
  for (const Cell cell : board.cells()) {
    Run& run = runs[board.index(cell)];
    run = {.letters = spec.grid->at(cell).given, .may_start = may_start_on(cell)};
    for (const Cell next : board.steps(cell, spec.rules.front())) run.followers.push_back(board.index(next));
  }
  return runs;
}

std::vector<Run> runs_of_pieces(const Spec& spec, Direction direction) {
  RunCounts counts;
  for (const Piece& piece : spec.pieces) {
    const Board shape(piece.shape);
    for (const Cell start : shape.cells()) {
      if (shape.next(start, opposite(direction))) continue;
      Letters letters;
      for (const Cell cell : shape.line(start, direction))
        letters.push_back(piece.shape.at(cell).given.front());
      counts[letters] += piece.copies.hi;
    }
  }
  return in_any_order(counts);
}

/// The letters that each cell's cage has, to be followed by those of the next cell.
std::vector<Run> runs_of_track(const Spec& spec, const std::vector<Cell>& track) {
  std::vector<Run> runs;
  std::size_t previous = 0;  // The first run of the cell before.
  for (const Cell cell : track) {
    std::set<std::string> letters;
    for (const ContainsRule& cage : spec.contains_in)
      if (std::count(cage.cells.begin(), cage.cells.end(), cell) > 0)
        letters.insert(cage.letters.begin(), cage.letters.end());
    const std::size_t first = runs.size();
    for (const std::string& letter : letters) {
      for (std::size_t run = previous; run < first; ++run) runs[run].followers.push_back(runs.size());
      runs.push_back({.letters = {letter}, .may_start = cell == track.front()});
    }
    previous = first;
  }
  return runs;
}

}  // namespace

// It knows only what the kinds make: paths that all start and step alike on a full board, fixed and fully
// lettered pieces that cover a crossword, tiles without blanks, and tracks through cages. The proof of the
// finished file does not rest on it.
std::shared_ptr<const WordSet> within_reach(Spec spec, const WordList& words, Meter& meter) {
  spec.sets = {{kAccepted}};
  const WordRule& rule = spec.rules.front();
  std::vector<Range> lengths;
  std::uint32_t longest = 0;
  for (const WordRule& each : spec.rules)
    longest = std::max(longest, lengths.emplace_back(lengths_of(spec, each)).hi);

  Speller speller(words);
  RunCounts counts;
  if (rule.kind == WordRule::Kind::paths) {
    speller.spell(runs_of_cells(spec), longest);
  } else if (rule.kind == WordRule::Kind::along) {
    for (const WordRule& each : spec.rules) speller.spell(runs_of_track(spec, each.track), longest);
  } else if (rule.kind == WordRule::Kind::spell) {
    for (const Tile& tile : spec.tiles->tiles) counts[tile.letters] = tile.count;
    speller.spell(in_any_order(counts), longest);
  } else if (const Letters wheel = within_of(spec, rule); !wheel.empty()) {
    for (const std::string& letter : wheel) ++counts[{letter}];
    speller.spell(in_any_order(counts), longest);
  } else if (!spec.pieces.empty()) {
    const Board board(spec);
    for (const Direction direction : board.slot_directions())
      speller.spell(runs_of_pieces(spec, direction), std::max(board.rows(), board.columns()));
  } else {
    return nullptr;
  }
  meter.charge(kStepsPerLetter * speller.letters_tried + kStepsPerWordWritten * speller.found.size());
  if (speller.found.size() > kMostWordsInReach) return nullptr;

  WordSet set{.kind = WordSet::Kind::list, .text = ""};
  for (const std::uint32_t word : speller.found)
    if (std::any_of(lengths.begin(), lengths.end(),
                    [&](Range range) { return range.contains(words.letters(word).size()); }))
      set.words.push_back({words.spelling(word), words.score(word)});
  return std::make_shared<const WordSet>(std::move(set));
}

}  // namespace wordcover::generate
