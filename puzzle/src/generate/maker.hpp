// What all the puzzles of a generator are made with: its options, its words, and a recipe for each level.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "generate/recipe.hpp"

namespace wordcover::generate {

class Maker {
 public:
  struct Level {
    explicit Level(Order made_for) : order(std::move(made_for)), recipe(recipe_for(order)) {}
    Order order;
    std::unique_ptr<Recipe> recipe;
  };

  Maker(GenerateOptions options, const std::atomic<bool>* cancel);
  Maker(const Maker&) = delete;
  Maker& operator=(const Maker&) = delete;

  [[nodiscard]] const GenerateOptions& options() const { return options_; }
  [[nodiscard]] const WordPool& words() const { return words_; }
  /// The level asked for, or else medium; then any others that a batch is spread over.
  [[nodiscard]] const std::vector<std::unique_ptr<const Level>>& levels() const { return levels_; }
  /// What the first puzzle of a batch knows: the answers to avoid.
  [[nodiscard]] const History& first_history() const { return first_history_; }
  void warn(const std::string& message) const { levels_.front()->order.warn(message); }

  /// With `in_reach` standing in for the accepted words (see reach.hpp). If that is null, it compiles the
  /// text that the user gets, with the lists as that text names them.
  [[nodiscard]] Puzzle compile(const Spec& spec, const WordSet* in_reach, Meter& meter) const;

 private:
  GenerateOptions options_;
  WordPool words_;
  History first_history_;
  std::vector<std::unique_ptr<const Level>> levels_;
};

}  // namespace wordcover::generate

struct wordcover::Generator::Impl : generate::Maker {
  using Maker::Maker;
};
