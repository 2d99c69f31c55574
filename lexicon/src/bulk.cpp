#include "bulk.hpp"

#include <cstdint>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace wordcover::lexicon {

void prefault([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
  constexpr std::size_t kPage = 4096;
  constexpr std::size_t kWorthACall = 16 * kPage;
  if (bytes < kWorthACall) return;
  const std::size_t skip = -reinterpret_cast<std::uintptr_t>(start) % kPage;
  // Only advice: where it is refused, the pages come one by one.
  madvise(static_cast<char*>(start) + skip, (bytes - skip) / kPage * kPage, MADV_POPULATE_WRITE);
#endif
}

}  // namespace wordcover::lexicon
