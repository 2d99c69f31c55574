// The library reads every file through read_file, so a program can learn here of all that it depends on.
#pragma once

#include <filesystem>

namespace wordcover {

using ReadWatcher = void (*)(const std::filesystem::path&);
/// From now on it is called before each read, on the reader's thread, and may throw to refuse it.
void watch_reads(ReadWatcher watcher);

}  // namespace wordcover
