// A short list of the user's is a request: every word is placed, or the error says which is not and why.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "generate/packing.hpp"

namespace wordcover::generate {

/// A longer list is one to draw from.
inline constexpr std::uint32_t kLongestRequest = 100;

[[nodiscard]] bool is_request(const Order& order);

/// The words of a kind that lists them for the solver.
class Listing {
 public:
  /// Unless the list is a request, it draws from words of these lengths, `usual` of them by default.
  Listing(const Order& order, Range lengths, int usual, int most);

  [[nodiscard]] bool takes_all() const {
    return order_.words.is_own() && static_cast<std::uint32_t>(count) == words_.size();
  }
  /// `count` words and up to `spare` more: of the attempt's theme or, for a trial, of the order's first.
  [[nodiscard]] std::vector<Word> draw(Attempt& attempt, int spare = 0) const;

  int count = 0;  ///< In one puzzle.

 private:
  [[nodiscard]] WordList choice_from(const WordList& all) const;

  const Order& order_;
  Range lengths_;
  WordList words_;
};

/// One sentence for each word that is too short or too long.
[[nodiscard]] std::vector<std::string> faults_of_length(const std::vector<Word>& words, int least, int most);
/// Throws Error with the sentences, if there are any.
void refuse_words(const std::vector<std::string>& faults);
[[nodiscard]] std::string spellings_of(const std::vector<Word>& words);

/// Tries a layout, for at most about that many steps.
using Trial = std::function<Packing(Size, std::uint64_t effort, Random&, Meter&)>;
/// How long a proposal may try to pack its words.
[[nodiscard]] std::uint64_t effort_for(const Order& order);
/// `size` if the words fit it. If not, a size up to `most` a side that they do fit; but if the user chose
/// the size, throws Error with the words left out and the size that would work.
[[nodiscard]] Size size_that_fits(const Order& order, Size size, int most, const Trial& trial);

}  // namespace wordcover::generate
