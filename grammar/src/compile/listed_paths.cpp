// Paths as one option for each word and route.
#include <algorithm>

#include "compile/paths.hpp"

namespace wordcover::compiler {
namespace {

class TrieWalk {
 public:
  struct Find {
    WordId word;
    std::uint32_t length;
    std::size_t begin;  ///< In `pool`.
  };

  TrieWalk(const Compilation& c, const Router& router, const Source& source, const Moves& moves,
           std::uint64_t most, std::uint64_t most_kept)
      : c_(c),
        router_(router),
        source_(source),
        moves_(moves),
        most_(most),
        most_kept_(most_kept),
        steps_left_(sum(product(most, kStepsAFind), moves.cells().size())),
        visits_(c.spots.size()),
        letters_(c.spots.size(), kNoColour) {
    for (const CellId cell : moves.cells()) {
      if (c.spots[cell].fate == Fate::given) letters_[cell] = c.spots[cell].given.front();
    }
  }

  /// False if it gave up.
  [[nodiscard]] bool run() { return source_.words.empty() || extend(source_.words.root(), moves_.cells()); }

  std::uint64_t cells_found = 0;  ///< Past `most_kept` of them, routes are only counted.
  std::vector<Find> finds;
  Cells pool;

 private:
  static constexpr std::uint64_t kStepsAFind = 16;

  bool extend(WordList::Prefix prefix, std::span<const CellId> choices) {
    const WordList& words = source_.words;
    for (const CellId cell : choices) {
      if (visits_[cell] == moves_.visits(cell)) continue;
      if (letters_[cell] != kNoColour) {
        const Letter letter = source_.letter_of[letters_[cell]];
        if (letter != kNoColour && !enter(cell, words.extend(prefix, letter))) return false;
        continue;
      }
      for (std::uint32_t first = prefix.first; first < prefix.last;) {
        const auto word = words.letters(first);
        if (word.size() == prefix.depth) {
          ++first;
          continue;
        }
        const WordList::Prefix longer = words.extend(prefix, word[prefix.depth]);
        letters_[cell] = source_.colour_of[word[prefix.depth]];
        if (c_.spots.accepts(cell, letters_[cell]) && !enter(cell, longer)) return false;
        first = longer.last;
      }
      letters_[cell] = kNoColour;
    }
    return true;
  }

  bool enter(CellId cell, WordList::Prefix prefix) {
    if (prefix.empty()) return true;
    if (steps_left_-- == 0) return false;
    c_.builder.poll();
    ++visits_[cell];
    route_.push_back(cell);
    const auto word = source_.words.word_at(prefix);
    const bool palindrome = word && is_palindrome(source_.words.letters(*word));
    if (word && !(palindrome && runs_backwards(route_)) && router_.allows(route_, palindrome)) {
      ++found_;
      cells_found += route_.size();
      if (cells_found <= most_kept_) {
        finds.push_back({source_.first + *word, prefix.depth, pool.size()});
        pool.insert(pool.end(), route_.begin(), route_.end());
      }
    }
    const bool is_leaf = word && prefix.last - prefix.first == 1;
    const bool goes_on = found_ <= most_ && (is_leaf || extend(prefix, moves_.from(cell)));
    route_.pop_back();
    --visits_[cell];
    return goes_on;
  }

  const Compilation& c_;
  const Router& router_;
  const Source& source_;
  const Moves& moves_;
  std::uint64_t most_;
  std::uint64_t most_kept_;
  std::uint64_t found_ = 0;
  std::uint64_t steps_left_;
  std::vector<std::uint32_t> visits_;
  Colours letters_;  ///< By cell: given, or written by the route so far.
  Cells route_;
};

}  // namespace

bool list_paths(Compilation& c, std::size_t rule, const Moves& moves, std::uint64_t most) {
  // A long list is kept only once it is known to end, since a walk that gives up needs none of it.
  constexpr std::uint64_t kCellsKeptOnTrust = 1 << 19;
  Router router(c, rule);
  std::optional<TrieWalk> walk(std::in_place, c, router, c.vocabulary.of_rule(rule), moves, most,
                               kCellsKeptOnTrust);
  if (!walk->run()) return false;
  if (walk->cells_found > kCellsKeptOnTrust) {
    c.builder.check_room(walk->cells_found * sizeof(CellId));
    if (!walk.emplace(c, router, c.vocabulary.of_rule(rule), moves, most, UINT64_MAX).run()) return false;
  }
  std::vector<TrieWalk::Find>& finds = walk->finds;
  std::stable_sort(finds.begin(), finds.end(), [&](const TrieWalk::Find& a, const TrieWalk::Find& b) {
    c.builder.poll();
    return a.word < b.word;
  });
  Route route;
  for (std::size_t first = 0, last = 0; first < finds.size(); first = last) {
    while (last < finds.size() && finds[last].word == finds[first].word) ++last;
    for (std::size_t i = first; i < last; ++i) {
      set_route(c, c.spec.rules[rule], {&walk->pool[finds[i].begin], finds[i].length}, route);
      router.offer(finds[i].word, last - first, route);
    }
  }
  router.finish();
  return true;
}

}  // namespace wordcover::compiler
