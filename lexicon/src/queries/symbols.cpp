#include "queries/symbols.hpp"

#include "limits.hpp"
#include "text/unicode.hpp"

namespace wordcover::lexicon {

std::vector<std::string> symbols(std::string_view text, std::string_view signs, const Language& language,
                                 std::string_view what) {
  std::vector<std::string> result;
  std::size_t start = 0;
  const auto add_letters = [&](std::size_t end) {
    if (end == start) return;
    for (std::string& letter : language.letters(text.substr(start, end - start))) {
      result.push_back(std::move(letter));
    }
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (signs.find(c) != std::string_view::npos) {
      add_letters(at);
      result.emplace_back(1, c);
      start = at + 1;
    } else if (c > ' ' && c <= '~' && !is_small(c) && !is_capital(c) && !is_digit(c) && c != '-' &&
               c != '\'') {
      throw Error(excerpt(text.substr(at, 1)) + " means nothing in " + std::string(what) +
                  "; the signs that do are " + std::string(signs));
    }
  }
  add_letters(text.size());
  return result;
}

Face::Face(std::span<const std::string> symbols, const WordList& words) {
  for (const std::string& symbol : symbols) {
    const bool blank = symbol == "?" || symbol == ".";
    if ((blank || symbol == "#") && symbols.size() > 1) {
      throw Error(excerpt(symbol) + " must be a tile or a cell of its own");
    }
    if (!blank) letters.push_back(words.letter(symbol).value_or(kUnknown));
  }
}

void QueryBudget::step() {
  constexpr std::uint32_t kMaxSteps = 100'000'000;
  throw_if_cancelled(cancel_);
  if (++steps_ > kMaxSteps) {
    throw Error("the query passes the limit of " + std::to_string(kMaxSteps) + " steps; use fewer blanks");
  }
}

}  // namespace wordcover::lexicon
