// `place ... along`: each stretch of the track is offered the words of its length. The places where a
// stretch may start or end cut the track into legs, and each leg is an item that is met once.
#include <algorithm>
#include <map>

#include "compile/router.hpp"

namespace wordcover::compiler {
namespace {

struct Stretch {
  std::uint32_t start;
  std::uint32_t length;
};

/// By number of cells, the fewest and the most words that fill them; an empty range if none do.
std::vector<Range> words_to_fill(std::size_t cells, const std::vector<Batch>& batches) {
  std::vector<Range> words(cells + 1, {Range::kAny, 0});
  words[0] = {0, 0};
  for (std::size_t filled = 1; filled <= cells; ++filled) {
    for (std::size_t length = 1; length <= filled && length < batches.size(); ++length) {
      const Range before = words[filled - length];
      if (batches[length].words.empty() || before.lo > before.hi) continue;
      words[filled] = {std::min(words[filled].lo, before.lo + 1), std::max(words[filled].hi, before.hi + 1)};
    }
  }
  return words;
}

/// Those that leave the rest of the track to a number of words that the rule allows.
std::vector<Stretch> stretches_of(const WordRule& rule, const std::vector<Batch>& batches) {
  const auto size = static_cast<std::uint32_t>(rule.track.size());
  const std::vector<Range> words = words_to_fill(size, batches);
  const Range count = rule.all ? Range{} : rule.count;
  std::vector<Stretch> stretches;
  for (std::uint32_t start = 0; start < size; ++start) {
    const std::uint32_t behind = rule.round ? 0 : start;
    for (std::uint32_t length = 1; length < batches.size() && behind + length <= size; ++length) {
      const Range before = words[behind];
      const Range after = words[size - behind - length];
      if (batches[length].words.empty() || before.lo > before.hi || after.lo > after.hi) continue;
      if (before.lo + after.lo < count.hi && before.hi + after.hi + 1 >= count.lo)
        stretches.push_back({start, length});
    }
  }
  return stretches;
}

/// By place on the track, the item of the leg that starts there, if one does.
std::vector<Item> add_legs(Compilation& c, std::size_t index, const std::vector<Stretch>& stretches) {
  const WordRule& rule = c.spec.rules[index];
  const std::size_t size = rule.track.size();
  std::vector<bool> is_cut(size);
  is_cut[0] = true;
  for (const Stretch stretch : stretches) {
    is_cut[stretch.start] = true;
    is_cut[(stretch.start + stretch.length) % size] = true;
  }
  std::vector<Item> legs(size, kNoItem);
  for (std::size_t place = 0; place < size; ++place) {
    const Cell cell = rule.track[place];
    if (is_cut[place])
      legs[place] = c.builder.primary(
          c.builder.describe_rule(index, name_of(cell), {Origin::Kind::track, cell}, Role::word_place));
  }
  return legs;
}

}  // namespace

void compile_along(Compilation& c, std::size_t index) {
  const WordRule& rule = c.spec.rules[index];
  const Cells track = ids_of(c.board, rule.track);
  if (track.empty()) return;
  std::vector<bool> wanted(std::min(track.size(), kLongestWord) + 1, !is_one_word_along(rule));
  wanted.back() = true;
  std::vector<Batch> batches = c.placer.batches(index, wanted);
  const std::vector<Stretch> stretches = stretches_of(rule, batches);
  const std::vector<Item> legs = add_legs(c, index, stretches);

  // On a ring of two cells, going on is the same as going back.
  const bool is_pair = rule.round && track.size() == 2;
  const bool both_ways = rule.reversible && !is_pair;
  const Item way = both_ways && !is_one_word_along(rule)
                       ? c.builder.secondary(c.builder.describe_rule(index, "way"), 2)
                       : kNoItem;

  Router router(c, index);
  for (const Stretch stretch : stretches) {
    Route route{.seat = c.builder.seat(index, stretch.start)};
    for (std::size_t place = stretch.start; place < stretch.start + stretch.length; ++place) {
      route.cells.push_back(track[place % track.size()]);
      route.entries.emplace_back(legs[place % track.size()]);
    }
    Batch& batch = batches[stretch.length];
    if (!both_ways) {
      const bool is_reverse_of_another = is_pair && stretch.start == 1 && stretch.length == 2;
      router.offer(is_reverse_of_another ? batch.without_palindromes() : batch, route);
      continue;
    }
    // A palindrome goes with words that run either way.
    router.offer(batch.palindromes(), route);
    route.entries.emplace_back(way, 0);
    router.offer(batch.without_palindromes(), route);
    std::reverse(route.cells.begin(), route.cells.end());
    route.entries.back() = {way, 1};
    router.offer(batch.without_palindromes(), route);
  }
  router.finish();
}

}  // namespace wordcover::compiler
