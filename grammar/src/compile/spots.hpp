// What the compiler knows of each cell, and its items.
#pragma once

#include "compile/builder.hpp"
#include "wordcover/internal/meaning.hpp"

namespace wordcover::compiler {

/// What is known about a cell before the search.
enum class Fate : std::uint8_t {
  block,
  given,
  lettered,   ///< Holds a letter in every solution.
  empty,      ///< Nothing can write there.
  undecided,  ///< May go either way.
};

struct Spot {
  Fate fate = Fate::block;
  Colours given;
  Item letter = kNoItem;  ///< For a lettered or undecided cell.
  /// For an undecided cell whose emptiness matters to some statement. Whatever writes there meets this
  /// item, and so does the cell's one "empty" option; the letter item then always gets a colour.
  Item written = kNoItem;
  Item word_cover = kNoItem;
  Item piece_cover = kNoItem;
  std::vector<Entry> when_empty;  ///< The items of other statements that the "empty" option meets.
  Item first_given = kNoItem;
  Item corner = kNoItem;
};

[[nodiscard]] Cells ids_of(const Board& board, std::span<const Cell> cells);
[[nodiscard]] std::vector<Cell> cells_of(const Board& board, std::span<const CellId> ids);
/// The neighbour that way, or kNoCell at an edge, a block or a bar.
[[nodiscard]] CellId step(const Board& board, CellId from, Direction direction);

/// Of a route and its reverse, this one holds no palindrome.
[[nodiscard]] bool runs_backwards(std::span<const CellId> cells);

struct SlotPlan {
  Cells cells;
  std::optional<std::size_t> rule;  ///< Among Spec::slot_rules.
  bool filled = true;
};

/// Has no cells if the spec has no grid.
class Spots {
 public:
  Spots(const Spec& spec, const Board& board, const Vocabulary& vocabulary, Builder& builder);

  [[nodiscard]] CellId size() const { return static_cast<CellId>(spots_.size()); }
  [[nodiscard]] const Spot& operator[](CellId cell) const { return spots_[cell]; }
  [[nodiscard]] Spot& operator[](CellId cell) { return spots_[cell]; }
  /// As the board lists them; none unless a rule fills them.
  [[nodiscard]] const std::vector<SlotPlan>& slots() const { return slots_; }
  [[nodiscard]] std::size_t count(Fate fate) const;
  /// The letters of a word on the cells: more than there are cells, with a rebus.
  [[nodiscard]] std::uint32_t length(std::span<const CellId> cells) const;
  /// The word that the cells spell, if all of them are given.
  [[nodiscard]] std::optional<Colours> given_word(std::span<const CellId> cells) const;
  /// How often words may cover the cell; Range::kAny if there is no limit.
  [[nodiscard]] std::uint32_t word_capacity(CellId cell) const;
  /// The same over all cells; UINT64_MAX if there is no limit.
  [[nodiscard]] std::uint64_t word_capacity() const;

  [[nodiscard]] bool accepts(CellId cell, Colour letter) const;
  /// Appends what it takes to write the letter in the cell. False if it cannot be there.
  [[nodiscard]] bool write(CellId cell, Colour letter, std::vector<Entry>& entries) const;
  /// Appends the items to which a table's columns bind for the cell.
  void bind(CellId cell, std::vector<Item>& columns);
  /// Appends the claim that a step of an `uncrossed` path makes, if it is diagonal.
  void cross(CellId from, CellId to, std::vector<Entry>& entries);

  /// Comes last, when every statement has added to Spot::when_empty.
  void add_empty_options(Cost cost);

 private:
  void plan_slots();
  void decide_fates();
  void add_letter_items();
  void add_cover_items();

  const Spec& spec_;
  const Board& board_;
  const Vocabulary& vocabulary_;
  Builder& builder_;
  std::vector<Spot> spots_;
  std::vector<SlotPlan> slots_;
};

}  // namespace wordcover::compiler
