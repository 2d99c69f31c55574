#include "list/builder.hpp"

#include "limits.hpp"
#include "text/unicode.hpp"

namespace wordcover::lexicon {

void ListBuilder::reserve(std::size_t bytes) {
  store_.letters.reserve(bytes);
  store_.starts.reserve(bytes / 4);
  store_.scores.reserve(bytes / 4);
}

bool ListBuilder::add(std::string_view text, std::uint32_t score) {
  // Refused unread, since normalising a long run of marks takes quadratic time.
  constexpr std::size_t kMaxWordBytes = 32 * kMaxWordLetters;
  const auto too_long = [&] {
    return Error(excerpt(text) + " is longer than the limit of " + std::to_string(kMaxWordLetters) +
                 " letters a word");
  };
  if (text.size() > kMaxWordBytes) throw too_long();
  const Splitter::Word word = splitter_.split(text);
  if (word.letters.empty()) return false;
  if (word.letters.size() > kMaxWordLetters) throw too_long();
  if (score > kMaxScore) {
    throw Error("the score of " + excerpt(text) + " is above the limit of " + std::to_string(kMaxScore));
  }
  append(store_.letters, word.letters);
  store_.end_word(score, word.is_lower   ? Store::kLowerCase
                         : word.is_upper ? Store::kUpperCase
                                         : store_.keep_text(composed(text)));
  return true;
}

/// From the splitter's numbers to places in an alphabet of the letters in use.
void ListBuilder::renumber_letters() {
  const std::vector<std::string>& texts = splitter_.texts();
  std::vector<char> used(texts.size());
  std::size_t unseen = texts.size();
  for (auto letter = store_.letters.begin(); unseen > 0 && letter != store_.letters.end(); ++letter) {
    if (used[*letter] != 0) continue;
    used[*letter] = 1;
    --unseen;
  }
  std::vector<Letter> order;
  for (std::size_t letter = 0; letter < texts.size(); ++letter) {
    if (used[letter] != 0) order.push_back(letter);
  }
  std::sort(order.begin(), order.end(), [&](Letter a, Letter b) { return texts[a] < texts[b]; });
  std::vector<Letter> place(texts.size());
  bool moved = false;
  for (const Letter letter : order) {
    place[letter] = store_.alphabet.size();
    moved = moved || place[letter] != letter;
    store_.alphabet.push_back(texts[letter]);
  }
  if (!moved) return;
  for (Letter& letter : store_.letters) letter = place[letter];
}

bool ListBuilder::in_order() const {
  auto run = ordered_runs_.begin();
  for (std::uint32_t word = 1; word < size(); ++word) {
    if (run != ordered_runs_.end() && run->first < word) {
      word = run++->second - 1;
    } else if (!comes_before(store_.word(word - 1), store_.word(word))) {
      return false;
    }
  }
  return true;
}

WordList ListBuilder::finish(const std::atomic<bool>* cancel) {
  renumber_letters();
  if (!in_order()) repeats_ = sort_words(store_, cancel);
  return make_list(std::move(store_));
}

WordList respell(const WordList& words, const Language& language, const std::atomic<bool>* cancel) {
  ListBuilder builder(language);
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    throw_if_cancelled(cancel);
    builder.add(words.spelling(word), words.score(word));
  }
  return builder.finish(cancel);
}

}  // namespace wordcover::lexicon
