#include "syntax/source.hpp"

#include <algorithm>

#include "syntax/keywords.hpp"

namespace wordcover::syntax {
namespace {

/// The word or number that the text starts with, or else its first character.
std::string_view first_word(std::string_view text) {
  const auto in_word = [](char32_t c) { return c == '.' || is_key_character(c); };
  std::string_view rest = text;
  if (in_word(take_code_point(rest)))
    for (std::string_view ahead = rest; !ahead.empty() && in_word(take_code_point(ahead));) rest = ahead;
  return text.substr(0, text.size() - rest.size());
}

std::string described(std::string_view found) {
  if (found.empty()) return "the end of the file";
  if (found == "\n") return "the end of the line";
  const auto first = static_cast<unsigned char>(found[0]);
  return first < ' ' || first == 0x7F ? "the control character " + std::to_string(first) : cited(found);
}

std::string alternatives(std::vector<std::string> names) {
  if (names.size() < 2) return joined(names);
  const std::string last = std::move(names.back());
  names.pop_back();
  return joined(names, ", ") + " or " + last;
}

}  // namespace

Position Source::position(const char* at) {
  for (; cursor_ < at; ++cursor_) {
    if (*cursor_ == '\n') {
      at_cursor_ = {at_cursor_.line + 1, 1};
    } else if ((*cursor_ & 0xC0) != 0x80) {
      ++at_cursor_.column;
    }
  }
  return at_cursor_;
}

void Source::accepted(std::string_view token, Position position) {
  if (token == "{") open_brace_ = position;
  if (token == "}") open_brace_.reset();
  at_statement_ = token == "\n" && !open_brace_;
}

void Source::expected(const char* at, std::string_view what, bool is_keyword) {
  if (at < furthest_ || what.empty()) return;
  if (at > furthest_) expectations_.clear();
  furthest_ = at;
  expectations_.push_back({what, is_keyword});
}

Error Source::syntax_error() {
  const Position here = position(furthest_);
  const std::string_view rest = text_.substr(furthest_ - text_.data());
  if (rest.empty() && open_brace_) return Error("this '{' is never closed", *open_brace_);

  std::vector<std::string> names;
  std::vector<std::string_view> keywords;
  for (const Expectation& expectation : expectations_) {
    std::string name = expectation.is_keyword ? cited(expectation.what) : std::string(expectation.what);
    if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(std::move(name));
    if (expectation.is_keyword) keywords.push_back(expectation.what);
  }
  const auto expects = [&](std::string_view part) {
    return std::any_of(names.begin(), names.end(),
                       [&](const std::string& name) { return name.find(part) != std::string::npos; });
  };
  if (expects("range")) keywords.emplace_back("any");

  const std::string_view found = rest.empty() ? rest : first_word(rest);
  if (at_statement_)
    return Error("no statement starts with " + described(found) +
                     (found == "#" ? "; a comment starts with //" : suggestion(found, keywords)),
                 here);
  if (expects("quotes") && consists_of(found, is_quote))
    return Error("these quotes are not closed on their line", here);
  if (expects("number") && found.size() > 1 && found[0] == '-' && is_digit(found[1]))
    return Error("a number cannot be negative", here);

  std::string message = "expected " + alternatives(std::move(names)) + ", not " + described(found);
  if (open_brace_ && open_brace_->line != here.line)
    message += " (in the block that opens on line " + std::to_string(open_brace_->line) + ")";
  return Error(message + suggestion(found, keywords), here);
}

Diagnostic located(Diagnostic diagnostic, std::string_view text, std::string_view name) {
  diagnostic.file = name;
  for (int line = 1; line < diagnostic.position.line; ++line)
    text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
  if (diagnostic.position.line > 0) diagnostic.source_line = text.substr(0, text.find('\n'));
  return diagnostic;
}

}  // namespace wordcover::syntax
