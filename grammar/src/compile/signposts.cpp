#include "compile/signposts.hpp"

#include <algorithm>

namespace wordcover::compiler {
namespace {

/// Each cell adds an entry to every option, and the choices multiply with the turns.
constexpr std::size_t kMostSignedCells = 32;
constexpr std::size_t kMostSignedTurns = 16;

}  // namespace

Signposts::Signposts(Compilation& c, std::size_t rule, std::span<const Item> joints,
                     const std::set<CellId>& ends) {
  const std::size_t turns = joints.size() - 1;
  if (turns < 2 || turns > kMostSignedTurns) return;
  std::vector<Entry> entries;
  for (std::size_t joint = 1; joint < turns; ++joint) {
    meetings_.push_back(c.builder.primary(c.builder.describe_rule(rule, "meeting." + std::to_string(joint))));
    for (const CellId cell : ends) {
      entries.assign({meetings_.back(), {joints[joint], cell}});
      c.builder.option(entries);
    }
  }

  Cells demanded = ids_of(c.board, c.board.cells());
  std::erase_if(demanded, [&](CellId cell) { return word_cover_at(c.spec, static_cast<int>(cell)).lo == 0; });
  if (c.spec.rules.size() > 1 || demanded.size() > kMostSignedCells) return;
  for (const CellId cell : demanded) declare_first_turn(c, rule, cell, turns);
}

void Signposts::declare_first_turn(Compilation& c, std::size_t rule, CellId cell, std::size_t turns) {
  const std::string name = name_of(c.board.cell(cell));
  const Item declared = c.builder.primary(c.builder.describe_rule(rule, "first." + name));
  std::vector<Item>& covered = covered_[cell];
  std::vector<Entry> entries;
  for (std::size_t turn = 1; turn <= turns; ++turn) {
    entries.assign(1, declared);
    for (const Item earlier : covered) entries.emplace_back(earlier, 0);
    covered.push_back(
        c.builder.secondary(c.builder.describe_rule(rule, "turn." + std::to_string(turn) + '.' + name), 2));
    entries.emplace_back(covered.back(), 1);
    c.builder.option(entries);
  }
}

void Signposts::add_word(std::uint32_t turn, const Cells& cells, std::vector<Entry>& entries) const {
  for (const auto& [cell, covered] : covered_)
    entries.emplace_back(covered[turn], std::find(cells.begin(), cells.end(), cell) == cells.end() ? 0 : 1);
}

void Signposts::add_ending(std::uint32_t words, std::vector<Entry>& entries) const {
  for (std::size_t joint = std::max(words, 1U); joint <= meetings_.size(); ++joint)
    entries.emplace_back(meetings_[joint - 1]);
  for (const auto& [cell, covered] : covered_)
    for (const Item unused : std::span(covered).subspan(words)) entries.emplace_back(unused, 0);
}

}  // namespace wordcover::compiler
