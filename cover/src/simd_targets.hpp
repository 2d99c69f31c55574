// Include before any Highway header: the instruction sets that the kernels are compiled for.
#pragma once

#define HWY_IS_DEBUG_BUILD 0  // its assertions would need its library

#if defined(__x86_64__)
#define HWY_WANT_AVX3_DL  // the AVX-512 target with the vector popcount
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4)
#else
#define HWY_COMPILE_ONLY_STATIC
#endif

#include <hwy/detect_compiler_arch.h>

#include "instruction_sets.hpp"

// Under AddressSanitizer, unrolled kernels take five times as long to compile.
#if HWY_HAS_FEATURE(address_sanitizer)
#define WORDCOVER_UNROLL
#else
#define WORDCOVER_UNROLL _Pragma("GCC unroll 24")
#endif

#define WORDCOVER_DISPATCH(set, function)                                                      \
  for_instruction_set<decltype(HWY_STATIC_DISPATCH(function))>(                                \
      set, HWY_CHOOSE_AVX3_DL(function), HWY_CHOOSE_AVX3(function), HWY_CHOOSE_AVX2(function), \
      &HWY_STATIC_DISPATCH(function))
