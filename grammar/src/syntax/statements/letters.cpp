// `language` and `letters`.
#include "syntax/statements.hpp"

namespace wordcover::syntax {
namespace {

void read_language(Reader& in, std::size_t /*opening*/) {
  in.once();
  Token tag;
  in.read(token::tag(tag));
  in.spec.language = {std::string(tag.text), tag.position};
}

// A checker cannot be made without the language.
void check_language(Checker& /*checker*/) {}

void print_language(Printer& out) {
  if (out.spec.language != Spec{}.language) out.add("language " + out.spec.language.value);
}

void read_added_letters(Reader& in, std::size_t /*opening*/) {
  in.read(block(token::word([&](const Token& letter) {
    in.added_letters.push_back(letter);
    in.spec.added_letters.push_back(unquoted(letter));
  })));
}

void check_added_letters(Checker& checker) {
  for (const std::string& letter : checker.spec.added_letters)
    check_line(letter, checker.spec.language.position);
}

void print_added_letters(Printer& out) {
  if (!out.spec.added_letters.empty()) out.add("letters " + letters_block(out.spec.added_letters));
}

}  // namespace

const Statement kLanguage{{"language"}, read_language, check_language, print_language};
const Statement kLetters{{"letters"}, read_added_letters, check_added_letters, print_added_letters};

Language checked_language(const Spec& spec, std::span<const Token> added_letters) {
  Language plain = language_of(Spec{.language = spec.language, .version = spec.version});
  if (added_letters.empty()) return plain;
  try {
    return language_of(spec);
  } catch (const Error& error) {
    // Halving finds the first letter that makes the list bad.
    const Letters& all = spec.added_letters;
    std::size_t good = 0;
    for (std::size_t bad = all.size(); good + 1 < bad;) {
      const std::size_t middle = (good + bad) / 2;
      try {
        plain = Language(spec.language.value, Letters(all.begin(), all.begin() + middle));
        good = middle;
      } catch (const Error&) {
        bad = middle;
      }
    }
    throw Error(error.diagnostic().message, added_letters[good].position);
  }
}

}  // namespace wordcover::syntax

namespace wordcover {

Language language_of(const Spec& spec) {
  if (!syntax::consists_of(spec.language.value, syntax::is_key_character))
    throw Error(syntax::cited(spec.language.value) + " is not a language tag", spec.language.position);
  try {
    if (spec.version == 1) return Language::of_version_1(spec.language.value, spec.added_letters);
    return Language(spec.language.value, spec.added_letters);
  } catch (const Error& error) {
    throw Error(error.diagnostic().message, spec.language.position);
  }
}

}  // namespace wordcover
