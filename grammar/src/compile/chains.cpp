// Paths as one option a step, where whole routes are too many to list. Each copy of a word has, for each
// of its letters, a primary item and a link whose colour is the letter's cell. A step colours two links.
#include <algorithm>

#include "compile/progress.hpp"

namespace wordcover::compiler {
namespace {

/// One route comes before another in the order of their cells. It tells the copies of a word apart, and
/// keeps one direction of a palindrome. An unused copy has the highest colour on every link.
class RouteOrder : public cover::SideConstraint {
 public:
  RouteOrder(std::vector<Item> earlier, std::vector<Item> later, bool may_be_equal, Colour unused)
      : earlier_(std::move(earlier)),
        later_(std::move(later)),
        may_be_equal_(may_be_equal),
        unused_(unused) {}

  bool prune(cover::Pruner& state) const override {
    for (std::size_t i = 0; i < earlier_.size(); ++i) {
      const std::optional<Colour> low = state.colour(earlier_[i]);
      const std::optional<Colour> high = state.colour(later_[i]);
      if (low && high) {
        if (*low != *high || *low == unused_) return *low <= *high;
        continue;
      }
      if (low) drop(state, later_[i], 0, *low);
      if (high) drop(state, earlier_[i], *high + 1U, unused_ + 1U);
      return true;
    }
    return may_be_equal_;
  }

 private:
  static void drop(cover::Pruner& state, Item link, std::uint32_t first, std::uint32_t end) {
    for (std::uint32_t colour = first; colour < end; ++colour) {
      if (state.allows(link, static_cast<Colour>(colour)))
        state.drop_colour(link, static_cast<Colour>(colour));
    }
  }

  std::vector<Item> earlier_, later_;
  bool may_be_equal_;
  Colour unused_;
};

std::uint64_t copies_of_a_word(const Compilation& c, const Batch& batch) {
  const std::uint64_t capacity = c.spots.word_capacity();
  return std::min(c.placer.use_limit(*batch.rule), capacity == UINT64_MAX ? kOften : capacity / batch.length);
}

class ChainMaker {
 public:
  ChainMaker(Compilation& c, const Batch& batch, const Moves& moves, WordId word, std::uint64_t copies)
      : c_(c),
        rule_index_(*batch.rule),
        rule_(c.spec.rules[rule_index_]),
        moves_(moves),
        word_(word),
        letters_(c.vocabulary.colours(word)),
        copies_(copies),
        progress_(c, rule_, moves, batch.length, is_palindrome(letters_)) {}

  /// Adds one copy, and returns its links.
  std::vector<Item> add() {
    Builder& builder = c_.builder;
    chain_ = static_cast<std::uint32_t>(builder.legend.chains.size());
    steps_.clear();
    links_.clear();
    states_.clear();
    corners_.clear();
    visits_.assign(c_.spots.size(), kNoItem);
    for (std::size_t i = 0; i < letters_.size(); ++i) {
      steps_.push_back(builder.primary({Role::chain_step, chain_}));
      links_.push_back(builder.secondary({Role::chain_link, chain_}, c_.spots.size() + 1));
      if (progress_.has_tests())
        states_.push_back(builder.secondary(tag("tests." + std::to_string(i + 1)), progress_.states()));
    }
    const std::uint32_t first_option = builder.matrix.plain_count();
    for (const CellId cell : moves_.cells()) add_step(0, kNoCell, cell, 0);
    for (std::uint32_t position = 1; position < letters_.size(); ++position) {
      for (const CellId from : moves_.cells()) {
        if (!c_.spots.accepts(from, letters_[position - 1])) continue;
        for (const Progress::State state : progress_.at(position - 1, from))
          for (const CellId to : moves_.from(from)) add_step(position, from, to, state);
      }
    }
    builder.legend.chains.push_back({word_, static_cast<std::uint32_t>(letters_.size()), first_option,
                                     builder.matrix.plain_count(),
                                     is_sharing(rule_) ? builder.seat(rule_index_, 0) : kNoSeat});
    if (!rule_.all) {
      entries_.assign(steps_.begin(), steps_.end());
      for (const Item link : links_) entries_.emplace_back(link, c_.spots.size());
      builder.option(entries_);
    }
    return links_;
  }

 private:
  [[nodiscard]] Tag tag(const std::string& name) const {
    return c_.builder.describe_rule(
        rule_index_, c_.vocabulary.text(word_) + '#' + std::to_string(chain_ + 1) + '.' + name);
  }

