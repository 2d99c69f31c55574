// A puzzle as a list of demands, any of which can be lifted.
#pragma once

#include <string>
#include <vector>

#include "wordcover/explain.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover::explaining {

struct Demand {
  /// Earlier kinds are lifted first, so a conflict is told in slots and cells where it can be.
  enum class Kind : std::uint8_t {
    repeat,
    distinct,
    contains,
    contains_in,  ///< Spec::contains_in[index].
    labels,
    symmetric,
    symmetric_mirror,
    crisscross,
    uncrossed,  ///< Of rule `index`, as are the next four.
    untangled,
    unnested,
    chained,
    route_tests,
    bag,  ///< The board's letters come from the tiles.
    tile_use,
    piece_count,
    word_count,  ///< Of rule `index`.
    piece,
    word,  ///< `text` is one of `all` in rule `index`.
    word_cover,
    piece_cover,
    track,  ///< The words of rule `index` lie end to end on its track.
    slot,
    item,  ///< Of a .dlx matrix.
  };
  Kind kind = Kind::repeat;
  std::uint32_t index = 0;
  std::string text;
};
using Demands = std::vector<Demand>;

/// Ordered by kind, then by index.
[[nodiscard]] Demands demands_of(const Puzzle& puzzle);

/// The spec with only the `kept` ones of `all` its demands, and no objective. Every solution of the spec is
/// one of the result. No statement can lift a slot or an item, so those are left to the caller.
[[nodiscard]] Spec keeping(const Spec& spec, const Demands& all, const Demands& kept);

/// Whether placing more words can never help to meet the demand.
[[nodiscard]] bool only_forbids(const Demand& demand);
/// Whether the demand is a statement's, and not that of a word, a piece, a cell or a slot.
[[nodiscard]] inline bool is_statement(const Demand& demand) { return demand.kind <= Demand::Kind::bag; }
[[nodiscard]] bool has(const Demands& demands, Demand::Kind kind);
/// How often words or pieces must cover the square.
[[nodiscard]] Range cover_at(const Spec& spec, Demand::Kind kind, int square);

/// Lowers to `floor` the score floors that bear on the kept demands, and returns the highest that there was.
std::uint32_t lower_floors(Spec& spec, const Demands& kept, std::uint32_t floor);

}  // namespace wordcover::explaining
