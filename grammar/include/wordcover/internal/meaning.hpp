// What the statements of a valid spec mean together. Ask here, so that no two readers of a spec disagree.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/internal/board.hpp"
#include "wordcover/internal/word_sets.hpp"
#include "wordcover/spec.hpp"

namespace wordcover {

// Rules

/// "fill", "place" or "spell".
[[nodiscard]] std::string_view keyword_of(const WordRule& rule);
[[nodiscard]] bool fills_slots(const WordRule& rule);
/// Whether every slot holds a word, unless its own rule leaves it empty.
[[nodiscard]] bool fills_slots(const Spec& spec);
/// Whether its words lie on the board, but not in slots.
[[nodiscard]] bool takes_routes(const WordRule& rule);
/// Whether it may use any word of its set, and takes none away from the other rules.
[[nodiscard]] bool is_sharing(const WordRule& rule);
[[nodiscard]] bool is_cage(const ContainsRule& rule);
/// How often a word may be used; may be Range::kAny.
[[nodiscard]] std::uint32_t repeat_of(const Spec& spec);
/// How often words, or pieces, cover the square with this index.
[[nodiscard]] Range word_cover_at(const Spec& spec, int index);
[[nodiscard]] Range piece_cover_at(const Spec& spec, int index);

// The words that a rule wants

/// By rule, the words that it may use: those of its set that no rule before it owns, with `fill` last.
[[nodiscard]] std::vector<WordList> words_of_rules(const Spec& spec, const WordSets& sets,
                                                   const std::atomic<bool>* cancel = nullptr);
/// The lengths that the `length` tests allow, those of the sets that it names included.
[[nodiscard]] Range lengths_of(const Spec& spec, const WordRule& rule);
/// Likewise, the letters of its outermost `within` test, as written; none if it has no such test.
[[nodiscard]] Letters within_of(const Spec& spec, const WordRule& rule);
/// Whether the set, by way of any names, takes words from the one with this name.
[[nodiscard]] bool draws_on(const Spec& spec, const WordSet& set, std::string_view name);

// Routes

/// Why a rule cannot put a word on some cells.
struct RouteFault {
  enum class Kind : std::uint8_t {
    not_a_slot,
    revisits,      ///< The cell comes twice.
    not_adjacent,  ///< To the cell before, as are the next five.
    barred,
    diagonal,  ///< On an orthogonal path.
    not_a_knights_move,
    not_linked,
    off_track,  ///< It is not on the track, or not next on it.
    bends,
    direction,      ///< No line of the rule runs that way.
    tangled,        ///< The step to the cell crosses an earlier one.
    not_connected,  ///< A shape.
    out_of_order,   ///< A shape is read row by row.
    fails_tests,    ///< Those after `with`.
  };
  Kind kind;
  std::size_t at = 0;  ///< The index of the cell at fault; 0 if it is the whole route.
};
/// For a rule that uses the board, and one or more of the board's cells. A palindrome may lie either way.
/// What other words have to do with it (`unnested`, `chained`, crossing them) is not looked at.
[[nodiscard]] std::optional<RouteFault> route_fault(const Board& board, const WordRule& rule,
                                                    std::span<const Cell> route, bool palindrome = false);
/// Whether the route, read this way, passes the tests after `with`.
[[nodiscard]] bool passes_tests(const WordRule& rule, std::span<const Cell> route);

// What a player is shown

/// What `show` and `hide` say, and for the rest what suits the other statements.
struct Display {
  std::vector<bool> lists;    ///< By rule, whether its words are listed.
  bool black_blocks = false;  ///< Otherwise blocks are left out of the picture.
  bool givens = true;         ///< False where they are the answer, as in a finished crossword with clues.
  bool numbers = false;       ///< Those of the slots.
  Letters wheel;              ///< The letters that all words are made from, in the order to show.
};
[[nodiscard]] Display display_of(const Spec& spec);
/// Empty if there is no such note.
[[nodiscard]] std::string_view note_of(const Spec& spec, std::string_view key);

/// The statements that constrain, as text for stored hashes: a spec gives the same text in every release.
[[nodiscard]] std::string identity_text(Spec spec);

}  // namespace wordcover