  /// As Spots::cross, but with corners that only this chain knows.
  void untangle(CellId from, CellId to) {
    const std::optional<Board::Diagonal> diagonal = c_.board.diagonal(c_.board.cell(from), c_.board.cell(to));
    if (!diagonal) return;
    const auto [corner, is_new] = corners_.emplace(diagonal->corner, kNoItem);
    if (is_new) corner->second = c_.builder.secondary(tag("corner." + name_of(diagonal->corner)), 2);
    entries_.emplace_back(corner->second, diagonal->rising ? 1 : 0);
  }

  void add_step(std::uint32_t position, CellId from, CellId to, Progress::State before) {
    const Progress::State after = progress_.after(before, position, to);
    if (!progress_.at(position, to).contains(after)) return;
    const Colour letter = letters_[position];
    entries_.assign({steps_[position], {links_[position], to}, c_.spots[to].word_cover});
    if (!c_.spots.write(to, letter, entries_)) return;
    cover::OptionTraits traits = c_.placer.traits(word_);
    if (position == 0) {
      c_.placer.claim(word_, rule_index_, copies_, entries_);
    } else {
      traits.cost = 0;
      entries_.emplace_back(links_[position - 1], from);
      if (progress_.has_tests()) entries_.emplace_back(states_[position - 1], before);
      if (rule_.uncrossed) c_.spots.cross(from, to, entries_);
      if (rule_.untangled && !rule_.uncrossed) untangle(from, to);
    }
    if (progress_.has_tests()) entries_.emplace_back(states_[position], after);
    // A cell's colour already keeps different letters apart.
    if (!rule_.revisiting && c_.spots.word_capacity(to) > 1 &&
        std::count(letters_.begin(), letters_.end(), letter) > 1) {
      if (visits_[to] == kNoItem) visits_[to] = c_.builder.primary({Role::chain_visit, chain_}, {0, 1});
      entries_.emplace_back(visits_[to]);
    }
    const std::array<std::uint32_t, 5> details{position, to, from, before, after};
    c_.builder.option(
        entries_,
        {Meaning::Kind::chain_step, chain_, std::span(details).first(progress_.has_tests() ? 5 : 3)}, traits);
  }

  Compilation& c_;
  std::size_t rule_index_;
  const WordRule& rule_;
  const Moves& moves_;
  WordId word_;
  Colours letters_;
  std::uint64_t copies_;
  Progress progress_;
  std::uint32_t chain_ = 0;
  std::vector<Item> steps_, links_, visits_, states_;
  std::map<Cell, Item> corners_;
  std::vector<Entry> entries_;
};

}  // namespace

std::uint64_t chain_bytes(const Compilation& c, const Batch& batch, const Moves& moves) {
  const std::uint64_t copies = copies_of_a_word(c, batch);
  const WordRule& rule = c.spec.rules[*batch.rule];
  const std::size_t tests = Progress::tests_in(rule);
  if (rule.unnested || rule.chained || c.placer.guards_routes() || tests > Progress::kMostTests)
    return UINT64_MAX;
  if (copies == kOften || c.spots.size() >= kNoColour) return UINT64_MAX;
  const std::uint64_t options = moves.cells().size() + (batch.length - 1) * moves.count() + 1;
  return product(product(copies, batch.words.size()), (1 + tests) * options * option_bytes(5));
}

void chain_paths(Compilation& c, const Batch& batch, const Moves& moves) {
  const std::uint64_t copies = copies_of_a_word(c, batch);
  const auto order = [&](const std::vector<Item>& earlier, const std::vector<Item>& later,
                         bool may_be_equal) {
    c.builder.rule(
        std::make_shared<RouteOrder>(earlier, later, may_be_equal, static_cast<Colour>(c.spots.size())),
        may_be_equal
            ? "a palindrome's path and its reverse are one placement, where paths are too many to list"
            : "the copies of a word cannot be told apart, where paths are too many to list");
  };
  for (const WordId word : batch.words) {
    ChainMaker maker(c, batch, moves, word, copies);
    const bool reads_both_ways = batch.length > 1 && is_palindrome(c.vocabulary.colours(word));
    std::vector<Item> previous;
    for (std::uint64_t copy = 0; copy < copies; ++copy) {
      std::vector<Item> links = maker.add();
      if (reads_both_ways) order(links, {links.rbegin(), links.rend()}, true);
      if (copy > 0) order(previous, links, false);
      previous = std::move(links);
    }
  }
}

}  // namespace wordcover::compiler
