#include "wordcover/crossword.hpp"

#include <algorithm>

#include "crossword/form.hpp"
#include "wordcover/text.hpp"

namespace wordcover {

std::optional<CrosswordFormat> crossword_format(const std::filesystem::path& path) {
  const std::string extension = crossword::ascii_upper(path.extension().string());
  if (extension == ".IPUZ") return CrosswordFormat::ipuz;
  if (extension == ".PUZ") return CrosswordFormat::puz;
  if (extension == ".TXT" || extension == ".GRID") return CrosswordFormat::text;
  return std::nullopt;
}

std::optional<CrosswordFormat> guess_crossword_format(std::string_view bytes) {
  if (bytes.find(crossword::kPuzMagic) != std::string_view::npos) return CrosswordFormat::puz;
  std::string decoded;
  try {
    decoded = decode_text(std::string(bytes), {});
  } catch (const Error&) {
    return std::nullopt;  // The reader of specs says what is wrong, with the file's name.
  }
  const std::string_view text = crossword::trim_blanks(decoded);
  if (text.starts_with('{') || text.starts_with("ipuz(")) return CrosswordFormat::ipuz;
  // A spec needs a brace, a quote or a digit to say anything, and a matrix has no row of dots and blocks.
  const bool has_cells = text.find_first_of(".#") != std::string_view::npos;
  if (has_cells && text.find_first_of("{\"|:0123456789") == std::string_view::npos)
    return CrosswordFormat::text;
  return std::nullopt;
}

Spec read_crossword(std::string_view bytes, CrosswordFormat format, const CrosswordOptions& options) {
  using namespace crossword;
  try {
    if (format == CrosswordFormat::text) return read_text_grid(bytes, options);
    return to_spec(format == CrosswordFormat::ipuz ? read_ipuz(bytes, options) : read_puz(bytes, options),
                   options);
  } catch (const Error& error) {
    Diagnostic named = error.diagnostic();
    named.file = options.name;
    throw Error(std::move(named));
  }
}

std::string write_crossword(const Spec& spec, CrosswordFormat format, const Solution* fill,
                            const WarningSink& warn) {
  using namespace crossword;
  Losses losses;
  const Form form = to_form(spec, fill, losses);
  const auto finish = [&](std::string_view name, std::string bytes) {
    losses.report(name, warn);
    return bytes;
  };
  if (format == CrosswordFormat::ipuz) return finish("an ipuz file", write_ipuz(form));
  if (format == CrosswordFormat::puz)
    return finish("a puz file", write_puz(form, setter_text_of(spec), losses));
  return finish("a text grid", write_text_grid(form, losses));
}

void choose_words(Spec& spec, const FillWords& words) {
  if (words.files.empty() && words.excluded.empty() && !words.min_score) return;
  const auto rule = std::find_if(spec.rules.begin(), spec.rules.end(),
                                 [](const WordRule& each) { return each.kind == WordRule::Kind::fill; });
  if (rule == spec.rules.end()) throw Error("the words to fill from are given, but the puzzle has no 'fill'");

  WordSet set{.kind = WordSet::Kind::group, .text = ""};
  if (words.files.empty()) set.terms.push_back(rule->set);
  for (const std::string& file : words.files)
    set.terms.push_back({.kind = WordSet::Kind::file, .text = file});
  for (const std::string& file : words.excluded)
    set.terms.push_back({.kind = WordSet::Kind::file, .text = file, .subtracted = true});
  rule->set = set.terms.size() == 1 ? set.terms.front() : set;
  if (words.min_score)
    rule->set.tests.push_back({.kind = WordTest::Kind::score, .range = {*words.min_score}});
}

}  // namespace wordcover
