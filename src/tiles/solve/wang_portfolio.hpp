// Finding a board when tiles may be reused. Nothing then links distant cells but the seams between
// them, so these puzzles yield to other methods than those in which tiles run out. They take turns:
//
//  - Propagation fills the maps of games, where nearly any choice can be completed.
//  - Strips find the patches of rigid sets, such as aperiodic ones, and rule out their tori.
//  - The search finds regular patterns, such as dominoes laid like bricks.
//  - The merge method settles a narrow board, even if a hidden count makes it impossible.
//  - Clause learning takes what is left.
#pragma once

#include "run/context.hpp"
#include "tiles/model/model.hpp"

namespace abut::tiles {

/// The domains must have been narrowed.
Verdict find_wang_layout(const Model& model, const RunContext& context);

}  // namespace abut::tiles
