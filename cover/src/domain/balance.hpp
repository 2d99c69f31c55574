// Lower bounds that draw on one supply, such as letters that must appear and the cells that can hold them.
//
// Each bound alone may look easy while together they take all that there is. Then nothing may be spent on
// anything else: with as many letters as cells, the cells hold a permutation.
#pragma once

namespace wordcover::cover {

struct DomainPlan;

/// Fills in the plan's `balances`, once its nodes are listed.
void find_balances(DomainPlan& plan);

/// Fills in the plan's `crowded_out`, once its nodes are listed.
void find_crowded_out(DomainPlan& plan);

}  // namespace wordcover::cover
