#include <charconv>

#include "wordcover/internal/printable.hpp"
#include "wordcover/json.hpp"

namespace wordcover {
namespace {

void put_json(std::int64_t number, std::string& out) {
  char digits[20];
  out.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr);
}

void put_json(Cell cell, std::string& out) {
  out += '[';
  put_json(cell.row, out);
  out += ',';
  put_json(cell.column, out);
  out += ']';
}

void put_json(const std::string& letter, std::string& out) {
  if (letter.empty()) {
    out += "null";
  } else {
    append_json_string(letter, out);
  }
}

void put_json(const UsedWord& word, std::string& out);
void put_json(const UsedPiece& piece, std::string& out);

template <class T>
void put_json(const std::vector<T>& list, std::string& out) {
  out += '[';
  for (const T& element : list) {
    if (&element != list.data()) out += ',';
    put_json(element, out);
  }
  out += ']';
}

template <class T>
void put_member(std::string_view key, const T& value, std::string& out) {
  if (out.back() != '{') out += ',';
  out += '"';
  out += key;
  out += "\":";
  put_json(value, out);
}

void put_json(const UsedWord& word, std::string& out) {
  out += '{';
  put_member("word", word.word, out);
  put_member("score", word.score, out);
  if (!word.cells.empty()) put_member("cells", word.cells, out);
  if (!word.tiles.empty()) put_member("tiles", word.tiles, out);
  if (word.rule != 0) put_member("rule", word.rule, out);
  out += '}';
}

void put_json(const UsedPiece& piece, std::string& out) {
  out += '{';
  put_member("name", piece.name, out);
  put_member("cells", piece.cells, out);
  if (!piece.letters.empty()) put_member("letters", piece.letters, out);
  out += '}';
}

}  // namespace

void append_json_string(std::string_view text, std::string& out) {
  out += '"';
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const bool is_plain = c >= ' ' && c <= '~';
    if (!is_plain && (c == '\t' || c == '\n' || find_control(text.substr(at, 2)) == 0)) {
      // The last byte of a control character is its code point.
      const auto code = static_cast<unsigned char>((c & 0x80) == 0 ? c : text[++at]);
      out += "\\u00";
      for (const int digit : {code >> 4, code & 15}) out += "0123456789abcdef"[digit];
      continue;
    }
    if (c == '"' || c == '\\') out += '\\';
    out += c;
  }
  out += '"';
}

void append_json(const Solution& solution, std::string& out) {
  out += '{';
  if (!solution.grid.empty()) put_member("grid", solution.grid, out);
  if (!solution.words.empty()) put_member("words", solution.words, out);
  if (!solution.pieces.empty()) put_member("pieces", solution.pieces, out);
  if (!solution.blanks.empty()) put_member("blanks", solution.blanks, out);
  if (solution.options) put_member("options", *solution.options, out);
  if (solution.objective) put_member("objective", *solution.objective, out);
  out += '}';
}

std::string to_json(const Solution& solution) {
  std::string out;
  append_json(solution, out);
  return out;
}

}  // namespace wordcover
