#include "frame/word_files.hpp"

#include "frame/console.hpp"

namespace wordcover::cli {
namespace {

void move_set(WordSet& set, const std::filesystem::path& from, const std::filesystem::path& to) {
  for (WordSet& term : set.terms) move_set(term, from, to);
  if (set.kind != WordSet::Kind::file) return;
  const std::filesystem::path file = from / set.text;
  if (set.text == "-" || !std::filesystem::is_regular_file(file))
    throw Error("the puzzle has to name the list from " + input_name(set.text) + "; save it as a file first");
  if (from == to || std::filesystem::path(set.text).is_absolute()) return;
  const auto folder = [](const std::filesystem::path& path) {
    return std::filesystem::current_path() / path;
  };
  set.text = (std::filesystem::proximate(folder(file.parent_path()), folder(to)) / file.filename())
                 .lexically_normal()
                 .generic_string();
}

}  // namespace

Spec moved_to(Spec spec, const std::filesystem::path& from, const std::filesystem::path& to) {
  for (NamedSet& named : spec.sets) move_set(named.set, from, to);
  for (WordRule& rule : spec.rules) move_set(rule.set, from, to);
  for (SlotRule& rule : spec.slot_rules)
    if (rule.set) move_set(*rule.set, from, to);
  return spec;
}

}  // namespace wordcover::cli
