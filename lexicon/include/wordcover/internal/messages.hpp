// A catalogue's messages as they were parsed, and the ways to put them together.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/catalogue.hpp"

namespace wordcover {

struct MessagePart;
using Message = std::vector<MessagePart>;

struct MessagePart {
  enum class Kind : std::uint8_t { text, argument, plural, select };
  struct Case {
    std::string
        selector;  ///< "=2" or a plural category; a select's value; or "other", which is never missing.
    Message message;
  };
  Kind kind = Kind::text;
  std::string text;  ///< The text itself, or the argument's name. A plural's `#` is an `argument`.
  std::vector<Case> cases;
};

/// One of CLDR's plural rules, such as `n % 10 = 2..4 and n % 100 != 12..14`, for whole numbers.
class PluralRule {
 public:
  /// Throws Error.
  explicit PluralRule(std::string_view text);
  [[nodiscard]] bool holds(std::uint64_t number) const;

 private:
  struct Relation {
    bool of_fraction = false;  ///< Its operand is zero for every whole number.
    std::uint64_t modulus = 0;
    bool equal = true;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> ranges;
  };
  std::vector<std::vector<Relation>> alternatives_;
};

struct Catalogue::Messages {
  std::string language;
  std::vector<std::pair<std::string, PluralRule>> plurals;  ///< By category; "other" has no rule.
  /// The file's own. Catalogue().messages() has the rest.
  std::map<std::string, Message, std::less<>> by_key;
};

/// The names of the arguments that a message uses.
[[nodiscard]] std::set<std::string> arguments_of(const Message& message);

/// "A, B and C".
[[nodiscard]] std::string all_of(const Catalogue& catalogue, std::span<const std::string> items);
/// "A, B or C".
[[nodiscard]] std::string one_of(const Catalogue& catalogue, std::span<const std::string> items);
/// For a sentence that may start with an argument.
[[nodiscard]] std::string with_capital(std::string_view text);

}  // namespace wordcover
