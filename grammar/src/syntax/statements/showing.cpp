// `hide` and `show`.
#include <algorithm>
#include <set>

#include "syntax/statements.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::syntax {
namespace {

constexpr Keywords<5> kShowable{"words", "blocks", "givens", "numbers", "order"};

void read_showing(Reader& in, std::size_t opening) {
  Showing& showing = in.spec.showings.emplace_back(Showing{.shown = opening == 1, .position = in.position});
  Token set;
  in.read(keyword(kShowable, showing.subject) > -token::name(set));
  showing.set = fold_case(set.text);
}

void check_showings(Checker& checker) {
  std::set<std::pair<Showing::Subject, std::string>> settled;
  for (const Showing& showing : checker.spec.showings) {
    if (!showing.set.empty()) {
      require(showing.subject == Showing::Subject::words, "only 'words' is followed by a set's name",
              showing.position);
      require(checker.set_names.contains(showing.set), "there is no word set named " + cited(showing.set),
              showing.position);
    }
    require(settled.emplace(showing.subject, showing.set).second, "an earlier 'show' or 'hide' settles this",
            showing.position);
  }
}

void print_showings(Printer& out) {
  for (const Showing& showing : out.spec.showings)
    out.add((showing.shown ? "show " : "hide ") + keyword_in(kShowable, showing.subject) +
            (showing.set.empty() ? "" : " " + showing.set));
}

}  // namespace

const Statement kShowing{{"hide", "show"}, read_showing, check_showings, print_showings};

void state_what_version_1_showed(Spec& spec) {
  using Subject = Showing::Subject;
  const auto add = [&](const Showing& implied) {
    const auto settles = [&](const Showing& stated) {
      return stated.subject == implied.subject && (stated.set.empty() || stated.set == implied.set);
    };
    if (std::none_of(spec.showings.begin(), spec.showings.end(), settles)) spec.showings.push_back(implied);
  };
  const auto chooses_accepted = [&](const WordRule& rule) {
    return !rule.all && draws_on(spec, rule.set, "accepted");
  };
  if (std::any_of(spec.rules.begin(), spec.rules.end(), chooses_accepted))
    add({Subject::words, false, "accepted"});
  if (note_of(spec, "kind") == "crisscross") add({Subject::blocks, false});
  if (note_of(spec, "kind") == "wheel") add({Subject::order, true});
}

}  // namespace wordcover::syntax
