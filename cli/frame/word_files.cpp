#include "frame/word_files.hpp"

#include "frame/console.hpp"

namespace wordcover::cli {
namespace {

void collect_files(WordSet& set, std::vector<WordSet*>& files) {
  for (WordSet& term : set.terms) collect_files(term, files);
  if (set.kind == WordSet::Kind::file) files.push_back(&set);
}

std::vector<WordSet*> file_sets(Spec& spec) {
  std::vector<WordSet*> files;
  for (NamedSet& named : spec.sets) collect_files(named.set, files);
  for (WordRule& rule : spec.rules) collect_files(rule.set, files);
  for (SlotRule& rule : spec.slot_rules)
    if (rule.set) collect_files(*rule.set, files);
  return files;
}

void move_set(WordSet& set, const std::filesystem::path& from, const std::filesystem::path& to) {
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
  for (WordSet* set : file_sets(spec)) move_set(*set, from, to);
  return spec;
}

std::vector<std::string> word_files_of(Spec spec) {
  std::vector<std::string> paths;
  for (const WordSet* set : file_sets(spec)) paths.push_back(set->text);
  return paths;
}

}  // namespace wordcover::cli
