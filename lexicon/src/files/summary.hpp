// The one warning that accounts for every line of a word file that was not taken as it stands.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "wordcover/error.hpp"

namespace wordcover::lexicon {

enum class Remark : std::uint8_t {
  kHeading,
  kHashWord,
  kNoLetter,
  kDamaged,
  kBadScore,
  kNoScore,
  kRepeat,
  kRounded,
  kStem,
  kNoWord,
  kNoAffixFile,
  kExtraColumn,
  kSeveralWords,
  kNumbering,
  kPossessive,
  kOnePhrase,
  kNumberInWord,
  kPossibleHeading,
  kKinds,
};

class Summary {
 public:
  /// What is counted. A format without lines has entries.
  enum class Unit : std::uint8_t { kLine, kEntry };
  explicit Summary(Unit unit = Unit::kLine) : unit_(unit) {}

  /// `line` is the first of these `count`.
  void note(Remark remark, int line, std::uint32_t count = 1);
  /// At the first line that it speaks of. None if nothing was noted.
  [[nodiscard]] std::optional<Diagnostic> warning(const std::string& file) const;

 private:
  struct Tally {
    std::uint32_t count = 0;
    int first_line = 0;
  };
  Unit unit_;
  std::array<Tally, static_cast<std::size_t>(Remark::kKinds)> tallies_;
};

}  // namespace wordcover::lexicon
