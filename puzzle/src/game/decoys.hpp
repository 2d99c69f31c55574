// Which wrong words a hint may name. A dictionary has many that no player should be shown.
#pragma once

#include <string>
#include <vector>

#include "game/terms.hpp"

namespace wordcover::play {

class Decoys {
 public:
  explicit Decoys(const Terms& terms);
  [[nodiscard]] bool may_name(const std::string& word) const;

 private:
  Language language_;
  std::vector<WordList> lists_;
};

}  // namespace wordcover::play
