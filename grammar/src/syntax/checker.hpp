// What the statements' checks share. They throw Error.
#pragma once

#include <optional>
#include <set>

#include "syntax/keywords.hpp"

namespace wordcover::syntax {

class Checker {
 public:
  explicit Checker(const Spec& checked) : spec(checked), language(language_of(checked)) {}

  /// Only once the grid, `hex` and `wrap` have passed.
  [[nodiscard]] const Board& board() { return board_ ? *board_ : board_.emplace(spec); }
  void need_grid(std::string_view statement, Position position) const;
  /// The letters must be what their own text is read as.
  void check_letters(const Letters& letters, Position position);
  /// Notes what is valid, but unlikely to be meant.
  void doubt(std::string message, Position position) {
    doubts.push_back({std::move(message), {}, position, {}});
  }

  const Spec& spec;
  Language language;
  std::set<std::string> set_names{"dictionary"};  ///< Those defined so far.
  std::vector<Diagnostic> doubts;

 private:
  std::optional<Board> board_;
  std::set<Letters> good_letters_;
};

}  // namespace wordcover::syntax
