// The one file that includes toml++, which is slow to compile.
#include "book/book_file.hpp"

#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include <algorithm>

#include "frame/console.hpp"
#include "frame/file_guard.hpp"
#include "wordcover/text.hpp"

namespace wordcover::cli {
namespace {

Position start_of(const toml::source_region& region) {
  return {static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

std::string text_of(const BookFile& file, const std::string& key, const toml::node& value) {
  if (value.is_string()) return **value.as_string();
  if (value.is_integer()) return std::to_string(**value.as_integer());
  const bool nests = value.is_table() || value.is_array();
  throw Error(file.at(
      start_of(value.source()),
      nests
          ? "\"" + key +
                "\" cannot hold a table; a book has its own settings first, then a [[section]] for each part"
          : "\"" + key + "\" takes a whole number, or text in quotes"));
}

Settings settings_of(const BookFile& file, const toml::table& table) {
  Settings settings{start_of(table.source())};
  for (const auto& [name, value] : table) {
    Setting setting{std::string(name.str()), {}, value.is_boolean(), start_of(name.source())};
    std::replace(setting.key.begin(), setting.key.end(), '_', '-');
    if (settings.find(setting.key) != nullptr)
      throw Error(file.at(setting.position, "\"" + setting.key + "\" is given twice"));
    if (setting.is_switch) {
      setting.values.emplace_back(**value.as_boolean() ? "true" : "false");
    } else if (const toml::array* list = value.as_array()) {
      for (const toml::node& item : *list) setting.values.push_back(text_of(file, setting.key, item));
    } else {
      setting.values.push_back(text_of(file, setting.key, value));
    }
    settings.all.push_back(std::move(setting));
  }
  return settings;
}

}  // namespace

const Setting* Settings::find(std::string_view key) const {
  const auto found =
      std::find_if(all.begin(), all.end(), [&](const Setting& each) { return each.key == key; });
  return found == all.end() ? nullptr : &*found;
}

Diagnostic BookFile::at(Position position, std::string message) const {
  std::size_t start = 0;
  for (int line = 1; line < position.line; ++line)
    start = std::min(text.find('\n', start), text.size() - 1) + 1;
  return {std::move(message), input_name(path), position,
          position.line > 0 ? text.substr(start, text.find('\n', start) - start) : ""};
}

BookFile read_book_file(const std::string& path) {
  will_read(path, "the book's own file");
  BookFile file{path, decode_text(read_input(path), input_name(path), {}, warn)};
  toml::table root;
  try {
    root = toml::parse(file.text);
  } catch (const toml::parse_error& error) {
    throw Error(file.at(start_of(error.source()), "this is not TOML: " + std::string(error.description())));
  }
  if (const toml::node* sections = root.get("section")) {
    if (!sections->is_array_of_tables())
      throw Error(
          file.at(start_of(sections->source()), "each section starts with [[section]], in double brackets"));
    for (const toml::node& section : *sections->as_array())
      file.sections.push_back(settings_of(file, *section.as_table()));
    root.erase("section");
  }
  file.book = settings_of(file, root);
  file.book.position = {};
  return file;
}

}  // namespace wordcover::cli
