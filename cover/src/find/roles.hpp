// Tells the options that make a layout from those that only keep its books.
#pragma once

#include <vector>

#include "bits.hpp"
#include "wordcover/matrix.hpp"

namespace wordcover::cover {

/// In a matrix where options are laid on a background, most items are met by small options that follow from
/// the large ones. In brackets: what each is in a crisscross.
///
/// - A secondary item's *rest* option says that nothing is there (an empty cell). It gives the item its
///   *background* colour. Any other colour is *ink*.
/// - A *joint* is a primary item with a *closer*: an option that meets it alone and gives only background
///   colours (no word runs down through this cell). A few have none, and need a piece.
/// - A *ledger* is a primary item whose options colour one item at most (the tile in a cell).
/// - These, and whatever else a rest option meets, are *local* items. Other primary items are *counters*.
/// - Every other option is a *piece* (a word in its place).
///
/// A wrong guess makes the beam useless, never wrong.
struct Roles {
  explicit Roles(const Matrix& matrix);

  [[nodiscard]] bool is_ink(const Entry& entry) const {
    return !matrix.is_primary(entry.item) && entry.value != Entry::kAlone &&
           entry.value != background[entry.item];
  }
  [[nodiscard]] bool is_counter(Item item) const { return matrix.is_primary(item) && !is_local[item]; }
  [[nodiscard]] bool is_piece(std::uint32_t plain) const;
  /// For a plain option's entries, or a family's shared ones.
  [[nodiscard]] bool meets_a_ledger(std::span<const Entry> entries) const;

  const Matrix& matrix;
  bool has_joints = false;
  // By item; kNone where there is none. Options are plain ones.
  std::vector<std::uint32_t> rest;
  std::vector<std::uint32_t> background;
  std::vector<std::uint32_t> closer;
  std::vector<bool> is_ledger;
  std::vector<bool> is_local;

 private:
  void find_rests();
  void find_closers();
  void find_ledgers();
  void find_bound_joints();
};

}  // namespace wordcover::cover
