// Cards on pages.
#pragma once

#include "layout/manuscript.hpp"
#include "output/output.hpp"
#include "wordcover/draw.hpp"

namespace wordcover::draw {

/// Any front matter, then the chapters, then the answers. Throws Error if large print has no room.
[[nodiscard]] Book make_book(const Manuscript& manuscript, const Options& options, Typesetter& type);

}  // namespace wordcover::draw
