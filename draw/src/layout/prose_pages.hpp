// The pages of a book that hold no puzzle to solve.
#pragma once

#include <string>
#include <vector>

#include "layout/flow.hpp"
#include "layout/manuscript.hpp"
#include "wordcover/draw.hpp"

namespace wordcover::draw {

struct ContentsEntry {
  std::string title;
  std::size_t page = 0;
  bool is_part = true;  ///< Otherwise it is one puzzle.
};

/// Each page is a figure within the margins.
class ProsePages {
 public:
  ProsePages(const Manuscript& manuscript, const Options& options, Point room, Lettering type);

  [[nodiscard]] Figure title(std::size_t puzzles) const;
  /// Empty if nobody is named.
  [[nodiscard]] Figure copyright() const;
  /// How many pages they take does not depend on the entries' page numbers.
  [[nodiscard]] std::vector<Figure> contents(const std::vector<ContentsEntry>& entries) const;
  [[nodiscard]] std::vector<Figure> introduction() const;
  /// Its title, its introduction and its lessons.
  [[nodiscard]] std::vector<Figure> opening(const Chapter& chapter) const;
  /// Ruled, for a page that would be blank.
  [[nodiscard]] Figure notes() const;

 private:
  using Blocks = std::vector<Block>;

  [[nodiscard]] Blocks opening_blocks(const Chapter& chapter, double example_height) const;
  [[nodiscard]] Figure page_heading(const std::string& text) const;
  void add_subheading(Blocks& blocks, const std::string& text) const;
  void add_text(Blocks& blocks, const std::string& text, const std::string& label = {}) const;
  void add_example(Blocks& blocks, const Example& example, double height) const;
  [[nodiscard]] std::vector<Figure> paginate(const Blocks& blocks) const;

  const Manuscript& manuscript_;
  const Options& options_;
  FrontMatter front_;
  Point room_;
  Lettering type_;
  Font body_;
};

}  // namespace wordcover::draw
