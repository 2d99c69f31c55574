#include "generate/inflection.hpp"

#include <algorithm>
#include <sstream>
#include <string>
#include <string_view>

#include "generate/block_list.hpp"

namespace wordcover::generate {
namespace {

struct LanguageEndings {
  std::string_view language;
  const char* endings;  ///< "ies/y": IES in the place of the stem's last Y.
};

constexpr LanguageEndings kEndings[] = {
    {"en", "s es ies/y ves/f ves/fe ed ed/e ied/y ing ing/e ly ly/le ily/y ier/y iest/y est est/e ness"},
    {"es", "s es a/o ado/ar ada/ar ido/er ido/ir ida/er ida/ir se mente"},
    {"nl", "s e en t d te de ten den st ste je jes tje tjes er ere end ende t/en d/en de/en te/en"},
};

constexpr std::size_t kShortestStem = 2;

}  // namespace

Inflections::Inflections(WordList words) : words_(std::move(words)) {
  const std::string& tag = words_.language().tag();
  const auto encode = [&](const std::string& text) {
    std::vector<Letter> letters;
    for (const std::string& letter : words_.language().letters(text))
      letters.push_back(letter_in(words_.alphabet(), letter));
    return letters;
  };
  for (const LanguageEndings& row : kEndings) {
    if (row.language != tag.substr(0, tag.find('-'))) continue;
    std::istringstream endings(row.endings);
    for (std::string ending; endings >> ending;) {
      const std::size_t slash = std::min(ending.find('/'), ending.size());
      endings_.push_back({encode(ending.substr(0, slash)), encode(ending.substr(slash))});
    }
  }
}

bool Inflections::has_word(std::span<const Letter> stem, std::span<const Letter> end) const {
  WordList::Prefix prefix = words_.root();
  for (const auto part : {stem, end})
    for (const Letter letter : part) prefix = words_.extend(prefix, letter);
  return stem.size() + end.size() > kShortestStem && !prefix.empty() && words_.word_at(prefix);
}

bool Inflections::is_inflected(std::span<const Letter> word) const {
  for (const Ending& ending : endings_) {
    if (word.size() < ending.added.size() + kShortestStem ||
        !std::equal(ending.added.rbegin(), ending.added.rend(), word.rbegin()))
      continue;
    const auto stem = word.first(word.size() - ending.added.size());
    if (has_word(stem, ending.replaced)) return true;
    const bool doubled = stem.back() == stem[stem.size() - 2];  // STOPPED
    if (doubled && ending.replaced.empty() && has_word(stem.first(stem.size() - 1), {})) return true;
  }
  return false;
}

}  // namespace wordcover::generate
