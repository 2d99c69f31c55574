#include "wordcover/game.hpp"

#include <algorithm>
#include <utility>

#include "game/game_state.hpp"
#include "game/stored_lists.hpp"
#include "game/wording.hpp"
#include "wordcover/internal/first_release.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover {
namespace {

/// Parting the letters of full tracks into words takes far less.
constexpr std::uint64_t kPartingSteps = 1'000'000;

/// Whether the player writes the letters of some tracks, and has written them all.
bool has_full_tracks(const play::Terms& terms, const play::Lettering& lettering) {
  const auto& rules = terms.spec().rules;
  return std::any_of(rules.begin(), rules.end(),
                     [&](const WordRule& rule) { return has_open_track(terms, rule); }) &&
         std::all_of(rules.begin(), rules.end(),
                     [&](const WordRule& rule) { return lettering.has_all(rule.track); });
}

/// A save of the first release may have a word that only its dictionary allowed.
std::optional<Game> restored_in_first_release(const Puzzle& puzzle, std::string_view save) {
  // With an objective, a new game needs a search that no caller has given a budget for.
  const std::optional<Puzzle> former = puzzle.spec().objective ? std::nullopt : in_first_release(puzzle);
  if (!former) return std::nullopt;
  try {
    Game game(*former);
    game.restore(save);
    return game;
  } catch (const Error&) {  // The first error is the one to report.
    return std::nullopt;
  }
}

}  // namespace

std::vector<Wanted> wanted_words(const Puzzle& puzzle) {
  std::vector<Wanted> all;
  for (const WordRule& rule : puzzle.spec().rules) {
    Wanted& wanted = all.emplace_back(Wanted{.count = rule.count,
                                             .length = lengths_of(puzzle.spec(), rule),
                                             .within = within_of(puzzle.spec(), rule)});
    if (!rule.all) continue;
    const WordList words = puzzle.words(rule.set);
    wanted.count = {words.size(), words.size()};
    for (std::uint32_t word = 0; word < words.size(); ++word) wanted.words.push_back(words.text(word));
  }
  return all;
}

Game::Impl::Impl(Puzzle puzzle, const Spec& stated, Budget budget)
    : terms(std::move(puzzle)),
      referee(terms),
      deducer(terms.puzzle()),
      decoys(terms),
      finisher(terms, budget),
      identity(hash_text(referee.interpreter().hash_of_listed_words(), identity_text(stated))),
      lettering(terms) {}

void Game::Impl::redraw() {
  lettering = play::Lettering(terms);
  for (const Move& move : record.moves) lettering.add(move);
  solved.reset();
}

bool Game::Impl::is_solved() {
  if (Budget budget{kPartingSteps}; has_full_tracks(terms, lettering))
    static_cast<void>(finisher.ask(record.played, budget));
  const auto& known = finisher.known();
  if (known && play::Finisher::agreement(*known, record.played) == record.played.size()) {
    const std::vector<Move> missing = play::moves_missing(known->solution, record.moves);
    if (std::all_of(missing.begin(), missing.end(),
                    [&](const Move& move) { return lettering.implies(move); }))
      return true;
  }
  if (finisher.is_unique() || (terms.spec().objective && !known)) return false;
  return referee.is_solution(record.played, lettering, known ? known->solution.objective : std::nullopt);
}

Ruling Game::Impl::play(const Move& move) {
  play::Decided decided = referee.decide(move, record.played, lettering);
  if (!decided.ruling || (!decided.played && !decided.replaced)) return decided.ruling;
  play::Change change{decided.played ? decided.played->move : move, decided.played.has_value()};
  if (decided.replaced) change.removed = record.remove(*decided.replaced);
  if (decided.played) {
    decided.played->serial = ++serials;
    record.insert(record.played.size(), std::move(*decided.played));
  }
  record.history.push_back(std::move(change));
  redraw();
  return decided.ruling;
}

void Game::Impl::take_back(std::size_t index) {
  if (index >= record.moves.size())
    throw Error("there is no move at index " + std::to_string(index) + ": " +
                std::to_string(record.moves.size()) + " have been made");
  record.history.push_back({index, false, record.remove(index)});
  redraw();
}

Game::Game(Puzzle puzzle, Budget budget) {
  const Spec& stated = puzzle.spec();
  impl_ = std::make_unique<Impl>(std::move(puzzle), stated, budget);
}

Game::Game(const Level& level, const LoadOptions& options)
    : impl_(std::make_unique<Impl>(Puzzle(play::self_contained(level), options), level.spec,
                                   Budget{.cancel = options.cancel})) {
  impl_->has_decoys = level.has_decoys;
  std::vector<std::string>& words = impl_->real_words.emplace(level.bonus_words);
  std::sort(words.begin(), words.end());
}

Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

Ruling Game::check(const Move& move) {
  return impl_->referee.decide(move, impl_->record.played, impl_->lettering).ruling;
}

