// A book's settings are the commands' own options, under the same names, and go through the same parser.
#pragma once

#include <functional>

#include "book/book_file.hpp"
#include "frame/options.hpp"

namespace wordcover::cli {

/// `size = "9x9"` is stored as `--size=9x9` would be, and `kind` as the argument KIND. A FILE is found from
/// the book's folder. Throws Error at the setting that is at fault.
void store_settings(const BookFile& file, const Settings& settings, const Options& options);

/// Runs `work`. A fault that it throws without a file of its own is put at the setting that it names, or else
/// at the start of the settings.
void blaming(const BookFile& file, const Settings& settings, const std::function<void()>& work);

}  // namespace wordcover::cli
