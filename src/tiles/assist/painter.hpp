// Colouring a board's seams under the constraints that make a puzzle hard.
#pragma once

#include <vector>

#include "abut/tiles.hpp"
#include "base/random.hpp"
#include "run/context.hpp"
#include "tiles/model/topology.hpp"

namespace abut::tiles {

/// Two colours that meet.
using Mates = std::pair<std::string, std::string>;

/// A finished board, row by row. The palette has the recipe's colours, and then its border colours.
std::vector<Sides> paint_board(const Recipe& recipe, const Topology& topology,
                               const std::vector<Mates>& palette, Random& random,
                               const RunContext& context);

}  // namespace abut::tiles
