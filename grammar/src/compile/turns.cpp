// `chained`. Each turn is a primary item, met by a word or by the chain's having ended. Between two turns
// lies a joint, whose colour is the cell where one word ends and the next starts.
//
// A palindrome may chain either way. So a chain of palindromes that go back and forth between two cells
// would come twice, from either cell. The item `anchor` keeps one: it is met by a first word as offered, and
// otherwise needs a word that is no such palindrome, or that does not lead back to the joint before last.
#include <algorithm>
#include <set>

#include "compile/router.hpp"
#include "compile/signposts.hpp"
#include "wordcover/internal/phrases.hpp"

namespace wordcover::compiler {
namespace {

class TurnMaker {
 public:
  TurnMaker(Compilation& c, std::size_t rule, std::vector<Offer>& offers)
      : c_(c), index_(rule), rule_(c.spec.rules[rule]) {
    const std::uint32_t turns = most_turns(offers);
    for (Offer& offer : offers) add_ways(std::move(offer));
    check_room(turns);
    for (std::uint32_t turn = 0; turn < turns; ++turn) {
      const std::string number = std::to_string(turn + 1);
      turns_.push_back(c.builder.primary(c.builder.describe_rule(
          rule, "turn." + number, {Origin::Kind::turn, {}, 0, number}, Role::word_place)));
    }
    for (std::uint32_t joint = 0; joint <= turns; ++joint) {
      const bool is_needed = has_turnable_ || (joint > 0 && joint < turns);
      joints_.push_back(
          is_needed ? c.builder.secondary(
                          c.builder.describe_rule(rule, "joint." + std::to_string(joint), {}, Role::joint),
                          c.spots.size())
                    : kNoItem);
    }
    std::set<CellId> ends;
    for (const Way& way : ways_) ends.insert({way.offer.route.cells.front(), way.offer.route.cells.back()});
    signposts_.emplace(c, rule, joints_, ends);
    if (has_turnable_) add_anchor(ends);
  }

  void add_options() {
    for (std::uint32_t turn = 0; turn < turns_.size(); ++turn) {
      const std::uint32_t seat = c_.builder.seat(index_, turn);
      for (Way& way : ways_) {
        Route& route = way.offer.route;
        const std::size_t own = route.entries.size();
        route.seat = seat;
        route.entries.insert(
            route.entries.end(),
            {turns_[turn], {joints_[turn], route.cells.front()}, {joints_[turn + 1], route.cells.back()}});
        if (!way.turnable || (turn == 0 && route.cells.front() < route.cells.back()))
          route.entries.emplace_back(anchor_);
        signposts_->add_word(turn, route.cells, route.entries);
        place(c_, index_, way.offer);
        route.entries.erase(route.entries.begin() + static_cast<std::ptrdiff_t>(own), route.entries.end());
      }
      if (!rule_.all && turn >= rule_.count.lo) add_ending(turn);
    }
  }

 private:
  struct Way {
    Offer offer;
    bool turnable;  ///< A palindrome whose ends differ.
  };

  [[nodiscard]] std::uint32_t most_turns(const std::vector<Offer>& offers) {
    const Source& source = c_.vocabulary.of_rule(index_);
    std::set<WordId> words;
    std::uint64_t shortest = UINT32_MAX;
    bool has_batch = false;
    for (const Offer& offer : offers) {
      has_batch = has_batch || offer.batch != nullptr;
      words.insert(offer.word);
      shortest = std::min<std::uint64_t>(shortest, offer.route.cells.size());
    }
    const std::uint64_t uses =
        product(has_batch ? source.words.size() : words.size(), c_.placer.use_limit(index_));
    const std::uint64_t capacity = c_.spots.word_capacity();
    const std::uint64_t most = std::min<std::uint64_t>(
        {offers.size(), uses, capacity / shortest, rule_.all ? UINT32_MAX : rule_.count.hi});
    c_.turns_were_cut = c_.turns_were_cut || most > c_.most_turns;
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(most, c_.most_turns));
  }

