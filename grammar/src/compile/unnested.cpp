// `unnested`. A set of cells gets a secondary item if a word on it could lie within another. That word uses
// the item alone, and the words on any larger set colour it.
#include <algorithm>
#include <unordered_map>

#include "compile/router.hpp"

namespace wordcover::compiler {
namespace {

class Nests {
 public:
  Nests(Compilation& c, std::size_t rule, std::vector<Offer>& offers)
      : c_(c), rule_(rule), offers_(offers), is_inner_(offers.size()), letters_(c.spots.size()) {
    for (std::size_t offer = 0; offer < offers.size(); ++offer) {
      std::uint32_t set = 0;
      for (const CellId cell : cells_ascending(offer)) {
        const auto [child, is_new] = children_.emplace(key(set, cell), sets_.size());
        if (is_new) sets_.emplace_back();
        set = child->second;
      }
      sets_[set].offers.push_back(offer);
    }
  }

  void add_entries() {
    for (std::size_t outer = 0; outer < offers_.size(); ++outer) {
      c_.builder.poll();
      const Offer& offer = offers_[outer];
      const Colours word = offer.batch ? Colours() : c_.vocabulary.colours(offer.word);
      for (std::size_t i = 0; i < word.size(); ++i) letters_[offer.route.cells[i]] = word[i];
      visit_subsets(outer, 0, cells_ascending(outer), true);
    }
    for (const CellSet& set : sets_)
      for (const std::size_t offer : set.offers)
        if (is_inner_[offer]) offers_[offer].route.entries.emplace_back(set.item);
  }

 private:
  /// A node in the trie of ascending cells.
  struct CellSet {
    std::vector<std::size_t> offers;
    Item item = kNoItem;
  };

  static std::uint64_t key(std::uint32_t set, CellId cell) { return std::uint64_t{set} << 32U | cell; }

  [[nodiscard]] Cells cells_ascending(std::size_t offer) const {
    Cells cells = offers_[offer].route.cells;
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
  }

  /// `none_skipped` says that `set` and `rest` together are all the cells of `outer`.
  void visit_subsets(std::size_t outer, std::uint32_t set, std::span<const CellId> rest, bool none_skipped) {
    if (part(outer, sets_[set]) && !(none_skipped && rest.empty())) {
      c_.builder.spend(sizeof(Entry));
      offers_[outer].route.entries.emplace_back(sets_[set].item, 0);
    }
    for (std::size_t i = 0; i < rest.size(); ++i)
      if (const auto child = children_.find(key(set, rest[i])); child != children_.end())
        visit_subsets(outer, child->second, rest.subspan(i + 1), none_skipped && i == 0);
  }

  /// Marks the offers on the set that could be taken together with `outer`. False if there are none.
  bool part(std::size_t outer, CellSet& set) {
    bool any = false;
    for (const std::size_t inner : set.offers) {
      if (inner == outer || !may_go_together(offers_[inner], offers_[outer])) continue;
      is_inner_[inner] = true;
      any = true;
      if (set.item != kNoItem) continue;
      const Cell first = c_.board.cell(offers_[inner].route.cells.front());
      set.item = c_.builder.secondary(
          c_.builder.describe_rule(rule_, "nest." + name_of(first) + '#' + std::to_string(inner)), 1);
    }
    return any;
  }

  [[nodiscard]] bool may_go_together(const Offer& inner, const Offer& outer) {
    if (inner.batch || outer.batch) return true;
    if (inner.word == outer.word && c_.placer.use_limit(rule_) <= 1) return false;
    word_.clear();
    c_.vocabulary.append_colours(inner.word, word_);
    return std::equal(word_.begin(), word_.end(), inner.route.cells.begin(),
                      [&](Colour letter, CellId cell) { return letters_[cell] == letter; });
  }

  Compilation& c_;
  std::size_t rule_;
  std::vector<Offer>& offers_;
  std::vector<CellSet> sets_{1};
  std::unordered_map<std::uint64_t, std::uint32_t> children_;
  std::vector<bool> is_inner_;
  Colours letters_;  ///< By cell, those of the outer word.
  Colours word_;
};

}  // namespace

void keep_unnested(Compilation& c, std::size_t rule, std::vector<Offer>& offers) {
  Nests(c, rule, offers).add_entries();
}

}  // namespace wordcover::compiler
