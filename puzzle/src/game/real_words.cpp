#include "game/real_words.hpp"

#include <algorithm>
#include <set>

#include "deduce/played.hpp"

namespace wordcover::play {
namespace {

constexpr std::uint32_t kShortestBonusWord = 3;

/// Any number of words, wherever the rule could lay one by itself.
WordRule without_demands(const WordRule& rule) {
  return {.kind = rule.kind,
          .set = {.kind = WordSet::Kind::file, .text = "words"},
          .directions = rule.directions,
          .king = rule.king,
          .revisiting = rule.revisiting,
          .uncrossed = rule.uncrossed,
          .step = rule.step,
          .untangled = rule.untangled};
}

/// The compiler knows where words can lie, so it is asked about a puzzle with this one rule.
std::vector<Move> moves_by(const WordRule& rule, const Terms& terms, const WordList& words) {
  const Spec& own = terms.spec();
  Spec spec{.language = own.language,
            .added_letters = own.added_letters,
            .rules = {rule},
            .version = own.version,
            .hex = own.hex,
            .wrap_across = own.wrap_across,
            .wrap_down = own.wrap_down,
            .links = own.links};
  if (rule.kind == WordRule::Kind::spell) {
    spec.tiles = TileBag{own.tiles.value().tiles, Range{}};
  } else {
    spec.grid = own.grid;
  }
  Lexicon lexicon;
  lexicon.add(rule.set.text, words);
  return listed_moves(
      *compile(spec, WordSets(spec, lexicon, {}), {terms.puzzle().load_options().max_memory}));
}

}  // namespace

std::optional<WordList> dictionary_of(const Puzzle& puzzle) {
  try {
    return puzzle.words({});
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::vector<Move> listed_moves(const Model& model) {
  std::vector<Move> moves;
  for (cover::Option option{0}; option.index < model.matrix()->plain_count(); ++option.index)
    if (model.is_move(option)) moves.push_back(deduce::moves_of(model.decode({&option, 1})).at(0));
  return moves;
}

std::vector<std::string> real_words(const Terms& terms) {
  const Puzzle& puzzle = terms.puzzle();
  std::vector<WordRule> ways;
  for (const WordRule& rule : terms.spec().rules) {
    const bool finds = takes_routes(rule) && rule.kind != WordRule::Kind::along && !terms.is_open();
    const WordRule way = without_demands(rule);
    if ((finds || rule.kind == WordRule::Kind::spell) && std::count(ways.begin(), ways.end(), way) == 0)
      ways.push_back(way);
  }
  const Letters& wheel = terms.display().wheel;
  if (ways.empty() && wheel.empty()) return {};

  WordList words = dictionary_of(puzzle).value_or(WordList());
  for (const WordRule& rule : terms.spec().rules) words = words + (puzzle.words(rule.set) - words);
  words = words.with_length({kShortestBonusWord}) -
          puzzle.load_options().lexicon.offensive_words(words.language());
  if (!wheel.empty()) words = words.within(wheel);
  std::set<std::string> found;
  for (std::uint32_t word = 0; ways.empty() && word < words.size(); ++word) found.insert(words.text(word));
  for (const WordRule& way : ways)
    for (const Move& move : moves_by(way, terms, words)) found.insert(move.text);
  return {found.begin(), found.end()};
}

}  // namespace wordcover::play
