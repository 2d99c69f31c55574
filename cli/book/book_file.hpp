// A book's TOML file as plain data.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wordcover/error.hpp"

namespace wordcover::cli {

struct Setting {
  std::string key;                  ///< With hyphens, as an option is spelled.
  std::vector<std::string> values;  ///< As on a command line; several for a list.
  bool is_switch = false;           ///< Its one value is "true" or "false".
  Position position;
};

struct Settings {
  Position position;
  std::vector<Setting> all;

  [[nodiscard]] const Setting* find(std::string_view key) const;
};

struct BookFile {
  std::string path;
  std::string text;
  Settings book;
  std::vector<Settings> sections;

  /// With the line quoted.
  [[nodiscard]] Diagnostic at(Position position, std::string message) const;
};

/// "-" is standard input. Throws Error.
[[nodiscard]] BookFile read_book_file(const std::string& path);

}  // namespace wordcover::cli
