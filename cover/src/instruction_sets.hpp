// Picks among the compiled copies of a function.
#pragma once

#include "wordcover/search.hpp"

namespace wordcover::cover {

/// The AVX-512 extensions of Ice Lake and Zen 4, among them the vector popcount.
[[nodiscard]] bool has_late_avx512();

/// A copy that the compiler's own flags superseded is null.
template <class Function>
Function* for_instruction_set(InstructionSet set, Function* late_avx512, Function* avx512, Function* avx2,
                              Function* baseline) {
  if (set == InstructionSet::avx512 && late_avx512 && has_late_avx512()) return late_avx512;
  if (set == InstructionSet::avx512 && avx512) return avx512;
  if (set != InstructionSet::portable && avx2) return avx2;
  return baseline;
}

}  // namespace wordcover::cover
