#include "wordcover/internal/rich_text.hpp"

namespace wordcover {

std::vector<RichText::Run> RichText::runs() const {
  std::vector<Run> runs;
  for (std::size_t i = 0; i < plain_.size(); ++i) {
    if (i == 0 || emphasis_[i] != emphasis_[i - 1]) runs.push_back({"", emphasis_[i]});
    runs.back().text += plain_[i];
  }
  return runs;
}

RichText RichText::substr(std::size_t start, std::size_t size) const {
  RichText part(plain_.substr(start, size));
  for (std::size_t i = 0; i < part.plain_.size(); ++i) part.emphasis_[i] = emphasis_[start + i];
  return part;
}

void RichText::append(std::string_view text, Emphasis emphasis) {
  plain_ += text;
  emphasis_.resize(plain_.size(), emphasis);
}

}  // namespace wordcover
