#include <algorithm>

#include "syntax/cells.hpp"
#include "syntax/routes.hpp"
#include "wordcover/internal/printable.hpp"
#include "wordcover/text.hpp"

namespace wordcover {
namespace syntax {
namespace {

using Parts = std::vector<std::string>;
constexpr int kLineWidth = 76;

template <class Table, class Choice>
std::string keyword(const Table& table, Choice choice) {
  return std::string(table[static_cast<std::size_t>(choice)]);
}

std::string in_quotes(std::string_view text) {
  std::string out = "\"";
  for (std::size_t i = 0; i < text.size(); ++i) {
    // A backslash that starts no escape stays single, which keeps regular expressions readable.
    const bool before_escape = i + 1 == text.size() || text[i + 1] == '"' || text[i + 1] == '\\';
    if (text[i] == '"' || (text[i] == '\\' && before_escape)) out += '\\';
    out += text[i];
  }
  return out + '"';
}

std::string bare_or_quoted(const std::string& word) {
  return consists_of(word, is_bare_character) && word.find('*') == std::string::npos ? word : in_quotes(word);
}

/// A picture would be a letter of the word, which a control character is not.
std::string without_controls(std::string word) {
  for (std::size_t at = 0; (at = find_control(word)) != std::string::npos;)
    word.replace(at, (word[at] & 0x80) == 0 ? 1 : 2, " ");
  return word;
}

std::string tall_block(const Parts& lines) { return "{\n  " + joined(lines, "\n  ") + "\n}"; }

/// On one line if the entries fit, and otherwise wrapped.
std::string list_block(const Parts& entries, std::string_view separator = {}) {
  if (entries.empty()) return "{ }";
  Parts lines;
  int width = kLineWidth;
  for (const std::string& entry : entries) {
    const std::string piece = entry + std::string(&entry == &entries.back() ? "" : separator);
    const int piece_width = display_width(piece) + 1;
    if (width + piece_width > kLineWidth) {
      lines.push_back(piece);
      width = piece_width;
    } else {
      lines.back() += " " + piece;
      width += piece_width;
    }
  }
  return lines.size() == 1 ? "{ " + lines[0] + " }" : tall_block(lines);
}

std::string lines_in_quotes(std::string_view text) {
  Parts lines;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    lines.push_back(in_quotes(printable(text.substr(start, end - start))));
    start = end + 1;
  }
  return lines.size() == 1 ? lines[0] : tall_block(lines);
}

std::string tests_text(const std::vector<WordTest>& tests) {
  Parts parts;
  for (const WordTest& test : tests) {
    const bool numeric = test.kind == WordTest::Kind::length || test.kind == WordTest::Kind::score;
    parts.push_back((test.negated ? "not " : "") + keyword(kTests, test.kind) + " " +
                    (numeric ? range_text(test.range) : in_quotes(test.text)));
  }
  return parts.empty() ? "" : " where " + joined(parts, " and ");
}

std::string set_text(const WordSet& set) {
  std::string text;
  switch (set.kind) {
    case WordSet::Kind::name:
      text = set.text;
      break;
    case WordSet::Kind::file:
      text = in_quotes(set.text);
      break;
    case WordSet::Kind::list: {
      Parts entries;
      for (const ListedWord& word : set.words)
        entries.push_back(bare_or_quoted(without_controls(word.text)) +
                          (word.score == kDefaultScore ? "" : "=" + std::to_string(word.score)));
      text = list_block(entries, ",");
      break;
    }
    case WordSet::Kind::group:
      for (const WordSet& term : set.terms) {
        if (!text.empty()) text += term.subtracted ? " - " : " + ";
        const bool enclose =
            set.terms.size() == 1 || term.kind == WordSet::Kind::group || !term.tests.empty();
        text += enclose ? "(" + set_text(term) + ")" : set_text(term);
      }
      break;
  }
  return text + tests_text(set.tests);
}

/// The cells in rows, each column as wide as its widest cell.
Parts aligned_rows(const Parts& cells, std::size_t columns, std::string_view gap = " ") {
  std::vector<int> widths(columns);
  for (std::size_t i = 0; i < cells.size(); ++i)
    widths[i % columns] = std::max(widths[i % columns], display_width(cells[i]));
  Parts rows(cells.size() / columns);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    std::string& row = rows[i / columns];
    row += cells[i];
    if ((i + 1) % columns != 0) row.append(widths[i % columns] - display_width(cells[i]), ' ').append(gap);
  }
  return rows;
}

std::string choices_text(const Letters& choices, const Language& language) {
  return "[" + joined(choices, language.letters(joined(choices)) == choices ? "" : " ") + "]";
}

std::string square_text(const Square& square, const Language& language) {
  if (square.block) return "#";
  if (!square.choices.empty()) return choices_text(square.choices, language);
  std::string given = joined(square.given);
  if (square.given.size() > 1 || (!given.empty() && !consists_of(given, is_cell_letter)))
    given = "(" + given + ")";
  if (square.label) return std::to_string(*square.label) + (given.empty() ? "" : "=" + given);
  return given.empty() ? "." : given;
}

Parts drawn_rows(const Grid& grid, const Language& language) {
  Parts cells;
  for (const Square& square : grid.squares) cells.push_back(square_text(square, language));
  const bool plain =
      std::all_of(cells.begin(), cells.end(), [](auto& cell) { return cell == "." || cell == "#"; });
  return aligned_rows(cells, grid.columns, plain ? "" : " ");
}

void print_board(const Grid& grid, const Language& language, Parts& lines) {
  bool open = true;
  bool barred = false;
  Parts bars;
  for (const Square& square : grid.squares) {
    open = open && !square.block && square.given.empty() && square.choices.empty() && !square.label;
    barred = barred || square.bar_right || square.bar_below;
    bars.emplace_back(1, kBarMarks[square.bar_right + 2 * square.bar_below]);
  }
  lines.push_back("grid " + (open ? std::to_string(grid.rows) + "x" + std::to_string(grid.columns)
                                  : tall_block(drawn_rows(grid, language))));
  if (barred) lines.push_back("bars " + tall_block(aligned_rows(bars, grid.columns)));
}

std::string cover_text(const Spec& spec, bool by_pieces) {
  const CoverRule& rule = by_pieces ? *spec.cover_by_pieces : *spec.cover_by_words;
  Parts cells;
  for (const Range range : rule.ranges)
    cells.push_back(spec.grid->squares[cells.size()].block ? "#" : range_text(range));
  const bool implied = by_pieces ? !spec.pieces.empty() && spec.rules.empty() : spec.pieces.empty();
  return "cover " +
         (cells.size() == 1 ? range_text(rule.ranges[0])
                            : tall_block(aligned_rows(cells, spec.grid->columns))) +
         (implied ? "" : " by " + keyword(kCoverers, by_pieces));
}

std::string tiles_text(const TileBag& bag) {
  Parts entries;
  for (const Tile& tile : bag.tiles)
    entries.push_back((tile.letters.empty() ? "?" : bare_or_quoted(joined(tile.letters))) +
                      (tile.value == 1 ? "" : "=" + std::to_string(tile.value)) +
                      (tile.count == 1 ? "" : "*" + std::to_string(tile.count)));
  return "tiles " + list_block(entries) + (bag.use ? " use " + range_text(*bag.use) : "");
}

std::string piece_text(const Piece& piece, const Language& language) {
  std::string text = "piece " + piece.name;
  if (piece.copies != Range{1, 1}) text += " " + range_text(piece.copies);
  if (piece.freedom != Piece::Freedom::fixed) text += " " + keyword(kFreedoms, piece.freedom);
  return text + " { " + joined(drawn_rows(piece.shape, language), " / ") + " }";
}

std::string cells_text(const Board& board, std::span<const Region> regions, const std::vector<Cell>& cells) {
  const Parts terms = cell_terms(board, regions, cells);
  return terms.size() == 1 ? terms[0] : list_block(terms);
}

void print_geometry(const Spec& spec, const Board& board, Parts& lines) {
  for (const Marker& marker : kMarkers) {
    if (marker.field == &Spec::wrap_down && spec.wrap_across && spec.wrap_down) {
      lines.back() += " down";
    } else if (spec.*marker.field) {
      lines.emplace_back(marker.text);
    }
  }
  if (const Parts drawing = spec.regions.size() > 1 ? region_drawing(board, spec.regions) : Parts();
      !drawing.empty()) {
    lines.push_back("regions " + tall_block(aligned_rows(drawing, board.columns())));
  } else {
    for (const Region& region : spec.regions)
      lines.push_back("region " + region.name + " = " + cells_text(board, {}, region.cells));
  }
  for (const Link& link : spec.links)
    lines.push_back("link " + cells_text(board, spec.regions, link.from) + " to " +
                    cells_text(board, spec.regions, link.to));
}

std::string routes_text(const Spec& spec, const Board& board, const WordRule& rule) {
  if (rule.kind == WordRule::Kind::slots) return "on slots";
  if (rule.kind == WordRule::Kind::shapes) return "on shapes";
  if (rule.kind == WordRule::Kind::along) return "along " + cells_text(board, spec.regions, rule.track);
  if (rule.kind == WordRule::Kind::paths)
    return "on paths " + (rule.step == WordRule::Step::adjacent
                              ? keyword(kSteps, rule.king)
                              : keyword(kSteps, 1 + static_cast<int>(rule.step)));
  Parts names;
  for (const Direction direction : rule.directions) names.push_back(keyword(kDirections, direction));
  const bool all = std::equal(rule.directions.begin(), rule.directions.end(), board.directions().begin(),
                              board.directions().end());
  return "on lines " + (all ? "all" : joined(names, " "));
}

std::string with_text(const Spec& spec, const Board& board, const WordRule& rule) {
  Parts alternatives;
  for (const std::vector<RouteTest>& tests : rule.with) {
    Parts parts;
    for (const RouteTest& test : tests)
      parts.push_back((test.negated ? "not " : "") + keyword(kRouteTests, test.kind) + " " +
                      cells_text(board, spec.regions, test.cells));
    alternatives.push_back(joined(parts, " and "));
  }
  return alternatives.empty() ? "" : " with " + joined(alternatives, " or ");
}

std::string rule_text(const Spec& spec, const Board& board, const WordRule& rule) {
  if (rule.kind == WordRule::Kind::fill) return "fill " + set_text(rule.set);
  const std::string words = (rule.all ? "all" : range_text(rule.count)) + " of " + set_text(rule.set);
  if (rule.kind == WordRule::Kind::spell) return "spell " + words;
  std::string text = "place " + words + " " + routes_text(spec, board, rule);
  for (std::size_t flag = 0; flag < kRouteFlags.size(); ++flag)
    if (rule.*kRouteFlagFields[flag] && objection(rule, kRouteFlagFields[flag]).empty())
      text += " " + keyword(kRouteFlags, flag);
  return text + with_text(spec, board, rule);
}

std::string slot_rule_text(const SlotRule& rule) {
  return "slot " + name_of(rule.slot) + (rule.empty ? " empty" : tests_text(rule.tests)) +
         (rule.set ? " of " + set_text(*rule.set) : "");
}

std::string letters_block(const Letters& letters) {
  Parts entries;
  for (const std::string& letter : letters) entries.push_back(bare_or_quoted(letter));
  return list_block(entries);
}

std::string contains_text(const Letters& letters, const Language& language) {
  const bool reads_back = !letters.empty() && language.letters(joined(letters)) == letters;
  return "contains " + (reads_back ? in_quotes(joined(letters)) : letters_block(letters));
}

Parts heading(const Spec& spec) {
  Parts lines{"version " + std::to_string(spec.version)};
  if (!spec.title.empty()) lines.push_back("title " + lines_in_quotes(spec.title));
  if (!spec.author.empty()) lines.push_back("author " + lines_in_quotes(spec.author));
  for (const Note& note : spec.notes) lines.push_back("note " + note.key + " " + lines_in_quotes(note.text));
  if (spec.language != Spec{}.language) lines.push_back("language " + spec.language.value);
  if (!spec.added_letters.empty()) lines.push_back("letters " + letters_block(spec.added_letters));
  return lines;
}

Parts materials(const Spec& spec, const Board& board, const Language& language) {
  Parts lines;
  if (spec.grid) print_board(*spec.grid, language, lines);
  print_geometry(spec, board, lines);
  if (spec.cover_by_words) lines.push_back(cover_text(spec, false));
  if (spec.cover_by_pieces) lines.push_back(cover_text(spec, true));
  if (spec.tiles) lines.push_back(tiles_text(*spec.tiles));
  for (const Piece& piece : spec.pieces) lines.push_back(piece_text(piece, language));
  if (spec.piece_count) lines.push_back("pieces " + range_text(spec.piece_count->value));
  return lines;
}

Parts rules(const Spec& spec, const Board& board, const Language& language) {
  Parts lines;
  for (const NamedSet& named : spec.sets)
    lines.push_back("words " + named.name + " = " + set_text(named.set));
  if (spec.shortest_slot) lines.push_back("slots " + range_text({spec.shortest_slot->value, Range::kAny}));
  for (const WordRule& rule : spec.rules) lines.push_back(rule_text(spec, board, rule));
  for (const SlotRule& rule : spec.slot_rules) lines.push_back(slot_rule_text(rule));
  if (spec.repeat)
    lines.push_back("repeat " +
                    (spec.repeat->value == Range::kAny ? "any" : std::to_string(spec.repeat->value)));
  if (spec.distinct) lines.push_back("distinct " + std::to_string(spec.distinct->value));
  if (spec.contains) lines.push_back(contains_text(spec.contains->value, language));
  for (const ContainsRule& rule : spec.contains_in)
    lines.push_back(contains_text(rule.letters, language) + " in " +
                    cells_text(board, spec.regions, rule.cells));
  if (spec.crisscross) lines.emplace_back("crisscross");
  if (spec.objective)
    lines.push_back(keyword(kGoals, spec.objective->maximize) + " " +
                    keyword(kMeasures, spec.objective->measure));
  return lines;
}

Parts marks_and_clues(const Spec& spec) {
  Parts lines;
  for (const Showing& showing : spec.showings)
    lines.push_back(keyword(kShowings, showing.shown) + " " + keyword(kShowable, showing.subject) +
                    (showing.set.empty() ? "" : " " + showing.set));
  for (const Mark& mark : spec.marks)
    lines.push_back("mark " + mark.key + " " + std::to_string(mark.cell.row + 1) + "," +
                    std::to_string(mark.cell.column + 1) +
                    (mark.text.empty() ? "" : " " + lines_in_quotes(mark.text)));
  for (const Clue& clue : spec.clues)
    lines.push_back("clue " + name_of(clue.slot) + " " + lines_in_quotes(clue.text));
  return lines;
}

}  // namespace
}  // namespace syntax

std::string to_text(const Spec& spec) {
  using namespace syntax;
  validate(spec);
  const Language language = language_of(spec);
  const Board board(spec);
  Parts paragraphs;
  for (const Parts& lines :
       {heading(spec), materials(spec, board, language), rules(spec, board, language), marks_and_clues(spec)})
    if (!lines.empty()) paragraphs.push_back(joined(lines, "\n") + "\n");
  return joined(paragraphs, "\n");
}

}  // namespace wordcover
