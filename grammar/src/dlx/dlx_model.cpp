#include "dlx/dlx_model.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace wordcover::dlx {
namespace {

class DlxModel final : public Model {
 public:
  explicit DlxModel(Contents contents) : contents_(std::move(contents)) {}

  std::shared_ptr<const cover::Matrix> matrix() const override { return contents_.matrix; }

  Origin origin(cover::Item item) const override {
    return {.index = item, .text = item_name(item), .position = contents_.items_position};
  }

  std::string item_name(cover::Item item) const override { return contents_.item_names[item]; }

  std::string colour_name(cover::Item item, cover::Colour colour) const override {
    return contents_.colour_names[item][colour];
  }

  Solution decode(cover::Choice options) const override {
    std::vector<std::uint32_t> numbers(options.size());
    sort_numbers(options, numbers);
    cover::Cost cost = 0;
    if (contents_.has_costs)
      for (const cover::Option option : options) cost += contents_.matrix->cost(option);
    return {.objective = objective(cost), .options = std::move(numbers)};
  }

  void append_line(cover::Choice options, std::string& out) const override {
    if (options.empty()) return;
    std::array<std::uint32_t, 128> few;
    std::vector<std::uint32_t> many(options.size() > few.size() ? options.size() : 0);
    const std::span numbers(many.empty() ? few.data() : many.data(), options.size());
    sort_numbers(options, numbers);

    constexpr std::size_t kDigits = 10;
    const std::size_t start = out.size();
    out.resize(start + numbers.size() * (kDigits + 1));
    char* end = out.data() + start;
    for (const std::uint32_t number : numbers) {
      end = std::to_chars(end, end + kDigits, number).ptr;
      *end++ = ' ';
    }
    out.resize(end - 1 - out.data());
  }

  std::optional<std::int64_t> objective(cover::Cost cost) const override {
    return contents_.has_costs ? std::optional(cost) : std::nullopt;
  }

 private:
  void sort_numbers(cover::Choice options, std::span<std::uint32_t> numbers) const {
    for (std::size_t i = 0; i < options.size(); ++i) numbers[i] = contents_.option_numbers[options[i].index];
    std::sort(numbers.begin(), numbers.end());
  }

  Contents contents_;
};

}  // namespace

std::shared_ptr<const Model> model_of(Contents contents) {
  return std::make_shared<DlxModel>(std::move(contents));
}

}  // namespace wordcover::dlx
