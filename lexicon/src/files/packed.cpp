#include "files/packed.hpp"

#include <array>
#include <cstring>

#include "files/packed_format.hpp"
#include "limits.hpp"
#include "list/builder.hpp"
#include "text/unicode.hpp"

namespace wordcover::lexicon {
namespace {

/// Trusts nothing: a right checksum only shows that the damage was not an accident.
class PackedReader {
 public:
  PackedReader(std::string_view bytes, const WordSource& source) : rest_(bytes), source_(source) {}

  WordList read() {
    read_envelope();
    const std::string_view tag = text();
    const std::string_view rules = text();
    Store store{source_.language};
    store.merged = number() != 0;
    const std::uint32_t size = number();
    const std::uint32_t letter_count = number();
    expect(size <= kMaxWords);
    read_alphabet(store);
    read_words(store, size, letter_count);
    store.scores = column<std::uint32_t>(size, kMaxScore, kDefaultScore);
    read_spellings(store);
    expect(rest_.empty());

    const bool merged = store.merged;
    WordList words = make_list(std::move(store));
    if (same_rules(rules, rules_text(source_.language, words.alphabet()))) return words;
    if (merged && source_.warn) {
      source_.warn(
          {"packed with other letters, those of " + excerpt(tag) +
               ", so words that differ only here may have been merged; pack it again for this language",
           source_.name});
    }
    return respell(words, source_.language, source_.cancel);
  }

 private:
  /// Words are copied in whole blocks of this many letters, so arrays of letters have that much to spare.
  static constexpr std::size_t kBlock = 16;

  void expect(bool sound) const {
    if (!sound) throw Error({"this packed word list is damaged or cut short; pack it again", source_.name});
  }

  std::string_view take(std::uint64_t size) {
    expect(size <= rest_.size());
    const std::string_view part = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return part;
  }
  std::uint32_t number() { return load_little_endian<std::uint32_t>(take(4).data()); }
  std::string_view text() {
    const std::string_view value = take(number());
    expect(valid_length(value) == value.size());
    return value;
  }
  /// Texts that each end in a zero byte.
  std::string_view texts() {
    const std::string_view value = text();
    expect(value.empty() || value.back() == '\0');
    return value;
  }

  /// Empty if every value is `usual`.
  template <class T>
  Bulk<T> column(std::uint32_t count, std::uint32_t limit, std::optional<std::uint32_t> usual = {}) {
    expect(number() == count);
    const std::uint32_t least = number();
    const std::uint32_t width = number();
    expect(width <= 2 || width == 4);
    const char* bytes = take(std::uint64_t{count} * width).data();
    if (width == 0 && least == usual) return {};
    Bulk<T> values;
    values.reserve(count + kBlock);
    values.resize(count);
    prefault(values.data(), count * sizeof(T));
    std::uint32_t most = 0;
    const auto widen = [&](auto type) {
      T* out = values.data();
      std::uint32_t largest = 0;
      for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t value = load_little_endian<decltype(type)>(bytes + std::size_t{i} * sizeof type);
        largest = std::max(largest, value);
        out[i] = least + value;
      }
      most = largest;
    };
    if (width == 0) std::fill(values.begin(), values.end(), least);
    if (width == 1) widen(std::uint8_t());
    if (width == 2) widen(std::uint16_t());
    if (width == 4) widen(std::uint32_t());
    expect(std::uint64_t{least} + most <= limit);
    return values;
  }

  void read_envelope() {
    const std::string_view all = rest_;
    take(kPackedMagic.size());
    if (const std::uint32_t version = number(); version != kPackedVersion) {
      throw Error({"this packed word list is damaged, or from a later release: it has version " +
                       std::to_string(version) + " of the format, and this release reads version " +
                       std::to_string(kPackedVersion),
                   source_.name});
    }
    expect(rest_.size() >= kChecksumBytes);
    rest_.remove_suffix(kChecksumBytes);
    const std::string_view checked = all.substr(0, all.size() - kChecksumBytes);
    expect(packed_checksum(checked) == load_little_endian<std::uint64_t>(all.data() + checked.size()));
  }

