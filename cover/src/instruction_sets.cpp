#include "instruction_sets.hpp"

namespace wordcover::cover {

std::string_view name(InstructionSet set) {
  switch (set) {
    case InstructionSet::avx512:
      return "avx512";
    case InstructionSet::avx2:
      return "avx2";
    case InstructionSet::portable:
      return "portable";
    default:
      return "automatic";
  }
}

#if defined(__x86_64__)

std::vector<InstructionSet> instruction_sets() {
  __builtin_cpu_init();
  std::vector<InstructionSet> sets;
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma")) {
    if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512bw"))
      sets.push_back(InstructionSet::avx512);
    sets.push_back(InstructionSet::avx2);
  }
  sets.push_back(InstructionSet::portable);
  return sets;
}

bool has_late_avx512() {
  return __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("avx512bitalg") &&
         __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vnni") &&
         __builtin_cpu_supports("vpclmulqdq");
}

#else

std::vector<InstructionSet> instruction_sets() { return {InstructionSet::portable}; }
bool has_late_avx512() { return false; }

#endif

}  // namespace wordcover::cover
