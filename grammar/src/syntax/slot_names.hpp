// `17 across`, as `slot` and `clue` write it.
#pragma once

#include "syntax/reader.hpp"

namespace wordcover::syntax {

[[nodiscard]] inline SlotName read_slot_name(Reader& in) {
  static constexpr Keywords<4> kWays{"across", "down", "downright", "downleft"};
  SlotName slot;
  std::size_t way = 0;
  in.read(token::number(slot.number) > keyword(kWays, way));
  slot.down = way != 0;
  slot.slant = static_cast<SlotName::Slant>(slot.down ? way - 1 : 0);
  return slot;
}

}  // namespace wordcover::syntax
