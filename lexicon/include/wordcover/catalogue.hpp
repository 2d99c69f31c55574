// Everything that a player reads, in one language. docs/catalogues.md describes the file.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wordcover/error.hpp"

namespace wordcover {

/// Immutable, cheap to copy and safe to share between threads.
class Catalogue {
 public:
  /// A named value for a message. Only a number can choose a plural form.
  struct Argument {
    Argument(std::string_view called, std::string value) : name(called), text(std::move(value)) {}
    template <std::integral Number>
    Argument(std::string_view called, Number value)
        : name(called), text(std::to_string(value)), number(static_cast<std::int64_t>(value)) {}

    std::string name;
    std::string text;
    std::optional<std::int64_t> number;
  };

  /// English, which is built in.
  Catalogue();
  /// Reads a catalogue file; what it leaves out is said in English. `name` is for messages. Throws Error
  /// for a message that is malformed, or needs an argument that it will not be given.
  static Catalogue parse(std::string_view bytes, const std::string& name = {}, const WarningSink& warn = {});

  /// BCP 47.
  [[nodiscard]] const std::string& language() const;
  /// Throws Error if there is no such message, or an argument is missing.
  [[nodiscard]] std::string say(std::string_view key, const std::vector<Argument>& arguments = {}) const;

  struct Messages;  ///< Private to the library.
  [[nodiscard]] const Messages& messages() const { return *messages_; }

 private:
  explicit Catalogue(std::shared_ptr<const Messages> messages) : messages_(std::move(messages)) {}
  std::shared_ptr<const Messages> messages_;
};

}  // namespace wordcover
