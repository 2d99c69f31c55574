#include "wordcover/candidates.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "frame/command.hpp"
#include "frame/flags.hpp"
#include "frame/text_board.hpp"

namespace wordcover::cli {
namespace {

/// "17 across", "17-Across" or "17a".
SlotName parse_slot(const std::string& text) {
  SlotName slot;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), slot.number);
  std::string direction;
  for (const char c : text.substr(parsed.ptr - text.data()))
    if (c != ' ' && c != '-') direction += static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  slot.down = direction == "d" || direction == "down";
  if (parsed.ec != std::errc() || (!slot.down && direction != "a" && direction != "across"))
    throw UsageError("'" + text + "' names no slot; write, for example, 17 across, 17a or 3d");
  return slot;
}

std::string slot_text(SlotName slot) {
  return std::to_string(slot.number) + (slot.down ? " down" : " across");
}

std::string slot_table(const GridChoices& choices) {
  std::vector<SlotChoices> slots = choices.slots;
  const auto rank = [&](const SlotChoices& slot) {
    const bool settled =
        slot.stays_empty || (slot.matching == 1 && slot.pattern.find('?') == std::string::npos);
    return std::pair(settled, choices.impossible ? slot.matching : slot.left);
  };
  std::stable_sort(slots.begin(), slots.end(),
                   [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  std::vector<std::vector<std::string>> rows = {
      {"slot", "pattern", "match", choices.impossible ? "" : "left"}};
  for (const SlotChoices& slot : slots) {
    rows.push_back({slot_text(slot.slot.name), slot.pattern});
    if (!slot.stays_empty || slot.matching > 0)
      rows.back().insert(rows.back().end(),
                         {with_commas(slot.matching), choices.impossible ? "" : with_commas(slot.left)});
    if (slot.stays_empty) rows.back().emplace_back("(stays empty)");
  }
  return table(rows);
}

std::string cell_report(const Spec& spec, const GridChoices& choices) {
  constexpr std::size_t kFewLetters = 5;
  const Grid& grid = *spec.grid;
  TextBoard board(spec);
  std::vector<int> open;
  for (int index = 0; index < grid.rows * grid.columns; ++index) {
    if (grid.squares[index].block || !grid.squares[index].given.empty()) continue;
    open.push_back(index);
    const std::size_t count = choices.letters[index].size();
    board.at(grid.cell(index)) = {std::to_string(count), count <= kFewLetters ? Style::red : Style::plain};
  }
  std::stable_sort(open.begin(), open.end(),
                   [&](int a, int b) { return choices.letters[a].size() < choices.letters[b].size(); });
  std::vector<std::vector<std::string>> rows = {{"cell", "letters"}};
  for (const int index : open)
    rows.push_back({name_of(grid.cell(index)), joined(choices.letters[index], " ")});
  return "How many letters each open cell can still hold:\n\n" + board.text(true) + "\n" +
         slot_table(choices) + (open.empty() ? "" : "\n" + table(rows));
}

class CandidatesCommand : public Command {
 public:
  About about() const override {
    return {
        "Show the words that can still go in a slot, or how tight each slot and cell is",
        "With a SLOT, each word is marked 'fills' if a whole fill with it was found, 'ruled out' if there is "
        "none, or 'undecided' if the time ran out: 5 seconds, unless --timeout says otherwise.\n"
        "Without one, every slot is listed with the words that match its letters and those that the "
        "crossings leave, and every cell with its letters, the tightest first.\n"
        "The exit status is 1 if there is no fill, and 3 if a listed word is undecided.",
        {"wordcover candidates draft.ipuz", "wordcover candidates draft.ipuz 17 across --min-score 50"}};
  }

  void declare(Options& options) override {
    puzzle_.declare(options);
    options.argument("SLOT", slot_, "Such as 17a, 3d or \"17 across\"");
    options.argument("DIRECTION", direction_, "across or down, if SLOT is only a number");
    options.value("--limit", "N", limit_, "List this many words (default: 50)").between(1, UINT64_MAX);
    options.flag("--all", all_, "List every word").excludes("--limit");
    search_.declare(options);
  }

  Exit run() override {
    if (!slot_) return show_grid(puzzle_.load());
    const SlotName slot = parse_slot(*slot_ + (direction_ ? " " + *direction_ : ""));
    return show_slot(puzzle_.load(), slot);
  }

 private:
  static constexpr double kDefaultSeconds = 5;

  Exit no_fill() const {
    note("the grid cannot be filled; to see why, run: " + puzzle_.command_line("explain"));
    return Exit::negative;
  }

  Exit show_grid(const Puzzle& puzzle) const {
    const GridChoices choices = grid_choices(puzzle);
    print(choices.impossible ? slot_table(choices) : cell_report(puzzle.spec(), choices));
    return choices.impossible ? no_fill() : Exit::success;
  }

  Exit show_slot(const Puzzle& puzzle, SlotName slot) const {
    using Standing = Candidate::Standing;
    if (!timeout_seconds()) set_timeout(kDefaultSeconds);
    take_time_to_stop();  // A timeout is the usual end here, and the list is still wanted.
    const Candidates found = candidates(puzzle, slot, all_ ? UINT64_MAX : limit_, search_.options());
    const SlotChoices& choices = found.choices;
    print(slot_text(slot) + ", " + choices.pattern + ": " + counted(choices.matching, "word") +
          ", of which the crossings leave " + with_commas(choices.left) + "\n");
    std::vector<std::vector<std::string>> rows;
    for (const Candidate& each : found.words)
      rows.push_back({each.word.word, std::to_string(each.word.score),
                      each.standing == Standing::fills       ? styled("fills", Style::green)
                      : each.standing == Standing::ruled_out ? styled("ruled out", Style::red)
                                                             : styled("undecided", Style::yellow)});
    print(table(rows));
    if (choices.left > rows.size())
      note(counted(choices.left - rows.size(), "more word") + "; --all lists them");

    const auto count = [&](Standing standing) -> std::uint64_t {
      return std::count_if(found.words.begin(), found.words.end(),
                           [&](const Candidate& each) { return each.standing == standing; });
    };
    if (count(Standing::ruled_out) == choices.left) return no_fill();
    if (count(Standing::undecided) == 0) return Exit::success;
    note(std::string(stop_reason()) + " with " + counted(count(Standing::undecided), "word") +
         " undecided; --timeout gives more time");
    return Exit::undecided;
  }

  PuzzleFlags puzzle_;
  SearchFlags search_;
  std::optional<std::string> slot_;
  std::optional<std::string> direction_;
  std::uint64_t limit_ = 50;
  bool all_ = false;
};

}  // namespace

std::unique_ptr<Command> make_candidates() { return std::make_unique<CandidatesCommand>(); }

}  // namespace wordcover::cli
