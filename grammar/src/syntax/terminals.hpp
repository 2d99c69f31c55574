// The Spirit X3 parsers that the grammar is written in.
// None has an attribute: each hands its text to the drafter, which keeps the grammar quick to compile.
#pragma once

#include <algorithm>
#include <boost/spirit/home/x3/auxiliary.hpp>
#include <boost/spirit/home/x3/char.hpp>
#include <boost/spirit/home/x3/core.hpp>
#include <boost/spirit/home/x3/directive.hpp>
#include <boost/spirit/home/x3/nonterminal.hpp>
#include <boost/spirit/home/x3/operator.hpp>
#include <boost/spirit/home/x3/string.hpp>

#include "syntax/drafter.hpp"
#include "syntax/keywords.hpp"
#include "syntax/source.hpp"

namespace wordcover::syntax {

namespace x3 = boost::spirit::x3;

struct Session {
  Source source;
  Drafter drafter;

  void accept(std::string_view text, Drafter::Action action, std::size_t choice = 0) {
    const Token token{text, source.position(text.data()), choice};
    if (!text.empty()) source.accepted(text, token.position);
    if (action) (drafter.*action)(token);
  }
};

template <class Derived>
struct Silent : x3::parser<Derived> {
  using attribute_type = x3::unused_type;
  static constexpr bool has_attribute = false;
};

/// One code point that passes a test. X3's own character classes know only ASCII.
struct CodePoint : Silent<CodePoint> {
  constexpr explicit CodePoint(bool (*predicate)(char32_t)) : test(predicate) {}

  template <class... Unused>
  bool parse(const char*& first, const char* last, Unused&&...) const {
    std::string_view rest(first, last - first);
    if (rest.empty() || !test(take_code_point(rest))) return false;
    first = rest.data();
    return true;
  }

  bool (*test)(char32_t);
};

/// Skips spaces and comments, then calls `match` with the session.
template <class Derived>
struct Lexeme : Silent<Derived> {
  template <class Context, class... Unused>
  bool parse(const char*& first, const char* last, const Context& context, Unused&&...) const {
    x3::skip_over(first, last, context);
    return this->derived().match(first, last, x3::get<Session>(context));
  }
};

/// A token with no spaces inside. An error message calls it `description`, or leaves it out if that is empty.
class Terminal : public Lexeme<Terminal> {
 public:
  using Matcher = bool (*)(const char*&, const char*);

  constexpr Terminal(std::string_view description, Matcher matcher)
      : description_(description), matcher_(matcher) {}

  constexpr Terminal operator()(Drafter::Action action) const {
    Terminal acting = *this;
    acting.action_ = action;
    return acting;
  }

  [[gnu::noinline]] bool match(const char*& first, const char* last, Session& session) const {
    const char* end = first;
    if (!matcher_(end, last)) {
      session.source.expected(first, description_, false);
      return false;
    }
    session.accept(std::string_view(first, end - first), action_);
    first = end;
    return true;
  }

 private:
  std::string_view description_;
  Matcher matcher_;
  Drafter::Action action_ = nullptr;
};

/// Makes an X3 expression the matcher of a Terminal, so that all terminals have one type.
template <const auto& expression>
bool matches(const char*& first, const char* last) {
  return x3::parse(first, last, expression);
}

template <char... symbols>
bool symbol(const char*& first, const char* last) {
  return x3::parse(first, last, (x3::lit(symbols) | ...));
}

/// A whole word that is, ignoring case, one of some keywords.
class Keyword : public Lexeme<Keyword> {
 public:
  constexpr explicit Keyword(std::string_view word, Drafter::Action action = nullptr, bool opens = false)
      : word_(word), action_(action), opens_statement_(opens) {}
  constexpr Keyword(std::span<const std::string_view> table, Drafter::Action action)
      : table_(table), action_(action) {}

  [[gnu::noinline]] bool match(const char*& first, const char* last, Session& session) const {
    const char* end = first;
    x3::parse(end, last, *CodePoint(is_name_character));
    const std::string_view typed(first, end - first);
    const std::span<const std::string_view> words = table_.empty() ? std::span(&word_, 1) : table_;
    for (std::size_t choice = 0; choice < words.size(); ++choice) {
      const auto same = [](char a, char b) { return (a | 0x20) == b; };
      if (!std::equal(typed.begin(), typed.end(), words[choice].begin(), words[choice].end(), same)) continue;
      if (opens_statement_) session.accept(typed, &Drafter::statement);
      session.accept(typed, action_, choice);
      first = end;
      return true;
    }
    for (const std::string_view word : words) session.source.expected(first, word, true);
    return false;
  }

 private:
  std::string_view word_;
  std::span<const std::string_view> table_;
  Drafter::Action action_;
  bool opens_statement_ = false;
};

}  // namespace wordcover::syntax
