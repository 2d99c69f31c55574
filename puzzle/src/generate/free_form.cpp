#include "generate/free_form.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace wordcover::generate {
namespace {

constexpr int kLargestFreeForm = 60;
constexpr int kTrialDraws = 20;

/// The words that no chain of shared letters links to the largest group.
std::vector<Word> unlinked(const std::vector<Word>& words) {
  std::vector<Word> fewest = words;
  for (std::size_t first = 0; first < words.size() && 2 * fewest.size() > words.size(); ++first) {
    std::vector<Word> group{words[first]}, rest = words;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(first));
    for (std::size_t next = 0; next < group.size(); ++next) {
      const std::vector<Letter> letters = group[next].letters;
      const auto linked = std::stable_partition(rest.begin(), rest.end(), [&](const Word& word) {
        return std::find_first_of(letters.begin(), letters.end(), word.letters.begin(), word.letters.end()) ==
               letters.end();
      });
      group.insert(group.end(), linked, rest.end());
      rest.erase(linked, rest.end());
    }
    if (rest.size() < fewest.size()) fewest = std::move(rest);
  }
  return fewest;
}

Range lengths_within(Size limit, Range usual) {
  const auto side = static_cast<std::uint32_t>(std::max(limit.rows, limit.columns));
  return side < 10 ? Range{3, std::min(side, usual.hi)} : usual;
}

}  // namespace

FreeForm::FreeForm(const Order& order, Range lengths)
    : order_(order),
      limit_(size_of(order, {25, 25}, 3, kLargestFreeForm)),
      listing_(order, lengths_within(limit_, lengths), std::clamp(limit_.cells() / 11, 2, 20), 200) {
  const History none;
  Attempt trial(0, 0, none, Meter({}));
  std::vector<Word> words = draw(trial);
  // A handful of short words may share no letter by chance, which says nothing about the size.
  for (int draws = 1; draws < kTrialDraws && !listing_.takes_all() && !unlinked(words).empty(); ++draws)
    words = draw(trial);
  if (listing_.takes_all()) {
    std::vector<std::string> faults = faults_of_length(words, 2, kLargestFreeForm);
    if (const std::vector<Word> apart = unlinked(words); !apart.empty())
      faults.push_back("there is no shared letter to link " + spellings_of(apart) + " to the other words");
    refuse_words(faults);
  }
  limit_ = size_that_fits(
      order, limit_, kLargestFreeForm, [&](Size size, std::uint64_t effort, Random& random, Meter& meter) {
        return pack_crossword(words, listing_.count, size, order.words.language(), effort, random, meter);
      });
}

std::vector<Word> FreeForm::draw(Attempt& attempt) const {
  return attempt.meter.once([&] { return listing_.draw(attempt, listing_.count / 2); });
}

std::optional<Packing> FreeForm::lay_out(const std::vector<Word>& words, Attempt& attempt) const {
  if (std::ssize(words) < listing_.count) return std::nullopt;
  Packing layout = pack_crossword(words, listing_.count, limit_, order_.words.language(), effort_for(order_),
                                  attempt.random, attempt.meter);
  if (std::ssize(layout.words) < listing_.count) return std::nullopt;
  return layout;
}

}  // namespace wordcover::generate
