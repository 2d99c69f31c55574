// `version`, `title`, `author` and `note`.
#include <set>

#include "syntax/statements.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::syntax {
namespace {

void read_version(Reader& in, std::size_t /*opening*/) {
  in.once();
  Token number;
  in.read(token::number(number));
  in.spec.version = number_of(number);
  in.states_version_2 = in.spec.version == 2;
  if (in.spec.version == 0 || in.spec.version > kLanguageVersion)
    throw Error("this file is in version " + std::string(number.text) +
                    " of the puzzle language, and this release of wordcover reads up to version " +
                    std::to_string(kLanguageVersion),
                number.position);
}

void check_version(Checker& checker) {
  const std::uint32_t version = checker.spec.version;
  require(version >= 1 && version <= kLanguageVersion,
          "there is no version " + std::to_string(version) + " of the puzzle language", {});
}

void print_version(Printer& out) { out.add("version " + std::to_string(out.spec.version)); }

void read_credits(Reader& in, std::size_t opening) {
  in.once();
  Parts lines;
  in.read(text_lines(lines));
  (opening == 0 ? in.spec.title : in.spec.author) = joined(lines, "\n");
}

void check_credits(Checker& checker) {
  check_text(checker.spec.title, {});
  check_text(checker.spec.author, {});
}

void print_credits(Printer& out) {
  if (!out.spec.title.empty()) out.add("title " + lines_in_quotes(out.spec.title));
  if (!out.spec.author.empty()) out.add("author " + lines_in_quotes(out.spec.author));
}

void read_note(Reader& in, std::size_t /*opening*/) {
  Token key;
  Parts lines;
  in.read(token::key(key) > text_lines(lines));
  in.spec.notes.push_back({fold_case(key.text), joined(lines, "\n"), in.position});
}

void check_notes(Checker& checker) {
  std::set<std::string_view> keys;
  for (const Note& note : checker.spec.notes) {
    check_name(note.key, is_key_character, note.position);
    check_text(note.text, note.position);
    if (!keys.insert(note.key).second)
      throw Error("there is already a note " + cited(note.key), note.position);
  }
}

void print_notes(Printer& out) {
  for (const Note& note : out.spec.notes) out.add("note " + note.key + " " + lines_in_quotes(note.text));
}

}  // namespace

const Statement kVersion{{"version"}, read_version, check_version, print_version};
const Statement kCredits{{"title", "author"}, read_credits, check_credits, print_credits};
const Statement kNote{{"note"}, read_note, check_notes, print_notes};

}  // namespace wordcover::syntax
