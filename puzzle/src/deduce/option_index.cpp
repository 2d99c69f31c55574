#include "deduce/option_index.hpp"

#include <algorithm>
#include <utility>

#include "wordcover/error.hpp"

namespace wordcover::deduce {
namespace {

Chunk chunk_of(Bit bit) { return {bit / 64, std::uint64_t{1} << (bit % 64)}; }

void append_chunk(Mask& mask, Chunk chunk) {
  if (!mask.empty() && mask.back().word == chunk.word) {
    mask.back().bits |= chunk.bits;
  } else {
    mask.push_back(chunk);
  }
}

std::uint32_t words_for(std::uint32_t bits) { return (bits + 63) / 64; }

std::size_t colours_in(const cover::Table& table) {
  const auto& colours = table.rows().colours;
  return colours.empty() ? 0 : std::size_t{*std::max_element(colours.begin(), colours.end())} + 1;
}

std::vector<std::vector<Mask>> index_columns(const cover::Table& table) {
  const std::size_t colours = colours_in(table);
  std::vector<std::vector<Mask>> columns(table.width(), std::vector<Mask>(colours));
  std::vector<std::uint64_t> rows(colours);
  for (std::uint32_t first = 0; first < table.size(); first += 64) {
    const std::uint32_t last = std::min(first + 64, table.size());
    for (std::uint32_t column = 0; column < table.width(); ++column) {
      for (std::uint32_t row = first; row < last; ++row)
        rows[table.colours(row)[column]] |= chunk_of(row).bits;
      for (std::size_t colour = 0; colour < colours; ++colour)
        if (rows[colour]) columns[column][colour].push_back({first / 64, std::exchange(rows[colour], 0)});
    }
  }
  return columns;
}

}  // namespace

OptionIndex::OptionIndex(std::shared_ptr<const cover::Matrix> matrix)
    : matrix_(std::move(matrix)), places_(matrix_->item_count(), kUntracked) {
  const auto& families = matrix_->families();
  if (matrix_->option_count() + 64 * (families.size() + 1) > UINT32_MAX)
    throw Error("a puzzle of more than 4 billion options is too large for hints and grades");
  for (cover::Item item = 0; item < matrix_->item_count(); ++item) {
    const bool primary = matrix_->is_primary(item);
    if (primary && matrix_->bounds(item).lo == 0) continue;
    track(item);
    if (primary) required_.push_back(item);
  }
  for (std::uint32_t option = 0; option < matrix_->plain_count(); ++option)
    for (const cover::Entry entry : matrix_->plain_entries(option)) add_use(entry, chunk_of(option));

  first_words_.push_back(words_for(matrix_->plain_count()));
  std::vector<std::uint32_t> table_of_family;
  for (std::uint32_t family = 0; family < families.size(); ++family) {
    const cover::Table* table = families[family].table.get();
    first_words_.push_back(first_words_.back() + words_for(table->size()));
    auto shared = std::find_if(tables_.begin(), tables_.end(),
                               [&](const SharedTable& known) { return known.table == table; });
    if (shared == tables_.end()) shared = tables_.insert(shared, {table, {}, index_columns(*table)});
    shared->families.push_back(family);
    table_of_family.push_back(static_cast<std::uint32_t>(shared - tables_.begin()));
    for (const cover::Entry entry : families[family].entries) track(entry.item);
  }
  link_families(table_of_family);
}

void OptionIndex::link_families(const std::vector<std::uint32_t>& table_of_family) {
  std::vector<std::vector<std::pair<std::uint32_t, cover::Entry>>> tracked_entries(tables_.size());
  for (std::size_t t = 0; t < tables_.size(); ++t) {
    SharedTable& shared = tables_[t];
    for (std::uint32_t row = 0; row < shared.table->size(); ++row) {
      for (const cover::Entry entry : shared.table->entries(row)) {
        if (places_[entry.item] != kUntracked) {
          tracked_entries[t].emplace_back(row, entry);
        } else {
          shared.least_item = std::min(shared.least_item, entry.item);
          shared.greatest_item = std::max(shared.greatest_item, entry.item);
        }
      }
    }
  }
  for (std::uint32_t f = 0; f < table_of_family.size(); ++f) {
    const cover::Family& family = matrix_->families()[f];
    const std::uint32_t first = first_word(f);
    for (const cover::Entry entry : family.entries)
      for (std::uint32_t word = 0; word < words_for(family.table->size()); ++word)
        add_use(entry, {first + word, first_bits(family.table->size(), word)});
    for (const auto& [row, entry] : tracked_entries[table_of_family[f]])
      add_use(entry, chunk_of(first * 64 + row));
    for (std::size_t column = 0; column < family.columns.size(); ++column)
      track(family.columns[column]).columns.push_back({f, &tables_[table_of_family[f]].columns[column]});
  }
}

Tracked& OptionIndex::track(cover::Item item) {
  if (places_[item] == kUntracked) {
    places_[item] = static_cast<std::uint32_t>(tracked_.size());
    tracked_.push_back({item});
  }
  return tracked_[places_[item]];
}

void OptionIndex::add_use(cover::Entry entry, Chunk chunk) {
  if (entry.value == cover::Entry::kAlone && matrix_->is_primary(entry.item)) entry.value = 1;
  auto& uses = track(entry.item).uses;
  auto use = std::partition_point(uses.begin(), uses.end(),
                                  [&](const Use& known) { return known.value < entry.value; });
  if (use == uses.end() || use->value != entry.value) use = uses.insert(use, {entry.value});
  append_chunk(use->options, chunk);
}

cover::Option OptionIndex::option(Bit bit) const {
  const auto after = std::upper_bound(first_words_.begin(), first_words_.end(), bit / 64);
  if (after == first_words_.begin()) return {bit};
  const auto family = static_cast<std::uint32_t>(after - first_words_.begin() - 1);
  return {bit - first_word(family) * 64, family};
}

std::vector<Mask> rows_with_equal_columns(const cover::Table& table) {
  const std::size_t width = table.width();
  std::vector<Mask> pairs(width * width);
  // Chains each column to the last one before it that holds its colour.
  std::vector<int> latest(colours_in(table), -1);
  std::vector<int> previous(width);
  for (std::uint32_t row = 0; row < table.size(); ++row) {
    const auto colours = table.colours(row);
    for (std::size_t j = 0; j < width; ++j) {
      previous[j] = std::exchange(latest[colours[j]], static_cast<int>(j));
      for (int i = previous[j]; i >= 0; i = previous[i]) append_chunk(pairs[j * width + i], chunk_of(row));
    }
    for (const cover::Colour colour : colours) latest[colour] = -1;
  }
  return pairs;
}

}  // namespace wordcover::deduce
