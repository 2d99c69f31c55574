#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "wordcover/json.hpp"

namespace wordcover {
namespace {

/// Builds a Solution as the parser reads, so that an error can say where it is and depth costs no stack.
class AnswerReader {
 public:
  using Json = nlohmann::json;

  /// Tells the reader how far the parser has come.
  struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    reference operator*() const { return *at; }
    Cursor& operator++() {
      *reached = at++;
      return *this;
    }
    bool operator==(const Cursor& other) const { return at == other.at; }

    const char* at;
    const char** reached;
  };

  AnswerReader(std::string_view text, std::string_view name)
      : text_(text), name_(name), reached_(text.data()) {}

  Solution read() {
    Json::sax_parse(Cursor{text_.data(), &reached_}, Cursor{text_.data() + text_.size(), &reached_}, this);
    return std::move(answer_);
  }

  bool null() {
    const Part part = next_part();
    if (part == Part::grid_cell) answer_.grid.back().emplace_back();
    if (part == Part::letter) answer_.pieces.back().letters.emplace_back();
    return part == Part::grid_cell || part == Part::letter || pass_over(part);
  }
  bool boolean(bool) { return pass_over(next_part()); }
  bool number_float(double, const std::string&) { return pass_over(next_part()); }
  bool binary(const Json::binary_t&) { return pass_over(next_part()); }
  bool number_unsigned(std::uint64_t number) {
    return number > INT64_MAX ? pass_over(next_part()) : number_integer(static_cast<std::int64_t>(number));
  }

  bool number_integer(std::int64_t number) {
    const Part part = next_part();
    const bool natural = number >= 0 && number <= INT32_MAX;
    if (part == Part::objective) {
      answer_.objective = number;
    } else if (part == Part::rule && natural) {
      answer_.words.back().rule = static_cast<std::uint32_t>(number);
    } else if (part == Part::score && natural) {
      answer_.words.back().score = static_cast<std::uint32_t>(number);
    } else if (part == Part::option && natural) {
      answer_.options->push_back(static_cast<std::uint32_t>(number));
    } else if (part == Part::coordinate && natural) {
      (coordinates_++ == 0 ? cells_->back().row : cells_->back().column) = static_cast<int>(number);
    } else {
      return pass_over(part);
    }
    return true;
  }

  bool string(const std::string& text) {
    const Part part = next_part();
    if (text.empty() && (part == Part::word_text || part == Part::tile || part == Part::name))
      fail("a word, a tile or a piece's name cannot be empty");
    switch (part) {
      case Part::grid_cell:
        answer_.grid.back().push_back(text);
        return true;
      case Part::word_text:
        answer_.words.back().word = text;
        return true;
      case Part::tile:
        answer_.words.back().tiles.push_back(text);
        return true;
      case Part::name:
        answer_.pieces.back().name = text;
        return true;
      case Part::letter:
        answer_.pieces.back().letters.push_back(text);
        return true;
      default:
        return pass_over(part);
    }
  }

  bool start_object(std::size_t) {
    const Part part = next_part();
    if (part == Part::word) answer_.words.emplace_back();
    if (part == Part::piece) answer_.pieces.emplace_back();
    if (part != Part::word && part != Part::piece && part != Part::answer) pass_over(part);
    open_.push_back({part, Part::other});
    return true;
  }

  bool key(const std::string& key) {
    Open& object = open_.back();
    object.next = Part::other;
    for (const Member& member : kMembers)
      if (member.object == object.part && member.key == key) object.next = member.part;
    if (object.next == Part::other) {
      object.has_other_keys = true;
    } else if (!object.seen.insert(object.next).second) {
      fail("the key \"" + key + "\" comes twice");
    }
    return true;
  }

  bool end_object() {
    const Open& object = open_.back();
    if (object.part == Part::word && !object.seen.contains(Part::word_text))
      fail("this word has no \"word\"");
    if (object.part == Part::piece && !object.seen.contains(Part::name)) fail("this piece has no \"name\"");
    if (object.part == Part::answer && object.seen.empty() && object.has_other_keys)
      fail(R"(this is no answer: it has no "grid", "words", "pieces" or "options")");
    open_.pop_back();
    return true;
  }

  bool start_array(std::size_t) {
    const Part part = next_part();
    Part element = Part::other;
    for (const auto& [list, its_element] : kElements)
      if (list == part) element = its_element;
    if (element == Part::other) pass_over(part);
    if (part == Part::row) answer_.grid.emplace_back();
    if (part == Part::options) answer_.options.emplace();
    if (part == Part::word_cells) cells_ = &answer_.words.back().cells;
    if (part == Part::piece_cells) cells_ = &answer_.pieces.back().cells;
    if (part == Part::blanks) cells_ = &answer_.blanks;
    if (part == Part::cell) {
      cells_->emplace_back();
      coordinates_ = 0;
    }
    open_.push_back({part, element});
    return true;
  }

