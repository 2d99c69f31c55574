// The answer to a .dlx matrix, checked without the search.
#include <set>

#include "verify/review.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover::review {
namespace {

std::vector<cover::Option> chosen_options(const Model& model, const std::vector<std::uint32_t>& numbers) {
  std::set<std::uint32_t> unseen;
  for (const std::uint32_t number : numbers)
    if (!unseen.insert(number).second)
      breach("options", "option " + std::to_string(number) + " is taken twice");
  std::vector<cover::Option> chosen;
  const std::uint32_t count = model.matrix()->plain_count();
  for (cover::Option option; option.index < count; ++option.index)
    if (unseen.erase(model.decode({&option, 1}).options->front()) > 0) chosen.push_back(option);
  if (!unseen.empty())
    breach("options", "there is no option " + std::to_string(*unseen.begin()) + " with a primary item");
  return chosen;
}

void check_options(const Model& model, const Solution& answer) {
  if (!answer.options || !answer.grid.empty() || !answer.words.empty() || !answer.pieces.empty() ||
      !answer.blanks.empty())
    breach("options", "the answer to a .dlx matrix is a list of options");
  const std::shared_ptr<const cover::Matrix> matrix = model.matrix();
  const auto breach_item = [&](cover::Item item, const std::string& fault) {
    breach("items", "the item " + model.item_name(item) + " " + fault, model.origin(item).position);
  };
  std::vector<std::uint64_t> weights(matrix->item_count());
  std::map<cover::Item, std::uint32_t> colours;
  cover::Cost cost = 0;
  for (const cover::Option option : chosen_options(model, *answer.options)) {
    cost += matrix->cost(option);
    for (const cover::Entry& entry : matrix->plain_entries(option.index)) {
      if (matrix->is_primary(entry.item)) {
        weights[entry.item] += entry.value;
        continue;
      }
      const auto [first, is_new] = colours.emplace(entry.item, entry.value);
      if (!is_new && (first->second != entry.value || entry.value == cover::Entry::kAlone))
        breach_item(entry.item, "is shared by options that do not agree on a colour");
    }
  }
  for (cover::Item item = 0; item < matrix->item_count(); ++item) {
    if (!matrix->is_primary(item)) continue;
    const Range bounds{matrix->bounds(item).lo, matrix->bounds(item).hi};
    if (!bounds.contains(weights[item]))
      breach_item(item, "is covered " + times(weights[item]) + ", but its count is " + wanted(bounds));
  }
  if (answer.objective && answer.objective != model.objective(cost))
    breach("objective",
           model.objective(cost)
               ? "the total cost is " + std::to_string(cost) + ", not " + std::to_string(*answer.objective)
               : "the answer states an objective, but the matrix has no costs");
}

}  // namespace

std::optional<Violation> verify_options(const Model& model, const Solution& answer) {
  try {
    check_options(model, answer);
  } catch (const Breach& fault) {
    return fault.violation;
  }
  return std::nullopt;
}

}  // namespace wordcover::review
