// Version 1 of the format. Numbers are little-endian, of four bytes unless said otherwise.
//
//   the magic bytes, and the version
//   text: the language's tag      text: its rules      1 if words were merged, else 0
//   the number of words           the number of letters in all words
//   text: the alphabet, each letter ended by a zero byte
//   column: for each word, how many letters it shares with the one before
//   column: for each word, how many others it has
//   column: those other letters
//   column: scores
//   column: spellings (0 lower case, 1 upper case, 2 the next of the texts)
//   text: spellings, each ended by a zero byte
//   a checksum of eight bytes
//
// A text is its size and its UTF-8. A column is its count, its least value, a width of 0, 1, 2 or 4, and
// what each value has above the least, in that many bytes.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

#include "wordcover/language.hpp"

namespace wordcover::lexicon {

inline constexpr std::string_view kPackedMagic{"\x89WCPACK\0", 8};
inline constexpr std::uint32_t kPackedVersion = 1;
inline constexpr std::size_t kChecksumBytes = 8;

template <class T>
T load_little_endian(const char* bytes) {
  T value = 0;
  if constexpr (std::endian::native == std::endian::little) {
    std::memcpy(&value, bytes, sizeof value);
  } else {
    for (std::size_t i = sizeof value; i-- > 0;) value = value << 8 | static_cast<std::uint8_t>(bytes[i]);
  }
  return value;
}

/// Differs between languages, and between releases, that make other letters of the words of a list.
[[nodiscard]] std::string rules_text(const Language& language, std::span<const std::string> alphabet);
/// Whether two such texts differ only in the order within a line.
[[nodiscard]] bool same_rules(std::string_view a, std::string_view b);
/// What the last eight bytes of a packed list hold, of all the others.
[[nodiscard]] std::uint64_t packed_checksum(std::string_view bytes);

}  // namespace wordcover::lexicon
