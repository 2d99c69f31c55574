#include "fields.hpp"

#include <algorithm>
#include <charconv>

namespace wordcover::bridge {
namespace {

[[noreturn]] void refuse(const char* key, const std::string& wanted) {
  throw BadArgument(std::string(key) + " must be " + wanted);
}

bool is_coordinate(const Json& value) {
  return value.is_number_integer() && value >= INT32_MIN && value <= INT32_MAX;
}

}  // namespace

Fields::Fields(const Json& object, std::string_view keys) : object_(object) {
  if (!object.is_object()) throw BadArgument("expected an object with some of: " + std::string(keys));
  const std::string padded = ' ' + std::string(keys) + ' ';
  for (const auto& member : object.items()) {
    const std::string& key = member.key();
    if (key.find(' ') != std::string::npos || padded.find(' ' + key + ' ') == std::string::npos)
      throw BadArgument("there is no option called '" + key + "' here");
  }
}

bool Fields::has(const char* key) const {
  const auto found = object_.find(key);
  return found != object_.end() && !found->is_null();
}

const Json& Fields::required(const char* key) const {
  if (!has(key)) refuse(key, "given");
  return object_[key];
}

std::span<const Json> Fields::list(const char* key) const {
  if (!has(key)) return {};
  if (!object_[key].is_array()) refuse(key, "a list");
  const auto& elements = object_[key].get_ref<const Json::array_t&>();
  return {elements.data(), elements.size()};
}

std::string Fields::text(const char* key, std::string_view fallback) const {
  if (!has(key)) return std::string(fallback);
  if (!object_[key].is_string()) refuse(key, "text");
  return object_[key];
}

std::vector<std::string> Fields::texts(const char* key) const {
  std::vector<std::string> all;
  for (const Json& element : list(key)) {
    if (!element.is_string()) refuse(key, "a list of texts");
    all.push_back(element);
  }
  return all;
}

std::vector<Cell> Fields::cells(const char* key) const {
  std::vector<Cell> all;
  for (const Json& cell : list(key)) {
    if (!cell.is_array() || cell.size() != 2 || !is_coordinate(cell[0]) || !is_coordinate(cell[1]))
      refuse(key, "a list of [row, column]");
    all.push_back({cell[0].get<int>(), cell[1].get<int>()});
  }
  return all;
}

bool Fields::flag(const char* key, bool fallback) const {
  if (!has(key)) return fallback;
  if (!object_[key].is_boolean()) refuse(key, "true or false");
  return object_[key];
}

std::optional<std::uint64_t> Fields::number(const char* key, std::uint64_t most) const {
  if (!has(key)) return std::nullopt;
  const std::string digits = object_[key].is_string() ? text(key) : object_[key].dump();
  const char* const end = digits.data() + digits.size();
  std::uint64_t value = 0;
  const auto read = std::from_chars(digits.data(), end, value);
  if (read.ec != std::errc() || read.ptr != end || value > most)
    refuse(key, "a whole number from 0 to " + std::to_string(most));
  return value;
}

std::size_t Fields::index_of(const char* key, std::string_view name, Names names) {
  if (const auto found = std::find(names.begin(), names.end(), name); found != names.end())
    return found - names.begin();
  std::string known;
  for (const std::string_view one : names) known.append(known.empty() ? "" : ", ").append(one);
  refuse(key, "one of " + known + "; not '" + std::string(name) + "'");
}

}  // namespace wordcover::bridge
