// What writing a colour draws from the supplies: a tile for a letter, say.
#pragma once

#include "find/growth_plan.hpp"

namespace wordcover::cover {

/// Fills in the plan's ledgers and bookings, and the supplies' rarity. Its places and stocks must be there.
void add_bookings(GrowthPlan& plan);

}  // namespace wordcover::cover
