// Which wrong words a hint may name: those that the language's pack passes as answers, and those that the
// player is shown anyway. A dictionary has many that nobody should be.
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
  std::vector<WordList> lists_;
};

}  // namespace wordcover::play
