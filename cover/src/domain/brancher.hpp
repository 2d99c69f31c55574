// Chooses what the domain kernel decides next: an item in brancher.cpp, then its colours
// (branch_on_colour.cpp) or one of its options (branch_on_option.cpp).
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "domain/network.hpp"

namespace wordcover::cover {

struct Branch {
  enum class Kind : std::uint8_t {
    solved,    ///< No option is live and every item is met.
    narrowed,  ///< Rows that no longer fit were removed: propagate and choose again.
    option,    ///< Take `pick`, or rule it out.
    colour,    ///< Give `item` each of its colours in turn.
  };
  Kind kind = Kind::solved;
  std::uint32_t item = kNone;
  Pick pick;
  std::uint64_t ways = 1;  ///< The item's options or colours.
};

class Brancher {
 public:
  Brancher(Network& network, Strategy strategy, std::uint64_t& steps);

  [[nodiscard]] Branch choose();
  /// Makes the items behind the network's failure likelier to be chosen.
  void learn_from_failure();
  /// Run 0 forgets what was learnt; later ones vary the order of options.
  void begin_run(std::uint32_t run);

 private:
  struct Candidate {
    std::uint32_t item = kNone;
    std::uint64_t ways = 0;
    std::uint64_t weight = 1;
  };
  struct Crossing {
    std::uint64_t round = 0;
    std::uint64_t fewest = 0;
    std::uint64_t second = 0;
  };
  struct Ranked {
    Pick pick;
    Cost cost = 0;
    std::int64_t appeal = 0;
    [[nodiscard]] bool beats(const Ranked& other) const {
      return other.pick.source == kNone || cost < other.cost || (cost == other.cost && appeal > other.appeal);
    }
  };

  [[nodiscard]] std::uint32_t sole_family(std::uint32_t item) const;
  [[nodiscard]] std::span<const std::uint32_t> items_coloured_by(std::uint32_t item) const;
  [[nodiscard]] bool is_open(std::uint32_t coloured) const;
  [[nodiscard]] std::uint32_t colours_left(std::uint32_t coloured) const;
  [[nodiscard]] Candidate candidate(std::uint32_t item) const;
  [[nodiscard]] Candidate tightest(std::span<const std::uint32_t> items);
  [[nodiscard]] Branch tightest_crossing();
  [[nodiscard]] Branch on_options_of(std::span<const std::uint32_t> items, std::uint64_t ways);
  [[nodiscard]] std::optional<Branch> plain_way_out(std::span<const std::uint32_t> items) const;
  [[nodiscard]] bool leans_to_plain(std::uint32_t item) const;
  /// Then their order does not matter.
  [[nodiscard]] bool visits_every_option() const {
    return strategy_.goal == Goal::all && !plan_.matrix.has_costs();
  }
  void rank_rows(std::uint32_t family, Ranked& best);
  void weigh_colours(std::uint32_t family);
  [[nodiscard]] std::int64_t appeal(std::int64_t priority, Pick pick) const;

  Network& network_;
  const DomainPlan& plan_;
  Strategy strategy_;
  std::uint64_t& steps_;
  bool learns_;
  std::uint32_t run_ = 0;
  std::uint64_t salt_ = 0;
  std::vector<std::uint32_t> weights_;
  std::uint32_t failures_ = 0;
  std::vector<Item> focus_;
  std::vector<std::uint32_t> focused_;
  std::vector<Crossing> crossings_;
  std::vector<std::uint32_t> crossed_;
  std::uint64_t round_ = 0;
  std::vector<std::int32_t> promise_;
  std::vector<std::uint32_t> counts_;
};

}  // namespace wordcover::cover
