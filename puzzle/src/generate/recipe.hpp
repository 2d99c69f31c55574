// What a kind of puzzle supplies. It only proposes; proving, clues and grades are shared (see making.hpp).
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "generate/attempt.hpp"
#include "generate/clues.hpp"
#include "generate/order.hpp"

namespace wordcover::generate {

/// Where a candidate has a second solution, or shows an offensive word.
struct Fault {
  std::vector<std::size_t> words;  ///< Indexes of the answer's words that are involved.
  std::vector<Cell> cells;         ///< Those that should read otherwise.
  bool offensive = false;
};

struct Candidate {
  Spec spec;        ///< Its rules may name the set kAccepted. Players are told what its statements say.
  Solution answer;  ///< The grid and the words are enough.
  ClueLimits clues;
  /// Changes the candidate so that the fault may be gone; none if it cannot.
  std::function<std::optional<Candidate>(const Fault&, Attempt&)> revise;
  /// Where most of the work can be used again: another candidate, for when this one has the wrong grade.
  std::function<std::optional<Candidate>(Attempt&)> vary;

  std::optional<Spec> looser;  ///< The same puzzle with less told, which must be unique too.
  std::vector<Cell> quoted;    ///< Cells whose letters the user wrote.
  /// Adds what only this kind knows to a proven puzzle.
  std::function<void(Generated&)> complete;
};

/// Its constructor throws Error if the order cannot be met.
class Recipe {
 public:
  virtual ~Recipe() = default;
  /// None if this try came to nothing. Called from several threads at once. Like `revise`, it may be paused
  /// and called again: see journal.hpp.
  [[nodiscard]] virtual std::optional<Candidate> propose(Attempt& attempt) const = 0;
  /// If not, a batch is not spread over the levels, and unless one is asked for, any grade will do.
  [[nodiscard]] virtual bool steers_level() const { return has_levels(); }
  /// If not, any grade will do, and the file states none.
  [[nodiscard]] virtual bool has_levels() const { return true; }
};

/// Throws Error for an option that the kind has no use for, or a theme that the language lacks.
[[nodiscard]] Order order_for(const GenerateOptions& options, const WordPool& words, Difficulty level,
                              const std::atomic<bool>* cancel);
[[nodiscard]] std::unique_ptr<Recipe> recipe_for(const Order& order);

std::unique_ptr<Recipe> overlap_recipe(const Order& order);
std::unique_ptr<Recipe> tiling_recipe(const Order& order);
std::unique_ptr<Recipe> word_search_recipe(const Order& order);
std::unique_ptr<Recipe> fill_in_recipe(const Order& order);
std::unique_ptr<Recipe> crisscross_recipe(const Order& order);
std::unique_ptr<Recipe> codeword_recipe(const Order& order);
std::unique_ptr<Recipe> wheel_recipe(const Order& order);
std::unique_ptr<Recipe> jigsaw_recipe(const Order& order);
std::unique_ptr<Recipe> anagram_recipe(const Order& order);
std::unique_ptr<Recipe> crossword_recipe(const Order& order);
std::unique_ptr<Recipe> cages_recipe(const Order& order);
std::unique_ptr<Recipe> quote_drop_recipe(const Order& order);

}  // namespace wordcover::generate
