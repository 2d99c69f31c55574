// What a rule asks of its routes, whatever their shape: `with`, `untangled`, `unnested` and `chained`.
#pragma once

#include "compile/compilation.hpp"

namespace wordcover::compiler {

/// A word, or all the words of a batch, on a route.
struct Offer {
  Batch* batch = nullptr;  ///< Null for one word.
  WordId word = 0;
  Route route;
};

/// Takes each placement of one rule once; a palindrome's in either direction.
class Router {
 public:
  Router(Compilation& c, std::size_t rule);

  [[nodiscard]] bool allows(std::span<const CellId> cells, bool palindrome) const;
  /// Leaves out the words for which the route is not allowed. The batch must live until `finish`.
  void offer(Batch& batch, Route& route);
  /// For a route that is allowed.
  void offer(WordId word, std::uint64_t most_uses, Route& route);
  void finish();

 private:
  void seat(Route& route) const;
  void keep(Batch* batch, WordId word, const Route& route);

  Compilation& c_;
  std::size_t index_;
  const WordRule& rule_;
  bool waits_;  ///< Its options depend on each other, so none is made before all are known.
  std::uint32_t seat_;
  std::vector<Offer> offers_;
};

/// Adds to the routes what keeps one from lying wholly on the cells of another.
void keep_unnested(Compilation& c, std::size_t rule, std::vector<Offer>& offers);
/// Places each offer once for each turn of the chain.
void place_in_turns(Compilation& c, std::size_t rule, std::vector<Offer>& offers);
void place(Compilation& c, std::size_t rule, const Offer& offer);

}  // namespace wordcover::compiler
