// The statements of the language. Each file of statements/ reads, checks and prints its own.
#pragma once

#include <array>

#include "syntax/checker.hpp"
#include "syntax/printer.hpp"
#include "syntax/reader.hpp"

namespace wordcover::syntax {

struct Statement {
  Keywords<3> openings;  ///< The keywords that can open it; the rest are empty.
  /// Reads what follows the keyword, which is given by its place among `openings`.
  void (*read)(Reader& in, std::size_t opening);
  void (*check)(Checker& checker);
  void (*print)(Printer& out);
};

extern const Statement kVersion, kCredits, kNote, kLanguage, kLetters, kGrid, kBars, kHex, kWrap, kLabels,
    kSymmetric, kRegion, kLink, kCover, kTiles, kPiece, kPieceCount, kWords, kShortestSlot, kWordRule,
    kSlotRule, kRepeat, kDistinct, kContains, kCrisscross, kObjective, kShowing, kMark, kClue;

// clang-format off
/// In the order in which they are checked and printed; null ends a paragraph. A check may rely on those
/// before it. Stored hashes rest on the printed text, so the order of these stays as it is.
inline constexpr auto kStatements = std::to_array<const Statement*>({
    &kVersion, &kCredits, &kNote, &kLanguage, &kLetters, nullptr,
    &kGrid, &kBars, &kHex, &kWrap, &kLabels, &kSymmetric, &kRegion, &kLink,
    &kCover, &kTiles, &kPiece, &kPieceCount, nullptr,
    &kWords, &kShortestSlot, &kWordRule, &kSlotRule,
    &kRepeat, &kDistinct, &kContains, &kCrisscross, &kObjective, nullptr,
    &kShowing, &kMark, &kClue, nullptr});
// clang-format on

/// The language with its added letters. Throws Error at the first letter that is bad.
[[nodiscard]] Language checked_language(const Spec& spec, std::span<const Token> added_letters);
/// Version 1 had no `show` or `hide`. Its generators' puzzles were known by a set's name and by their kind.
void state_what_version_1_showed(Spec& spec);

}  // namespace wordcover::syntax
