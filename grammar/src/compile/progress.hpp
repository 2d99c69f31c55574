// The tests after `with`, for a path that is chosen a step at a time.
#pragma once

#include <map>
#include <set>

#include "compile/paths.hpp"

namespace wordcover::compiler {

/// What the tests need to know of the cells so far, a bit for each test: for `from` and `to`, that the first
/// cell is listed; for `through`, that some cell is; for `inside`, that some cell is not.
class Progress {
 public:
  using State = Colour;
  /// Each test may double the options of a step.
  static constexpr std::size_t kMostTests = 8;
  [[nodiscard]] static std::size_t tests_in(const WordRule& rule);

  Progress(const Compilation& c, const WordRule& rule, const Moves& moves, std::uint32_t length,
           bool palindrome);

  [[nodiscard]] bool has_tests() const { return !tests_.empty(); }
  [[nodiscard]] std::size_t states() const { return std::size_t{1} << tests_.size(); }
  /// The states in which a path that can still pass may stand on the cell with this letter of its word.
  [[nodiscard]] const std::set<State>& at(std::uint32_t position, CellId cell) const;
  [[nodiscard]] State after(State before, std::uint32_t position, CellId cell) const;

 private:
  struct Test {
    const RouteTest* statement;
    std::size_t alternative;
    std::vector<bool> lists;  ///< By cell.
  };
  [[nodiscard]] bool passes(State state, CellId last, bool reversed) const;

  const WordRule& rule_;
  std::vector<Test> tests_;
  std::vector<std::vector<std::set<State>>> states_;  ///< By position and cell.
};

}  // namespace wordcover::compiler
