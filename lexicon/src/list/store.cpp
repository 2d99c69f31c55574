#include "list/store.hpp"

#include <bit>

#include "limits.hpp"

namespace wordcover::lexicon {
namespace {

/// Sorts by numbers that each hold as many letters as fit, so that a comparison touches no word.
class WordSorter {
 public:
  struct Entry {
    std::uint64_t key;
    std::uint32_t word;
    bool repeats;  ///< It equals the one before.
  };

  WordSorter(const Store& store, const std::atomic<bool>* cancel)
      : store_(store),
        cancel_(cancel),
        bits_(static_cast<unsigned>(std::bit_width(store.alphabet.size()))),
        per_key_(64 / bits_) {}

  /// The entries are in the order of their numbers, and agree in their first `depth` letters.
  void sort(std::span<Entry> entries, std::uint32_t depth) {
    for (Entry& entry : entries) entry.key = key(entry.word, depth);
    sort_by_key(entries, per_key_ * bits_);
    const std::uint64_t last_letter = (std::uint64_t{1} << bits_) - 1;
    for (std::size_t first = 0, last = 0; first < entries.size(); first = last) {
      const std::uint64_t shared = entries[first].key;
      while (last < entries.size() && entries[last].key == shared) ++last;
      if (last - first == 1) continue;
      if ((shared & last_letter) != 0) {
        sort(entries.subspan(first, last - first), depth + per_key_);
      } else {
        for (std::size_t i = first + 1; i < last; ++i) entries[i].repeats = true;
      }
    }
  }

 private:
  [[nodiscard]] std::uint64_t key(std::uint32_t word, std::uint32_t depth) const {
    const auto rest = store_.word(word).subspan(depth);
    const std::size_t count = std::min<std::size_t>(rest.size(), per_key_);
    std::uint64_t result = 0;
    for (const Letter letter : rest.first(count)) result = result << bits_ | (letter + 1U);
    return count == 0 ? 0 : result << (bits_ * (per_key_ - count));
  }

  /// Stable. The keys agree above their low `bits`. A long run is dealt into buckets by its next bits.
  void sort_by_key(std::span<Entry> entries, unsigned bits) {
    constexpr std::size_t kShortRun = 128;
    constexpr unsigned kDigit = 8;
    if (entries.size() <= kShortRun) {
      for (std::size_t i = 1; i < entries.size(); ++i) {
        const Entry entry = entries[i];
        std::size_t place = i;
        for (; place > 0 && entry.key < entries[place - 1].key; --place) entries[place] = entries[place - 1];
        entries[place] = entry;
      }
      return;
    }
    throw_if_cancelled(cancel_);
    const auto by_key = [](const Entry& a, const Entry& b) { return a.key < b.key; };
    if (std::is_sorted(entries.begin(), entries.end(), by_key)) return;
    const unsigned shift = bits > kDigit ? bits - kDigit : 0;
    const auto digit = [&](const Entry& entry) { return (entry.key >> shift) % (1U << kDigit); };
    std::uint32_t next[(1U << kDigit) + 1] = {};
    for (const Entry& entry : entries) ++next[digit(entry) + 1];
    for (unsigned i = 1; i < std::size(next); ++i) next[i] += next[i - 1];
    spare_.assign(entries.begin(), entries.end());
    for (const Entry& entry : spare_) entries[next[digit(entry)]++] = entry;
    for (std::uint32_t bucket = 0, first = 0; first < entries.size(); first = next[bucket++]) {
      sort_by_key(entries.subspan(first, next[bucket] - first), shift);
    }
  }

  const Store& store_;
  const std::atomic<bool>* cancel_;
  unsigned bits_;
  unsigned per_key_;
  Bulk<Entry> spare_;
};

}  // namespace

std::uint32_t Store::keep_text(std::string_view text) {
  if (texts.size() + text.size() >= UINT32_MAX - kFirstText) {
    throw Error("the list's spellings pass the limit of 4 GiB");
  }
  const std::uint32_t result = kFirstText + texts.size();
  for (const char c : text) texts += c == '\0' ? ' ' : c;
  texts += '\0';
  return result;
}

void Store::end_word(std::uint32_t score, std::uint32_t spelling) {
  const std::uint32_t number = size();
  if (number >= kMaxWords)
    throw Error("the list has more words than the limit of " + std::to_string(kMaxWords));
  const auto set = [&](Bulk<std::uint32_t>& values, std::uint32_t value, std::uint32_t usual) {
    if (value == usual) return;
    if (values.size() < number) values.resize(number, usual);
    values.push_back(value);
  };
  set(scores, score, kDefaultScore);
  set(spellings, spelling, kLowerCase);
  starts.push_back(letters.size());
}

Repeats sort_words(Store& store, const std::atomic<bool>* cancel) {
  Bulk<WordSorter::Entry> entries(store.size());
  prefault(entries.data(), entries.size() * sizeof entries[0]);
  for (std::uint32_t word = 0; word < store.size(); ++word) entries[word] = {0, word, false};
  WordSorter(store, cancel).sort(entries, 0);

  Store sorted{store.language, store.alphabet};
  sorted.letters.reserve(store.letters.size());
  prefault(sorted.letters.data(), store.letters.size() * sizeof(Letter));
  sorted.starts.reserve(store.starts.size());
  const auto merit = [&](std::uint32_t word) {
    return std::pair(store.score(word), store.spelling(word) < Store::kFirstText);
  };
  Repeats repeats;
  for (std::size_t i = 0; i < entries.size();) {
    throw_if_cancelled(cancel);
    std::uint32_t best = entries[i].word;
    while (++i < entries.size() && entries[i].repeats) {
      const std::uint32_t word = entries[i].word;
      repeats = {repeats.count + 1, std::min(repeats.first, word)};
      if (merit(word) > merit(best)) best = word;
    }
    append(sorted.letters, store.word(best));
    sorted.end_word(store.score(best), store.spelling(best));
  }
  sorted.texts = std::move(store.texts);
  sorted.merged = repeats.count > 0;
  store = std::move(sorted);
  return repeats;
}

WordList make_list(Store store) {
  const std::uint32_t size = store.size();
  return WordList(WordList::Data{std::make_shared<const Store>(std::move(store)), size});
}

WordList sublist(const WordList& list, std::span<const std::uint32_t> words) {
  WordList::Data data{list.data().store, static_cast<std::uint32_t>(words.size())};
  data.chosen.reserve(words.size());
  for (const std::uint32_t word : words) data.chosen.push_back(list.data().in_store(word));
  return WordList(std::move(data));
}

}  // namespace wordcover::lexicon
