// A matrix as the beam reads it: its pieces, sorted by where they lie and what they write there.
#pragma once

#include <memory>
#include <vector>

#include "find/lists.hpp"
#include "find/roles.hpp"

namespace wordcover::cover {

/// An item's place in a layout, which holds 16 bits for it: 0 while it is untouched, then 1 + its colour,
/// kFull, or the weight on it.
using Place = std::uint32_t;

struct Piece {
  std::uint32_t shape = kNone;
  std::uint32_t row = 0;
};

struct GrowthPlan {
  static constexpr std::uint16_t kFull = UINT16_MAX;
  static constexpr std::uint32_t kLongestStride = 64;

  /// Fits if the place is untouched or, but for kFull, has this value already.
  struct Mark {
    Place place = 0;
    std::uint16_t value = 0;
  };

  /// A primary item that is not local: a word, a tile, a total. Its place has the same number.
  struct Counter {
    std::uint16_t lo = 0;
    std::uint16_t hi = 1;
    /// For a supply that ledgers draw on: the reciprocal of its share of what the pieces write. Else 0.
    std::uint32_t rarity = 0;
  };

  /// A table, with the rows that have each value in each column. Values are taken modulo `stride`, and 0
  /// has every row, so that an untouched item needs no test.
  struct Stock {
    const Table* table = nullptr;
    std::uint32_t words = 0;                ///< In a set of rows.
    std::vector<std::uint64_t> rows;        ///< By column, value and word.
    std::vector<std::uint64_t> row_values;  ///< By row, the set of its values.
    std::vector<std::uint64_t> column_values;
    std::vector<Cost> costs;  ///< By row, with its items' unit costs; empty if the matrix has no costs.
  };

  /// The pieces that differ only in their row of a stock: a family, or plain options that are alike.
  struct Shape {
    std::uint32_t stock = 0;
    std::uint32_t family = Option::kPlain;
    Cost cost = 0;
    std::uint32_t given_joints = 0;  ///< How many it meets.
  };

  /// A shape that meets a joint, and the values that its rows have at the joint's secondary item.
  struct Crosser {
    std::uint64_t values = 0;
    std::uint32_t shape = 0;
  };

  /// One way to meet a ledger.
  struct Booking {
    Option option;
    Cost cost = 0;
    std::uint16_t value = 0;  ///< That its secondary item must have; 0 for any.
  };

  /// Null unless the matrix has joints, and is not too large to lay out.
  [[nodiscard]] static std::unique_ptr<const GrowthPlan> of(const Matrix& matrix);

  [[nodiscard]] std::uint64_t value_bit(std::uint16_t value) const {
    return std::uint64_t{1} << (value & (stride - 1));
  }
  [[nodiscard]] const Stock& stock_of(std::uint32_t shape) const { return stocks[shapes[shape].stock]; }
  [[nodiscard]] Option option(Piece piece) const {
    const std::uint32_t family = shapes[piece.shape].family;
    return family == Option::kPlain ? Option{plain_rows[piece.shape][piece.row]} : Option{piece.row, family};
  }
  /// Its shape is kNone if the option is no piece.
  [[nodiscard]] Piece piece(Option option) const {
    return option.is_plain() ? plain_pieces[option.index] : Piece{family_shapes[option.family], option.index};
  }

  Roles roles;
  std::vector<Place> place_of;       ///< By item; kNone if no piece can overfill it.
  std::vector<std::uint16_t> start;  ///< By place.
  std::vector<Counter> counters;
  std::uint32_t stride = 2;
  /// Whether a row that the stock and the shape's marks allow may still not fit.
  bool needs_trials = false;
  std::vector<Stock> stocks;
  std::vector<std::unique_ptr<const Table>> own_tables;

  std::vector<Piece> plain_pieces;
  std::vector<std::uint32_t> family_shapes;

  std::vector<Shape> shapes;
  // By shape.
  Lists<Place> columns;
  Lists<Mark> marks;
  Lists<Entry> charges;  ///< On counters.
  Lists<Place> wakes;    ///< The joints of its columns that it leaves open.
  Lists<std::uint32_t> plain_rows;

  // By place.
  std::vector<Item> item_at;
  std::vector<Place> joint_subject;  ///< The secondary item whose rest option meets the joint, or kNone.
  Lists<Mark> closings;              ///< What the joint's closer colours.
  Lists<Crosser> crossers;
  Lists<Place> ledgers;  ///< Those of a secondary item.
  std::vector<Cost> rest_costs;

  std::vector<Place> given_joints;  ///< Those that no rest option meets.
  std::vector<Booking> bookings;
  Lists<Entry> booking_charges;
  /// By ledger's place and value modulo `stride`: the bookings that may serve, highest priority first.
  Lists<std::uint32_t> bookings_for;
};

}  // namespace wordcover::cover
