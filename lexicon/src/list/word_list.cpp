// Looking words up, and filters.
#include "wordcover/word_list.hpp"

#include "list/builder.hpp"
#include "list/store.hpp"
#include "text/unicode.hpp"
#include "wordcover/error.hpp"

namespace wordcover {
namespace {

/// Range::contains with no branch on `n`, which a filter would mispredict.
bool is_in(Range range, std::uint32_t n) {
  return range.lo <= range.hi && n - range.lo <= range.hi - range.lo;
}

/// The words whose number in the list, and in its store, passes the test.
template <class Test>
WordList choose(const WordList& list, Test passes) {
  const WordList::Data& source = list.data();
  lexicon::Bulk<std::uint32_t> chosen(source.size);
  std::uint32_t count = 0;
  for (std::uint32_t word = 0; word < source.size; ++word) {
    const std::uint32_t stored = source.in_store(word);
    chosen[count] = stored;
    count += passes(word, stored) ? 1 : 0;
  }
  if (count == source.size) return list;
  chosen.resize(count);
  if (count < source.size / 8) chosen.shrink_to_fit();
  return WordList(WordList::Data{source.store, count, std::move(chosen)});
}

/// Collects the words that a bag of letters can make by walking the trie, where one missing letter rules
/// out every word below it.
class BagWalk {
 public:
  BagWalk(const WordList& list, std::span<const std::string> letters, std::uint32_t blanks)
      : list_(list), left_(list.alphabet().size()), blanks_(blanks) {
    for (const std::string& text : letters) {
      if (const auto letter = list.letter(text); letter && left_[*letter]++ == 0) kinds_.push_back(*letter);
    }
    std::sort(kinds_.begin(), kinds_.end());
    walk(list.root());
  }

  std::vector<std::uint32_t> found;  ///< Ascending.

 private:
  void walk(WordList::Prefix node) {
    if (const auto word = list_.word_at(node)) {
      found.push_back(*word);
      ++node.first;
    }
    auto kind = kinds_.begin();
    while (!node.empty()) {
      Letter letter = list_.letters(node.first)[node.depth];
      if (blanks_ == 0) {
        while (kind != kinds_.end() && (*kind < letter || left_[*kind] == 0)) ++kind;
        if (kind == kinds_.end()) return;
        letter = *kind;
      }
      const WordList::Prefix child = list_.extend(node, letter);
      std::uint32_t& supply = left_[letter] > 0 ? left_[letter] : blanks_;
      --supply;
      walk(child);
      ++supply;
      node.first = child.last;
    }
  }

  const WordList& list_;
  std::vector<std::uint32_t> left_;
  std::vector<Letter> kinds_;
  std::uint32_t blanks_;
};

}  // namespace

WordList::WordList() {
  static const WordList kEmpty = lexicon::make_list(lexicon::Store{Language()});
  data_ = kEmpty.data_;
}

WordList::WordList(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

WordList::WordList(std::span<const ScoredWord> words, const Language& language) {
  lexicon::ListBuilder builder(language);
  for (const ScoredWord& word : words) {
    if (!builder.add(word.text, word.score)) throw Error(lexicon::excerpt(word.text) + " has no letter");
  }
  *this = builder.finish();
}

std::uint32_t WordList::size() const { return data_->size; }
const Language& WordList::language() const { return data_->store->language; }
const std::vector<std::string>& WordList::alphabet() const { return data_->store->alphabet; }

std::optional<Letter> WordList::letter(std::string_view text) const {
  const auto place = std::lower_bound(alphabet().begin(), alphabet().end(), text);
  if (place == alphabet().end() || *place != text) return std::nullopt;
  return static_cast<Letter>(place - alphabet().begin());
}

std::span<const Letter> WordList::letters(std::uint32_t word) const {
  return data_->store->word(data_->in_store(word));
}

std::uint32_t WordList::score(std::uint32_t word) const { return data_->store->score(data_->in_store(word)); }

std::string WordList::text(std::uint32_t word) const {
  std::string joined;
  for (const Letter letter : letters(word)) joined += alphabet()[letter];
  return joined;
}

std::string WordList::spelling(std::uint32_t word) const {
  const std::uint32_t spelling = data_->store->spelling(data_->in_store(word));
  if (spelling == lexicon::Store::kLowerCase) return lexicon::lower_case(text(word));
  if (spelling == lexicon::Store::kUpperCase) return text(word);
  return std::string(data_->store->text_of(spelling));
}

std::optional<std::uint32_t> WordList::find(std::span<const std::string> letters) const {
  Prefix prefix = root();
  for (const std::string& text : letters) {
    const auto next = letter(text);
    if (!next) return std::nullopt;
    prefix = extend(prefix, *next);
  }
  return word_at(prefix);
}

WordList::Prefix WordList::extend(Prefix prefix, Letter letter) const {
  const Data& data = *data_;
  const std::uint32_t* starts = data.store->starts.data();
  const Letter* all = data.store->letters.data();
  // The first word in [first, last) whose next letter is `bound` or more. Only `first` can lack one.
  const auto search = [&](std::uint32_t first, std::uint32_t bound) {
    std::uint32_t count = prefix.last - first;
    while (count > 0) {
      const std::uint32_t half = count / 2;
      const bool below = all[starts[data.in_store(first + half)] + prefix.depth] < bound;
      first += below ? count - half : 0;
      count = half;
    }
    return first;
  };
  const std::uint32_t first = search(prefix.first + (word_at(prefix) ? 1 : 0), letter);
  const bool none = first == prefix.last || all[starts[data.in_store(first)] + prefix.depth] != letter;
  return {first, none ? first : search(first + 1, letter + 1U), prefix.depth + 1};
}

std::optional<std::uint32_t> WordList::word_at(Prefix prefix) const {
  if (prefix.empty() || letters(prefix.first).size() != prefix.depth) return std::nullopt;
  return prefix.first;
}

WordList WordList::filter(const std::function<bool(std::uint32_t)>& keep) const {
  return choose(*this, [&](std::uint32_t word, std::uint32_t) { return keep(word); });
}

WordList WordList::with_length(Range range, bool negate) const {
  const std::uint32_t* starts = data_->store->starts.data();
  return choose(*this, [=](std::uint32_t, std::uint32_t stored) {
    return is_in(range, starts[stored + 1] - starts[stored]) != negate;
  });
}

WordList WordList::with_score(Range range, bool negate) const {
  const lexicon::Store& store = *data_->store;
  return choose(*this, [&store, range, negate](std::uint32_t, std::uint32_t stored) {
    return is_in(range, store.score(stored)) != negate;
  });
}

WordList WordList::within(std::span<const std::string> letters, std::uint32_t blanks, bool negate) const {
  const std::vector<std::uint32_t> found = BagWalk(*this, letters, blanks).found;
  if (!negate) return lexicon::sublist(*this, found);
  auto next = found.begin();
  return choose(*this, [&](std::uint32_t word, std::uint32_t) {
    const bool is_found = next != found.end() && *next == word;
    if (is_found) ++next;
    return !is_found;
  });
}

}  // namespace wordcover
