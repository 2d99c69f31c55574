#include "sheet/play_data.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "sheet/play_geometry.hpp"
#include "sheet/steps.hpp"
#include "wordcover/internal/messages.hpp"
#include "wordcover/level.hpp"

namespace wordcover::draw {
namespace {

using nlohmann::json;

/// Pieces or tiles, each copy of which is shown.
constexpr std::uint64_t kMostInTray = 120;

json rich_json(const RichText& text) {
  json runs = json::array();
  for (const RichText::Run& run : text.runs()) runs.push_back(json::array({run.text, run.emphasis}));
  return runs;
}

/// The places to type in: the answers to clues, then the slots and tracks that no clue speaks for.
json entries_json(const Sheet& sheet) {
  const Board& board = sheet.board;
  json entries = json::array();
  std::set<std::pair<std::string, Cell>> clued;
  bool has_own_ways = false;
  const auto add = [&](const std::string& way, const std::string& label,
                       const std::vector<Cell>& cells) -> json& {
    return entries.emplace_back(json{{"way", way}, {"label", label}, {"cells", indices(board, cells)}});
  };
  for (const ClueList& list : sheet.setter.lists) {
    for (const ListedClue& clue : list.clues) {
      add(list.heading, clue.label, clue.cells)["clue"] = rich_json(clue.text);
      if (!clue.part_of.empty()) entries.back()["continues"] = true;
      if (clue.cells.empty()) continue;
      if (list.direction) clued.emplace(sheet.heading(*list.direction), clue.cells.front());
      has_own_ways |= !list.direction;
    }
  }
  const bool uses_slots = fills_slots(sheet.spec) && (!has_own_ways || !clued.empty());
  for (const Slot& slot : board.slots()) {
    const std::string way = sheet.heading(direction_of(slot.name));
    const Cell first = slot.cells.front();
    if (!uses_slots || clued.contains({way, first})) continue;
    add(way, sheet.spec.grid->at(first).label ? "" : sheet.shown(first, Part::puzzle).number, slot.cells);
  }
  for (const Track& track : sheet.features.tracks) {
    const bool winding = track.kind == Track::Kind::winding;
    const Cell first = track.cells.front();
    const bool down = track.kind == Track::Kind::straight && first.row != track.cells.back().row;
    add(winding ? sheet.say("print.track") : sheet.heading(down ? Direction::down : Direction::right),
        track.name, track.cells);
  }
  return entries;
}

/// For the keys whose letters the page cannot find by taking off an accent.
json spellings_json(const Language& language) {
  json spellings = json::object();
  for (const char* capital : {"Ä", "Ö", "Ü", "Æ", "Œ", "Ø", "Ĳ", "ך", "ם", "ן", "ף", "ץ"}) {
    const std::string spelled = joined(language.letters(capital));
    if (!spelled.empty() && spelled != capital) spellings[capital] = spelled;
  }
  return spellings;
}

std::vector<std::string> legend_of(const Sheet& sheet) {
  std::vector<std::string> legend = sheet.features.legend;
  const std::string author(note_of(sheet.spec, "source"));
  if (sheet.kind == "quote-drop" && !author.empty()) legend.push_back("— " + author);
  return legend;
}

json lists_json(const Sheet& sheet) {
  json groups = json::array();
  for (const WordGroup& group : sheet.lists) {
    json words = json::array();
    for (const ShownWord& word : group.words)
      words.push_back({{"text", word.text}, {"letters", word.letters}});
    groups.push_back({{"heading", group.heading}, {"words", std::move(words)}});
  }
  return groups;
}

/// The groups of cells whose letters are all given, in no order.
json pools_json(const Sheet& sheet) {
  const Language language = language_of(sheet.spec);
  json pools = json::array();
  for (const ContainsRule& rule : sheet.spec.contains_in) {
    if (!is_cage(rule)) continue;
    pools.push_back(
        {{"cells", indices(sheet.board, rule.cells)}, {"letters", alphabetical(rule.letters, language)}});
  }
  return pools;
}

json typing_json(const Puzzle& puzzle, const Sheet& sheet) {
  json typing{{"entries", entries_json(sheet)},
              {"pools", pools_json(sheet)},
              {"alphabet", sheet.alphabet},
              {"looseLabels", sheet.spec.loose_labels.has_value()}};
  if (!sheet.wheel.empty())
    typing["wheel"] = {{"letters", sheet.wheel}, {"bonus", bonus_words(puzzle, *sheet.answer)}};
  return typing;
}

json spelling_json(const Sheet& sheet) {
  json spelling{{"tiles", json::array()}, {"words", json::array()}};
  for (const Tile& tile : sheet.spec.tiles->tiles)
    for (std::uint32_t copy = 0; copy < tile.count; ++copy) spelling["tiles"].push_back(joined(tile.letters));
  const Language language = language_of(sheet.spec);
  for (const UsedWord& word : sheet.answer->words)
    spelling["words"].push_back({{"letters", language.letters(word.word)}, {"tiles", word.tiles}});
  return spelling;
}

/// The subject's cells, and those of each rival or dead end that the reason has room to name.
std::vector<Cell> cells_of_reason(const Sheet& sheet, const Hint& hint) {
  const auto is_digit = [&](std::size_t at) {
    return at < hint.reason.size() && hint.reason[at] >= '0' && hint.reason[at] <= '9';
  };
  // "1 down" is not named by "11 down".
  const auto is_named = [&](const std::string& name) {
    for (std::size_t at = 0; !name.empty() && (at = hint.reason.find(name, at)) != std::string::npos; ++at)
      if ((at == 0 || !is_digit(at - 1)) && !is_digit(at + name.size())) return true;
    return false;
  };
  const auto is_spoken_of = [&](const std::vector<Cell>& part) {
    return !part.empty() && is_named(sheet.say("name.cell", {{"row", part.front().row + 1},
                                                             {"column", part.front().column + 1}}));
  };
  std::set<Cell> cells(hint.subject.cells.begin(), hint.subject.cells.end());
  for (const Rival& rival : hint.rivals) {
    const Subject& end = rival.dead_end;
    if (is_spoken_of(end.cells) || is_named(end.name)) cells.insert(end.cells.begin(), end.cells.end());
    if (is_spoken_of(rival.move.cells)) cells.insert(rival.move.cells.front());
  }
  return {cells.begin(), cells.end()};
}

/// What to mark beside the board, by the names that the page gives its listed words, tiles and pieces.
std::string name_beside_board(const Subject& subject) {
  switch (subject.kind) {
    case Subject::Kind::word:
      return "word:" + subject.name;
    case Subject::Kind::word_count:
      return "length:" + subject.name;
    case Subject::Kind::tile:
      return "tile:" + subject.name;
    case Subject::Kind::piece:
      return "piece:" + subject.name;
    default:
      return {};
  }
}

json hint_json(const Sheet& sheet, const Hint& hint) {
  const auto step = [&](const std::string& text, const std::vector<Cell>& cells, const std::string& name) {
    return json::array({text, indices(sheet.board, cells), name});
  };
  const Move& move = hint.move;
  const bool is_piece = move.kind == Move::Kind::piece;
  const std::string subject = name_beside_board(hint.subject);
  const std::string moved = (is_piece ? "piece:" : "word:") + move.text;
  std::string opened = is_piece ? moved : subject;
  if (move.kind == Move::Kind::spelling) opened = "tile:" + move.letters.front();
  return {{"cells", indices(sheet.board, move.cells)},
          {is_piece ? "piece" : "word", move.text},
          {"steps", json::array({step(hint.nudge, hint.subject.cells, subject),
                                 step(hint.reason, cells_of_reason(sheet, hint), subject),
                                 step(hint.opening, hint.opening_cells, opened),
                                 step(hint.answer, move.cells, moved)})}};
}

json message_json(const Message& message) {
  json parts = json::array();
  for (const MessagePart& part : message) {
    if (part.kind == MessagePart::Kind::text) {
      parts.push_back(part.text);
      continue;
    }
    json& argument = parts.emplace_back(json{{"name", part.text}});
    if (part.kind == MessagePart::Kind::plural) argument["plural"] = true;
    for (const MessagePart::Case& each : part.cases)
      argument["cases"][each.selector] = message_json(each.message);
  }
  return parts;
}

/// Whether the answer is made of pieces alone, which lie side by side.
bool can_be_placed(const Sheet& sheet) {
  const Board& board = sheet.board;
  std::uint64_t copies = 0;
  for (const Piece& piece : sheet.spec.pieces) copies += piece.copies.hi;
  if (copies > kMostInTray || board.wraps_across() || board.wraps_down() || !sheet.routes.empty())
    return false;
  std::map<Cell, std::string> brought;
  for (const UsedPiece& piece : sheet.answer->pieces)
    for (std::size_t i = 0; i < piece.cells.size(); ++i)
      if (!brought.emplace(piece.cells[i], piece.letters.empty() ? "" : piece.letters[i]).second)
        return false;
  if (brought.empty()) return false;
  const std::vector<Cell> cells = board.cells();
  return std::all_of(cells.begin(), cells.end(), [&](Cell cell) {
    const std::string& letter = sheet.letter(cell, Part::answer);
    return letter == sheet.letter(cell, Part::puzzle) || letter == brought[cell];
  });
}

/// A blank would need a letter to be chosen for it.
bool can_be_spelled(const Sheet& sheet) {
  std::uint64_t copies = 0;
  for (const Tile& tile : sheet.spec.tiles->tiles) {
    if (tile.letters.empty()) return false;
    copies += tile.count;
  }
  return copies <= kMostInTray && !sheet.answer->words.empty();
}

}  // namespace

Play play_of(const Sheet& sheet) {
  const Spec& spec = sheet.spec;
  if (!sheet.answer || sheet.setter.diagramless) return Play::none;
  if (spec.tiles) return !spec.grid && can_be_spelled(sheet) ? Play::spell : Play::none;
  if (!spec.grid) return Play::none;
  if (!spec.pieces.empty()) return can_be_placed(sheet) ? Play::place : Play::none;
  if (sheet.lettered) return sheet.routes.empty() ? Play::none : Play::trace;
  bool to_write = false;
  bool all_lettered = true;
  for (const Cell cell : sheet.board.cells()) {
    to_write |= sheet.letter(cell, Part::puzzle) != sheet.letter(cell, Part::answer);
    all_lettered &= !sheet.letter(cell, Part::answer).empty();
  }
  // Where cells stay empty, finding out which is part of the puzzle, and typing cannot say it.
  return to_write && (all_lettered || (fills_slots(spec) && sheet.routes.empty())) ? Play::type : Play::none;
}

std::string play_data(const Puzzle& puzzle, const Sheet& sheet, const std::vector<Hint>& hints) {
  json instructions = json::array();
  for (const RichText& paragraph : sheet.instructions) instructions.push_back(rich_json(paragraph));
  json data{{"id", std::to_string(puzzle.fingerprint())},
            {"language", sheet.spec.language.value},
            {"mirrored", sheet.mirrored},
            {"spellings", spellings_json(language_of(sheet.spec))},
            {"legend", legend_of(sheet)},
            {"lists", lists_json(sheet)},
            {"message", sheet.message},
            {"title", sheet.title},
            {"difficulty", sheet.difficulty},
            {"credit", sheet.credit},
            {"instructions", std::move(instructions)},
            {"explanation", rich_json(sheet.setter.explanation)},
            {"hints", json::array()}};
  for (const Hint& hint : hints) data["hints"].push_back(hint_json(sheet, hint));
  if (sheet.spec.grid) data["board"] = board_json(sheet);
  const Play play = play_of(sheet);
  if (play == Play::type) data["typing"] = typing_json(puzzle, sheet);
  if (play == Play::trace) data["tracing"] = tracing_json(sheet);
  if (play == Play::place) data["placing"] = placing_json(sheet);
  if (play == Play::spell) data["spelling"] = spelling_json(sheet);
  return data.dump();
}

std::string page_sentences(const Catalogue& catalogue) {
  const Catalogue english;
  json sentences = json::object();
  for (const Catalogue* source : {&english, &catalogue}) {
    for (const auto& [key, message] : source->messages().by_key)
      if (key.starts_with("page.") || key == "list.comma") sentences[key] = message_json(message);
  }
  return sentences.dump();
}

}  // namespace wordcover::draw
