#include "generate/quote.hpp"

#include <algorithm>
#include <numeric>
#include <sstream>

namespace wordcover::generate {
namespace {

/// They part words as a space does. Other punctuation is just dropped.
constexpr std::string_view kWordBreaks[] = {"-", "‐",   "‑", "–",      "—",      "/",
                                            "…", "...", ";", "\u00A0", "\u202F", "\u3000"};
constexpr std::string_view kApostrophes[] = {"'", "’"};
/// In these languages an apostrophe stands between two words, as in "l'eau"; in others, as in "don't", inside
/// one.
constexpr std::string_view kElidingLanguages[] = {"ca", "fr", "it"};
constexpr std::size_t kWordsOfAName = 5;

void break_at(std::span<const std::string_view> marks, std::string& text) {
  for (const std::string_view mark : marks)
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at))
      text.replace(at, mark.size(), " ");
}

}  // namespace

Quote::Quote(Quotation quotation, const Language& language) : quotation_(std::move(quotation)) {
  std::string text = quotation_.text;
  break_at(kWordBreaks, text);
  const std::string tag = language.tag().substr(0, language.tag().find_first_of("-_"));
  if (std::count(std::begin(kElidingLanguages), std::end(kElidingLanguages), tag) > 0)
    break_at(kApostrophes, text);
  std::istringstream pieces(text);
  for (std::string piece; pieces >> piece;) {
    Letters letters = language.letters(piece);
    if (letters.empty()) continue;
    squares_ += static_cast<int>(letters.size()) + (words_.empty() ? 0 : 1);
    words_.push_back(std::move(letters));
  }
}

std::string Quote::name() const {
  std::istringstream pieces(quotation_.text);
  std::string start, piece;
  for (std::size_t taken = 0; taken < kWordsOfAName && pieces >> piece; ++taken)
    start += (start.empty() ? "" : " ") + piece;
  return '"' + start + (pieces >> piece ? " ...\"" : "\"");
}

Solution Quote::laid_out(int columns) const {
  Solution answer;
  answer.grid.assign(rows_for(columns), std::vector<std::string>(columns, "#"));
  int square = 0;
  for (const Letters& letters : words_) {
    UsedWord& word = answer.words.emplace_back();
    word.word = std::accumulate(letters.begin(), letters.end(), std::string());
    for (const std::string& letter : letters) {
      word.cells.push_back({square / columns, square % columns});
      answer.grid[square / columns][square % columns] = letter;
      ++square;
    }
    ++square;
  }
  return answer;
}

}  // namespace wordcover::generate
