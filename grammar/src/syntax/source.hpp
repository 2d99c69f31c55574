// The text being parsed: where its tokens are, and what was expected where the parser got furthest.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "wordcover/error.hpp"

namespace wordcover::syntax {

class Source {
 public:
  explicit Source(std::string_view text) : text_(text), cursor_(text.data()), furthest_(text.data()) {}

  /// Takes time in step with the distance from the last call, whose place must not be later.
  [[nodiscard]] Position position(const char* at);
  /// Keeps track of the open block, if any.
  void accepted(std::string_view token, Position position);
  /// `what` must outlive the source.
  void expected(const char* at, std::string_view what, bool is_keyword);

  /// Says what is wrong at the furthest place where something was expected.
  [[nodiscard]] Error syntax_error();

 private:
  struct Expectation {
    std::string_view what;
    bool is_keyword;
  };
  std::string_view text_;
  const char* cursor_;
  Position at_cursor_{1, 1};
  const char* furthest_;
  std::vector<Expectation> expectations_;
  std::optional<Position> open_brace_;
  bool at_statement_ = true;
};

/// Adds the file's name and the line that the diagnostic points into.
[[nodiscard]] Diagnostic located(Diagnostic diagnostic, std::string_view text, std::string_view name);

}  // namespace wordcover::syntax
