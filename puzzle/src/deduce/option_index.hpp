// A matrix's options as bits, with the sets of them that touch each item.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "wordcover/matrix.hpp"

namespace wordcover::deduce {

/// Plain options come first; each family then starts at a multiple of 64.
using Bit = std::uint32_t;

/// A sparse bitset, so that the index is no larger than the matrix even with thousands of colours.
struct Chunk {
  std::uint32_t word;
  std::uint64_t bits;
};
using Mask = std::vector<Chunk>;  ///< Ascending by word.

/// The options that give an item one weight or colour.
struct Use {
  std::uint32_t value;
  Mask options;
};

/// One column of one family.
struct Column {
  std::uint32_t family;
  const std::vector<Mask>* rows_by_colour;
};

/// An item that the index follows: all but the optional ones that only rows name (a dictionary's words).
struct Tracked {
  cover::Item item;
  std::vector<Use> uses;  ///< Ascending by value.
  std::vector<Column> columns;
};

class OptionIndex {
 public:
  static constexpr std::uint32_t kUntracked = UINT32_MAX;

  struct SharedTable {
    const cover::Table* table = nullptr;
    std::vector<std::uint32_t> families;
    std::vector<std::vector<Mask>> columns;
    cover::Item least_item = UINT32_MAX;  ///< Bounds on the untracked items that its rows name.
    cover::Item greatest_item = 0;
  };

  explicit OptionIndex(std::shared_ptr<const cover::Matrix> matrix);

  [[nodiscard]] const cover::Matrix& matrix() const { return *matrix_; }
  [[nodiscard]] Bit bit(cover::Option option) const {
    return option.is_plain() ? option.index : first_word(option.family) * 64 + option.index;
  }
  [[nodiscard]] cover::Option option(Bit bit) const;
  /// The words of the bitset that a family fills are [first_word(family), first_word(family + 1)).
  [[nodiscard]] std::uint32_t first_word(std::uint32_t family) const { return first_words_[family]; }
  [[nodiscard]] std::uint32_t word_count() const { return first_words_.back(); }

  [[nodiscard]] std::uint32_t place_of(cover::Item item) const { return places_[item]; }
  [[nodiscard]] const Tracked& links(cover::Item item) const { return tracked_[places_[item]]; }
  [[nodiscard]] const std::vector<Tracked>& tracked() const { return tracked_; }
  [[nodiscard]] const std::vector<SharedTable>& tables() const { return tables_; }
  /// The primary items with a lower bound, ascending.
  [[nodiscard]] const std::vector<cover::Item>& required() const { return required_; }

 private:
  Tracked& track(cover::Item item);
  void add_use(cover::Entry entry, Chunk chunk);
  void link_families(const std::vector<std::uint32_t>& table_of_family);

  std::shared_ptr<const cover::Matrix> matrix_;
  std::vector<std::uint32_t> first_words_;
  std::vector<std::uint32_t> places_;
  std::vector<Tracked> tracked_;
  std::vector<SharedTable> tables_;
  std::vector<cover::Item> required_;
};

/// For columns i < j, at [j * width + i], the rows that hold one colour in both.
[[nodiscard]] std::vector<Mask> rows_with_equal_columns(const cover::Table& table);

/// The bits of `word` that stand for the first `count` options.
[[nodiscard]] inline std::uint64_t first_bits(std::uint32_t count, std::uint32_t word) {
  return count >= (word + 1) * 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << (count % 64)) - 1;
}

}  // namespace wordcover::deduce
