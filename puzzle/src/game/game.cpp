#include "wordcover/game.hpp"

#include <algorithm>
#include <utility>

#include "deduce/deducer.hpp"
#include "game/finisher.hpp"
#include "game/record.hpp"
#include "game/referee.hpp"
#include "game/save.hpp"
#include "game/teacher.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover {
namespace {

// Of the rules and not of the matrix, so that saves outlive a change of compiler, title or dictionary.
std::uint64_t identity_of(const Spec& spec, std::uint64_t listed_words) {
  return hash_text(listed_words, identity_text(spec));
}

}  // namespace

std::vector<Wanted> wanted_words(const Puzzle& puzzle) {
  std::vector<Wanted> all;
  for (const WordRule& rule : puzzle.spec().rules) {
    Wanted& wanted = all.emplace_back(Wanted{rule.count, play::lengths_of(rule)});
    for (const WordTest& test : rule.set.tests)
      if (test.kind == WordTest::Kind::within && !test.negated)
        wanted.within = language_of(puzzle.spec()).letters(test.text);
    if (!rule.all) continue;
    const WordList words = puzzle.words(rule.set);
    wanted.count = {words.size(), words.size()};
    for (std::uint32_t word = 0; word < words.size(); ++word) wanted.words.push_back(words.text(word));
  }
  return all;
}

struct Game::Impl {
  Impl(Puzzle puzzle, Budget budget)
      : terms(std::move(puzzle)),
        referee(terms),
        deducer(terms.model()),
        finisher(terms, budget),
        identity(identity_of(terms.spec(), referee.interpreter().hash_of_listed_words())),
        sheet(terms) {}

  void redraw() {
    sheet = play::Sheet(terms);
    for (const Move& move : record.moves) sheet.add(move);
    solved.reset();
  }

  bool is_solved() {
    const auto& known = finisher.known();
    const bool on_track = known && finisher.agreement(*known, record.played).moves == record.played.size();
    if (on_track && play::moves_missing(known->solution, sheet, record.moves).empty()) return true;
    if (finisher.is_unique() || (terms.spec().objective && !known)) return false;
    return referee.is_solution(record.played, sheet, known ? known->solution.objective : std::nullopt);
  }

  const play::Terms terms;
  play::Referee referee;
  const deduce::Deducer deducer;
  play::Finisher finisher;
  const std::uint64_t identity;
  play::Record record;
  play::Sheet sheet;
  std::optional<bool> solved;
  std::uint64_t serials = 0;
};

Game::Game(Puzzle puzzle, Budget budget) : impl_(std::make_unique<Impl>(std::move(puzzle), budget)) {}
Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

Ruling Game::check(const Move& move) {
  return impl_->referee.decide(move, impl_->record.played, impl_->sheet).ruling;
}

Ruling Game::play(const Move& move) {
  play::Record& record = impl_->record;
  play::Decided decided = impl_->referee.decide(move, record.played, impl_->sheet);
  if (!decided.ruling || (!decided.played && !decided.replaced)) return decided.ruling;
  play::Change change{decided.played ? decided.played->move : move, decided.played.has_value()};
  if (decided.replaced) change.removed = record.remove(*decided.replaced);
  if (decided.played) {
    decided.played->serial = ++impl_->serials;
    record.insert(record.played.size(), std::move(*decided.played));
  }
  record.history.push_back(std::move(change));
  impl_->redraw();
  return decided.ruling;
}

void Game::take_back(std::size_t index) {
  play::Record& record = impl_->record;
  if (index >= record.moves.size())
    throw Error("there is no move at index " + std::to_string(index) + ": " +
                std::to_string(record.moves.size()) + " have been made");
  record.history.push_back({index, false, record.remove(index)});
  impl_->redraw();
}

bool Game::undo() {
  play::Record& record = impl_->record;
  if (record.history.empty()) return false;
  play::Change& change = record.history.back();
  if (change.added) record.remove(record.moves.size() - 1);
  if (change.removed) record.insert(change.removed->first, std::move(change.removed->second));
  record.history.pop_back();
  impl_->redraw();
  return true;
}

const Puzzle& Game::puzzle() const { return impl_->terms.puzzle(); }
const std::vector<Move>& Game::moves() const { return impl_->record.moves; }

std::string Game::letter(Cell cell) const {
  return impl_->terms.grid().has(cell) ? impl_->sheet.at(cell) : "";
}

std::uint32_t Game::uses_left(Cell cell) const {
  const Grid& grid = impl_->terms.grid();
  if (!grid.has(cell)) return 0;
  const auto& cover = impl_->terms.spec().cover_by_words;
  std::uint32_t left = cover ? cover->at(grid.index(cell)).hi : Range::kAny;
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
    const std::size_t count = known ? finisher.agreement(*known, played).moves + 1 : 0;
    const Outlook so_far = finisher.ask(played.first(count), budget);
    if (so_far == Outlook::undecided) return {so_far};
    if (so_far == Outlook::impossible) return {so_far, count ? std::optional(count - 1) : std::nullopt};
  }
}

Advice Game::hint(Budget budget) {
  Advice advice = find_mistake(budget);
  if (advice.outlook != Outlook::possible || solved()) return advice;
  const auto& known = impl_->finisher.known().value();
  play::Teacher teacher(impl_->terms, impl_->deducer, known.options,
                        impl_->finisher.agreement(known, impl_->record.played).decisions, moves());
  advice.hint = teacher.next({.cancel = budget.cancel});
  if (!advice.hint && !teacher.finished()) advice.outlook = Outlook::undecided;
  return advice;
}

std::string Game::save() const {
  std::vector<play::Action> actions;
  for (const play::Change& change : impl_->record.history) actions.push_back(change.action);
  return play::write_save(impl_->identity, actions);
}

void Game::restore(std::string_view text) {
  const std::vector<play::Action> actions = play::read_save(impl_->identity, text);
  play::Record before = std::exchange(impl_->record, {});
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
    throw;
  }
}

}  // namespace wordcover
