#include "generate/hidden_message.hpp"

#include <algorithm>
#include <numeric>
#include <sstream>

namespace wordcover::generate {
namespace {

/// One cell from each of `count` equal parts of the list.
std::vector<Cell> spread_over(const std::vector<Cell>& cells, std::size_t count, Random& random) {
  std::vector<Cell> chosen;
  for (std::size_t part = 0; part < count; ++part) {
    const std::size_t first = part * cells.size() / count, end = (part + 1) * cells.size() / count;
    chosen.push_back(cells[first + random.below(end - first)]);
  }
  return chosen;
}

}  // namespace

HiddenMessage::HiddenMessage(const std::string& text, const Language& language, int longest) {
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    const Letters letters = language.letters(word);
    if (letters.empty()) continue;
    letters_.insert(letters_.end(), letters.begin(), letters.end());
    word_lengths_ += (word_lengths_.empty() ? "" : ",") + std::to_string(letters.size());
  }
  if (letters_.empty() && !text.empty()) throw Error("the message has no letters");
  if (length() > longest)
    throw Error("the message is too long: the limit is " + std::to_string(longest) + " letters");
}

HiddenMessage::Places HiddenMessage::place(const std::vector<Cell>& unused, const std::vector<Cell>& used,
                                           Random& random) const {
  Places places{spread_over(unused, letters_.size(), random)};
  places.shaded = spread_over(used, std::min(letters_.size(), used.size() / 2), random);
  places.shaded.insert(places.shaded.end(), places.letters.begin(), places.letters.end());
  std::sort(places.shaded.begin(), places.shaded.end());
  return places;
}

void HiddenMessage::state(const Places& places, Candidate& candidate) const {
  if (letters_.empty()) return;
  for (const Cell cell : places.shaded) candidate.spec.marks.push_back({"shade", cell});
  candidate.spec.notes.push_back({"message", word_lengths_});
  candidate.quoted = places.letters;
  candidate.complete = [this](Generated& puzzle) {
    puzzle.message = std::accumulate(letters_.begin(), letters_.end(), std::string());
  };
}

}  // namespace wordcover::generate
