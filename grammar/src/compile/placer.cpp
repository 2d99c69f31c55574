#include "compile/placer.hpp"

#include <algorithm>

#include "compile/objective.hpp"

namespace wordcover::compiler {
namespace {

/// Below this many words, a table costs more than it saves.
constexpr std::size_t kSmallestTable = 8;

template <class T>
void drop_if_uniform(std::vector<T>& values, T& common) {
  if (std::adjacent_find(values.begin(), values.end(), std::not_equal_to<>()) != values.end()) return;
  common = values.front();
  values = {};
}

}  // namespace

bool is_one_word_along(const WordRule& rule) {
  return rule.kind == WordRule::Kind::along && !rule.all && rule.count == Range{1, 1} && !rule.track.empty();
}

Batch& Batch::palindromes() {
  if (halves.empty()) {
    halves = {with({}), with({})};
    for (const WordId word : words)
      halves[is_palindrome(source->words.letters(word - source->first)) ? 0 : 1].words.push_back(word);
  }
  return halves[1].words.empty() ? *this : halves[0];
}

Batch& Batch::without_palindromes() { return palindromes().words.empty() ? *this : halves[1]; }

Placer::Placer(const Spec& spec, const Board& board, const Vocabulary& vocabulary, Builder& builder,
               Spots& spots, const Bag& bag, RouteEncoding encoding)
    : spec_(spec),
      board_(board),
      vocabulary_(vocabulary),
      builder_(builder),
      spots_(spots),
      bag_(bag),
      encoding_(encoding),
      repeat_(repeat_of(spec)),
      has_sharing_(std::any_of(spec.rules.begin(), spec.rules.end(), is_sharing)),
      words_recur_(has_sharing_ || std::any_of(spec.slot_rules.begin(), spec.slot_rules.end(),
                                               [](const SlotRule& rule) { return rule.set.has_value(); })),
      guards_routes_(repeat_ > 1 && ((has_sharing_ && spec.rules.size() > 1) ||
                                     std::any_of(spec.rules.begin(), spec.rules.end(),
                                                 [](const WordRule& rule) { return rule.chained; }))) {
  for (std::uint32_t index = 0; index < spec.rules.size(); ++index) {
    const WordRule& rule = spec.rules[index];
    builder.begin(keyword_of(rule), rule.position);
    const bool counted = !rule.all && rule.kind != WordRule::Kind::fill && !is_one_word_along(rule);
    count_items_.push_back(counted ? builder.counter({Role::word_count, index}, rule.count) : kNoItem);
    if (rule.all) add_wanted_words(index);
  }
}

void Placer::add_wanted_words(std::size_t rule) {
  const Source& source = vocabulary_.of_rule(rule);
  for (WordId word = source.first; word < source.first + source.words.size(); ++word) {
    if (!has_sharing_) {
      item_of(word) = builder_.primary({Role::word, word});
      continue;
    }
    const WordId identity = vocabulary_.identity(word);
    const std::string text = vocabulary_.text(word);
    wanted_items_[{identity, rule}] =
        builder_.primary(builder_.describe_rule(rule, "word." + text, {Origin::Kind::word, {}, 0, text}));
    // Even `repeat 0` allows the use that `all` asks for.
    if (repeat_ == 0 && item_of(identity) == kNoItem)
      item_of(identity) = builder_.primary({Role::word, identity}, {0, 1});
  }
}

std::vector<Batch> Placer::batches(std::size_t rule, const std::vector<bool>& wanted) const {
  const Source& source = vocabulary_.of_rule(rule);
  std::vector<Batch> result;
  for (std::uint32_t length = 0; length < wanted.size(); ++length) result.push_back({&source, rule, length});
  std::optional<Supply> supply = bag_.for_board(spots_, spec_.rules[rule].revisiting);
  for (std::uint32_t index = 0, size = source.words.size(); index < size; ++index) {
    builder_.poll();
    const auto letters = source.words.letters(index);
    if (letters.size() >= wanted.size() || !wanted[letters.size()]) continue;
    if (!supply || supply->affords(source, letters))
      result[letters.size()].words.push_back(source.first + index);
  }
  return result;
}

std::uint64_t Placer::use_limit(std::size_t rule) const {
  if (spec_.rules[rule].all) return 1;
  const std::uint32_t limit =
      count_items_[rule] == kNoItem ? repeat_ : std::min(repeat_, spec_.rules[rule].count.hi);
  return limit == Range::kAny ? kOften : limit;
}

bool Placer::needs_word_items(std::optional<std::size_t> rule, std::uint64_t most_uses) const {
  if (rule && spec_.rules[*rule].all && !has_sharing_) return true;
  if (repeat_ == Range::kAny) return false;
  if (words_recur_) return true;
  if (rule && count_items_[*rule] != kNoItem && spec_.rules[*rule].count.hi <= repeat_) return false;
  return most_uses > repeat_;
}

Item& Placer::item_of(WordId word) {
  if (word >= word_items_.size()) word_items_.resize(word + 1, kNoItem);
  return word_items_[word];
}

// One item for each run of letters, which a solution uses at most once.
bool Placer::claim_runs(WordId word, std::vector<Entry>& entries) {
  const Colours colours = vocabulary_.colours(word);
  const std::size_t run = spec_.distinct->value;
  const auto first = static_cast<std::ptrdiff_t>(entries.size());
  for (std::size_t start = 0; start + run <= colours.size(); ++start) {
    const auto [at, added] = run_items_.try_emplace({&colours[start], &colours[start] + run}, kNoItem);
    if (added) at->second = builder_.primary({Role::run, word}, {0, 1});
    const Entry entry(at->second, 1);
    if (std::find(entries.begin() + first, entries.end(), entry) == entries.end()) entries.push_back(entry);
  }
  return run <= colours.size();
}

void Placer::claim_word(WordId word, bool needs_item, std::vector<Entry>& entries) {
  const bool used_once_at_most = spec_.distinct && claim_runs(word, entries);
  if (!needs_item) return;
  const WordId identity = words_recur_ ? vocabulary_.identity(word) : word;
  Item& item = item_of(identity);
  if (item == kNoItem) {
    if (used_once_at_most && repeat_ > 0) return;
    item = builder_.primary({Role::word, identity}, {0, repeat_});
  }
  entries.emplace_back(item, 1);
}

void Placer::claim(WordId word, std::optional<std::size_t> rule, std::uint64_t most_uses,
                   std::vector<Entry>& entries) {
  if (rule) entries.emplace_back(count_items_[*rule]);
  if (rule && has_sharing_ && spec_.rules[*rule].all)
    entries.emplace_back(wanted_items_.at({vocabulary_.identity(word), *rule}));
  claim_word(word, needs_word_items(rule, most_uses), entries);
}

cover::OptionTraits Placer::traits(WordId word) const {
  const std::uint32_t score = vocabulary_.score(word);
  const Cost for_score = cost_of(spec_, Objective::Measure::score, score);
  const auto rank = static_cast<std::int32_t>(std::min(score, cover::kMaxCount));
  return {.cost = for_score + cost_of(spec_, Objective::Measure::words, 1),
          .priority = for_score > 0 ? -rank : rank};
}

// The search would list a family anyway if its words had lower bounds, as those of `all` do.
bool Placer::is_factored(const Batch& batch) const {
  if (!batch.source || (batch.rule && spec_.rules[*batch.rule].all)) return false;
  if (encoding_ == RouteEncoding::automatic) return batch.words.size() >= kSmallestTable;
  return encoding_ != RouteEncoding::listed;
}

std::uint64_t Placer::bytes_a_route(const Batch& batch) const {
  if (batch.words.empty()) return 0;
  return is_factored(batch) ? family_bytes(batch.length, batch.words.size())
                            : batch.words.size() * option_bytes(batch.length);
}

// Sharing rules often have the same words.
bool Placer::share_table(Batch& batch, bool needs_items) const {
  const auto [first, last] = tables_.equal_range({batch.source, batch.length, needs_items});
  const auto same =
      std::find_if(first, last, [&](const auto& made) { return *made.second.rows == batch.words; });
  if (same == last) return false;
  batch.table = same->second.table;
  batch.rows = same->second.rows;
  batch.common = same->second.common;
  return true;
}

void Placer::make_table(Batch& batch) {
  const Source& source = *batch.source;
  const std::size_t size = batch.words.size();
  const bool needs_items = needs_word_items(batch.rule, batch.most_uses);
  if (share_table(batch, needs_items)) return;
  builder_.check_room(8 * size * batch.length);
  const bool has_entries = needs_items || spec_.distinct;
  cover::Rows rows;
  rows.width = batch.length;
  rows.colours.resize(size * batch.length);
  rows.priorities.reserve(size);
  if (spec_.objective) rows.costs.reserve(size);
  if (has_entries) {
    rows.entry_ends.reserve(size);
    rows.entries.reserve(size);
  }
  Colour* colour = rows.colours.data();
  for (const WordId word : batch.words) {
    builder_.poll();
    for (const Letter letter : source.words.letters(word - source.first))
      *colour++ = source.colour_of[letter];
    const cover::OptionTraits own = traits(word);
    rows.priorities.push_back(own.priority);
    if (spec_.objective) rows.costs.push_back(own.cost);
    if (has_entries) {
      claim_word(word, needs_items, rows.entries);
      rows.entry_ends.push_back(static_cast<std::uint32_t>(rows.entries.size()));
    }
  }
  drop_if_uniform(rows.priorities, batch.common.priority);
  if (spec_.objective) drop_if_uniform(rows.costs, batch.common.cost);
  batch.table = builder_.table(std::move(rows));
  batch.rows = std::make_shared<const std::vector<WordId>>(batch.words);
  if (has_sharing_)
    tables_.emplace(std::tuple(batch.source, batch.length, needs_items),
                    Batch{.table = batch.table, .rows = batch.rows, .common = batch.common});
}

// Two words on one route are the same word, so an item for the route keeps a placement from coming twice.
Item Placer::route_guard(Cells cells, bool palindrome) {
  if (std::any_of(cells.begin(), cells.end(), [&](CellId cell) { return spots_.word_capacity(cell) <= 1; }))
    return kNoItem;
  if (palindrome && runs_backwards(cells)) std::reverse(cells.begin(), cells.end());
  const auto [known, is_new] = route_guards_.emplace(cells, kNoItem);
  if (!is_new) return known->second;
  builder_.spend(option_bytes(cells.size()));
  const std::vector<Cell> route = cells_of(board_, cells);
  int takers = 0;
  for (const WordRule& rule : spec_.rules)
    if (rule.kind != WordRule::Kind::spell && !route_fault(board_, rule, route, true))
      takers += rule.chained ? 2 : 1;
  if (takers < 2) return kNoItem;
  std::string name = "route";
  for (const Cell cell : route) name += '.' + name_of(cell);
  const Origin origin{.position = spec_.repeat->position};
  return known->second = builder_.primary(builder_.describe(std::move(name), origin), {0, 1});
}

std::optional<std::span<const WordId>> Placer::singles(const Batch& batch, const Route& route) const {
  if (const auto given = batch.source ? spots_.given_word(route.cells) : std::nullopt) {
    const std::optional<WordId> word = batch.source->find(*given);
    if (!word) return std::span<const WordId>();
    const auto [first, last] = std::equal_range(batch.words.begin(), batch.words.end(), *word);
    return std::span(batch.words).subspan(first - batch.words.begin(), last - first);
  }
  if (batch.words.empty() || !is_factored(batch)) return batch.words;
  return std::nullopt;
}

void Placer::place(Batch& batch, const Route& route) {
  if (batch.words.empty()) return;
  if (const auto words = singles(batch, route)) {
    for (const WordId word : *words) place(word, batch.rule, batch.most_uses, route);
    return;
  }
  const Item guard = guards_routes_ ? route_guard(route.cells, false) : kNoItem;
  if (guard == kNoItem || !runs_backwards(route.cells)) {
    place_family(batch, route, guard);
    return;
  }
  place_family(batch.without_palindromes(), route, guard);
  place_family(batch.palindromes(), route, route_guard(route.cells, true));
}

void Placer::place_family(Batch& batch, const Route& route, Item guard) {
  if (batch.words.empty()) return;
  if (!batch.table) make_table(batch);
  cover::Family family{
      batch.table, {}, route.entries, batch.common.cost, batch.common.priority + route.priority};
  family.entries.emplace_back(guard);
  if (batch.rule) family.entries.emplace_back(count_items_[*batch.rule]);
  for (const CellId cell : route.cells) {
    spots_.bind(cell, family.columns);
    family.entries.emplace_back(spots_[cell].word_cover);
    family.entries.emplace_back(spots_[cell].written);
  }
  builder_.family(std::move(family), {route.kind, 0, route.cells, route.seat}, batch.rows);
}

void Placer::place(WordId word, std::optional<std::size_t> rule, std::uint64_t most_uses,
                   const Route& route) {
  builder_.poll();
  colours_.clear();
  vocabulary_.append_colours(word, colours_);
  entries_ = route.entries;
  const Colour* next = colours_.data();
  for (const CellId cell : route.cells) {
    const Spot& spot = spots_[cell];
    if (spot.fate == Fate::given) {
      if (!std::equal(spot.given.begin(), spot.given.end(), next)) return;
      next += spot.given.size();
    } else if (!spots_.write(cell, *next++, entries_)) {
      return;
    }
    if (spot.word_cover != kNoItem) entries_.emplace_back(spot.word_cover);
  }
  if (guards_routes_) entries_.emplace_back(route_guard(route.cells, is_palindrome(colours_)));
  claim(word, rule, most_uses, entries_);
  cover::OptionTraits own = traits(word);
  own.priority += route.priority;
  builder_.option(entries_, {route.kind, word, route.cells, route.seat}, own);
}

}  // namespace wordcover::compiler
