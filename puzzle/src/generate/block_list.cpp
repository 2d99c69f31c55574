#include "generate/block_list.hpp"

#include <algorithm>

namespace wordcover::generate {

Letter letter_in(const std::vector<std::string>& alphabet, const std::string& letter) {
  const auto found = std::lower_bound(alphabet.begin(), alphabet.end(), letter);
  return found != alphabet.end() && *found == letter ? static_cast<Letter>(found - alphabet.begin())
                                                     : kNoLetter;
}

BlockList::BlockList(const WordList& words, const std::vector<std::string>& alphabet) {
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    std::vector<Letter> letters;
    for (const Letter letter : words.letters(word))
      letters.push_back(letter_in(alphabet, words.alphabet()[letter]));
    if (letters.size() < 2 || std::count(letters.begin(), letters.end(), kNoLetter) > 0) continue;
    buckets_[bucket(letters)].push_back(letters);
    std::reverse(letters.begin(), letters.end());
    buckets_[bucket(letters)].push_back(letters);
  }
}

std::size_t BlockList::starts(std::span<const Letter> run) const {
  std::size_t longest = 0;
  if (run.size() < 2) return longest;
  for (const std::vector<Letter>& word : buckets_[bucket(run)])
    if (word.size() <= run.size() && word.back() == run[word.size() - 1] &&
        std::equal(word.begin(), word.end(), run.begin()))
      longest = std::max(longest, word.size());
  return longest;
}

bool BlockList::occurs_in(std::span<const Letter> run) const {
  for (std::size_t start = 0; start < run.size(); ++start)
    if (starts(run.subspan(start)) > 0) return true;
  return false;
}

}  // namespace wordcover::generate