  void add_ways(Offer offer) {
    if (offer.route.cells.front() == offer.route.cells.back()) {
      ways_.push_back({std::move(offer), false});
      return;
    }
    if (offer.batch) {
      if (Batch& others = offer.batch->without_palindromes(); !others.words.empty())
        ways_.push_back({{&others, 0, offer.route}, false});
      offer.batch = &offer.batch->palindromes();
      if (offer.batch->words.empty()) return;
    } else if (!is_palindrome(c_.vocabulary.colours(offer.word))) {
      ways_.push_back({std::move(offer), false});
      return;
    }
    has_turnable_ = true;
    ways_.push_back({offer, true});
    std::reverse(offer.route.cells.begin(), offer.route.cells.end());
    ways_.push_back({std::move(offer), true});
  }

  void check_room(std::uint32_t turns) const {
    const Position position = rule_.position;
    if (c_.spots.size() >= kNoColour) throw Error("'chained' needs a grid of under 65,535 squares", position);
    std::uint64_t bytes = 0;
    for (const Way& way : ways_) bytes = sum(bytes, option_bytes(way.offer.route.cells.size()));
    if (product(bytes, turns) <= c_.builder.room() || turns <= 1) return;
    throw Error("a chain of up to " + counted(turns, "word") +
                    " makes the matrix larger than the memory limit; bound the count, as in 'place ..5 of', "
                    "or raise --max-memory",
                position);
  }

  // For each turn after the first, a family declares whether its word leads back.
  void add_anchor(const std::set<CellId>& ends) {
    Builder& builder = c_.builder;
    anchor_ = builder.primary(builder.describe_rule(index_, "anchor"), {1, cover::kUnbounded});
    builder.check_room(product(ends.size(), ends.size() * sizeof(Entry)));
    cover::Rows back{.width = 2};
    cover::Rows onward{.width = 2};
    for (const CellId from : ends) {
      for (const CellId to : ends) {
        Colours& colours = (from == to ? back : onward).colours;
        colours.insert(colours.end(), {static_cast<Colour>(from), static_cast<Colour>(to)});
      }
    }
    const auto leads_back = builder.table(std::move(back));
    const auto leads_on = builder.table(std::move(onward));
    for (std::size_t turn = 1; turn < turns_.size(); ++turn) {
      const Item declared =
          builder.primary(builder.describe_rule(index_, "leads." + std::to_string(turn + 1)));
      declarations_.push_back(declared);
      builder.family({leads_back, {joints_[turn - 1], joints_[turn + 1]}, {declared}});
      builder.family({leads_on, {joints_[turn - 1], joints_[turn + 1]}, {declared, anchor_}});
    }
    if (turns_.empty()) add_ending(0);
  }

  /// The chain has this many words.
  void add_ending(std::uint32_t words) {
    std::vector<Entry> entries(turns_.begin() + words, turns_.end());
    if (words == 0) entries.emplace_back(anchor_);
    for (std::size_t turn = std::max(words, 1U); turn <= declarations_.size(); ++turn)
      entries.emplace_back(declarations_[turn - 1]);
    signposts_->add_ending(words, entries);
    c_.builder.option(entries);
  }

  Compilation& c_;
  std::size_t index_;
  const WordRule& rule_;
  std::vector<Way> ways_;
  bool has_turnable_ = false;
  std::vector<Item> turns_;
  std::vector<Item> joints_;        ///< Before each turn, and after the last.
  std::vector<Item> declarations_;  ///< From the second turn on.
  Item anchor_ = kNoItem;
  std::optional<Signposts> signposts_;
};

}  // namespace

void place_in_turns(Compilation& c, std::size_t rule, std::vector<Offer>& offers) {
  TurnMaker(c, rule, offers).add_options();
}

}  // namespace wordcover::compiler
