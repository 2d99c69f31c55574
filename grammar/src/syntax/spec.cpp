// Reading, checking and printing a whole spec, statement by statement.
#include "syntax/statements.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover {
namespace syntax {
namespace {

void read_statement(Reader& in) {
  for (const Statement* statement : kStatements) {
    for (std::size_t opening = 0; statement != nullptr && opening < statement->openings.size(); ++opening) {
      if (statement->openings[opening].empty() || !in.open(statement->openings[opening])) continue;
      statement->read(in, opening);
      return;
    }
  }
}

Spec read_spec(std::string_view text) {
  Reader in(text);
  while (!in.at_end()) {
    read_statement(in);
    in.read(token::line_end);
  }
  in.finish(checked_language(in.spec, in.added_letters));
  if (!in.states_version_2) state_what_version_1_showed(in.spec);
  return std::move(in.spec);
}

std::vector<Diagnostic> check_spec(const Spec& spec) {
  Checker checker(spec);
  for (const Statement* statement : kStatements)
    if (statement != nullptr) statement->check(checker);
  return std::move(checker.doubts);
}

}  // namespace
}  // namespace syntax

Spec parse_spec(std::string_view text, std::string_view name, const WarningSink& warn) {
  Spec spec;
  std::vector<Diagnostic> doubts;
  try {
    spec = syntax::read_spec(text);
    doubts = syntax::check_spec(spec);
  } catch (const Error& error) {
    throw Error(syntax::located(error.diagnostic(), text, name));
  }
  if (warn)
    for (const Diagnostic& doubt : doubts) warn(syntax::located(doubt, text, name));
  return spec;
}

void validate(const Spec& spec) { syntax::check_spec(spec); }

void check_states_puzzle(const Spec& spec, const std::string& name) {
  if (spec.grid || spec.tiles || !spec.rules.empty() || !spec.pieces.empty()) return;
  throw Error(Diagnostic{"this file states no puzzle: it has no 'grid' and no 'tiles'", name, {1, 1}});
}

std::string to_text(const Spec& spec) {
  validate(spec);
  syntax::Printer out{spec};
  syntax::Parts paragraphs;
  for (const syntax::Statement* statement : syntax::kStatements) {
    if (statement != nullptr) {
      statement->print(out);
    } else if (!out.lines.empty()) {
      paragraphs.push_back(joined(out.lines, "\n") + "\n");
      out.lines.clear();
    }
  }
  return joined(paragraphs, "\n");
}

}  // namespace wordcover
