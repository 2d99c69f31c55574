// What an answer key shows.
#include <charconv>
#include <set>

#include "sheet/steps.hpp"

namespace wordcover::draw {
namespace {

std::optional<Solution> own_answer(const Sheet& sheet) {
  const std::vector<std::string> written = written_answers(sheet.spec);
  Solution answer;
  answer.grid.resize(sheet.board.rows());
  bool tells_more = false;
  for (int index = 0; index < sheet.board.size(); ++index) {
    const Cell square = sheet.board.cell(index);
    answer.grid[square.row].push_back(sheet.board.has(square) ? written[index] : "#");
    tells_more |= written[index] != sheet.cells[index].letter;
  }
  return tells_more ? std::optional(answer) : std::nullopt;
}

void add_routes(Sheet& sheet) {
  const Spec& spec = sheet.spec;
  if (!sheet.answer || spec.crisscross) return;
  std::set<const Slot*> filled;
  for (const UsedWord& word : sheet.answer->words) {
    if (word.cells.empty()) continue;
    const Slot* slot = word.rule == 0 && fills_slots(spec) ? sheet.board.slot_on(word.cells) : nullptr;
    if (slot != nullptr && filled.insert(slot).second) continue;
    const auto rule = word.rule > 0
                          ? spec.rules.begin() + word.rule - 1
                          : std::find_if(spec.rules.begin(), spec.rules.end(), [&](const WordRule& each) {
                              return takes_routes(each) && !is_sharing(each) &&
                                     !route_fault(sheet.board, each, word.cells, true);
                            });
    const WordRule::Kind kind = rule == spec.rules.end() ? WordRule::Kind::paths : rule->kind;
    if (kind == WordRule::Kind::along && !sheet.lettered) continue;
    sheet.routes.push_back({word.word, word.cells, kind == WordRule::Kind::shapes});
  }
  if (sheet.chained) return;
  std::stable_sort(sheet.routes.begin(), sheet.routes.end(),
                   [](const Route& a, const Route& b) { return a.cells.size() > b.cells.size(); });
}

// `note message "4,3"` has the lengths of its words. Its letters are the shaded ones that no word uses.
void add_message(Sheet& sheet) {
  std::set<Cell> used;
  for (const Route& route : sheet.routes) used.insert(route.cells.begin(), route.cells.end());
  std::vector<Cell> cells = sheet.board.cells();
  std::erase_if(cells,
                [&](Cell cell) { return used.contains(cell) || !sheet.shown(cell, Part::answer).shade; });
  std::string_view lengths = note_of(sheet.spec, "message");
  for (std::size_t taken = 0; !lengths.empty();) {
    std::size_t length = 0;
    const char* const end = std::from_chars(lengths.data(), lengths.data() + lengths.size(), length).ptr;
    if (length == 0 || length > cells.size() - taken) return sheet.message.clear();
    Letters& word = sheet.message.emplace_back();
    while (word.size() < length) word.push_back(sheet.letter(cells[taken++], Part::puzzle));
    lengths.remove_prefix(std::min<std::size_t>(end - lengths.data() + 1, lengths.size()));
  }
}

}  // namespace

bool holds_own_answer(const Spec& spec) {
  if (!spec.grid || !fills_slots(spec) || display_of(spec).givens || any_rule(spec, takes_routes))
    return false;
  const std::vector<std::string> written = written_answers(spec);
  const std::size_t answers = written.size() - std::count(written.begin(), written.end(), "");
  return answers == Board(spec).cells().size() || !setter_text_of(spec).lists.empty();
}

void add_answer(const std::optional<Solution>& answer, Sheet& sheet) {
  sheet.answer = holds_own_answer(sheet.spec) ? own_answer(sheet) : answer;
  add_routes(sheet);
  add_message(sheet);
}

}  // namespace wordcover::draw
