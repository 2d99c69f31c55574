// Small random specs against brute force. WORDCOVER_SEEDS=FIRST..LAST runs other seeds than the usual.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "brute_force.hpp"
#include "random_spec.hpp"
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

Identities identities(const Model& model, const Choices& choices) {
  Identities found;
  for (const auto& choice : choices) found.insert(identity_of(model.decode(choice)));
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

/// Turns or mirrors the smallest rectangle around the board's cells.
Solution moved(Solution solution, const Grid& grid, unsigned motion) {
  Cell first{grid.rows, grid.columns}, last;
  for (int index = 0; index < grid.rows * grid.columns; ++index) {
    const Cell cell = grid.cell(index);
    if (!grid.has(cell)) continue;
    first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
    last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
  }
  const auto move = [&](std::vector<Cell>& cells) {
    for (Cell& cell : cells) {
      if (motion & 1U) cell.row = first.row + last.row - cell.row;
      if (motion & 2U) cell.column = first.column + last.column - cell.column;
      if (motion & 4U) cell = {first.row + cell.column - first.column, first.column + cell.row - first.row};
    }
  };
  for (UsedWord& word : solution.words) move(word.cells);
  for (UsedPiece& piece : solution.pieces) move(piece.cells);
  move(solution.blanks);
  return solution;
}

/// The solutions that the filter keeps. Each of the others must be an image of one of them.
Identities check_symmetry(const Model& model, const Grid& grid, const Choices& choices,
                          const Identities& truth) {
  const cover::Filter filter = model.symmetry_filter();
  if (!filter) return truth;
  Identities kept;
  std::set<std::string> images;
  for (const auto& choice : choices) {
    if (!filter(choice)) continue;
    const Solution solution = model.decode(choice);
    kept.insert(identity_of(solution));
    for (unsigned motion = 0; motion < 8; ++motion) images.insert(identity_of(moved(solution, grid, motion)));
  }
  REQUIRE(std::includes(images.begin(), images.end(), truth.begin(), truth.end()));
  return kept;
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
    require_same(identities(*model, choices), truth);
    // With a limit, the search takes the way that is quickest to a first solution.
    const cover::Solver general(model->matrix(), {cover::Kernel::domain});
    require_same(identities(*model, all_choices(general, {.seed = seed}, truth.size() + 1)), truth);
    check_decoding(*model, verifier, choices);
    check_names(*model);
    if (!choices.empty()) check_encoding(*model, choices[seed % choices.size()]);
    if (spec.grid) classes.insert(check_symmetry(*model, *spec.grid, choices, truth).size());
  }
  WARN(classes.size() <= 1);
}

std::set<std::string> keywords_in(const std::string& text) {
  std::set<std::string> found;
  for (const char* keyword :
       {"fill",     "on slots", "on lines", "on paths", "revisiting", "uncrossed", "spell",
        "tiles",    "piece ",   "pieces",   "cover",    "crisscross", "repeat",    "distinct",
        "contains", "bars",     "slot ",    "empty",    "maximize",   "minimize"}) {
    if (text.find(keyword) != std::string::npos) found.insert(keyword);
  }
  return found;
}

TEST_CASE("every encoding of a random spec has the solutions that brute force finds") {
  const auto [first, last] = seeds();
  const Lexicon lexicon;
  std::map<std::string, int> solved_with;
  for (std::uint64_t seed = first; seed <= last; ++seed) {
    const Spec spec = random_spec(seed);
    const std::string text = to_text(spec);
    CAPTURE(seed);
    CAPTURE(text);
    const WordSets sets(spec, lexicon, {});
    const auto solutions = brute_force(spec, sets, kMostTries);
    if (!solutions) continue;
    Identities truth;
    for (const Solution& solution : *solutions) truth.insert(identity_of(solution));
    check_spec(spec, sets, truth, seed);
    for (const std::string& keyword : keywords_in(truth.empty() ? "" : text)) ++solved_with[keyword];
  }
  if (last - first < 1000) return;
  CHECK(solved_with.size() == 20);
  for (const auto& solved : solved_with) CHECK_MESSAGE(solved.second >= 5, solved.first);
}

}  // namespace
}  // namespace wordcover::testing
