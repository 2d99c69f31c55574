// "The player swiped this word", in every kind of puzzle.
#include <algorithm>

#include "game/game_state.hpp"
#include "game/real_words.hpp"

namespace wordcover {
namespace {

bool has_route(const play::Terms& terms, const std::vector<Cell>& route) {
  const auto& rules = terms.spec().rules;
  return std::any_of(rules.begin(), rules.end(), [&](const WordRule& rule) {
    if (rule.kind == WordRule::Kind::spell) return false;
    const auto fault = route_fault(terms.board(), rule, route);
    return !fault || fault->kind == RouteFault::Kind::fails_tests;
  });
}

/// The words that the gesture can mean, with their text in capitals: none if it runs where no word can, and
/// two for a straight line, which may be drawn from either end.
std::vector<Move> words_meant(const Move& swiped, const play::Terms& terms,
                              const play::Lettering& lettering) {
  const auto& cells = swiped.cells;
  const bool is_spelled = swiped.kind == Move::Kind::spelling;
  if ((!is_spelled && swiped.kind != Move::Kind::word) || is_spelled != cells.empty() ||
      !std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return terms.board().has(cell); }))
    return {};
  std::vector<Move> meant;
  const auto add = [&](Move move) {
    if (!move.text.empty() && (is_spelled || has_route(terms, move.cells))) meant.push_back(std::move(move));
  };
  if (!swiped.text.empty() || !swiped.letters.empty()) {
    Move move = swiped;
    move.text =
        joined(language_of(terms.spec()).letters(swiped.text.empty() ? joined(swiped.letters) : swiped.text));
    add(std::move(move));
  } else if (lettering.has_all(cells)) {
    const auto read = [&](Move move) {
      for (const Cell cell : move.cells) move.text += lettering.at(cell);
      add(std::move(move));
    };
    read(Move::trace(cells));
    const auto& rules = terms.spec().rules;
    if (std::all_of(rules.begin(), rules.end(),
                    [](const WordRule& rule) { return rule.kind == WordRule::Kind::lines; }))
      read(Move::trace({cells.rbegin(), cells.rend()}));
  }
  return meant;
}

}  // namespace

std::optional<Move> Game::Impl::place_of(const Move& swiped, Budget& budget, bool& undecided) {
  const auto can_finish_with = [&](const Move& move) {
    play::Decided decided = referee.decide(move, record.played, lettering);
    if (!decided.played) return false;
    std::vector<play::Played> moves = record.played;
    decided.played->serial = ++serials;
    moves.push_back(std::move(*decided.played));
    const Outlook outlook = finisher.ask(moves, budget);
    undecided |= outlook == Outlook::undecided;
    return outlook == Outlook::possible;
  };
  if (can_finish_with(swiped)) return swiped;
  // After a mistake no solution has the moves, and the one that was found last still tells the answers.
  undecided |= finisher.ask(record.played, budget) == Outlook::undecided;
  if (finisher.known())
    for (const Move& move : play::moves_missing(finisher.known()->solution, record.moves))
      if (move.kind != Move::Kind::piece && move.text == swiped.text) return move;
  if (finisher.is_unique()) return std::nullopt;

  if (!listed_moves) listed_moves = play::listed_moves(terms.model());
  for (const Move& move : *listed_moves)
    if (move.kind != Move::Kind::piece && move.text == swiped.text && can_finish_with(move)) return move;
  for (const Slot& slot : terms.board().slots())
    if (const Move move = Move::trace(slot.cells, swiped.text); can_finish_with(move)) return move;
  return std::nullopt;
}

bool Game::Impl::is_real(const std::string& word) {
  if (!real_words) real_words = play::real_words(terms);
  return std::binary_search(real_words->begin(), real_words->end(), word);
}

Swipe Game::swipe(const Move& swiped, Budget budget) {
  const play::Terms& terms = impl_->terms;
  const auto result = [&](Swipe::Kind kind, std::string_view key, const std::string& word) {
    return Swipe{kind, word, terms.sentence(key, {{"word", word}})};
  };
  std::vector<Move> meant;
  try {
    meant = words_meant(swiped, terms, impl_->lettering);
  } catch (const Error&) {
    // The ruling says that the text is no letters.
  }

  bool undecided = false;
  for (const Move& word : meant) {
    const std::optional<Move> place = impl_->place_of(word, budget, undecided);
    if (!place) continue;
    Swipe answer = result(Swipe::Kind::answer, "swipe.answer", word.text);
    answer.ruling = play(*place);
    answer.move = answer.ruling ? moves().back() : *place;
    return answer;
  }
  std::vector<std::string>& bonus = impl_->record.bonus;
  for (const Move& word : meant) {
    const auto is_word = [&](const Move& move) {
      return move.text == word.text && (move.kind == Move::Kind::word || move.kind == Move::Kind::spelling);
    };
    if (std::any_of(moves().begin(), moves().end(), is_word) ||
        std::count(bonus.begin(), bonus.end(), word.text) > 0)
      return result(Swipe::Kind::already_found, "swipe.already_found", word.text);
    if (undecided) return {Swipe::Kind::undecided, word.text};
    if (!impl_->is_real(word.text)) continue;
    bonus.push_back(word.text);
    return result(Swipe::Kind::bonus, "swipe.bonus", word.text);
  }

  Swipe none{Swipe::Kind::no_word, meant.empty() ? "" : meant.front().text};
  if (swiped.kind == Move::Kind::word || swiped.kind == Move::Kind::spelling) none.ruling = check(swiped);
  if (!meant.empty() && (none.ruling || none.ruling.fault == Fault::wrong_kind))
    none.ruling = terms.refusal(Fault::not_a_word, "ruling.word.not_here", {{"word", none.word}});
  if (none.ruling) none.ruling = terms.refusal(Fault::wrong_kind, "ruling.word.empty");
  none.message = none.ruling.message;
  return none;
}

const std::vector<std::string>& Game::bonus_found() const { return impl_->record.bonus; }

}  // namespace wordcover
