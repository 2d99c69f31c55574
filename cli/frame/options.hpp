// A command's arguments as plain data, from which the parser, --help, the man page and completion are made.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace wordcover::cli {

/// The command line makes no sense. The frame prints it with a pointer to --help.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Option {
  std::string names;       ///< "--all" or "-o,--out"; empty for a positional argument.
  std::string value_name;  ///< Empty for a flag. Completion offers paths for FILE, DIR, IN, OUT and ANSWER.
  std::string help;
  bool is_required = false;
  bool is_repeatable = false;
  std::vector<std::string> choices;
  std::vector<std::string> excluded;
  std::string variable;
  std::uint64_t least = 0;
  std::uint64_t most = UINT64_MAX;
  /// Called with each value given. Throws UsageError.
  std::function<void(const Option&, const std::string&)> store;

  Option& required(bool is = true);
  Option& one_of(std::vector<std::string> values);
  /// For whole numbers; both ends included.
  Option& between(std::uint64_t lo, std::uint64_t hi);
  /// Refuses it together with that option.
  Option& excludes(std::string long_name);
  /// Takes the value from this environment variable if the option is not given.
  Option& or_environment(std::string name);

  [[nodiscard]] bool is_positional() const { return names.empty(); }
  /// "--out", or a positional argument's value name.
  [[nodiscard]] std::string name() const;
};

[[nodiscard]] std::uint64_t parse_whole_number(const Option& option, const std::string& text,
                                               std::uint64_t type_limit);
/// Finite and not negative.
[[nodiscard]] double parse_decimal(const Option& option, const std::string& text);

/// True if, their common start and end aside, at most two letters of each differ.
[[nodiscard]] bool is_slip_for(std::string_view typed, std::string_view meant);

/// A target is a string, a path, an integer or a double (never negative), or an optional or vector of one.
/// What it holds beforehand is the default. A vector makes the option repeatable.
class Options {
 public:
  /// A positional argument: required, unless its target is an optional.
  template <class T>
  Option& argument(std::string value_name, T& target, std::string help) {
    return value("", std::move(value_name), target, std::move(help)).required(!is_optional(&target));
  }
  template <class T>
  Option& value(std::string names, std::string value_name, T& target, std::string help) {
    Option& option = all_.emplace_back(Option{std::move(names), std::move(value_name), std::move(help)});
    option.is_repeatable = is_vector(&target);
    option.store = [&target](const Option& self, const std::string& text) { assign(self, text, target); };
    return option;
  }
  Option& flag(std::string names, bool& target, std::string help);

  [[nodiscard]] const std::deque<Option>& all() const { return all_; }

 private:
  template <class T>
  static bool is_optional(const std::optional<T>* /*target*/) {
    return true;
  }
  static bool is_optional(const void* /*target*/) { return false; }
  template <class T>
  static bool is_vector(const std::vector<T>* /*target*/) {
    return true;
  }
  static bool is_vector(const void* /*target*/) { return false; }

  template <class T>
  static void assign(const Option& option, const std::string& text, T& target) {
    if constexpr (std::is_integral_v<T>) {
      target = static_cast<T>(parse_whole_number(option, text, std::numeric_limits<T>::max()));
    } else if constexpr (std::is_floating_point_v<T>) {
      target = parse_decimal(option, text);
    } else {
      target = text;
    }
  }
  template <class T>
  static void assign(const Option& option, const std::string& text, std::optional<T>& target) {
    assign(option, text, target.emplace());
  }
  template <class T>
  static void assign(const Option& option, const std::string& text, std::vector<T>& target) {
    assign(option, text, target.emplace_back());
  }

  std::deque<Option> all_;
};

/// Stores the arguments that follow the command's name. False if they ask for help. Throws UsageError.
[[nodiscard]] bool parse(const Options& options, std::vector<std::string> arguments);

}  // namespace wordcover::cli
