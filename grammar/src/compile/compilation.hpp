// The state that all statements share while a spec is compiled, and the statements themselves.
#pragma once

#include "compile/placer.hpp"

namespace wordcover::compiler {

struct Compilation {
  const Spec& spec;
  const WordSets& sets;
  const CompileOptions& options;
  std::uint32_t most_turns = UINT32_MAX;  ///< Longer chains are left out of the matrix.
  bool turns_were_cut = false;
  Board board{spec};
  Vocabulary vocabulary{spec, sets, options.cancel};
  Builder builder{spec, options};
  Spots spots{spec, board, vocabulary, builder};
  Bag bag{spec, vocabulary, builder};
  Placer placer{spec, board, vocabulary, builder, spots, bag, options.routes};
};

class Crisscross;

void compile_slots(Compilation& c);
/// A slot that stays empty and crosses a filled one must keep a word.
void compile_open_slots(Compilation& c);
/// `crisscross` is null unless the spec has that statement.
void compile_lines(Compilation& c, std::size_t rule, const Crisscross* crisscross);
void compile_paths(Compilation& c, std::size_t rule);
void compile_shapes(Compilation& c, std::size_t rule);
void compile_along(Compilation& c, std::size_t rule);
void compile_spell(Compilation& c, std::size_t rule);
void compile_pieces(Compilation& c);
void compile_labels(Compilation& c);
void compile_contains(Compilation& c);
void compile_contains_in(Compilation& c);
void compile_symmetric(Compilation& c);
/// Comes last: it tells the search how to bound the costs that the others have set.
void compile_objective(Compilation& c);

}  // namespace wordcover::compiler
