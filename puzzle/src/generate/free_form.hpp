// The words of a list laid out as one connected crossword, for the kinds that choose their own outline.
#pragma once

#include <optional>
#include <vector>

#include "generate/request.hpp"

namespace wordcover::generate {

class FreeForm {
 public:
  /// Unless the list is a request, it draws words of these lengths where the size allows. Throws Error for a
  /// request that cannot be placed whole.
  FreeForm(const Order& order, Range lengths);

  [[nodiscard]] const Listing& listing() const { return listing_; }
  /// With a choice of words, some are spare, to stand in for any that do not cross well.
  [[nodiscard]] std::vector<Word> draw(Attempt& attempt) const;
  /// None if this try found no place for one of them.
  [[nodiscard]] std::optional<Packing> lay_out(const std::vector<Word>& words, Attempt& attempt) const;

 private:
  const Order& order_;
  Size limit_;
  Listing listing_;
};

}  // namespace wordcover::generate
