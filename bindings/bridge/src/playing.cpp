// A game in progress.
#include "call.hpp"
#include "values.hpp"
#include "wordcover/game.hpp"
#include "wordcover/level_file.hpp"

namespace wordcover::bridge {
namespace {

constexpr std::string_view kOutlookNames[] = {"possible", "impossible", "undecided"};

Game& played_game(Call& call) { return call.exclusive<Game>("game"); }

Move given_move(const Call& call) {
  const Fields move(call.required("move"), "kind text cells letters");
  const auto kind = static_cast<Move::Kind>(Fields::index_of("a move's kind", move.text("kind"), kMoveNames));
  return {kind, move.text("text"), move.cells("cells"), move.texts("letters")};
}

Json ruling_value(const Ruling& ruling) {
  static constexpr std::string_view kFaults[] = {"none",      "wrong_kind", "off_board",    "bad_route",
                                                 "bad_piece", "bad_letter", "letter_clash", "not_a_word",
                                                 "repeated",  "occupied",   "too_many",     "no_tiles"};
  return record({{"legal", static_cast<bool>(ruling)},
                 {"fault", named(ruling.fault, kFaults)},
                 {"message", ruling.message},
                 {"key", ruling.key},
                 {"cell", value(ruling.cell)},
                 {"clash", value(ruling.clash)},
                 {"subject", value(ruling.subject)}});
}

Json advice_value(const Advice& advice) {
  return record({{"outlook", named(advice.outlook, kOutlookNames)},
                 {"mistake", value(advice.mistake)},
                 {"hint", value(advice.hint)}});
}

Json new_game(Call& call) { return hold(Game(call.shared<Puzzle>("puzzle"), call.budget())); }

Json new_stored_game(Call& call) {
  const std::vector<Level> levels = load_levels(call.payload());
  if (levels.size() != 1) throw BadArgument("stored must hold one level");
  return hold(Game(levels.front(), call.load_options()));
}

Json game_layout(Call& call) { return layout_of(played_game(call).puzzle()); }
Json check_move(Call& call) { return ruling_value(played_game(call).check(given_move(call))); }
Json play_move(Call& call) { return ruling_value(played_game(call).play(given_move(call))); }
Json undo_move(Call& call) { return played_game(call).undo(); }
Json redo_move(Call& call) { return played_game(call).redo(); }

Json take_move_back(Call& call) {
  played_game(call).take_back(call.number("index", SIZE_MAX).value_or(SIZE_MAX));
  return {};
}

Json swipe_word(Call& call) {
  static constexpr std::string_view kKinds[] = {"answer", "bonus", "already_found", "no_word", "undecided"};
  const Swipe swipe = played_game(call).swipe(given_move(call), call.budget());
  return record({{"kind", named(swipe.kind, kKinds)},
                 {"word", swipe.word},
                 {"message", swipe.message},
                 {"move", value(swipe.move)},
                 {"ruling", ruling_value(swipe.ruling)}});
}

Json game_state(Call& call) {
  Game& game = played_game(call);
  const auto& grid = game.puzzle().spec().grid;
  Json letters = Json::array();
  Json uses_left = Json::array();
  for (int index = 0; grid && index < std::ssize(grid->squares); ++index) {
    const Cell cell = grid->cell(index);
    const std::uint32_t uses = game.uses_left(cell);
    letters[cell.row].push_back(game.letter(cell));
    uses_left[cell.row].push_back(uses == Range::kAny ? Json() : Json(uses));
  }
  return record({{"moves", values(game.moves())},
                 {"letters", std::move(letters)},
                 {"usesLeft", std::move(uses_left)},
                 {"bonusFound", game.bonus_found()},
                 {"solved", game.solved()}});
}

Json find_game_mistake(Call& call) { return advice_value(played_game(call).find_mistake(call.budget())); }
Json give_hint(Call& call) { return advice_value(played_game(call).hint(call.budget())); }
Json save_game(Call& call) { return played_game(call).save(); }

Json restore_game(Call& call) {
  played_game(call).restore(call.payload());
  return {};
}

}  // namespace

std::span<const Operation> playing_operations() {
  static constexpr Operation kAll[] = {
      {"game", "puzzle steps", new_game},
      {"storedGame", "lexicon maxMemory catalogue", new_stored_game},
      {"gameLayout", "game", game_layout},
      {"checkMove", "game move", check_move},
      {"play", "game move", play_move},
      {"swipe", "game move steps", swipe_word},
      {"undo", "game", undo_move},
      {"redo", "game", redo_move},
      {"takeBack", "game index", take_move_back},
      {"state", "game", game_state},
      {"findMistake", "game steps", find_game_mistake},
      {"hint", "game steps", give_hint},
      {"save", "game", save_game},
      {"restore", "game", restore_game},
  };
  return kAll;
}

}  // namespace wordcover::bridge
