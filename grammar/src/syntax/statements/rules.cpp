// `fill`, `place` and `spell`.
#include <utility>

#include "syntax/routes.hpp"
#include "syntax/sets.hpp"
#include "syntax/statements.hpp"

namespace wordcover::syntax {
namespace {

void read_word_rule(Reader& in, std::size_t opening) {
  constexpr std::array kKinds{WordRule::Kind::fill, WordRule::Kind::slots, WordRule::Kind::spell};
  WordRule& rule = in.spec.rules.emplace_back(WordRule{.kind = kKinds[opening], .position = in.position});
  if (rule.kind == WordRule::Kind::fill) {
    in.once();
  } else {
    in.read((keyword("all")(rule.all) | token::range(rule.count)) > keyword("of"));
  }
  rule.set = read_set(in);
  if (rule.kind == WordRule::Kind::slots) read_routes(in);
}

void check_word_rules(Checker& checker) {
  const Spec& spec = checker.spec;
  if (spec.rules.empty() && spec.pieces.empty() && (spec.grid || spec.tiles))
    checker.doubt("nothing is placed: there is no 'fill', 'place', 'spell' or 'piece'", {});
  bool has_fill = false;
  for (const WordRule& rule : spec.rules) {
    check_set(checker, rule.set);
    check_range(rule.count, rule.position);
    if (rule.kind == WordRule::Kind::spell) {
      require(spec.tiles.has_value(), "'spell' needs 'tiles'", rule.position);
    } else {
      checker.need_grid(keyword_of(rule), rule.position);
    }
    if (rule.kind == WordRule::Kind::fill) {
      require(!std::exchange(has_fill, true), "'fill' may come only once", rule.position);
      require(!rule.all && rule.count == Range{}, "'fill' takes no count", rule.position);
    }
    check_routes(checker, rule);
  }
}

void print_word_rules(Printer& out) {
  for (const WordRule& rule : out.spec.rules) {
    std::string text = std::string(keyword_of(rule)) + " ";
    if (rule.kind != WordRule::Kind::fill) text += (rule.all ? "all" : range_text(rule.count)) + " of ";
    text += set_text(rule.set);
    out.add(keyword_of(rule) == "place" ? text + " " + routes_text(out, rule) : text);
  }
}

}  // namespace

const Statement kWordRule{{"fill", "place", "spell"}, read_word_rule, check_word_rules, print_word_rules};

}  // namespace wordcover::syntax
