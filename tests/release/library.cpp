// A program written against the first release's C++ library. Do not adapt it to later changes.
#include <iostream>

#include "wordcover/answer_file.hpp"
#include "wordcover/candidates.hpp"
#include "wordcover/explain.hpp"
#include "wordcover/pack.hpp"
#include "wordcover/wordcover.hpp"

namespace {

using namespace wordcover;

template <class... Values>
void say(const Values&... values) {
  const char* space = "";
  ((std::cout << space << values, space = " "), ...);
  std::cout << '\n';
}

LoadOptions with_list() {
  Lexicon lexicon(LexiconOptions{false, "", [](const Diagnostic& warning) { say(warning.message); }});
  lexicon.add("small", "cat;60\nore\nco\nar\nte\nbat;40\nbo\n");
  return {lexicon, {}, "small.puzzle", "", {}, 1 << 20, nullptr, cover::Tuning{}};
}

void use_words() {
  const Language spanish("es", {"ch"});
  say("letters", spanish.tag(), spanish.letters("Chañar").size(), spanish.right_to_left());
  const std::vector<ScoredWord> source{{"cat", 60}, {"Café"}, {"act", 10}, {"ice cream", 70}};
  const WordList words(source, Language());
  Lexicon lexicon;
  lexicon.add("packed", pack(words));
  const WordList read = lexicon.open("packed", {}, Language("en"));
  for (std::uint32_t i = 0; i < read.size(); ++i) say(read.text(i), read.spelling(i), read.score(i));
  say("sets", (words - words.with_length({3, 3})).size(), (words.with_score({60}) + words).size(),
      words.matching("c.*").size(), words.within(Letters{"A", "C"}, 1).size());
  say("trie", words.extend(words.root(), words.letter("C").value()).last);
  say("queries", is_word(words, "CAFE"), is_prefix(words, "ic"), words_like(words, "?a*").size(),
      words_from_tiles(words, "ta?").size(), words_on_board(words, "ca/xt", false).at(0).route.size());
  say("dictionary", is_word(lexicon.dictionary(Language()), "heron"),
      lexicon.offensive_words(Language()).empty());
  say("text", decode_text("\xEF\xBB\xBFone\r\n", "memory") == "one\n", display_width("añ字"));
}

void build_a_spec() {
  Spec spec;
  spec.title = "Built";
  spec.grid = Grid{1, 3, std::vector<Square>(3), {}};
  spec.grid->at({0, 0}) = Square{false, {"C"}, {}, std::nullopt, false, false};
  const WordSet set{WordSet::Kind::list, "dictionary", {{"cat", 50, {}}, {"cot", 60, {}}}, {}, false, {}, {}};
  spec.rules.push_back(
      WordRule{WordRule::Kind::lines, set, false, {1, 1}, {Direction::right}, false, false, false, {}});
  spec.objective = Objective{true, Objective::Measure::score, {}};
  spec.notes.push_back(Note{"copyright", "Nobody", {}});
  validate(spec);
  const auto [row, column] = spec.grid->cell(2);
  say("spec", parse_spec(to_text(spec)) == spec, language_of(spec).tag(), slots_of(spec).size(), row, column);
  const Slot slot = slots_of(*spec.grid, 3).at(0);
  say("slot", slot.name == SlotName{1, false}, slot.cells.size());
  const Puzzle puzzle(spec);
  say(to_json(puzzle.solve().solutions.at(0)));
  try {
    (void)Puzzle::parse("grid 3x3\nfil dictionary", with_list());
  } catch (const Error& error) {
    say("error", error.diagnostic().file, error.diagnostic().position.line);
  }
}

void solve_a_grid() {
  const Puzzle puzzle = Puzzle::parse("grid 2x3\nfill \"small\"", with_list());
  const auto [found, complete, objective] = puzzle.count(SearchOptions{Budget{}, 2, 1, false, {}});
  say("count", found, complete, objective.has_value(), puzzle.check().verdict == Verdict::several);
  int streamed = 0;
  for (const Solution& solution : Solutions(puzzle))
    streamed += !puzzle.verify(parse_solution(to_json(solution)));
  say("streamed", streamed, "broken", puzzle.verify(Solution{}).value().rule);
  say("matrix", Puzzle::parse_dlx(puzzle.to_dlx()).count().found,
      puzzle.words(puzzle.spec().rules[0].set).size());
  say("candidates", grid_choices(puzzle).slots.size(),
      candidates(puzzle, {1, false}, 5).words.at(0).word.word);
  say("explain", explain(puzzle).differences.size(), explain(puzzle).cells.size());
  say("clued", add_clues(puzzle, 1).status == Clued::Status::unique);

  const Solution fill =
      Puzzle::parse("grid { c.. / ... }\nfill \"small\"", with_list()).solve().solutions.at(0);
  for (const CrosswordFormat format : {CrosswordFormat::ipuz, CrosswordFormat::puz, CrosswordFormat::text}) {
    Spec read = read_crossword(write_crossword(puzzle.spec(), format, &fill), format,
                               CrosswordOptions{"a", "", "en", {}});
    choose_words(read, FillWords{{"small"}, {}, 10});
    say("crossword", read.grid.value().at({1, 2}).given.at(0), Puzzle(read, with_list()).count().found);
  }
}

void play_a_game() {
  const Puzzle puzzle = Puzzle::parse("grid 2x3\nplace all of { cat, ore, co, ar, te } on slots");
  Game game(puzzle, Budget{1'000'000, nullptr});
  say("wanted", wanted_words(puzzle).at(0).words.size());
  const Ruling refused = game.check(Move::trace({{0, 0}, {0, 1}, {0, 2}}, "dog"));
  say("ruling", bool(refused), refused.fault == Fault::not_a_word, refused.message.empty());
  say("wrong kind", game.check(Move::spell("cat")).fault == Fault::wrong_kind,
      game.check(Move::place("L", {{0, 0}})).fault == Fault::wrong_kind);
  game.play(Move::write({0, 0}, "o"));
  say("mistake", game.letter({0, 0}), game.can_finish() == Outlook::impossible,
      game.find_mistake().mistake.value());
  game.undo();
  while (const std::optional<Hint> hint = game.hint().hint) {
    if (hint->nudge.empty() || hint->reason.empty() || !game.play(hint->move)) break;
  }
  Game later(puzzle);
  later.restore(game.save());
  say("solved", later.solved(), later.moves() == game.moves(), hint_path(puzzle).solvable);
  say("grade", grade(puzzle).value().effort > 0, name(Difficulty::easy), name(Technique::only_choice),
      kTechniques);
}

void generate_puzzles() {
  GenerateOptions options;
  options.kind = puzzle_kind("word-search").value();
  options.rows = options.columns = 8;
  options.word_count = 4;
  const Generator generator(options);
  const Generated made = generator.generate(1).value();
  say("generated", name(options.kind), made.answer.words.size(),
      Puzzle(made.spec).check().verdict == Verdict::unique,
      parse_solution(answer_file(made)).grid == made.answer.grid, kGeneratorVersion >= 1,
      puzzle_kinds().size() >= 9);
  generator.batch(BatchOptions{1, 2, Budget{}, 2}, [](const Generated& next) { say("number", next.number); });
}

}  // namespace

int main() try {
  use_words();
  build_a_spec();
  solve_a_grid();
  play_a_game();
  generate_puzzles();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
