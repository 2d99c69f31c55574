#include "syntax/sets.hpp"

#include <utility>

#include "wordcover/internal/printable.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::syntax {
namespace {

constexpr Keywords<4> kTests{"length", "score", "matches", "within"};

WordTest read_test(Reader& in) {
  WordTest test;
  Token kind;
  in.read(-keyword("not")(test.negated) > Terminal(std::span(kTests))(kind));
  test.kind = static_cast<WordTest::Kind>(kind.choice);
  test.position = kind.position;
  if (test.kind == WordTest::Kind::length || test.kind == WordTest::Kind::score) {
    in.read(token::range(test.range));
    return test;
  }
  Token text;
  in.read(token::quoted(text));
  test.text = unquoted(text);
  test.position = text.position;
  return test;
}

WordSet named_set(const Reader& in, const Token& name) {
  std::string folded = fold_case(name.text);
  if (in.set_names.contains(folded)) return {.text = std::move(folded), .position = name.position};
  const std::vector<std::string_view> known(in.set_names.begin(), in.set_names.end());
  throw Error("no word set named " + cited(name.text) + " is defined above" + suggestion(folded, known),
              name.position);
}

/// A picture would be a letter of the word, which a control character is not.
std::string without_controls(std::string word) {
  for (std::size_t at = 0; (at = find_control(word)) != std::string::npos;)
    word.replace(at, (word[at] & 0x80) == 0 ? 1 : 2, " ");
  return word;
}

}  // namespace

std::vector<WordTest> read_tests(Reader& in) {
  std::vector<WordTest> tests{read_test(in)};
  in.read(*keyword("and")([&](const Token&) { tests.push_back(read_test(in)); }));
  return tests;
}

WordSet read_set(Reader& in, std::size_t depth) {
  WordSet group{.kind = WordSet::Kind::group};
  bool minus_next = false;
  bool has_parentheses = false;
  const auto start = [&](const Token& here) {
    require(depth <= kMaxNesting, "parentheses may nest at most " + std::to_string(kMaxNesting) + " deep",
            here.position);
    group.position = here.position;
  };
  const auto add = [&](WordSet term) {
    term.subtracted = minus_next;
    group.terms.push_back(std::move(term));
  };
  const auto name = [&](const Token& found) { add(named_set(in, found)); };
  const auto file = [&](const Token& path) {
    add({.kind = WordSet::Kind::file, .text = unquoted(path), .position = path.position});
  };
  const auto list = [&](const Token& brace) {
    add({.kind = WordSet::Kind::list, .position = brace.position});
  };
  const auto word = [&](const Token& found) {
    group.terms.back().words.push_back({unquoted(found), kDefaultScore, found.position});
  };
  const auto score = [&](const Token& number) { group.terms.back().words.back().score = number_of(number); };
  const auto inner = [&](const Token&) {
    has_parentheses = true;
    add(read_set(in, depth + 1));
  };
  const auto sign = [&](const Token& found) { minus_next = found.text != "+"; };
  const auto tests = [&](const Token&) { group.tests = read_tests(in); };

  const auto term =
      token::name(name) | token::file(file) |
      block(token::word(word) > -(token::equals > token::number(score)), token::open_brace(list)) |
      (token::open_parenthesis(inner) > token::close_parenthesis);
  in.read(token::then(start) > term > *(token::sign(sign) > term) > -keyword("where")(tests));

  if (group.terms.size() > 1 || has_parentheses) return group;
  group.terms[0].tests = std::move(group.tests);
  return std::move(group.terms[0]);
}

void check_tests(const std::vector<WordTest>& tests) {
  for (const WordTest& test : tests) {
    check_range(test.range, test.position);
    check_line(test.text, test.position);
  }
}

void check_set(const Checker& checker, const WordSet& set, std::size_t depth) {
  check_tests(set.tests);
  switch (set.kind) {
    case WordSet::Kind::name:
      if (!checker.set_names.contains(set.text))
        throw Error("no word set named " + cited(set.text) + " is defined above", set.position);
      break;
    case WordSet::Kind::file:
      require(!set.text.empty(), "the file's name is empty", set.position);
      check_line(set.text, set.position);
      break;
    case WordSet::Kind::list:
      for (const ListedWord& word : set.words) {
        check_line(word.text, word.position);
        check_number(word.score, word.position);
        if (checker.language.letters(word.text).empty())
          throw Error("there is no letter in " + cited(word.text), word.position);
      }
      break;
    case WordSet::Kind::group:
      if (depth > kMaxNesting)
        throw Error("parentheses may nest at most " + std::to_string(kMaxNesting) + " deep", set.position);
      require(!set.terms.empty(), "a group of word sets is empty", set.position);
      require(!set.terms[0].subtracted, "the first term of a word set cannot be subtracted", set.position);
      for (const WordSet& term : set.terms) check_set(checker, term, depth + 1);
      break;
  }
}

std::string tests_text(const std::vector<WordTest>& tests) {
  Parts parts;
  for (const WordTest& test : tests) {
    const bool numeric = test.kind == WordTest::Kind::length || test.kind == WordTest::Kind::score;
    parts.push_back((test.negated ? "not " : "") + keyword_in(kTests, test.kind) + " " +
                    (numeric ? range_text(test.range) : in_quotes(test.text)));
  }
  return parts.empty() ? "" : " where " + joined(parts, " and ");
}

std::string set_text(const WordSet& set) {
  std::string text;
  switch (set.kind) {
    case WordSet::Kind::name:
      text = set.text;
      break;
    case WordSet::Kind::file:
      text = in_quotes(set.text);
      break;
    case WordSet::Kind::list: {
      Parts entries;
      for (const ListedWord& word : set.words)
        entries.push_back(bare_or_quoted(without_controls(word.text)) +
                          (word.score == kDefaultScore ? "" : "=" + std::to_string(word.score)));
      text = list_block(entries, ",");
      break;
    }
    case WordSet::Kind::group:
      for (const WordSet& term : set.terms) {
        if (!text.empty()) text += term.subtracted ? " - " : " + ";
        const bool enclose =
            set.terms.size() == 1 || term.kind == WordSet::Kind::group || !term.tests.empty();
        text += enclose ? "(" + set_text(term) + ")" : set_text(term);
      }
      break;
  }
  return text + tests_text(set.tests);
}

}  // namespace wordcover::syntax
