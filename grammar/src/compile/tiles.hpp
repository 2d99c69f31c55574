// The bag of tiles, and the tiles that the board's cells take.
#pragma once

#include "compile/spots.hpp"

namespace wordcover::compiler {

/// The letters that one word can draw on: a quick test that spares the matrix most of a dictionary.
class Supply {
 public:
  static constexpr std::uint32_t kPlenty = 1U << 16;  ///< More than any word has.

  Supply(std::size_t colours, std::uint64_t blanks);
  void add(Colour letter, std::uint64_t count);
  [[nodiscard]] bool affords(const Source& source, std::span<const Letter> word);

 private:
  std::vector<std::int32_t> counts_;
  std::int32_t blanks_;
};

/// Has no tiles if the spec has none.
class Bag {
 public:
  Bag(const Spec& spec, const Vocabulary& vocabulary, Builder& builder);

  [[nodiscard]] std::size_t kinds() const { return letters_.size(); }
  /// None for the blank.
  [[nodiscard]] const Colours& letters(std::size_t kind) const { return letters_[kind]; }
  [[nodiscard]] std::uint32_t count(std::size_t kind) const { return spec_.tiles->tiles[kind].count; }
  [[nodiscard]] Item item(std::size_t kind) const { return first_ + static_cast<Item>(kind); }
  /// The most tiles that a solution can use.
  [[nodiscard]] std::uint64_t most() const { return most_; }
  /// Appends what it means to use one tile.
  void take(std::size_t kind, std::vector<Entry>& entries) const;

  [[nodiscard]] Supply for_spelling() const;
  /// None where the tiles set no simple limit to a word on the board.
  [[nodiscard]] std::optional<Supply> for_board(const Spots& spots, bool revisiting) const;

  /// Makes each cell that gets a letter take a tile.
  void lay_on(Spots& spots) const;

 private:
  const Spec& spec_;
  const Vocabulary& vocabulary_;
  Builder& builder_;
  std::vector<Colours> letters_;
  Item first_ = kNoItem;
  Item total_ = kNoItem;
  std::uint64_t blanks_ = 0;
  std::uint64_t most_ = 0;
};

}  // namespace wordcover::compiler
