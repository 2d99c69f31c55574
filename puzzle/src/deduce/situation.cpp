#include "deduce/situation.hpp"

#include <algorithm>
#include <bit>

namespace wordcover::deduce {
namespace {

std::uint32_t weight_of(cover::Entry entry) { return entry.value == cover::Entry::kAlone ? 1 : entry.value; }

}  // namespace

Situation::Situation(const OptionIndex& index)
    : index_(&index), live_(index.word_count()), values_(index.tracked().size()) {
  const cover::Matrix& matrix = index.matrix();
  for (std::uint32_t word = 0; word < index.first_word(0); ++word)
    live_[word] = first_bits(matrix.plain_count(), word);
  for (std::uint32_t family = 0; family < matrix.families().size(); ++family) {
    const std::uint32_t first = index.first_word(family);
    for (std::uint32_t word = first; word < index.first_word(family + 1); ++word)
      live_[word] = first_bits(matrix.families()[family].table->size(), word - first);
  }
  for (const Tracked& tracked : index.tracked())
    if (matrix.is_primary(tracked.item)) spend(tracked.item, 0);
  for (const auto& shared : index.tables())
    for (std::uint32_t row = 0; row < shared.table->size(); ++row)
      for (const cover::Entry entry : shared.table->entries(row))
        if (entry.value != cover::Entry::kAlone && entry.value > matrix.bounds(entry.item).hi)
          for (const std::uint32_t family : shared.families) rule_out(index.bit({row, family}));
  drop_impossible_colours();
}

void Situation::drop_impossible_colours() {
  const cover::Matrix& matrix = index_->matrix();
  for (const Tracked& tracked : index_->tracked()) {
    if (matrix.is_primary(tracked.item)) continue;
    for (const Use& use : tracked.uses)
      if (!matrix.allows(tracked.item, use.value)) clear(use.options);
    for (const Column& column : tracked.columns)
      for (std::uint32_t colour = 0; colour < column.rows_by_colour->size(); ++colour)
        if (colour >= matrix.colour_count(tracked.item) || !matrix.allows(tracked.item, colour))
          drop_rows(column.family, (*column.rows_by_colour)[colour]);
  }
}

void Situation::clear(const Mask& mask, std::uint32_t offset) {
  std::uint64_t* live = live_.data() + offset;
  for (const Chunk& chunk : mask) live[chunk.word] &= ~chunk.bits;
}

void Situation::keep_rows(std::uint32_t family, const Mask& rows) {
  std::uint64_t* const first = live_.data() + index_->first_word(family);
  std::uint64_t* next = first;
  for (const Chunk& chunk : rows) {
    while (next < first + chunk.word) *next++ = 0;
    *next++ &= chunk.bits;
  }
  std::fill(next, live_.data() + index_->first_word(family + 1), 0);
}

void Situation::take(Bit option) {
  if (times_left(option) <= 1) rule_out(option);
  taken_.push_back(index_->option(option));
  std::vector<cover::Entry> entries;
  index_->matrix().expand(taken_.back(), entries);
  for (const cover::Entry entry : entries) {
    if (index_->matrix().is_primary(entry.item)) {
      spend(entry.item, weight_of(entry));
    } else {
      settle_colour(entry.item, entry.value);
    }
  }
}

void Situation::take_one_of(std::span<const std::vector<cover::Entry>> ways) {
  std::map<cover::Item, std::vector<std::uint32_t>> weights;  // By way.
  for (std::size_t way = 0; way < ways.size(); ++way) {
    for (const cover::Entry entry : ways[way]) {
      const auto has_entry = [&](const auto& other) {
        return std::count(other.begin(), other.end(), entry) > 0;
      };
      if (index_->matrix().is_primary(entry.item)) {
        weights.try_emplace(entry.item, ways.size()).first->second[way] += weight_of(entry);
      } else if (way == 0 && std::all_of(ways.begin(), ways.end(), has_entry)) {
        settle_colour(entry.item, entry.value);
      }
    }
  }
  for (const auto& [item, by_way] : weights) {
    const auto [least, most] = std::minmax_element(by_way.begin(), by_way.end());
    if (*least > 0) spend(item, *least);
    if (*most > *least) possible_weights_[item] += *most - *least;
  }
}

void Situation::settle_colour(cover::Item secondary, std::uint32_t colour) {
  if (has_colour(secondary)) return;
  values_[index_->place_of(secondary)] = colour == cover::Entry::kAlone ? colour : colour + 1;
  const Tracked& links = index_->links(secondary);
  for (const Use& use : links.uses)
    if (use.value != colour || colour == cover::Entry::kAlone) clear(use.options);
  const Mask none;
  for (const Column& column : links.columns)
    keep_rows(column.family,
              colour < column.rows_by_colour->size() ? (*column.rows_by_colour)[colour] : none);
}

std::uint32_t Situation::colour(cover::Item secondary) const {
  const std::uint32_t value = values_[index_->place_of(secondary)];
  return value == 0 || value == cover::Entry::kAlone ? cover::Entry::kAlone : value - 1;
}

void Situation::drop_colour(cover::Item secondary, std::uint32_t colour) {
  const Tracked& links = index_->links(secondary);
  for (const Use& use : links.uses)
    if (use.value == colour) clear(use.options);
  for (const Column& column : links.columns)
    if (colour < column.rows_by_colour->size()) drop_rows(column.family, (*column.rows_by_colour)[colour]);
}

void Situation::spend(cover::Item primary, std::uint32_t weight) {
  const std::uint32_t hi = index_->matrix().bounds(primary).hi;
  const auto room_after = [&](std::uint32_t used) { return hi - std::min(used, hi); };
  if (const std::uint32_t place = index_->place_of(primary); place != OptionIndex::kUntracked) {
    const std::uint32_t room = room_after(values_[place] += weight);
    for (const Use& use : index_->links(primary).uses)
      if (use.value > room) clear(use.options);
    return;
  }
  const std::uint32_t used = untracked_weights_[primary] += weight;
  for (const auto& shared : index_->tables())
    if (shared.least_item <= primary && primary <= shared.greatest_item)
      drop_heavy_rows(shared, primary, room_after(used));
}

void Situation::drop_heavy_rows(const OptionIndex::SharedTable& shared, cover::Item item,
                                std::uint32_t room) {
  const cover::Rows& rows = shared.table->rows();
  for (std::size_t at = 0; at < rows.entries.size(); ++at) {
    const cover::Entry entry = rows.entries[at];
    if (entry.item != item || weight_of(entry) <= room) continue;
    const auto row = static_cast<std::uint32_t>(
        std::upper_bound(rows.entry_ends.begin(), rows.entry_ends.end(), at) - rows.entry_ends.begin());
    for (const std::uint32_t family : shared.families) rule_out(index_->bit({row, family}));
  }
}

template <class Visit>
void Situation::each_live(cover::Item required, Visit visit) const {
  for (const Use& use : index_->links(required).uses)
    for (const Chunk& chunk : use.options)
      for (std::uint64_t bits = live_[chunk.word] & chunk.bits; bits; bits &= bits - 1)
        if (!visit(chunk.word * 64 + std::countr_zero(bits), use.value)) return;
}

std::uint32_t Situation::need(cover::Item required) const {
  const std::uint32_t lo = index_->matrix().bounds(required).lo;
  const auto possible = possible_weights_.find(required);
  const std::uint32_t besides = possible == possible_weights_.end() ? 0 : possible->second;
  return lo - std::min(lo, values_[index_->place_of(required)] + besides);
}

std::uint32_t Situation::choices(cover::Item required, std::uint32_t most) const {
  std::uint32_t count = 0;
  each_live(required, [&](Bit, std::uint32_t) { return ++count <= most; });
  return count;
}

std::vector<Bit> Situation::options(cover::Item required) const {
  std::vector<Bit> found;
  each_live(required, [&](Bit option, std::uint32_t) {
    found.push_back(option);
    return true;
  });
  return found;
}

std::uint64_t Situation::times_left(Bit option) const {
  const cover::Matrix& matrix = index_->matrix();
  if (option >= matrix.plain_count() || matrix.plain_traits(option).times == 1) return 1;
  return matrix.plain_traits(option).times - std::count(taken_.begin(), taken_.end(), cover::Option{option});
}

std::uint64_t Situation::supply(cover::Item required, std::uint64_t enough) const {
  std::uint64_t total = 0;
  each_live(required, [&](Bit option, std::uint32_t weight) {
    total += weight * times_left(option);
    return total < enough;
  });
  return total;
}

std::optional<Bit> Situation::indispensable(cover::Item required) const {
  // The largest contribution is indispensable if any is: when all the others fall short.
  const std::uint32_t lacking = need(required);
  std::optional<Bit> largest;
  std::uint64_t most = 0;
  std::uint64_t others = 0;
  each_live(required, [&](Bit option, std::uint32_t weight) {
    const std::uint64_t share = weight * times_left(option);
    others += std::min(share, most);
    if (share > most) {
      most = share;
      largest = option;
    }
    return others < lacking;
  });
  return others < lacking ? largest : std::nullopt;
}

std::uint64_t Situation::weight() const {
  return 20 + live_.size() / 4 + values_.size() / 32 + index_->required().size() * 2;
}

}  // namespace wordcover::deduce
