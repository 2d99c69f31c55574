// A free-form layout of the words, with its letters taken out again.
#include <algorithm>

#include "generate/request.hpp"

namespace wordcover::generate {
namespace {

constexpr int kLargestCrisscross = 60;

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

class Crisscross : public Recipe {
 public:
  // Many words of one length leave many choices for each slot.
  explicit Crisscross(const Order& order)
      : order_(order),
        limit_(size_of(order, {25, 25}, 3, kLargestCrisscross)),
        listing_(order, lengths(), std::clamp(limit_.cells() / 11, 2, 20), 200) {
    const History none;
    Attempt trial(0, 0, none, Meter({}));
    const std::vector<Word> words = draw(trial);
    if (listing_.takes_all()) {
      std::vector<std::string> faults = faults_of_length(words, 2, kLargestCrisscross);
      if (const std::vector<Word> apart = unlinked(words); !apart.empty())
        faults.push_back("there is no shared letter to link " + spellings_of(apart) + " to the other words");
      refuse_words(faults);
    }
    limit_ = size_that_fits(order, limit_, kLargestCrisscross,
                            [&](Size size, std::uint64_t effort, Random& random, Meter& meter) {
                              return pack_crossword(words, listing_.count, size, order.words.language(),
                                                    effort, random, meter);
                            });
  }

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const std::vector<Word> words = attempt.meter.once([&] { return draw(attempt); });
    if (std::ssize(words) < listing_.count) return std::nullopt;
    const Packing layout = pack_crossword(words, listing_.count, limit_, order_.words.language(),
                                          effort_for(order_), attempt.random, attempt.meter);
    if (static_cast<int>(layout.words.size()) < listing_.count) return std::nullopt;
    Candidate candidate =
        candidate_on(letters_of(layout.size, layout.words), layout.words, Shown::cells, order_.words);
    candidate.spec.rules = {listed({.kind = WordRule::Kind::slots}, candidate.answer)};
    hide(candidate.spec, Showing::Subject::blocks);
    hide(candidate.spec, Showing::Subject::numbers);
    if (order_.level == Difficulty::easy) candidate.clues.starters = first_cells(candidate.answer, 1);
    candidate.clues.most = (listing_.takes_all() ? 2 : 0) + layout.words.size() / 4;
    return candidate;
  }

 private:
  [[nodiscard]] Range lengths() const {
    const auto side = static_cast<std::uint32_t>(std::max(limit_.rows, limit_.columns));
    const auto usual = order_.by_level<Range>({3, 10}, {4, 7}, {5, 6});
    return side < 10 ? Range{3, std::min(side, usual.hi)} : usual;
  }

  /// With a choice of words, some are spare, to stand in for any that do not cross well.
  [[nodiscard]] std::vector<Word> draw(Attempt& attempt) const {
    return listing_.draw(attempt, listing_.count / 2);
  }

  const Order& order_;
  Size limit_;
  Listing listing_;
};

}  // namespace

std::unique_ptr<Recipe> crisscross_recipe(const Order& order) { return std::make_unique<Crisscross>(order); }

}  // namespace wordcover::generate
