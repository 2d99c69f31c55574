// Reads the members of a request. Their values come from the packages' users, so nothing is taken on trust.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/spec.hpp"

namespace wordcover::bridge {

using Json = nlohmann::json;
/// Of an enumeration's values, in their order.
using Names = std::span<const std::string_view>;

/// A fault of the calling program, and not of a puzzle or a word list.
struct BadArgument : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

/// A member that is null counts as left out. Each call throws BadArgument for a value of another type.
class Fields {
 public:
  /// `keys` lists those that the object may have, with spaces between them. It must outlive this.
  Fields(const Json& object, std::string_view keys);

  [[nodiscard]] bool has(const char* key) const;
  [[nodiscard]] const Json& required(const char* key) const;
  /// Empty if it is left out, as are `texts` and `cells`.
  [[nodiscard]] std::span<const Json> list(const char* key) const;
  [[nodiscard]] std::string text(const char* key, std::string_view fallback = {}) const;
  [[nodiscard]] std::vector<std::string> texts(const char* key) const;
  [[nodiscard]] std::vector<Cell> cells(const char* key) const;
  [[nodiscard]] bool flag(const char* key, bool fallback = false) const;
  /// A whole number, or its digits as text, since JavaScript's numbers end at 2^53.
  [[nodiscard]] std::optional<std::uint64_t> number(const char* key, std::uint64_t most = UINT64_MAX) const;

  template <class Enum>
  [[nodiscard]] std::optional<Enum> choice(const char* key, Names names) const {
    return has(key) ? std::optional(static_cast<Enum>(index_of(key, text(key), names))) : std::nullopt;
  }
  [[nodiscard]] static std::size_t index_of(const char* key, std::string_view name, Names names);

 private:
  const Json& object_;
};

}  // namespace wordcover::bridge