  void read_alphabet(Store& store) {
    for (std::string_view rest = texts(); !rest.empty();) {
      const std::string_view letter = rest.substr(0, rest.find('\0'));
      expect(store.alphabet.size() < kMaxAlphabet &&
             letter > (store.alphabet.empty() ? "" : store.alphabet.back()));
      store.alphabet.emplace_back(letter);
      rest.remove_prefix(letter.size() + 1);
    }
  }

  void read_words(Store& store, std::uint32_t size, std::uint32_t letter_count) {
    // Different words take some bytes each, which bounds what a small file can make us allocate.
    expect(size <= rest_.size() && (size == 0 || !store.alphabet.empty()));
    const auto shared = column<std::uint8_t>(size, kMaxWordLetters);
    const auto added = column<std::uint8_t>(size, kMaxWordLetters);
    std::uint64_t shared_count = 0;
    std::uint64_t added_count = 0;
    for (const std::uint8_t count : shared) shared_count += count;
    for (const std::uint8_t count : added) added_count += count;
    expect(shared_count + added_count == letter_count);
    Bulk<Letter> tails = column<Letter>(added_count, store.alphabet.size() - 1);
    tails.resize(tails.size() + kBlock, 0);

    store.letters.resize(letter_count + kBlock);
    store.letters.front() = 0;
    store.starts.resize(size + 1);
    prefault(store.letters.data(), store.letters.size() * sizeof(Letter));
    prefault(store.starts.data(), store.starts.size() * sizeof(std::uint32_t));
    // A word's first block stays in registers: reading back letters that were just stored stalls.
    using Half = std::int16_t __attribute__((vector_size(kBlock)));
    static_assert(sizeof(Letter) == sizeof(std::int16_t));
    constexpr Half kPlaces{0, 1, 2, 3, 4, 5, 6, 7};
    std::array<Half, 2> head{};
    std::uint32_t length = 0;
    std::uint32_t end = 0;
    const Letter* tail = tails.data();
    Letter* letters = store.letters.data();
    // Plain pointers, since the compiler must assume that each copy may change a vector's own.
    const std::uint8_t* const kept_counts = shared.data();
    const std::uint8_t* const added_counts = added.data();
    std::uint32_t* const ends = store.starts.data() + 1;
    bool ascending = true;
    for (std::uint32_t word = 0; word < size; ++word) {
      const std::uint32_t kept = kept_counts[word];
      const std::uint32_t more = added_counts[word];
      const Letter* before = letters + end - length;
      expect(kept <= length && more > 0 && kept + more <= kMaxWordLetters);
      ascending &= static_cast<int>(kept == length) | static_cast<int>(*tail > before[kept]);
      length = kept + more;
      // The kept letters were all in earlier tails, so this is within the array.
      const Letter* aligned = tail - kept;
#pragma GCC unroll 2
      for (std::size_t half = 0; half < 2; ++half) {
        Half fresh;
        std::memcpy(&fresh, aligned + half * 8, sizeof fresh);
        const Half is_kept = kPlaces < static_cast<std::int16_t>(kept - half * 8);
        head[half] = (head[half] & is_kept) | (fresh & ~is_kept);
        std::memcpy(letters + end + half * 8, &head[half], sizeof fresh);
      }
      if (length > kBlock) [[unlikely]]
        for (std::size_t at = kBlock; at < length; ++at)
          letters[end + at] = at < kept ? before[at] : aligned[at];
      tail += more;
      ends[word] = end += length;
    }
    expect(ascending);
    store.letters.resize(letter_count);
  }

  void read_spellings(Store& store) {
    store.spellings = column<std::uint32_t>(store.size(), Store::kFirstText, Store::kLowerCase);
    store.texts = texts();
    std::size_t at = 0;
    for (std::uint32_t& spelling : store.spellings) {
      if (spelling != Store::kFirstText) continue;
      expect(at < store.texts.size());
      spelling += at;
      at = store.texts.find('\0', at) + 1;
    }
    expect(at == store.texts.size());
  }

  std::string_view rest_;
  const WordSource& source_;
};

}  // namespace

bool is_packed(std::string_view bytes) {
  return !bytes.empty() && kPackedMagic.starts_with(bytes.substr(0, kPackedMagic.size()));
}

WordList read_packed(std::string_view bytes, const WordSource& source) {
  return PackedReader(bytes, source).read();
}

}  // namespace wordcover::lexicon
