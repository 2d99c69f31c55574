// Small random specs against brute force. WORDCOVER_SEEDS=FIRST..LAST runs other seeds than the usual.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "brute_force.hpp"
#include "random_spec.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/model.hpp"
#include "wordcover/internal/verify.hpp"

namespace wordcover::testing {
namespace {

using Choices = std::vector<std::vector<cover::Option>>;
using Identities = std::multiset<std::string>;

constexpr int kMostTries = 1500;

std::pair<std::uint64_t, std::uint64_t> seeds() {
  const char* asked = std::getenv("WORDCOVER_SEEDS");
  if (asked == nullptr) return {0, 1199};
  const std::string range = asked;
  return {std::stoull(range), std::stoull(range.substr(range.rfind('.') + 1))};
}

Choices all_choices(const cover::Solver& solver, const cover::Request& request = {},
                    std::uint64_t limit = UINT64_MAX) {
  Choices choices;
  const auto keep = [&](cover::Choice choice) {
    choices.emplace_back(choice.begin(), choice.end());
    return true;
  };
  REQUIRE(cover::solve(solver, keep, limit, request).outcome == cover::Outcome::finished);
  return choices;
}

Identities identities(const Spec& spec, const Model& model, const Choices& choices) {
  Identities found;
  for (const auto& choice : choices) found.insert(identity_of(spec, model.decode(choice)));
  return found;
}

void require_same(const Identities& found, const Identities& truth) {
  std::vector<std::string> extra, missing;
  std::set_difference(found.begin(), found.end(), truth.begin(), truth.end(), std::back_inserter(extra));
  std::set_difference(truth.begin(), truth.end(), found.begin(), found.end(), std::back_inserter(missing));
  if (!extra.empty()) FAIL("wrong, or found twice: " << extra.front());
  if (!missing.empty()) FAIL("not found: " << missing.front());
}

void check_decoding(const Model& model, const Verifier& verifier, const Choices& choices) {
  std::set<std::string> lines;
  for (const auto& choice : choices) {
    const std::optional<Violation> violation = verifier.verify(model.decode(choice));
    if (violation) FAIL(violation->message);
    std::string line;
    model.append_line(choice, line);
    lines.insert(line);
  }
  REQUIRE(lines.size() == choices.size());
}

void check_encoding(const Model& model, const std::vector<cover::Option>& choice) {
  const auto is_chosen = [&](cover::Option option) {
    return std::count(choice.begin(), choice.end(), option) > 0;
  };
  const Solution solution = model.decode(choice);
  for (const UsedWord& word : solution.words) {
    const Choices ways = model.encode(word);
    REQUIRE(std::any_of(ways.begin(), ways.end(),
                        [&](const auto& way) { return std::all_of(way.begin(), way.end(), is_chosen); }));
  }
  for (const UsedPiece& piece : solution.pieces) REQUIRE(is_chosen(model.encode(piece).value()));
}

void check_names(const Model& model) {
  std::set<std::string> names;
  for (cover::Item item = 0; item < model.matrix()->item_count(); ++item) {
    names.insert(model.item_name(item));
    if (model.origin(item).kind == Origin::Kind::letter)
      REQUIRE(model.letter_item(*model.origin(item).cell) == item);
  }
  REQUIRE(names.size() == model.matrix()->item_count());
}

/// The cells and letters of a solution after a motion, if it keeps them on the grid. Rules may change places.
std::string outline_of(const Spec& spec, Solution solution, const Board& board, const Board::Motion& motion) {
  const auto move = [&](std::vector<Cell>& cells) {
    for (Cell& cell : cells) cell = board.moved(cell, motion).value();
  };
  for (UsedWord& word : solution.words) {
    move(word.cells);
    word.rule = 0;
  }
  for (UsedPiece& piece : solution.pieces) move(piece.cells);
  move(solution.blanks);
  return identity_of(Spec{.grid = spec.grid}, solution);
}

/// How many solutions the filter keeps. Each of the others must be an image of one of them.
std::size_t check_symmetry(const Spec& spec, const Model& model, const Choices& choices) {
  const cover::Filter filter = model.symmetry_filter();
  if (!filter) return choices.size();
  const Board board(spec);
  std::vector<Board::Motion> motions = board.symmetries();
  motions.emplace_back();
  std::size_t kept = 0;
  std::set<std::string> images;
  for (const auto& choice : choices) {
    if (!filter(choice)) continue;
    ++kept;
    for (const Board::Motion& motion : motions)
      images.insert(outline_of(spec, model.decode(choice), board, motion));
  }
  for (const auto& choice : choices)
    REQUIRE(images.contains(outline_of(spec, model.decode(choice), board, {})));
  return kept;
}

/// The game asks this, and must not refuse a word of a solution.
void check_routes(const Spec& spec, const Solution& solution) {
  const Board board(spec);
  for (const UsedWord& word : solution.words) {
    const bool palindrome = std::equal(word.word.begin(), word.word.end(), word.word.rbegin());
    const auto allows = [&](const WordRule& rule) {
      return rule.kind != WordRule::Kind::spell && !route_fault(board, rule, word.cells, palindrome);
    };
    if (!word.cells.empty()) REQUIRE(std::any_of(spec.rules.begin(), spec.rules.end(), allows));
  }
}

void check_spec(const Spec& spec, const WordSets& sets, const Identities& truth, std::uint64_t seed) {
  const Verifier verifier(spec, sets);
  std::set<std::size_t> classes;
  for (const RouteEncoding routes :
       {RouteEncoding::automatic, RouteEncoding::listed, RouteEncoding::families, RouteEncoding::chains}) {
    CAPTURE(static_cast<int>(routes));
    const auto model = compile(spec, sets, {.routes = routes});
    const cover::Solver solver(model->matrix());
    const Choices choices = all_choices(solver);
    require_same(identities(spec, *model, choices), truth);
    // With a limit, the search takes the way that is quickest to a first solution.
    const cover::Solver general(model->matrix(), {cover::Kernel::domain});
    require_same(identities(spec, *model, all_choices(general, {.seed = seed}, truth.size() + 1)), truth);
    check_decoding(*model, verifier, choices);
    check_names(*model);
    if (!choices.empty()) check_encoding(*model, choices[seed % choices.size()]);
    if (spec.grid) classes.insert(check_symmetry(spec, *model, choices));
  }
  REQUIRE(classes.size() <= 1);
}

/// Each of the keywords must be met in some specs that have a solution.
void check_random_specs(Spec (*make)(std::uint64_t), const std::vector<std::string>& keywords) {
  const auto [first, last] = seeds();
  const Lexicon lexicon;
  std::map<std::string, int> solved_with;
  for (std::uint64_t seed = first; seed <= last; ++seed) {
    const Spec spec = make(seed);
    const std::string text = to_text(spec);
    CAPTURE(seed);
    CAPTURE(text);
    REQUIRE(to_text(parse_spec(text)) == text);
    const WordSets sets(spec, lexicon, {});
    const auto solutions = brute_force(spec, sets, kMostTries);
    if (!solutions) continue;
    Identities truth;
    for (const Solution& solution : *solutions) {
      truth.insert(identity_of(spec, solution));
      check_routes(spec, solution);
    }
    check_spec(parse_spec(text), sets, truth, seed);
    for (const std::string& keyword : keywords)
      solved_with[keyword] += !truth.empty() && text.find(keyword) != std::string::npos;
  }
  if (last - first < 1000) return;
  for (const std::string& keyword : keywords) CHECK_MESSAGE(solved_with[keyword] >= 5, keyword);
}

TEST_CASE("every encoding of a random spec has the solutions that brute force finds") {
  check_random_specs(random_spec,
                     {"fill",     "on slots", "on lines", "on paths", "revisiting", "uncrossed", "spell",
                      "tiles",    "piece ",   "pieces",   "cover",    "crisscross", "repeat",    "distinct",
                      "contains", "bars",     "slot ",    "empty",    "maximize",   "minimize"});
}

TEST_CASE("so has every encoding of one with the statements of version 2") {
  check_random_specs(random_spec_2,
                     {"hex",    "wrap across", "wrap down", "linked",      "knight",  "along",   "reversible",
                      " round", "shapes",      "untangled", "unnested",    "chained", "sharing", " with ",
                      " or ",   "\" in ",      "loose",     "symmetric\n", "mirror",  "region",  "crisscross",
                      "piece ", "fill",        "tiles",     "grid 2x3"});
}

}  // namespace
}  // namespace wordcover::testing
