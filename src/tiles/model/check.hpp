#pragma once

#include <vector>

#include "tiles/model/topology.hpp"

namespace abut::tiles {

/// The seams that `score` gives as breaks, in the same order. A pair of cells alone would not say
/// which seam is meant on a narrow torus. The board must be one that `score` accepts.
std::vector<Seam> broken_seams(const Puzzle& puzzle, const Sketch& board);

}  // namespace abut::tiles
