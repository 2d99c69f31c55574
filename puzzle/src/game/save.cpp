// wordcover save 1
// puzzle HASH
// piece L 1,1 1,2 2,2 : C A -      a kind, its text, its cells from 1, its letters; "-" stands for none
// back 1                           takes back the first move that stands
// bonus CAT ACT                    the bonus words found, if any
// end CHECKSUM                     of the fields before it, so that white space may change
#include "game/save.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "wordcover/internal/phrases.hpp"
#include "wordcover/internal/random.hpp"
#include "wordcover/text.hpp"

namespace wordcover::play {
namespace {

constexpr int kSaveVersion = 1;
constexpr std::array<std::string_view, 4> kMoveKeywords{"letter", "word", "spelling", "piece"};

using Fields = std::vector<std::string>;

std::string hex_digits(std::uint64_t value) {
  std::string text(16, '0');
  for (auto digit = text.rbegin(); digit != text.rend(); ++digit, value >>= 4)
    *digit = "0123456789abcdef"[value & 15];
  return text;
}

std::string checksum_of(std::span<const Fields> lines) {
  std::uint64_t hash = 0;
  for (const Fields& fields : lines) hash = hash_text(hash, joined(fields, " "));
  return hex_digits(hash);
}

Fields fields_of(const Action& action) {
  const Move* move = std::get_if<Move>(&action);
  if (!move) return {"back", std::to_string(std::get<std::size_t>(action) + 1)};
  const auto field = [](const std::string& text) { return text.empty() ? "-" : text; };
  Fields fields{std::string(kMoveKeywords[static_cast<std::size_t>(move->kind)]), field(move->text)};
  for (const Cell cell : move->cells)
    fields.push_back(std::to_string(cell.row + 1) + "," + std::to_string(cell.column + 1));
  // Only tiles and a piece's letters say more than the text does.
  if (!move->letters.empty() && (move->kind == Move::Kind::spelling || move->kind == Move::Kind::piece)) {
    fields.emplace_back(":");
    for (const std::string& letter : move->letters) fields.push_back(field(letter));
  }
  return fields;
}

std::vector<Fields> split_save(std::string text) {
  for (std::size_t at = 0; (at = text.find("\u00a0", at)) != std::string::npos;) text.replace(at, 2, "  ");
  std::vector<Fields> lines(1);
  bool in_field = false;
  for (const char c : text) {
    const bool space = c == ' ' || c == '\t' || c == '\n';
    if (c == '\n' && !lines.back().empty()) lines.emplace_back();
    if (!space && !in_field) lines.back().emplace_back();
    if (!space) lines.back().back() += c;
    in_field = !space;
  }
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

/// 0 unless the text is a positive number.
int positive_number(std::string_view text) {
  int number = 0;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), number);
  return parsed.ptr == text.data() + text.size() ? std::max(number, 0) : 0;
}

Action action_of(const Fields& fields, int line) {
  const auto damaged = [&] { return Error("the save is damaged: this line is not a move", {line, 1}); };
  if (fields.size() == 2 && fields[0] == "back" && positive_number(fields[1]) > 0)
    return static_cast<std::size_t>(positive_number(fields[1]) - 1);
  const auto keyword = std::find(kMoveKeywords.begin(), kMoveKeywords.end(), fields[0]);
  if (fields.size() < 2 || keyword == kMoveKeywords.end()) throw damaged();
  const auto text = [](const std::string& field) { return field == "-" ? "" : field; };
  Move move{static_cast<Move::Kind>(keyword - kMoveKeywords.begin()), text(fields[1])};
  auto field = fields.begin() + 2;
  for (; field != fields.end() && *field != ":"; ++field) {
    const std::size_t comma = field->find(',');
    if (comma == std::string::npos) throw damaged();
    move.cells.push_back(
        {positive_number(field->substr(0, comma)) - 1, positive_number(field->substr(comma + 1)) - 1});
  }
  while (field != fields.end() && ++field != fields.end()) move.letters.push_back(text(*field));
  return move;
}

}  // namespace

std::string write_save(std::uint64_t puzzle, const SavedGame& game) {
  std::vector<Fields> lines{{"wordcover", "save", std::to_string(kSaveVersion)},
                            {"puzzle", hex_digits(puzzle)}};
  for (const Action& action : game.actions) lines.push_back(fields_of(action));
  if (!game.bonus.empty()) {
    lines.push_back(game.bonus);
    lines.back().insert(lines.back().begin(), "bonus");
  }
  lines.push_back({"end", checksum_of(lines)});
  std::string text;
  for (const Fields& fields : lines) text += joined(fields, " ") + '\n';
  return text;
}

SavedGame read_save(std::uint64_t puzzle, std::string_view bytes) {
  std::vector<Fields> lines = split_save(decode_text(std::string(bytes), {}));
  if (lines.empty() || lines[0].size() != 3 || lines[0][0] != "wordcover" || lines[0][1] != "save" ||
      positive_number(lines[0][2]) == 0)
    throw Error("this is not a saved game: it does not begin with 'wordcover save' and a version", {1, 1});
  if (positive_number(lines[0][2]) > kSaveVersion)
    throw Error("the save has format version " + lines[0][2] + ", and this library reads up to version " +
                    std::to_string(kSaveVersion),
                {1, 1});
  const Position end{static_cast<int>(lines.size()), 1};
  const Fields last = std::move(lines.back());
  lines.pop_back();
  if (lines.size() < 2 || last.size() != 2 || last[0] != "end")
    throw Error("the save is damaged: it does not finish with its 'end' line", end);
  if (last[1] != checksum_of(lines)) throw Error("the save is damaged: its checksum does not match", end);
  if (lines[1] != Fields{"puzzle", hex_digits(puzzle)})
    throw Error("the save is from another puzzle", {2, 1});
  SavedGame game;
  if (lines.back().front() == "bonus") {
    game.bonus.assign(lines.back().begin() + 1, lines.back().end());
    lines.pop_back();
  }
  for (std::size_t i = 2; i < lines.size(); ++i)
    game.actions.push_back(action_of(lines[i], line_of_action(i - 2)));
  return game;
}

}  // namespace wordcover::play
