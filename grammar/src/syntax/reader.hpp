// A spec as it is read, and the Spirit X3 parser that the statements' grammars are written in.
// Every sequence is written with ">", so that nothing backtracks over an action.
#pragma once

#include <boost/spirit/home/x3/core.hpp>
#include <boost/spirit/home/x3/directive/expect.hpp>
#include <boost/spirit/home/x3/directive/with.hpp>
#include <boost/spirit/home/x3/operator.hpp>
#include <functional>
#include <map>
#include <optional>
#include <set>

#include "syntax/keywords.hpp"
#include "syntax/source.hpp"

namespace wordcover::syntax {

namespace x3 = boost::spirit::x3;

struct Token {
  std::string_view text;
  Position position;
  std::size_t choice = 0;  ///< For a keyword, its place in its table.
};

/// These throw Error: for a number past the limit, a range that runs backwards, and text without a letter.
[[nodiscard]] std::uint32_t number_of(const Token& token);
[[nodiscard]] Range range_of(const Token& token);
[[nodiscard]] Letters some_letters(const Language& language, std::string_view text, Position position);
/// The text of a token, without its quotes and escapes if it has them.
[[nodiscard]] std::string unquoted(const Token& token);

/// The language or the grid may come last in a file, so what depends on them is finished when all is read.
struct Finishing {
  Spec& spec;
  const Language& language;
  const Board& board;
};

class Reader {
 public:
  explicit Reader(std::string_view text) : source_(text), at_(text.data()), end_(text.data() + text.size()) {}

  [[nodiscard]] bool at_end() const { return at_ == end_; }
  /// Starts a statement, if this keyword comes next.
  [[nodiscard]] bool open(std::string_view keyword);
  /// Throws Error unless the grammar comes next. An action may call it again.
  template <class Grammar>
  void read(const Grammar& grammar) {
    try {
      x3::parse(at_, end_, x3::with<Reader>(*this)[x3::expect[grammar]]);
    } catch (const x3::expectation_failure<const char*>&) {
      throw source_.syntax_error();
    }
  }
  /// Throws Error if the file has said this before; by default, the statement's keyword.
  void once(const std::string& what = {});
  void later(std::function<void(Finishing&)> step) { steps_.push_back(std::move(step)); }
  /// Draws the grid, and then takes the later steps in the order of their statements.
  void finish(const Language& language);

  Spec spec;
  Position position;  ///< Of the current statement.
  std::function<Grid(const Language&)> draw_grid;
  std::vector<Token> added_letters;
  std::set<std::string> set_names{"dictionary"};  ///< Those defined so far.
  bool states_version_2 = false;

 private:
  friend class Terminal;

  Source source_;
  const char* at_;
  const char* end_;
  std::string_view keyword_;
  std::map<std::string, int> first_lines_;
  std::vector<std::function<void(Finishing&)>> steps_;
};

/// One token, after any spaces and comments. It has no attribute: it hands its text to an action, which keeps
/// the grammars quick to compile.
class Terminal : public x3::parser<Terminal> {
 public:
  using attribute_type = x3::unused_type;
  static constexpr bool has_attribute = false;
  using Matcher = bool (*)(const char*&, const char*);
  using Action = std::function<void(const Token&)>;

  /// An error message calls it `description`, or leaves it out if that is empty.
  Terminal(std::string_view description, Matcher matcher) : text_(description), matcher_(matcher) {}
  /// A whole word that is, ignoring case, this keyword or one of these.
  explicit Terminal(std::string_view keyword) : text_(keyword) {}
  explicit Terminal(std::span<const std::string_view> keywords) : keywords_(keywords) {}

  /// The same with an action: any, or one that notes the token, its value or its presence.
  [[nodiscard]] Terminal operator()(Action action) const;
  [[nodiscard]] Terminal operator()(Token& noted) const;
  [[nodiscard]] Terminal operator()(std::vector<Token>& noted) const;
  [[nodiscard]] Terminal operator()(std::uint32_t& noted) const;
  [[nodiscard]] Terminal operator()(Range& noted) const;
  [[nodiscard]] Terminal operator()(bool& noted) const;

  template <class Context, class... Unused>
  bool parse(const char*& first, const char* /*last*/, const Context& context, Unused&&...) const {
    return match(first, x3::get<Reader>(context));
  }

 private:
  friend class Reader;
  bool match(const char*& first, Reader& in) const;

  std::string_view text_;
  std::span<const std::string_view> keywords_;
  Matcher matcher_ = nullptr;
  Action action_;
};

[[nodiscard]] inline Terminal keyword(std::string_view word) { return Terminal(word); }
/// One of the keywords; its place in the table becomes the value.
template <std::size_t N, class Choice>
[[nodiscard]] Terminal keyword(const Keywords<N>& table, Choice& noted) {
  return Terminal(std::span(table))(
      [&noted](const Token& word) { noted = static_cast<Choice>(word.choice); });
}

namespace token {

/// `then` matches nothing, and is there for its action.
extern const Terminal then, line_end, number, size, times, range, name, key, tag, quoted, file, word, tile,
    sign, cell, square, bar, count, corners, whole_line, region, in_region, open_brace, close_brace,
    open_parenthesis, close_parenthesis, equals, star, comma, entry_break, row_break;

/// Moves past spaces and a comment, or past the characters of a name.
void skip_blanks(const char*& first, const char* last);
void skip_name(const char*& first, const char* last);

}  // namespace token

template <class Entry>
[[nodiscard]] auto block(const Entry& entry, const Terminal& open = token::open_brace) {
  return open > *(token::entry_break | entry) > token::close_brace;
}

[[nodiscard]] Terminal text_line(std::vector<std::string>& lines);
/// Quoted text, or a block of quoted lines.
[[nodiscard]] inline auto text_lines(std::vector<std::string>& lines) {
  return text_line(lines) | block(text_line(lines));
}

}  // namespace wordcover::syntax
