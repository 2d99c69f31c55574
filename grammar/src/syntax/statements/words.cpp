// `words NAME = SET`.
#include "syntax/sets.hpp"
#include "syntax/statements.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::syntax {
namespace {

void read_named_set(Reader& in, std::size_t /*opening*/) {
  Token name;
  in.read(token::name(name) > token::equals);
  in.spec.sets.push_back({fold_case(name.text), read_set(in), name.position});
  in.set_names.insert(in.spec.sets.back().name);
}

void check_named_sets(Checker& checker) {
  for (const NamedSet& named : checker.spec.sets) {
    check_name(named.name, is_name_character, named.position);
    check_set(checker, named.set);
    if (!checker.set_names.insert(named.name).second)
      throw Error("the name " + cited(named.name) + " is already defined", named.position);
  }
}

void print_named_sets(Printer& out) {
  for (const NamedSet& named : out.spec.sets) out.add("words " + named.name + " = " + set_text(named.set));
}

}  // namespace

const Statement kWords{{"words"}, read_named_set, check_named_sets, print_named_sets};

}  // namespace wordcover::syntax
