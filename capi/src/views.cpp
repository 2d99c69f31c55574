#include "views.hpp"

#include <algorithm>

#include "wordcover/internal/meaning.hpp"

namespace wordcover::capi {

const wordcover_subject* subject_view(Arena& arena, const Subject& subject) {
  return arena.keep(wordcover_subject{arena.text(subject.name), cells_view(arena, subject.cells),
                                      subject.cells.size(), code(subject.kind)});
}

const wordcover_cell* cells_view(Arena& arena, std::span<const Cell> cells) {
  auto* copy = arena.array<wordcover_cell>(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) copy[i] = {cells[i].row, cells[i].column};
  return copy;
}

const wordcover_cell* cell_view(Arena& arena, std::optional<Cell> cell) {
  return cell ? cells_view(arena, {&*cell, 1}) : nullptr;
}

const char* const* texts_view(Arena& arena, std::span<const std::string> texts) {
  auto* copy = arena.array<const char*>(texts.size());
  for (std::size_t i = 0; i < texts.size(); ++i) copy[i] = arena.text(texts[i]);
  return copy;
}

const std::uint32_t* numbers_view(Arena& arena, std::span<const std::uint32_t> numbers) {
  auto* copy = arena.array<std::uint32_t>(numbers.size());
  std::copy(numbers.begin(), numbers.end(), copy);
  return copy;
}

wordcover_bytes bytes_view(Arena& arena, std::string_view bytes) { return {arena.text(bytes), bytes.size()}; }

wordcover_word view(Arena& arena, const UsedWord& word) {
  return {.text = arena.text(word.word),
          .spelling = arena.text(word.spelling),
          .cells = cells_view(arena, word.cells),
          .cell_count = word.cells.size(),
          .tiles = texts_view(arena, word.tiles),
          .tile_count = word.tiles.size(),
          .score = word.score,
          .rule = word.rule};
}

wordcover_move view(Arena& arena, const Move& move) {
  return {.size = sizeof(wordcover_move),
          .kind = code(move.kind),
          .text = arena.text(move.text),
          .cells = cells_view(arena, move.cells),
          .cell_count = move.cells.size(),
          .letters = texts_view(arena, move.letters),
          .letter_count = move.letters.size()};
}

wordcover_move view(Arena& arena, const UsedPiece& piece) {
  return view(arena, Move::place(piece.name, piece.cells, piece.letters));
}

wordcover_solution view(Arena& arena, const Solution& solution) {
  std::vector<std::string> letters;
  for (const auto& row : solution.grid) letters.insert(letters.end(), row.begin(), row.end());
  const auto options = solution.options.value_or(std::vector<std::uint32_t>{});
  return {.json = arena.text(to_json(solution)),
          .letters = texts_view(arena, letters),
          .rows = static_cast<std::int32_t>(solution.grid.size()),
          .columns = static_cast<std::int32_t>(solution.grid.empty() ? 0 : solution.grid.front().size()),
          .words = list_view(arena, solution.words),
          .word_count = solution.words.size(),
          .pieces = list_view(arena, solution.pieces),
          .piece_count = solution.pieces.size(),
          .blanks = cells_view(arena, solution.blanks),
          .blank_count = solution.blanks.size(),
          .options = numbers_view(arena, options),
          .option_count = options.size(),
          .objective = solution.objective.value_or(0),
          .has_objective = solution.objective.has_value()};
}

wordcover_grade view(Arena& arena, const Grade& grade) {
  return {.uses = numbers_view(arena, grade.uses),
          .technique_count = grade.uses.size(),
          .total_choices = grade.total_choices,
          .effort = grade.effort,
          .most_choices = grade.most_choices,
          .difficulty = code(grade.difficulty),
          .hardest = code(grade.hardest)};
}

wordcover_rival view(Arena& arena, const Rival& rival) {
  return {arena.keep(view(arena, rival.move)), subject_view(arena, rival.dead_end), rival.forced_moves};
}

wordcover_hint view(Arena& arena, const Hint& hint) {
  return {.nudge = arena.text(hint.nudge),
          .reason = arena.text(hint.reason),
          .opening = arena.text(hint.opening),
          .answer = arena.text(hint.answer),
          .move = arena.keep(view(arena, hint.move)),
          .subject = subject_view(arena, hint.subject),
          .rivals = list_view(arena, hint.rivals),
          .rival_count = hint.rivals.size(),
          .technique = code(hint.technique),
          .choices = hint.choices,
          .opening_cells = cells_view(arena, hint.opening_cells),
          .opening_cell_count = hint.opening_cells.size()};
}

wordcover_generated view(Arena& arena, const Generated& generated) {
  return {.text = arena.text(to_text(generated.spec)),
          .answer = arena.keep(view(arena, generated.answer)),
          .grade = arena.keep(view(arena, generated.grade)),
          .bonus_words = texts_view(arena, generated.bonus_words),
          .bonus_word_count = generated.bonus_words.size(),
          .message = arena.text(generated.message),
          .theme = arena.text(note_of(generated.spec, "theme"))};
}

}  // namespace wordcover::capi
