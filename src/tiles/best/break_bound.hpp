#pragma once

#include "tiles/model/model.hpp"

namespace abut::tiles {

/// A lower bound on the breaks of any board, which are its seams that do not match. Each matching
/// seam needs a side of some colour and a side of its mate, and the tiles may have fewer such pairs
/// than the board has seams.
std::size_t fewest_breaks_by_counting(const Model& model);

}  // namespace abut::tiles
