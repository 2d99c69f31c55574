// Narrows a cell by the options that could cover it, before any is chosen.
//
// Some live option of an unmet item will be taken, so an item that they all colour gets one of their colours.
#include <algorithm>

#include "domain/network.hpp"

namespace wordcover::cover {

using std::uint32_t;

void Network::govern(uint32_t number) {
  ItemState& item = items_[number];
  item.governor_queued = false;
  if (item.need <= 0 || item.size < 2) return;
  const auto governed = plan_.items[number].governed.of(plan_.governed);
  steps_ += item.size / 4;
  // Other items' words in the scratch array collect rubbish, which is never read.
  for (const uint32_t target : governed)
    std::fill_n(&scratch_domains_[plan_.items[target].domain_at], plan_.items[target].domain_words, 0);
  for (const uint32_t at : live_nodes(number)) {
    const uint32_t source = plan_.nodes[at].source;
    if (governed.size() == 1 && !plan_.is_family(source)) {
      set_bit(&scratch_domains_[plan_.items[governed[0]].domain_at], plan_.governed_colours[at]);
      continue;
    }
    const auto nodes = plan_.nodes_of(source);
    steps_ += 1 + nodes.size() / 4;
    for (const DomainPlan::Node& node : nodes)
      if (const DomainPlan::PlanItem& target = plan_.items[node.item]; target.domain_words)
        set_bit(&scratch_domains_[target.domain_at], node.value);
    if (!plan_.is_family(source)) continue;
    const uint32_t set_words = plan_.families[source].table->index().set_words;
    const uint32_t* seen = families_[source].rows.buffer;
    for (const uint32_t column : plan_.columns_of(source))
      for (uint32_t word = 0; word < set_words; ++word)
        scratch_domains_[plan_.items[column].domain_at + word] |= *seen++;
  }
  for (const uint32_t target : governed)
    narrow(target, &scratch_domains_[plan_.items[target].domain_at], plan_.items[target].domain_words);
}

}  // namespace wordcover::cover
