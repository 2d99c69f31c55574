// The memory behind everything that the caller passes to wordcover_free.
#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace wordcover::capi {

/// Stands directly before each object that the caller owns.
struct alignas(std::max_align_t) Header {
  void (*destroy)(void* object);
  void* arena;
};

inline Header* header_of(void* object) { return static_cast<Header*>(object) - 1; }

/// An opaque handle, with its header.
template <class Handle, class... Arguments>
Handle* make_handle(Arguments&&... arguments) {
  const auto release = [](void* block) { ::operator delete(block); };
  std::unique_ptr<void, decltype(release)> block(::operator new(sizeof(Header) + sizeof(Handle)), release);
  auto* handle = new (static_cast<Header*>(block.get()) + 1) Handle{std::forward<Arguments>(arguments)...};
  const auto destroy = [](void* object) {
    static_cast<Handle*>(object)->~Handle();
    ::operator delete(header_of(object));
  };
  new (block.release()) Header{destroy, nullptr};
  return handle;
}

/// Holds the parts of one result, which are freed together.
class Arena {
 public:
  template <class T>
  T* array(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<T>);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer.
    auto* first = static_cast<T*>(allocate(count * sizeof(T)));
    std::uninitialized_value_construct_n(first, count);
    return first;
  }
  template <class T>
  const T* keep(const T& value) {
    return &(*array<T>(1) = value);
  }
  const char* text(std::string_view value) {
    char* copy = array<char>(value.size() + 1);
    value.copy(copy, value.size());
    return copy;
  }

  /// Hands the root, and with it the whole arena, to the caller.
  template <class T>
  T* release(const T& root) {
    void* block = allocate(sizeof(Header) + sizeof(T));
    const auto destroy = [](void* object) { delete static_cast<Memory*>(header_of(object)->arena); };
    return new (new (block) Header{destroy, memory_.release()} + 1) T(root);
  }

 private:
  using Memory = std::vector<std::vector<std::max_align_t>>;

  void* allocate(std::size_t bytes) {
    return memory_->emplace_back(bytes / sizeof(std::max_align_t) + 1).data();
  }

  std::unique_ptr<Memory> memory_ = std::make_unique<Memory>();
};

}  // namespace wordcover::capi
