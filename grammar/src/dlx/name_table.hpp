// Numbers for the names in a .dlx file. Looking them up is most of the time that reading takes.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace wordcover::dlx {

/// Open addressing, at most half full. The same name may have a number in each of many scopes.
class NameTable {
 public:
  static constexpr std::uint32_t kAbsent = UINT32_MAX;

  [[nodiscard]] std::uint32_t find(std::string_view name, std::uint32_t scope = 0) const {
    return places_[place_of(name, head_of(name), scope)].number;
  }

  /// The name must be absent, and must outlive the table.
  void add(std::string_view name, std::uint32_t number, std::uint32_t scope = 0) {
    if (++size_ * 2 > places_.size()) {
      std::vector<Place> old(places_.size() * 4);
      old.swap(places_);
      for (const Place& place : old)
        if (place.number != kAbsent) places_[place_of(place.name, place.head, place.scope)] = place;
    }
    const std::uint64_t head = head_of(name);
    places_[place_of(name, head, scope)] = {name, head, scope, number};
  }

 private:
  struct Place {
    std::string_view name;
    std::uint64_t head = 0;
    std::uint32_t scope = 0;
    std::uint32_t number = kAbsent;
  };
  static constexpr std::uint64_t kSpread = 0x9e3779b97f4a7c15;

  /// The bytes themselves of a name of up to eight, so that those need no comparing; a hash of a longer one.
  static std::uint64_t head_of(std::string_view name) {
    std::uint64_t head = 0;
    for (std::size_t i = 0; i < name.size(); ++i) {
      const auto byte = static_cast<unsigned char>(name[i]);
      head = i < 8 ? head << 8 | byte : ((head ^ head >> 29) * kSpread) ^ byte;
    }
    return head;
  }

  [[nodiscard]] std::size_t place_of(std::string_view name, std::uint64_t head, std::uint32_t scope) const {
    const std::uint64_t hash = (head ^ head >> 32 ^ std::uint64_t{scope} << 20) * kSpread;
    for (std::size_t i = hash >> 32;; ++i) {
      i &= places_.size() - 1;
      const Place& place = places_[i];
      if (place.number == kAbsent) return i;
      if (place.head == head && place.scope == scope && place.name.size() == name.size() &&
          (name.size() <= 8 || place.name == name))
        return i;
    }
  }

  std::vector<Place> places_ = std::vector<Place>(256);
  std::size_t size_ = 0;
};

}  // namespace wordcover::dlx
