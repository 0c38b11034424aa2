// Counting the boards that a motion leaves as they are. Laying one tile then lays its images too,
// so the search covers at most half of the board. What can follow depends only on the copies left
// and the open colours, so the counts of subtrees are remembered while memory allows.
#pragma once

#include "abut/count.hpp"
#include "tiles/presolve/prepare.hpp"

namespace abut::tiles {

/// It takes any board. The domains must be narrowed, with no anchor fixed.
Count count_symmetric_boards(const Prepared& prepared, Motion motion, const RunContext& context);

}  // namespace abut::tiles
