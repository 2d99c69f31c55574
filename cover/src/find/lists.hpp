// Many short lists in one array.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace wordcover::cover {

template <class T>
class Lists {
 public:
  Lists() = default;
  /// From (list, value) pairs; each list keeps their order.
  Lists(std::size_t lists, const std::vector<std::pair<std::uint32_t, T>>& members)
      : starts_(lists + 1), values_(members.size()) {
    for (const auto& member : members) ++starts_[member.first + 1];
    for (std::size_t list = 0; list < lists; ++list) starts_[list + 1] += starts_[list];
    std::vector<std::uint32_t> next(starts_);
    for (const auto& [list, value] : members) values_[next[list]++] = value;
  }

  /// Adds to the list that `close` will end.
  void add(const T& value) { values_.push_back(value); }
  void close() { starts_.push_back(static_cast<std::uint32_t>(values_.size())); }

  [[nodiscard]] std::span<const T> operator[](std::size_t list) const {
    return {values_.data() + starts_[list], values_.data() + starts_[list + 1]};
  }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(starts_.size() - 1); }
  [[nodiscard]] std::size_t total() const { return values_.size(); }

 private:
  std::vector<std::uint32_t> starts_{0};
  std::vector<T> values_;
};

}  // namespace wordcover::cover
