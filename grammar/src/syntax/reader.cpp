#include "syntax/reader.hpp"

#include <algorithm>
#include <charconv>

namespace wordcover::syntax {

std::uint32_t number_of(const Token& token) {
  std::uint32_t number = 0;
  const auto result = std::from_chars(token.text.data(), token.text.data() + token.text.size(), number);
  if (result.ec != std::errc{} || number > kMaxNumber)
    throw Error("a number may be at most " + std::to_string(kMaxNumber), token.position);
  return number;
}

Range range_of(const Token& token) {
  const std::string_view text = token.text;
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos)
    return is_digit(text[0]) ? Range{number_of(token), number_of(token)} : Range{};
  Range range;
  if (dots > 0) range.lo = number_of({text.substr(0, dots), token.position});
  if (dots + 2 < text.size()) range.hi = number_of({text.substr(dots + 2), token.position});
  if (range.lo > range.hi) throw Error("the range " + cited(text) + " runs backwards", token.position);
  return range;
}

Letters some_letters(const Language& language, std::string_view text, Position position) {
  Letters letters = language.letters(text);
  if (letters.empty()) throw Error("there is no letter in " + cited(text), position);
  return letters;
}

std::string unquoted(const Token& token) {
  std::string_view rest = token.text;
  if (!is_quote(take_code_point(rest))) return std::string(token.text);
  while ((rest.back() & 0xC0) == 0x80) rest.remove_suffix(1);
  rest.remove_suffix(1);
  std::string text;
  for (std::size_t i = 0; i < rest.size(); ++i) {
    if (rest[i] == '\\' && i + 1 < rest.size() && (rest[i + 1] == '"' || rest[i + 1] == '\\')) ++i;
    text += rest[i];
  }
  return text;
}

bool Reader::open(std::string_view keyword) {
  keyword_ = keyword;
  return Terminal(keyword)([&](const Token& word) { position = word.position; }).match(at_, *this);
}

void Reader::once(const std::string& what) {
  const auto [first, is_new] = first_lines_.emplace(what.empty() ? cited(keyword_) : what, position.line);
  if (!is_new)
    throw Error(first->first + " may come only once, and line " + std::to_string(first->second) + " has one",
                position);
}

void Reader::finish(const Language& language) {
  if (draw_grid) spec.grid = draw_grid(language);
  if (steps_.empty()) return;
  const Board board(spec);
  Finishing finishing{spec, language, board};
  for (const auto& step : steps_) step(finishing);
}

Terminal Terminal::operator()(Action action) const {
  Terminal acting = *this;
  acting.action_ = std::move(action);
  return acting;
}

Terminal Terminal::operator()(Token& noted) const {
  return (*this)([&noted](const Token& found) { noted = found; });
}

Terminal Terminal::operator()(std::vector<Token>& noted) const {
  return (*this)([&noted](const Token& found) { noted.push_back(found); });
}

Terminal Terminal::operator()(std::uint32_t& noted) const {
  return (*this)([&noted](const Token& found) { noted = number_of(found); });
}

Terminal Terminal::operator()(Range& noted) const {
  return (*this)([&noted](const Token& found) { noted = range_of(found); });
}

Terminal Terminal::operator()(bool& noted) const {
  return (*this)([&noted](const Token&) { noted = true; });
}

bool Terminal::match(const char*& first, Reader& in) const {
  token::skip_blanks(first, in.end_);
  const std::span<const std::string_view> names = keywords_.empty() ? std::span(&text_, 1) : keywords_;
  const char* end = first;
  std::size_t choice = 0;
  if (matcher_ == nullptr) {
    token::skip_name(end, in.end_);
    const auto same = [](char typed, char lower) { return (typed | 0x20) == lower; };
    while (choice < names.size() && !std::equal(first, end, names[choice].begin(), names[choice].end(), same))
      ++choice;
  }
  if (matcher_ == nullptr ? choice == names.size() : !matcher_(end, in.end_)) {
    for (const std::string_view name : names) in.source_.expected(first, name, matcher_ == nullptr);
    return false;
  }
  const Token found{std::string_view(first, end - first), in.source_.position(first), choice};
  if (!found.text.empty()) in.source_.accepted(found.text, found.position);
  in.at_ = end;
  if (action_) action_(found);
  first = in.at_;  // The action may have read on.
  return true;
}

Terminal text_line(std::vector<std::string>& lines) {
  return token::quoted([&lines](const Token& line) { lines.push_back(unquoted(line)); });
}

}  // namespace wordcover::syntax
