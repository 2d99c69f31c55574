#include "frame/options.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

namespace wordcover::cli {

Option& Option::required(bool is) {
  is_required = is;
  return *this;
}

Option& Option::one_of(std::vector<std::string> values) {
  choices = std::move(values);
  return *this;
}

Option& Option::between(std::uint64_t lo, std::uint64_t hi) {
  least = lo;
  most = hi;
  return *this;
}

Option& Option::excludes(std::string long_name) {
  excluded.push_back(std::move(long_name));
  return *this;
}

Option& Option::or_environment(std::string name) {
  variable = std::move(name);
  return *this;
}

std::string Option::name() const { return is_positional() ? value_name : names.substr(names.find(',') + 1); }

std::uint64_t parse_whole_number(const Option& option, const std::string& text, std::uint64_t type_limit) {
  const std::uint64_t most = std::min(option.most, type_limit);
  const char* const end = text.data() + text.size();
  std::uint64_t number = 0;
  const auto result = std::from_chars(text.data(), end, number);
  if (result.ec == std::errc() && result.ptr == end && option.least <= number && number <= most)
    return number;
  const bool name_most = most < INT32_MAX || number > most || result.ec == std::errc::result_out_of_range;
  throw UsageError(option.name() + " takes a whole number from " + std::to_string(option.least) +
                   (name_most ? " to " + std::to_string(most) : " up") + ", not \"" + text + '"');
}

double parse_decimal(const Option& option, const std::string& text) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0' || !std::isfinite(number) || number < 0)
    throw UsageError(option.name() + " takes a number such as 2 or 0.5, not \"" + text + '"');
  return number;
}

bool is_slip_for(std::string_view typed, std::string_view meant) {
  const std::size_t length = meant.size();
  for (; !typed.empty() && !meant.empty() && typed.front() == meant.front(); meant.remove_prefix(1))
    typed.remove_prefix(1);
  for (; !typed.empty() && !meant.empty() && typed.back() == meant.back(); meant.remove_suffix(1))
    typed.remove_suffix(1);
  return typed.size() <= 2 && meant.size() <= 2 && 2 * meant.size() <= length;
}

Option& Options::flag(std::string names, bool& target, std::string help) {
  Option& option = all_.emplace_back(Option{std::move(names), "", std::move(help)});
  option.store = [&target](const Option&, const std::string&) { target = true; };
  return option;
}

}  // namespace wordcover::cli
