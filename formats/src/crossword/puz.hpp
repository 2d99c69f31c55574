// The layout of Across Lite's puz: a header, the solution, the solver's grid, NUL-ended strings (title,
// author, copyright, clues, notes), then named sections. Numbers are little-endian.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "crossword/form.hpp"

namespace wordcover::crossword::puz {

enum Offset : std::uint8_t {
  kFileSum = 0x00,
  kMagic = 0x02,
  kBoardSum = 0x0E,
  kMaskedSums = 0x10,
  kVersion = 0x18,
  kWidth = 0x2C,
  kHeight = 0x2D,
  kClueCount = 0x2E,
  kPuzzleType = 0x30,
  kSolutionState = 0x32,
  kHeaderSize = 0x34,
};
inline constexpr std::uint16_t kNormalType = 0x0001;
inline constexpr std::uint16_t kDiagramlessType = 0x0401;
inline constexpr std::uint16_t kNoSolution = 0x0002;
/// Bits of a cell in the GEXT section.
inline constexpr unsigned kRevealed = 0x40;
inline constexpr unsigned kCircled = 0x80;
/// The format cannot tell a setter's given letter from one that a solver had revealed. This section of our
/// own can: it has a 1 for each cell that is given. Other programs pass over it.
inline constexpr const char* kGivenSection = "GIVN";

/// The parts that the header's checksums cover, as the file's own bytes.
struct Body {
  std::string solution;
  std::string progress;
  std::string title;
  std::string author;
  std::string copyright;
  std::vector<std::string> clues;
  std::string notes;
};

inline std::uint16_t get16(std::string_view bytes, std::size_t at) {
  return static_cast<unsigned char>(bytes[at]) | static_cast<unsigned char>(bytes[at + 1]) << 8;
}

inline void put16(std::string& bytes, std::size_t at, std::size_t value) {
  bytes[at] = static_cast<char>(value & 0xFF);
  bytes[at + 1] = static_cast<char>(value >> 8);
}

inline std::uint16_t checksum(std::string_view bytes, std::uint16_t sum = 0) {
  for (const char byte : bytes) sum = std::rotr(sum, 1) + static_cast<unsigned char>(byte);
  return sum;
}

/// A header whose other fields are set, with its checksums filled in.
inline std::string with_checksums(std::string header, const Body& body) {
  const bool covers_notes = header.substr(kVersion, 3) >= "1.3";
  const auto text_sum = [&](std::uint16_t sum) {
    const auto add_with_end = [&](const std::string& text) {
      if (!text.empty()) sum = checksum({text.c_str(), text.size() + 1}, sum);
    };
    add_with_end(body.title);
    add_with_end(body.author);
    add_with_end(body.copyright);
    for (const std::string& clue : body.clues) sum = checksum(clue, sum);
    if (covers_notes) add_with_end(body.notes);
    return sum;
  };
  const std::uint16_t board = checksum(std::string_view(header).substr(kWidth));
  put16(header, kBoardSum, board);
  put16(header, kFileSum, text_sum(checksum(body.progress, checksum(body.solution, board))));
  const std::uint16_t parts[] = {board, checksum(body.solution), checksum(body.progress), text_sum(0)};
  constexpr std::string_view kMask = "ICHEATED";
  for (int i = 0; i < 4; ++i) {
    header[kMaskedSums + i] = static_cast<char>(kMask[i] ^ (parts[i] & 0xFF));
    header[kMaskedSums + 4 + i] = static_cast<char>(kMask[4 + i] ^ (parts[i] >> 8));
  }
  return header;
}

/// The order of the file's clues: by number, across before down.
inline std::vector<Slot> slots_in_clue_order(const Grid& grid) {
  std::vector<Slot> slots = slots_of(grid);
  std::sort(slots.begin(), slots.end(), [](const Slot& a, const Slot& b) { return a.name < b.name; });
  return slots;
}

}  // namespace wordcover::crossword::puz
