// Union and difference: one pass over both lists, which are in the same order.
#include <iterator>

#include "limits.hpp"
#include "list/store.hpp"

namespace wordcover {
namespace {

std::vector<std::string> joint_alphabet(const WordList& a, const WordList& b) {
  std::vector<std::string> alphabet;
  std::set_union(a.alphabet().begin(), a.alphabet().end(), b.alphabet().begin(), b.alphabet().end(),
                 std::back_inserter(alphabet));
  return alphabet;
}

/// Steps through a list, with its letters numbered by a larger alphabet.
class ListCursor {
 public:
  ListCursor(const WordList& list, const std::vector<std::string>& alphabet) : data_(list.data()) {
    for (const std::string& text : list.alphabet()) {
      place_.push_back(std::lower_bound(alphabet.begin(), alphabet.end(), text) - alphabet.begin());
    }
  }

  [[nodiscard]] bool done() const { return word_ == data_.size; }
  void advance() { ++word_; }

  /// Advances past the words that come before the other's, in time that follows the logarithm of their
  /// number. Returns what `compare` then gives.
  int catch_up(const ListCursor& other) {
    std::uint32_t stride = 1;
    for (;;) {
      const std::uint32_t from = word_;
      word_ += std::min(stride - 1, data_.size - word_);
      const int order = compare(other);
      if (order < 0) {
        ++word_;
        stride *= 2;
      } else if (word_ == from) {
        return order;
      } else {
        word_ = from;
        stride = 1;
      }
    }
  }

  /// Negative if this word comes first, and 0 if the two are equal. A list that is done comes last.
  [[nodiscard]] int compare(const ListCursor& other) const {
    if (done() || other.done()) return done() ? 1 : -1;
    const auto mine = letters();
    const auto theirs = other.letters();
    for (std::size_t i = 0; i < mine.size() && i < theirs.size(); ++i) {
      if (const int difference = place_[mine[i]] - other.place_[theirs[i]]; difference != 0)
        return difference;
    }
    return static_cast<int>(mine.size()) - static_cast<int>(theirs.size());
  }

  void copy_to(lexicon::Store& target) const {
    const lexicon::Store& source = *data_.store;
    std::size_t at = target.letters.size();
    target.letters.resize(at + letters().size());
    for (const Letter letter : letters()) target.letters[at++] = place_[letter];
    const std::uint32_t stored = data_.in_store(word_);
    const std::uint32_t spelling = source.spelling(stored);
    target.end_word(source.score(stored), spelling < lexicon::Store::kFirstText
                                              ? spelling
                                              : target.keep_text(source.text_of(spelling)));
  }

 private:
  [[nodiscard]] std::span<const Letter> letters() const { return data_.store->word(data_.in_store(word_)); }

  const WordList::Data& data_;
  std::vector<int> place_;
  std::uint32_t word_ = 0;
};

}  // namespace

WordList operator+(const WordList& a, const WordList& b) {
  if (b.empty()) return a;
  if (a.empty()) return b;
  if (a.data_->store == b.data_->store) {
    const auto& store = a.data_->store;
    if (a.size() == store->size() || b.size() == store->size()) return a.size() >= b.size() ? a : b;
    lexicon::Bulk<std::uint32_t> chosen;
    std::set_union(a.data_->chosen.begin(), a.data_->chosen.end(), b.data_->chosen.begin(),
                   b.data_->chosen.end(), std::back_inserter(chosen));
    return WordList(WordList::Data{store, static_cast<std::uint32_t>(chosen.size()), std::move(chosen)});
  }
  lexicon::Store sum{a.language(), joint_alphabet(a, b)};
  if (sum.alphabet.size() > lexicon::kMaxAlphabet) throw lexicon::too_many_letters();
  sum.merged = a.data_->store->merged || b.data_->store->merged;
  sum.letters.reserve(a.data_->store->letters.size() + b.data_->store->letters.size());
  sum.starts.reserve(a.size() + b.size() + 1);
  ListCursor left(a, sum.alphabet);
  ListCursor right(b, sum.alphabet);
  while (!left.done() || !right.done()) {
    const int order = left.compare(right);
    (order <= 0 ? left : right).copy_to(sum);
    sum.merged = sum.merged || order == 0;
    if (order <= 0) left.advance();
    if (order >= 0) right.advance();
  }
  return lexicon::make_list(std::move(sum));
}

WordList operator-(const WordList& a, const WordList& b) {
  if (a.empty() || b.empty()) return a;
  const std::vector<std::string> alphabet = joint_alphabet(a, b);
  ListCursor left(a, alphabet);
  ListCursor right(b, alphabet);
  return a.filter([&](std::uint32_t) {
    const int order = right.catch_up(left);
    left.advance();
    return order != 0;
  });
}

}  // namespace wordcover
