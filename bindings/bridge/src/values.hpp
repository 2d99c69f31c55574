// The library's results as JSON. bindings/web/src/index.d.ts describes each shape.
#pragma once

#include <initializer_list>

#include "fields.hpp"
#include "wordcover/generate.hpp"
#include "wordcover/hint.hpp"

namespace wordcover::bridge {

inline constexpr std::string_view kDifficultyNames[] = {"easy", "medium", "hard"};
inline constexpr std::string_view kDirectionNames[] = {"right",     "left",     "down",    "up",
                                                       "downright", "downleft", "upright", "upleft"};
inline constexpr std::string_view kEventNames[] = {"solution", "finished", "paused"};
inline constexpr std::string_view kMoveNames[] = {"letter", "word", "spelling", "piece"};
inline constexpr std::string_view kOutcomeNames[] = {"finished", "stopped", "undecided"};
inline constexpr std::string_view kVerdictNames[] = {"none", "unique", "several", "undecided"};

struct Member {
  const char* key;
  mutable Json value;  ///< So that `record` can move it out of the list.
};
/// An object. It makes far less code than Json's own braces, and never guesses that an array was meant.
[[nodiscard]] Json record(std::initializer_list<Member> members);

/// A value beyond `names` is "other".
template <class Enum>
[[nodiscard]] Json named(Enum value, Names names) {
  const auto index = static_cast<std::size_t>(value);
  return index < names.size() ? names[index] : "other";
}

/// Past 2^53 it is sent as its digits, which JavaScript would round.
[[nodiscard]] Json large_number(std::uint64_t number);
[[nodiscard]] Json diagnostic_value(const Diagnostic& diagnostic, std::string_view severity);

[[nodiscard]] Json value(Cell cell);
[[nodiscard]] Json value(Range range);
[[nodiscard]] Json value(const UsedWord& word);
[[nodiscard]] Json value(const UsedPiece& piece);
[[nodiscard]] Json value(const Solution& solution);
[[nodiscard]] Json value(const Grade& grade);
[[nodiscard]] Json value(const Move& move);
[[nodiscard]] Json value(const Subject& subject);
[[nodiscard]] Json value(const Hint& hint);
/// What a game draws of it.
[[nodiscard]] Json layout_of(const Puzzle& puzzle);

template <class T>
[[nodiscard]] Json value(const std::optional<T>& maybe) {
  if (!maybe) return {};
  if constexpr (std::is_arithmetic_v<T>) {
    return *maybe;
  } else {
    return value(*maybe);
  }
}

template <class List, class Convert>
[[nodiscard]] Json values(const List& list, Convert convert) {
  Json all = Json::array();
  for (const auto& element : list) all.push_back(Json(convert(element)));
  return all;
}

template <class List>
[[nodiscard]] Json values(const List& list) {
  return values(list, [](const auto& element) { return value(element); });
}

/// The reverse of `value`, which also takes the JSON of the command line.
[[nodiscard]] Solution solution_from(Json answer);

}  // namespace wordcover::bridge
