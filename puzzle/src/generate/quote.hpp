// A text as a quote drop has it: words of letters, with one block between them, run on from row to row.
#pragma once

#include <string>
#include <vector>

#include "generate/order.hpp"

namespace wordcover::generate {

class Quote {
 public:
  Quote(Quotation quotation, const Language& language);

  [[nodiscard]] const Quotation& quotation() const { return quotation_; }
  [[nodiscard]] const std::vector<Letters>& words() const { return words_; }
  /// The letters and the blocks between them.
  [[nodiscard]] int squares() const { return squares_; }
  [[nodiscard]] int rows_for(int columns) const { return (squares_ + columns - 1) / columns; }
  /// Its start, in quotation marks, for a message.
  [[nodiscard]] std::string name() const;

  /// The grid and the words, in the order of `words`.
  [[nodiscard]] Solution laid_out(int columns) const;

 private:
  Quotation quotation_;
  std::vector<Letters> words_;
  int squares_ = 0;
};

}  // namespace wordcover::generate