Ruling Game::play(const Move& move) {
  const std::size_t changes = impl_->record.history.size();
  Ruling ruling = impl_->play(move);
  if (impl_->record.history.size() > changes) impl_->record.undone.clear();
  return ruling;
}

void Game::take_back(std::size_t index) {
  impl_->take_back(index);
  impl_->record.undone.clear();
}

bool Game::undo() {
  play::Record& record = impl_->record;
  if (record.history.empty()) return false;
  play::Change& change = record.history.back();
  if (change.added) record.remove(record.moves.size() - 1);
  if (change.removed) record.insert(change.removed->first, std::move(change.removed->second));
  record.undone.push_back(std::move(change.action));
  record.history.pop_back();
  impl_->redraw();
  return true;
}

bool Game::redo() {
  std::vector<play::Action>& undone = impl_->record.undone;
  if (undone.empty()) return false;
  if (const Move* move = std::get_if<Move>(&undone.back())) {
    impl_->play(*move);
  } else {
    impl_->take_back(std::get<std::size_t>(undone.back()));
  }
  undone.pop_back();
  return true;
}

const Puzzle& Game::puzzle() const { return impl_->terms.puzzle(); }
const std::vector<Move>& Game::moves() const { return impl_->record.moves; }

std::string Game::letter(Cell cell) const {
  return impl_->terms.board().has(cell) ? impl_->lettering.at(cell) : "";
}

std::uint32_t Game::uses_left(Cell cell) const {
  const Board& board = impl_->terms.board();
  if (!board.has(cell)) return 0;
  std::uint32_t left = word_cover_at(impl_->terms.spec(), board.index(cell)).hi;
  if (left == Range::kAny) return left;
  for (const Move& move : moves())
    if (move.kind == Move::Kind::word)
      left -= std::min<std::uint32_t>(left, std::count(move.cells.begin(), move.cells.end(), cell));
  return left;
}

bool Game::solved() {
  if (!impl_->solved) impl_->solved = impl_->is_solved();
  return *impl_->solved;
}

Outlook Game::can_finish(Budget budget) { return impl_->finisher.ask(impl_->record.played, budget); }

Advice Game::find_mistake(Budget budget) {
  play::Finisher& finisher = impl_->finisher;
  const std::span<const play::Played> played = impl_->record.played;
  const Outlook outlook = finisher.ask(played, budget);
  if (outlook != Outlook::impossible) return {outlook};
  // Each solution found vouches for a longer run of the first moves; the move after it is the next suspect.
  for (;;) {
    const auto& known = finisher.known();
    const std::size_t count = known ? play::Finisher::agreement(*known, played) + 1 : 0;
    const Outlook so_far = finisher.ask(played.first(count), budget);
    if (so_far == Outlook::undecided) return {so_far};
    if (so_far == Outlook::impossible) return {so_far, count ? std::optional(count - 1) : std::nullopt};
  }
}

Advice Game::hint(Budget budget) {
  Advice advice = find_mistake(budget);
  if (advice.outlook != Outlook::possible || solved()) return advice;
  play::Teacher teacher(impl_->terms, impl_->deducer, impl_->finisher.known().value().options,
                        impl_->record.played);
  std::optional<play::Lesson> lesson = teacher.next();
  if (!lesson) return advice;
  // With its wrong words left out, a level would make every step look forced.
  if (!impl_->has_decoys) {
    lesson->hint = {
        .technique = Technique::guess, .subject = lesson->hint.subject, .move = lesson->hint.move};
  }
  advice.hint = put_into_words(*lesson, impl_->terms, impl_->lettering, impl_->decoys);
  if (!impl_->has_decoys) advice.hint->reason = impl_->terms.sentence("hint.reveal");
  return advice;
}

std::string Game::save() const {
  std::vector<play::Action> actions;
  for (const play::Change& change : impl_->record.history) actions.push_back(change.action);
  return play::write_save(impl_->identity, {actions, impl_->record.bonus});
}

void Game::restore(std::string_view text) {
  const auto [actions, bonus] = play::read_save(impl_->identity, text);
  play::Record before = std::exchange(impl_->record, {.bonus = bonus});
  impl_->redraw();
  try {
    for (std::size_t i = 0; i < actions.size(); ++i) {
      const Position position{play::line_of_action(i), 1};
      if (const Move* move = std::get_if<Move>(&actions[i])) {
        if (const Ruling ruling = play(*move); !ruling)
          throw Error("the save has a move that this puzzle does not allow. " + ruling.message, position);
      } else if (const std::size_t index = std::get<std::size_t>(actions[i]); index < moves().size()) {
        take_back(index);
      } else {
        throw Error("the save takes back a move that was not made", position);
      }
    }
  } catch (...) {
    impl_->record = std::move(before);
    impl_->redraw();
    std::optional<Game> former = restored_in_first_release(impl_->terms.puzzle(), text);
    if (!former) throw;
    *this = std::move(*former);
  }
}

}  // namespace wordcover
