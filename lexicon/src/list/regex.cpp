// The `matches` test.
#include <unicode/regex.h>

#include "letters/regex_folding.hpp"
#include "limits.hpp"
#include "text/unicode.hpp"
#include "wordcover/word_list.hpp"

namespace wordcover {
namespace {

/// ICU reports after every 10,000 steps on one word, which an ordinary expression never reaches. Steps,
/// unlike seconds, make an expression fail on every machine or on none.
struct RegexBudget {
  std::int64_t reports_left = 1000;
  const std::atomic<bool>* cancel = nullptr;

  static UBool report(const void* context, std::int32_t /*steps*/) {
    auto& budget = *static_cast<RegexBudget*>(const_cast<void*>(context));
    return static_cast<UBool>(--budget.reports_left > 0 && (budget.cancel == nullptr || !*budget.cancel));
  }
};

std::string regex_fault(UErrorCode status) {
  switch (status) {
    case U_REGEX_MISMATCHED_PAREN:
      return "its parentheses do not pair up";
    case U_REGEX_MISSING_CLOSE_BRACKET:
      return "a [ is not closed";
    case U_REGEX_BAD_INTERVAL:
    case U_REGEX_MAX_LT_MIN:
    case U_REGEX_NUMBER_TOO_BIG:
      return "a count in { } is bad";
    case U_REGEX_INVALID_RANGE:
      return "a range in [ ] runs backwards";
    case U_REGEX_BAD_ESCAPE_SEQUENCE:
      return "an escape is unknown";
    case U_REGEX_RULE_SYNTAX:
      return "a sign is out of place (any letter is . and any run of letters is .*)";
    default:
      return u_errorName(status);
  }
}

}  // namespace

WordList WordList::matching(std::string_view regex, bool negate, const std::atomic<bool>* cancel) const {
  const std::string name = "the regular expression " + lexicon::excerpt(regex);
  constexpr std::size_t kMaxRegexBytes = 10'000;
  if (regex.size() > kMaxRegexBytes) {
    throw Error(name + " is longer than the limit of " + std::to_string(kMaxRegexBytes) + " bytes");
  }
  const std::string pattern = lexicon::fold_regex(regex, language());
  UErrorCode status = U_ZERO_ERROR;
  icu::RegexMatcher matcher(icu::UnicodeString::fromUTF8(pattern), UREGEX_CASE_INSENSITIVE, status);
  if (U_FAILURE(status)) throw Error(name + " is bad: " + regex_fault(status));
  RegexBudget budget{.cancel = cancel};
  matcher.setMatchCallback(RegexBudget::report, &budget, status);

  std::vector<icu::UnicodeString> wide;
  for (const std::string& letter : alphabet()) wide.push_back(icu::UnicodeString::fromUTF8(letter));
  icu::UnicodeString subject;
  return filter([&](std::uint32_t word) {
    subject.remove();
    for (const Letter letter : letters(word)) subject.append(wide[letter]);
    const bool matches = matcher.reset(subject).matches(status) != 0;
    lexicon::throw_if_cancelled(cancel);
    if (U_FAILURE(status)) {
      throw Error(name + " passes the limit on backtracking at " + lexicon::excerpt(text(word)) +
                  "; avoid a repeat inside a repeat");
    }
    return matches != negate;
  });
}

}  // namespace wordcover
