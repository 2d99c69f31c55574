// A matrix that stands for nothing but itself.
#pragma once

#include "wordcover/internal/model.hpp"

namespace wordcover::dlx {

struct Contents {
  std::shared_ptr<cover::Matrix> matrix = std::make_shared<cover::Matrix>();
  std::vector<std::string> item_names;
  std::vector<std::vector<std::string>> colour_names;  ///< For each item.
  std::vector<std::uint32_t> option_numbers;           ///< The file's, which count ignored options too.
  Position items_position;
  bool has_costs = false;  ///< Even if all are 0.
};

[[nodiscard]] std::shared_ptr<const Model> model_of(Contents contents);

}  // namespace wordcover::dlx
