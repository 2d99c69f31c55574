// The one way in which every kind is made: propose, prove, give clues or revise, grade, prove the file.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "generate/recipe.hpp"

namespace wordcover::generate {

struct Made {
  std::optional<Generated> puzzle;
  std::uint64_t fingerprint = 0;  ///< Of its file.
  std::string failure;            ///< If the budget ran out: what became of the candidates.
};

class Maker {
 public:
  Maker(GenerateOptions options, const std::atomic<bool>* cancel);

  [[nodiscard]] const Order& order() const { return order_; }
  /// A puzzle whose fingerprint is not among `taken`.
  [[nodiscard]] Made make(Attempt attempt, const std::set<std::uint64_t>& taken = {}) const;

 private:
  [[nodiscard]] std::optional<Candidate> make_unique(Candidate candidate, Attempt& attempt) const;
  [[nodiscard]] std::optional<Fault> find_offence(const Candidate& candidate) const;
  [[nodiscard]] std::optional<Generated> publish(const Candidate& candidate, Attempt& attempt) const;

  Order order_;
  std::unique_ptr<Recipe> recipe_;
};

}  // namespace wordcover::generate
