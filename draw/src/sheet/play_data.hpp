// What the player's script is told about a puzzle; page/player/types.d.ts describes it.
#pragma once

#include <cstdint>
#include <string>

#include "sheet/sheet.hpp"
#include "wordcover/hint.hpp"

namespace wordcover::draw {

enum class Play : std::uint8_t { none, trace, type, place, spell };

/// How the puzzle's rules let it be played. The page compares moves with the answer, so that must be unique.
[[nodiscard]] Play play_of(const Sheet& sheet);

/// JSON. The puzzle's fingerprint names the saved progress.
[[nodiscard]] std::string play_data(const Puzzle& puzzle, const Sheet& sheet, const std::vector<Hint>& hints);

/// JSON: the catalogue's messages for the page, as parsed.
[[nodiscard]] std::string page_sentences(const Catalogue& catalogue);

}  // namespace wordcover::draw
