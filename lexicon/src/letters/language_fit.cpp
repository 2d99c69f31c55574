#include "wordcover/internal/language_fit.hpp"

#include <unicode/uscript.h>

#include <algorithm>
#include <map>

#include "letters/rules.hpp"
#include "text/unicode.hpp"

namespace wordcover {
namespace {

/// Countries' codes and three-letter codes that people give for a language, each with the language's tag.
constexpr std::string_view kMistakenTags =
    " at=de by=be cn=zh cz=cs dk=da gb=en-GB gr=el il=he ir=fa jp=ja kz=kk mx=es rs=sr ua=uk us=en vn=vi"
    " deu=de dut=nl eng=en fra=fr fre=fr ger=de ita=it nld=nl pol=pl por=pt rus=ru spa=es swe=sv ";

std::string unknown_language(const Language::Rules& rules) {
  const std::string cause = "the alphabet of the language " + lexicon::excerpt(rules.tag) +
                            " is not known, so its accents are dropped as in English; ";
  const std::size_t mistake = kMistakenTags.find(' ' + rules.language + '=');
  if (mistake == std::string_view::npos) return cause + "check the tag, or add the letters to keep";
  const std::string_view meant = kMistakenTags.substr(mistake + rules.language.size() + 2);
  return cause + "did you mean " + lexicon::excerpt(meant.substr(0, meant.find(' '))) + '?';
}

/// The script of more than half of the letters that have one.
UScriptCode main_script(std::span<const std::string> alphabet) {
  std::map<UScriptCode, std::size_t> counts;
  std::size_t total = 0;
  for (const std::string& letter : alphabet) {
    std::size_t at = 0;
    UErrorCode status = U_ZERO_ERROR;
    const UScriptCode script = uscript_getScript(lexicon::next_code_point(letter, at), &status);
    if (script == USCRIPT_COMMON) continue;
    ++counts[script];
    ++total;
  }
  for (const auto& [script, count] : counts) {
    if (2 * count > total) return script;
  }
  return USCRIPT_COMMON;
}

}  // namespace

std::vector<std::string> whole_alphabet(const Language& language, std::span<const std::string> letters) {
  const std::string_view script = uscript_getShortName(main_script(letters));
  std::vector<std::string> whole;
  for (const lexicon::Alphabet& alphabet : lexicon::alphabets_of(language.rules().language)) {
    if (alphabet.script != script) continue;
    for (const std::string_view entry : lexicon::split(alphabet.letters, ' '))
      for (std::string& letter : language.letters(entry)) whole.push_back(std::move(letter));
  }
  return whole;
}

std::string language_misfit(const Language& language, std::span<const std::string> alphabet) {
  const Language::Rules& rules = language.rules();
  const auto alphabets = lexicon::alphabets_of(rules.language);
  const bool has_own_letters = !rules.added_letters.empty();
  if (alphabets.empty() && !has_own_letters) return unknown_language(rules);

  const UScriptCode script = main_script(alphabet);
  if (script == USCRIPT_COMMON || (script == USCRIPT_LATIN && rules.script == "latn")) return {};
  const auto in_script = [&](const lexicon::Alphabet& one) {
    return one.script == uscript_getShortName(script);
  };
  const std::string cause = std::string("the words are in the ") + uscript_getName(script) +
                            " script and the language is " + lexicon::excerpt(rules.tag) + ", so ";
  const bool backwards = uscript_isRightToLeft(script) != 0;
  if (backwards != language.right_to_left()) {
    return cause + "they are drawn " + (backwards ? "left to right" : "right to left") +
           "; name their language";
  }
  if (script == USCRIPT_CYRILLIC && !has_own_letters &&
      std::none_of(alphabets.begin(), alphabets.end(), in_script)) {
    return cause + "letters such as Й lose their marks; name their language";
  }
  return {};
}

}  // namespace wordcover
