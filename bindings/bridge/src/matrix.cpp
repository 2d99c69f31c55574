// The cover engine on a matrix of the caller's own. Only the Python package asks, and it sends these shapes:
// an item is [least, most or null], or its number of colours; an option is [item, value, item, value, ...].
#include <algorithm>

#include "call.hpp"
#include "values.hpp"

namespace wordcover::bridge {
namespace {

std::uint32_t count_or_unbounded(const Json& count) {
  if (count.is_null()) return cover::kUnbounded;
  if (!count.is_number_unsigned() || count > cover::kMaxCount)
    throw BadArgument("a count must be a whole number from 0 to " + std::to_string(cover::kMaxCount) +
                      ", not " + count.dump());
  return count;
}

cover::Cost checked_cost(const Json& cost) {
  if (!cost.is_number_integer() || cost > cover::kMaxCost || cost < -cover::kMaxCost)
    throw BadArgument("a cost must be a whole number of at most " + std::to_string(cover::kMaxCost) +
                      " either way, not " + cost.dump());
  return cost;
}

Json new_matrix(Call& call) {
  cover::Matrix matrix;
  for (const Json& item : call.list("items")) {
    if (item.is_array()) {
      matrix.add_primary({count_or_unbounded(item.at(0)), count_or_unbounded(item.at(1))});
    } else {
      matrix.add_secondary(count_or_unbounded(item));
    }
  }
  const std::span<const Json> costs = call.list("costs");
  const std::span<const Json> options = call.list("options");
  if (call.has("costs") && costs.size() != options.size())
    throw BadArgument("there must be one cost for each option");
  std::vector<cover::Entry> entries;
  for (std::size_t index = 0; index < options.size(); ++index) {
    try {
      const Json& option = options[index];
      entries.clear();
      // No value means that the option uses the item alone.
      static_assert(cover::Entry::kAlone == cover::kUnbounded);
      for (std::size_t at = 0; at < option.size(); at += 2)
        entries.emplace_back(option.at(at).get<cover::Item>(), count_or_unbounded(option.at(at + 1)));
      matrix.add_option(entries, {.cost = costs.empty() ? 0 : checked_cost(costs[index])});
    } catch (const std::invalid_argument& error) {
      throw BadArgument("option " + std::to_string(index) + ": " + error.what());
    }
  }
  return hold(cover::Solver(std::move(matrix)));
}

Json choice_value(cover::Choice options) {
  std::vector<std::uint32_t> indices;
  for (const cover::Option option : options) indices.push_back(option.index);
  std::sort(indices.begin(), indices.end());
  return indices;
}

cover::Request matrix_request(const Call& call) {
  return {.budget = call.budget(), .threads = call.threads(), .seed = call.number("seed")};
}

Json solve_matrix(Call& call) {
  Json first;
  const auto keep_first = [&](cover::Choice options) {
    first = choice_value(options);
    return true;
  };
  const cover::Result result =
      cover::solve(call.shared<cover::Solver>("matrix"), keep_first, 1, matrix_request(call));
  if (result.outcome == Outcome::undecided) throw Cancelled();
  return first;
}

Json count_matrix(Call& call) {
  const cover::Result result = cover::count(call.shared<cover::Solver>("matrix"), matrix_request(call));
  return record({{"found", large_number(result.found)},
                 {"complete", result.outcome == Outcome::finished},
                 {"objective", value(result.best)}});
}

/// With costs, it first proves the least.
Json start_matrix_search(Call& call) {
  const auto& solver = call.shared<cover::Solver>("matrix");
  cover::Search search(solver, {.seed = call.number("seed")});
  if (solver.matrix().has_costs()) {
    const cover::Result least = cover::solve(
        solver, [](cover::Choice) { return true; }, 1, matrix_request(call));
    if (least.outcome == Outcome::undecided) throw Cancelled();
    if (least.best) search.limit_cost(*least.best);
  }
  return hold(std::move(search));
}

/// The solutions of the next few milliseconds: one call for each would take longer than finding it.
Json step_matrix_search(Call& call) {
  constexpr std::uint64_t kSliceSteps = 500'000;
  constexpr std::size_t kMostSolutions = 256;
  auto& search = call.exclusive<cover::Search>("search");
  const std::uint64_t end = search.steps() + kSliceSteps;
  Json solutions = Json::array();
  Event event = Event::solution;
  while (event == Event::solution && search.steps() < end && solutions.size() < kMostSolutions) {
    event = search.next({end - search.steps()});
    if (event == Event::solution) solutions.push_back(choice_value(search.solution()));
  }
  return record({{"solutions", std::move(solutions)}, {"finished", event == Event::finished}});
}

}  // namespace

std::span<const Operation> matrix_operations() {
  static constexpr Operation kAll[] = {
      {"matrix", "items options costs", new_matrix},
      {"solveMatrix", "matrix steps threads seed", solve_matrix},
      {"countMatrix", "matrix steps threads", count_matrix},
      {"searchMatrix", "matrix seed", start_matrix_search},
      {"stepMatrix", "search", step_matrix_search},
  };
  return kAll;
}

}  // namespace wordcover::bridge
