// The library's values as C structs, with their parts in an arena.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "owned.hpp"
#include "wordcover/wordcover.h"
#include "wordcover/wordcover.hpp"

namespace wordcover::capi {

wordcover_word view(Arena& arena, const UsedWord& word);
wordcover_move view(Arena& arena, const Move& move);
wordcover_move view(Arena& arena, const UsedPiece& piece);
wordcover_solution view(Arena& arena, const Solution& solution);
wordcover_grade view(Arena& arena, const Grade& grade);
wordcover_rival view(Arena& arena, const Rival& rival);
wordcover_hint view(Arena& arena, const Hint& hint);
wordcover_generated view(Arena& arena, const Generated& generated);

const wordcover_subject* subject_view(Arena& arena, const Subject& subject);
const wordcover_cell* cells_view(Arena& arena, std::span<const Cell> cells);
/// Null for none.
const wordcover_cell* cell_view(Arena& arena, std::optional<Cell> cell);
const char* const* texts_view(Arena& arena, std::span<const std::string> texts);
const std::uint32_t* numbers_view(Arena& arena, std::span<const std::uint32_t> numbers);
wordcover_bytes bytes_view(Arena& arena, std::string_view bytes);

/// An array of pointers, so that the structs can grow.
template <class T, class Convert>
auto list_view(Arena& arena, const std::vector<T>& values, Convert convert) {
  using Struct = decltype(convert(values.front()));
  auto* structs = arena.array<Struct>(values.size());
  auto* pointers = arena.array<const Struct*>(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) pointers[i] = &(structs[i] = convert(values[i]));
  return pointers;
}

template <class T>
auto list_view(Arena& arena, const std::vector<T>& values) {
  return list_view(arena, values, [&](const T& value) { return view(arena, value); });
}

/// The C constants follow the order of the C++ enumerations.
template <class Enum>
constexpr std::int32_t code(Enum value) {
  return static_cast<std::int32_t>(value);
}
static_assert(code(Move::Kind::piece) == WORDCOVER_MOVE_PIECE);
static_assert(code(Piece::Freedom::flipping) == WORDCOVER_PIECE_FLIPPING);
static_assert(code(Outcome::undecided) == WORDCOVER_OUTCOME_UNDECIDED);
static_assert(code(Verdict::undecided) == WORDCOVER_VERDICT_UNDECIDED);
static_assert(code(Event::paused) == WORDCOVER_EVENT_PAUSED);
static_assert(code(Difficulty::hard) == WORDCOVER_DIFFICULTY_HARD);
static_assert(code(Technique::guess) == WORDCOVER_TECHNIQUE_GUESS);
static_assert(code(Subject::Kind::other) == WORDCOVER_SUBJECT_OTHER);
static_assert(code(Clued::Status::undecided) == WORDCOVER_CLUED_UNDECIDED);
static_assert(code(Fault::other) == WORDCOVER_FAULT_OTHER);
static_assert(code(Outlook::undecided) == WORDCOVER_OUTLOOK_UNDECIDED);
static_assert(code(Swipe::Kind::undecided) == WORDCOVER_SWIPE_UNDECIDED);
static_assert(code(Direction::upleft) == WORDCOVER_DIRECTION_UPLEFT);
static_assert(kFrameSteps == WORDCOVER_FRAME_STEPS);

}  // namespace wordcover::capi
