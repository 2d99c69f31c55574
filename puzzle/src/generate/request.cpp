#include "generate/request.hpp"

#include <algorithm>

namespace wordcover::generate {
namespace {

/// How often a range of lengths grows by one, at either end in turn, before all words are taken.
constexpr int kWidenings = 6;

}  // namespace

bool is_request(const Order& order) {
  return order.words.is_own() && order.answers().size() <= kLongestRequest;
}

Listing::Listing(const Order& order, Range lengths, int usual, int most) : order_(order), lengths_(lengths) {
  const int asked = order.options.word_count;
  count = count_of(asked, usual, 1, most, "words");
  if (order.words.is_own()) {
    words_ = order.answers();
    if (words_.empty()) throw Error("every word of " + order.options.words + " is excluded");
    if (asked == 0 && is_request(order)) count = static_cast<int>(words_.size());
    if (takes_all()) return;
    if (asked == 0)
      order.warn(order.options.words + " has " + std::to_string(words_.size()) +
                 " words; each puzzle draws " + std::to_string(count) + " of them");
  }
  words_ = choice_from(order.answers());
  std::uint32_t fewest = words_.size();
  for (const Theme& theme : order.themes) fewest = std::min(fewest, theme.words.size());
  // A theme has some words that are nested in others.
  if (asked == 0 && !order.themes.empty()) count = std::min(count, static_cast<int>(fewest * 3 / 4 + 1));
  if (fewest < static_cast<std::uint32_t>(count))
    throw Error(std::to_string(count) + " words were asked for, but " +
                (order.themes.empty() ? "there are" : "a theme has") + " only " + std::to_string(fewest));
}

WordList Listing::choice_from(const WordList& all) const {
  const auto wanted = static_cast<std::uint32_t>(order_.themes.empty() ? 2 * count : count + count / 5);
  Range lengths = lengths_;
  for (int widened = 0; widened < kWidenings && all.with_length(lengths).size() < wanted; ++widened) {
    if (widened % 2 == 0) ++lengths.hi;
    if (widened % 2 == 1 && lengths.lo > 3) --lengths.lo;
  }
  const WordList fitting = all.with_length(lengths);
  if (fitting.size() < wanted) return all.with_length({2});
  return order_.themes.empty() ? order_.to_list(fitting, wanted) : fitting;
}

std::vector<Word> Listing::draw(Attempt& attempt, int spare) const {
  const Theme* theme = attempt.theme ? attempt.theme : order_.themes.empty() ? nullptr : order_.themes.data();
  return attempt.draw(theme ? choice_from(theme->words) : words_, count + spare);
}

std::vector<std::string> faults_of_length(const std::vector<Word>& words, int least, int most) {
  std::vector<std::string> faults;
  for (const Word& word : words) {
    if (word.length() < least)
      faults.push_back(word.text + " is too short: a word needs " + std::to_string(least) + " letters");
    if (word.length() > most)
      faults.push_back(word.text + " is too long for any size: it has " + std::to_string(word.length()) +
                       " letters, and the limit is " + std::to_string(most));
  }
  return faults;
}

void refuse_words(const std::vector<std::string>& faults) {
  if (faults.empty()) return;
  std::string message = "not every word can be placed:";
  for (const std::string& fault : faults) message += (faults.size() == 1 ? " " : "\n  ") + fault;
  throw Error(message);
}

std::string spellings_of(const std::vector<Word>& words) {
  std::string text;
  for (const Word& word : words) text += (text.empty() ? "" : ", ") + word.text;
  return text;
}

std::uint64_t effort_for(const Order& order) {
  return order.options.rows == 0 && !order.options.grid ? kBriefEffort : kFullEffort;
}

Size size_that_fits(const Order& order, Size size, int most, const Trial& trial) {
  // The same for every seed, so that a size which the message offers is one that works.
  const auto pack = [&](Size tried, std::uint64_t effort) {
    Random random(0);
    Meter meter({.cancel = order.cancel});
    try {
      return trial(tried, effort, random, meter);
    } catch (const OutOfBudget&) {
      throw Cancelled();
    }
  };
  const auto left_out = [&](Size tried) { return pack(tried, kBriefEffort).left_out; };
  Packing packing = pack(size, kBriefEffort);
  const auto is_too_long = [&](const Word& word) {
    return word.length() > std::max(size.rows, size.columns);
  };
  const bool is_near = !packing.left_out.empty() && packing.left_out.size() <= 2 + packing.words.size() / 6 &&
                       std::none_of(packing.left_out.begin(), packing.left_out.end(), is_too_long);
  if (is_near && effort_for(order) > kBriefEffort) packing = pack(size, effort_for(order));
  const std::vector<Word>& unplaced = packing.left_out;
  if (unplaced.empty()) return size;
  if (order.options.grid) refuse_words({"no room was found in the grid for " + spellings_of(unplaced)});

  Size larger = size;
  for (std::vector<Word> rest = unplaced; !rest.empty(); rest = left_out(larger)) {
    const int side = std::min(larger.rows, larger.columns);
    if (side >= most)
      refuse_words({"no layout of any size was found with a place for " + spellings_of(rest)});
    const int next = std::min(most, side + 1 + side / 25 + static_cast<int>(rest.size()) / 20);
    larger = {std::max(larger.rows, next), std::max(larger.columns, next)};
  }
  if (order.options.rows == 0) return larger;

  std::vector<std::string> faults;
  std::vector<Word> crowded;
  for (const Word& word : unplaced) {
    if (is_too_long(word))
      faults.push_back(word.text + " (" + std::to_string(word.length()) + " letters) is too long for " +
                       size.text());
    else
      crowded.push_back(word);
  }
  if (!crowded.empty())
    faults.push_back("no room was found in " + size.text() + " for " + spellings_of(crowded));
  faults.back() += "; size " + larger.text() + " would work";
  refuse_words(faults);
  return larger;
}

}  // namespace wordcover::generate
