// Large arrays that are quick to fill. Most of the time of loading a list would go to page faults.
#pragma once

#include <algorithm>
#include <cstddef>
#include <new>
#include <span>
#include <vector>

namespace wordcover::lexicon {

/// Tells the system that this memory is about to be written, so that it maps all of it in one call.
void prefault(void* start, std::size_t bytes);

/// Leaves new elements unset, so that room which is never used is never touched.
template <class T>
struct UnsetAllocator : std::allocator<T> {
  template <class U>
  void construct(U* place) {
    ::new (static_cast<void*>(place)) U;
  }
};

template <class T>
using Bulk = std::vector<T, UnsetAllocator<T>>;

/// One block copy, where `insert` would go element by element for the sake of the allocator.
template <class T>
void append(Bulk<T>& to, std::span<const T> more) {
  to.resize(to.size() + more.size());
  std::copy(more.begin(), more.end(), to.end() - more.size());
}

}  // namespace wordcover::lexicon
