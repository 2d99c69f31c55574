// The state that all statements share while a spec is compiled, and the statements themselves.
#pragma once

#include "compile/placer.hpp"

namespace wordcover::compiler {

struct Compilation {
  const Spec& spec;
  const WordSets& sets;
  const CompileOptions& options;
  Board board{spec};
  Vocabulary vocabulary{spec, sets, options.cancel};
  Builder builder{options};
  Spots spots{spec, board, vocabulary, builder};
  Bag bag{spec, vocabulary, builder};
  Placer placer{spec, vocabulary, builder, spots, bag, options.routes};
};

class Crisscross;

void compile_slots(Compilation& c);
/// A slot that stays empty and crosses a filled one must keep a word.
void compile_open_slots(Compilation& c);
/// `crisscross` is null unless the spec has that statement.
void compile_lines(Compilation& c, std::size_t rule, const Crisscross* crisscross);
void compile_paths(Compilation& c, std::size_t rule);
void compile_spell(Compilation& c, std::size_t rule);
void compile_pieces(Compilation& c);
void compile_labels(Compilation& c);
void compile_contains(Compilation& c);
/// Comes last: it tells the search how to bound the costs that the others have set.
void compile_objective(Compilation& c);

}  // namespace wordcover::compiler
