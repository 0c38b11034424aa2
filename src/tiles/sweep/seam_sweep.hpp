// The merge method for any board: dynamic programming over the open seams, which are those between
// a filled cell and an empty one. Partial boards with the same colours on those seams and the same
// tiles left have the same completions, so each layer keeps only how many there are.
//
// Both functions need fields that fit, and that outlive what is returned.
#pragma once

#include "counting/draws/draws.hpp"
#include "counting/layers/layered_run.hpp"
#include "tiles/sweep/seam_fields.hpp"

namespace abut::tiles {

/// To count the layouts of the fields' model.
counting::LayeredWork sweeping_work(const SeamFields& fields);

/// Makes all the layers, and returns what draws layouts from them. It is empty if there is none.
counting::Drawer sweeping_drawer(const SeamFields& fields, const RunContext& context);

}  // namespace abut::tiles
