// What a written matrix calls its items and colours.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "wordcover/internal/model.hpp"

namespace wordcover::dlx {

class Names {
 public:
  /// For Knuth's programs, an item has at most eight bytes and a colour one. A name with a control
  /// character is always replaced.
  Names(const Model& model, bool knuth);

  [[nodiscard]] const std::string& item(cover::Item item) const { return items_[item]; }
  /// Throws Error if an item needs more colours than there are characters.
  [[nodiscard]] const std::string& colour(cover::Item item, cover::Colour colour);
  /// A name that no item has yet.
  [[nodiscard]] std::string fresh();
  /// Comment lines that explain the names that were changed.
  [[nodiscard]] const std::string& legend() const { return legend_; }

 private:
  void explain(cover::Item item, const std::string& written, const std::string& colour);
  std::string stand_in(cover::Item item, cover::Colour colour);
  std::string one_character(cover::Item item, const std::string& name);

  const Model& model_;
  bool knuth_;
  std::vector<std::string> items_;
  std::vector<std::vector<std::string>> colours_;  ///< Empty until first used.
  std::set<std::string> taken_;
  std::size_t serial_ = 0;
  std::string legend_;
};

}  // namespace wordcover::dlx
