#include "files/summary.hpp"

#include <algorithm>

namespace wordcover::lexicon {
namespace {

/// Reads "BEFORE 3 lines AFTER (first: line 7ADVICE)".
struct Wording {
  std::string_view before, after, advice;
};

Wording wording(Remark remark) {
  switch (remark) {
    case Remark::kHeading:
      return {"skipped", " of heading"};
    case Remark::kHashWord:
      return {"skipped", " of comment"};
    case Remark::kNoLetter:
      return {"skipped", " with no word"};
    case Remark::kDamaged:
      return {"skipped", " with a damaged character", "; --encoding may help"};
    case Remark::kBadScore:
      return {"skipped", " whose score is not a number of 0 or more"};
    case Remark::kNoScore:
      return {"gave the usual score to", " whose value is not a number"};
    case Remark::kRepeat:
      return {"merged", " with an earlier word of the same letters"};
    case Remark::kRounded:
      return {"rounded the score on", ""};
    case Remark::kStem:
      return {"read only the stems of this Hunspell dictionary, without the affixes on", ""};
    case Remark::kNoWord:
      return {"skipped", " that the .aff file marks as a misspelling, or as only a part of words"};
    case Remark::kNoAffixFile:
      return {"could not tell words from misspellings and parts of words on", "",
              "; that takes the .aff file beside the .dic"};
    case Remark::kExtraColumn:
      return {"ignored the further columns of", ""};
    case Remark::kSeveralWords:
      return {"read several words each from", ""};
    case Remark::kNumbering:
      return {"dropped the numbering of", ""};
    case Remark::kPossessive:
      return {"kept", " ending in 's, without the apostrophe"};
    case Remark::kOnePhrase:
      return {"read", " as a single phrase", "; separate words need a line each"};
    case Remark::kNumberInWord:
      return {"read the number on", " as part of the word", "; for a score, write word;score"};
    default:
      return {"read", " as a word that may be a heading", "; if it is one, start it with #"};
  }
}

}  // namespace

void Summary::note(Remark remark, int line, std::uint32_t count) {
  Tally& tally = tallies_[static_cast<std::size_t>(remark)];
  if (tally.count == 0) tally.first_line = line;
  tally.count += count;
}

std::optional<Diagnostic> Summary::warning(const std::string& file) const {
  Diagnostic result{.file = file};
  const std::string one = unit_ == Unit::kLine ? "line" : "entry";
  const std::string several = unit_ == Unit::kLine ? "lines" : "entries";
  int& first = result.position.line;
  for (std::size_t remark = 0; remark < tallies_.size(); ++remark) {
    const auto [count, line] = tallies_[remark];
    if (count == 0) continue;
    const Wording words = wording(static_cast<Remark>(remark));
    std::string& text = result.message;
    text.append(text.empty() ? "" : "; ").append(words.before).append(" ").append(std::to_string(count));
    text.append(" ").append(count == 1 ? one : several).append(words.after);
    text.append(count == 1 ? " (" : " (first: ").append(one).append(" ").append(std::to_string(line));
    text.append(words.advice).append(")");
    if (unit_ == Unit::kLine) first = first == 0 ? line : std::min(first, line);
  }
  if (result.message.empty()) return std::nullopt;
  return result;
}

}  // namespace wordcover::lexicon
