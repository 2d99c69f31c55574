// No command writes over a file that it reads, or writes one file for two purposes.
//
// Every read_file and every write of the frame reports here, so the rule holds in whichever order they come
// and under whichever names: links, other spellings of a path, or standard input. A command also announces
// its files early, so that it is refused before its work and not after. A breach throws UsageError.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace wordcover::cli {

/// Makes the library report what it reads.
void guard_files();

/// "-" is standard input. `role` describes the file in a message, as in "the word list".
void will_read(const std::filesystem::path& path, std::string_view role = {});
/// `flag` is the option that names the file. "-" is standard output.
void will_write(const std::filesystem::path& path, std::string_view flag);
/// Like will_write, but keeps no note: for the moment of writing, or for each of a million files.
void check_unread(const std::filesystem::path& path);

/// The one exception: what an earlier run of this command wrote, in order to go on from it.
[[nodiscard]] std::string read_own_output(const std::filesystem::path& path);

}  // namespace wordcover::cli
