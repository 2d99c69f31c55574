// What a kind of puzzle supplies. It only proposes; proving, clues and grades are shared (see maker.hpp).
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "generate/attempt.hpp"
#include "generate/clues.hpp"
#include "generate/vocabulary.hpp"
#include "wordcover/generate.hpp"

namespace wordcover::generate {

/// Where a candidate has a second solution, or shows an offensive word.
struct Fault {
  std::vector<std::size_t> words;  ///< Indexes of the answer's words that are involved.
  std::vector<Cell> cells;         ///< Those that should read otherwise.
  bool offensive = false;
};

struct Candidate {
  Spec spec;          ///< Its rules may name the set kAccepted.
  std::string rules;  ///< One line for the solver.
  Solution answer;    ///< The grid and the words are enough.
  ClueLimits clues;
  /// Changes the candidate so that the fault may be gone; none if it cannot.
  std::function<std::optional<Candidate>(const Fault&, Attempt&)> revise;

  std::optional<Spec> looser;  ///< The same puzzle with less told, which must be unique too.
  std::vector<Cell> quoted;    ///< Cells whose letters the user wrote.
  /// Adds what only this kind knows to a proven puzzle.
  std::function<void(Generated&)> complete;
};

class Recipe {
 public:
  virtual ~Recipe() = default;
  /// None if this try came to nothing. Called from several threads at once.
  [[nodiscard]] virtual std::optional<Candidate> propose(Attempt& attempt) const = 0;
};

/// What was asked for. It outlives its recipe, whose constructor throws Error if it cannot be met.
struct Order {
  GenerateOptions options;
  Vocabulary words;

  /// The level to aim at; the grade decides.
  [[nodiscard]] Difficulty aim() const { return options.difficulty.value_or(Difficulty::medium); }
  /// One of three values, by the level aimed at.
  template <class T>
  [[nodiscard]] T by_level(T easy, T medium, T hard) const {
    return aim() == Difficulty::easy ? easy : aim() == Difficulty::medium ? medium : hard;
  }
  void warn(const std::string& message) const {
    if (options.warn) options.warn({message});
  }
};

struct Size {
  int rows = 0, columns = 0;
  [[nodiscard]] int cells() const { return rows * columns; }
  [[nodiscard]] std::string text() const { return std::to_string(rows) + "x" + std::to_string(columns); }
};

/// The size asked for, or else the usual one. Throws Error unless both sides are within the limits.
[[nodiscard]] Size size_of(const Order& order, Size usual, int least, int most);
/// The same for a number of `things`.
[[nodiscard]] int count_of(int asked, int usual, int least, int most, const std::string& things);
/// The recipe of the order's kind. Throws Error for an option that the kind has no use for.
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

}  // namespace wordcover::generate
