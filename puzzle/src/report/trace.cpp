#include "wordcover/internal/trace.hpp"

#include <algorithm>

#include "wordcover/internal/model.hpp"

namespace wordcover {
namespace {

using cover::Decision;
using cover::TraceStep;

/// Puts steps into words.
class TraceWording {
 public:
  explicit TraceWording(const Puzzle& puzzle)
      : puzzle_(puzzle), model_(puzzle.model()), matrix_(puzzle.solver().matrix()) {
    for (cover::Item item = 0; item < matrix_.item_count(); ++item)
      if (matrix_.is_primary(item)) counted_.push_back(item);
    // A word list brings an optional item for each word, which would drown the others.
    if (counted_.size() > kFewItems)
      std::erase_if(counted_, [&](cover::Item item) { return matrix_.bounds(item).lo == 0; });
  }

  [[nodiscard]] std::string step(const TraceStep& step, const cover::State& state) const {
    switch (step.kind) {
      case TraceStep::Kind::choose:
        return "choose " + (step.item ? model_.item_name(*step.item) : "an option") + ": " +
               std::to_string(step.branches) + (step.branches == 1 ? " way" : " ways");
      case TraceStep::Kind::decide:
        return decision(step.decision);
      case TraceStep::Kind::force:
        return decision(step.decision) +
               (step.item ? ", the only way for " + model_.item_name(*step.item) : ", forced");
      case TraceStep::Kind::fail:
        return step.item ? "dead end at " + model_.item_name(*step.item) : "dead end";
      case TraceStep::Kind::solution:
        break;
    }
    std::string line = "solution: ";
    puzzle_.append_line(state.taken(), line);
    return line;
  }

  /// What each primary item can still take, in the notation of .dlx bounds.
  [[nodiscard]] std::string counts_left(const cover::State& state) const {
    std::string text = "left:";
    std::size_t open = 0;
    for (const cover::Item item : counted_) {
      const cover::Bounds bounds = matrix_.bounds(item);
      const std::uint32_t used = state.used(item);
      if (used >= bounds.hi || ++open > kItemsShown) continue;
      const std::uint32_t lo = bounds.lo - std::min(bounds.lo, used);
      const std::uint32_t hi = bounds.hi - used;
      text += ' ';
      if (lo != hi) text += std::to_string(lo) + ':';
      if (lo != 1 || hi != 1) text += (bounds.hi == cover::kUnbounded ? "" : std::to_string(hi)) + '|';
      text += model_.item_name(item);
    }
    if (open > kItemsShown) text += " and " + std::to_string(open - kItemsShown) + " more";
    return open == 0 ? "nothing left" : text;
  }

 private:
  static constexpr std::size_t kFewItems = 64;
  static constexpr std::size_t kItemsShown = 12;

  [[nodiscard]] std::string option(cover::Option option) const {
    const Solution part = puzzle_.decode({&option, 1});
    std::string name;
    if (part.options) name = "option " + std::to_string(part.options->front()) + ' ';
    if (part.words.size() == 1) name = part.words.front().word + ' ';
    return name + '{' + entries_text(puzzle_, option) + '}';
  }

  [[nodiscard]] std::string decision(const Decision& decision) const {
    if (decision.kind == Decision::Kind::take) return "take " + option(decision.option);
    if (decision.kind == Decision::Kind::forbid) return "rule out " + option(decision.option);
    return (decision.kind == Decision::Kind::keep_colour ? "set " : "rule out ") +
           model_.item_name(decision.item) + ':' + model_.colour_name(decision.item, decision.colour);
  }

  const Puzzle& puzzle_;
  const Model& model_;
  const cover::Matrix& matrix_;
  std::vector<cover::Item> counted_;
};

bool takes_option(const TraceStep& step) {
  return (step.kind == TraceStep::Kind::decide || step.kind == TraceStep::Kind::force) &&
         step.decision.kind == Decision::Kind::take;
}

/// Graphviz: a box for each branch, which holds its decision and all that follows before the next branch.
class DotTree {
 public:
  explicit DotTree(const std::function<void(std::string_view)>& write) : write_(write) {
    write_("digraph search {\n  node [shape=box, fontname=\"sans-serif\"];\n");
  }

  void add(const TraceStep& step, std::string_view line) {
    if (step.kind == TraceStep::Kind::decide) {
      close_node();
      path_.resize(std::min<std::size_t>(path_.size(), step.depth + 1));
      write_("  n" + std::to_string(path_.back()) + " -> n" + std::to_string(++last_node_) + ";\n");
      path_.push_back(last_node_);
    }
    if (step.kind == TraceStep::Kind::solution) colour_ = "palegreen";
    if (step.kind == TraceStep::Kind::fail && colour_.empty()) colour_ = "mistyrose";
    add_line(line);
  }

  void add_line(std::string_view line) {
    for (const char c : line) {
      if (c == '"' || c == '\\') label_ += '\\';
      label_ += c;
      if (c == '&') label_ += "amp;";
    }
    label_ += "\\l";
  }

  void finish(bool is_whole) {
    close_node();
    write_(is_whole ? "}\n" : "  label=\"cut short\";\n}\n");
  }

 private:
  void close_node() {
    write_("  n" + std::to_string(last_node_) + " [label=\"" + label_ + '"' +
           (colour_.empty() ? "" : ", style=filled, fillcolor=" + colour_) + "];\n");
    label_.clear();
    colour_.clear();
  }

  const std::function<void(std::string_view)>& write_;
  std::vector<std::uint64_t> path_{0};  ///< The node at each depth.
  std::uint64_t last_node_ = 0;
  std::string label_;
  std::string colour_;
};

}  // namespace

std::string entries_text(const Puzzle& puzzle, cover::Option option) {
  const cover::Matrix& matrix = puzzle.solver().matrix();
  std::vector<cover::Entry> entries;
  matrix.expand(option, entries);
  std::string text;
  for (const cover::Entry& entry : entries) {
    if (!text.empty()) text += ' ';
    const bool is_primary = matrix.is_primary(entry.item);
    if (is_primary && entry.value != 1) text += std::to_string(entry.value) + '|';
    text += puzzle.model().item_name(entry.item);
    if (!is_primary && entry.value != cover::Entry::kAlone)
      text += ':' + puzzle.model().colour_name(entry.item, static_cast<cover::Colour>(entry.value));
  }
  return text;
}

cover::Result write_trace(const Puzzle& puzzle, TraceFormat format, std::uint64_t node_limit, Budget budget,
                          const std::function<void(std::string_view)>& write) {
  const TraceWording wording(puzzle);
  std::optional<DotTree> tree;
  if (format == TraceFormat::dot) tree.emplace(write);
  const auto observe = [&](const TraceStep& step, const cover::State& state) {
    std::string line = wording.step(step, state);
    if (tree) {
      tree->add(step, line);
      if (takes_option(step)) tree->add_line(wording.counts_left(state));
      return;
    }
    if (takes_option(step)) line += "; " + wording.counts_left(state);
    write(std::string(2 * std::size_t{step.depth}, ' ') + line + '\n');
  };
  cover::Result result = cover::trace(puzzle.solver(), observe, node_limit, budget);
  if (tree) tree->finish(result.outcome == Outcome::finished);
  return result;
}

}  // namespace wordcover