  bool end_array() {
    if (open_.back().part == Part::cell && coordinates_ != 2) fail("expected " + wanted(Part::cell));
    open_.pop_back();
    return true;
  }

  bool parse_error(std::size_t, const std::string&, const std::exception& error) {
    const std::string_view what = error.what();
    if (what.find("; expected end of input") != std::string_view::npos)
      fail("more follows the first answer; give one answer at a time");
    // The library's message starts with its own idea of the place, and may end with raw bytes.
    const std::size_t dash = what.find(" - ");
    const std::string_view cause =
        what.substr(dash == std::string_view::npos ? what.find(' ') + 1 : dash + 3);
    fail("this is not valid JSON: " + std::string(cause.substr(0, cause.find("; last read"))));
  }

 private:
  // clang-format off
  enum class Part : std::uint8_t {
    other, answer, objective, options, option, blanks, cell, coordinate, grid, row, grid_cell,
    words, word, word_text, score, rule, word_cells, tiles, tile, pieces, piece, name, piece_cells, letters, letter,
  };
  struct Member { Part object; std::string_view key; Part part; };
  static constexpr Member kMembers[] = {
      {Part::answer, "grid", Part::grid},       {Part::answer, "words", Part::words},
      {Part::answer, "pieces", Part::pieces},   {Part::answer, "blanks", Part::blanks},
      {Part::answer, "options", Part::options}, {Part::answer, "objective", Part::objective},
      {Part::word, "word", Part::word_text},    {Part::word, "score", Part::score},
      {Part::word, "cells", Part::word_cells},  {Part::word, "tiles", Part::tiles},
      {Part::piece, "name", Part::name},        {Part::piece, "cells", Part::piece_cells},
      {Part::piece, "letters", Part::letters},  {Part::word, "rule", Part::rule}};
  static constexpr std::pair<Part, Part> kElements[] = {
      {Part::grid, Part::row},       {Part::row, Part::grid_cell},   {Part::words, Part::word},
      {Part::pieces, Part::piece},   {Part::word_cells, Part::cell}, {Part::piece_cells, Part::cell},
      {Part::blanks, Part::cell},    {Part::cell, Part::coordinate}, {Part::tiles, Part::tile},
      {Part::letters, Part::letter}, {Part::options, Part::option}};
  // clang-format on

  struct Open {
    Part part;
    Part next;
    std::set<Part> seen;
    bool has_other_keys = false;
  };

  static std::string wanted(Part part) {
    switch (part) {
      case Part::answer:
      case Part::word:
      case Part::piece:
        return "an object in { }";
      case Part::cell:
        return "a cell as [row, column]";
      case Part::objective:
        return "a whole number";
      case Part::option:
      case Part::score:
      case Part::rule:
      case Part::coordinate:
        return "a whole number from 0 to " + std::to_string(INT32_MAX);
      case Part::grid_cell:
      case Part::letter:
        return "a letter in quotes, or null";
      case Part::word_text:
      case Part::tile:
      case Part::name:
        return "text in quotes";
      default:
        return "a list in [ ]";
    }
  }

  [[nodiscard]] Part next_part() const {
    if (open_.size() > kMaxDepth) fail("JSON may nest at most " + std::to_string(kMaxDepth) + " deep");
    return open_.empty() ? Part::answer : open_.back().next;
  }

  /// For a value that is not what any part of an answer would be there.
  bool pass_over(Part part) const {
    if (part != Part::other) fail("expected " + wanted(part));
    return true;
  }

  [[noreturn]] void fail(std::string message) const {
    // The parser may have looked one character past a number, into the next line.
    std::string_view before = text_.substr(0, reached_ - text_.data());
    while (!before.empty() && (text_[before.size()] == '\n' || (text_[before.size()] & 0xC0) == 0x80))
      before.remove_suffix(1);
    const std::size_t line_start = before.rfind('\n') + 1;
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    const Position position{
        1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
        1 + static_cast<int>(std::count_if(before.begin() + line_start, before.end(), starts_character))};
    const std::string_view line = text_.substr(line_start, text_.find('\n', line_start) - line_start);
    throw Error(Diagnostic{std::move(message), std::string(name_), position, std::string(line)});
  }

  static constexpr std::size_t kMaxDepth = 100;
  std::string_view text_;
  std::string_view name_;
  const char* reached_;  ///< The last byte that the parser took.
  Solution answer_;
  std::vector<Open> open_;
  std::vector<Cell>* cells_ = nullptr;
  std::size_t coordinates_ = 0;
};

}  // namespace

Solution parse_solution(std::string_view json, std::string_view name) {
  return AnswerReader(json, name).read();
}

}  // namespace wordcover
