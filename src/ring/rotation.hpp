// Rotation and extension (Pósa, 1976). Grow a path until its end has no free neighbour; then join
// the end to a neighbour on the path and reverse what follows, which makes a new end:
//
//     a - b - pivot - c - d - end      becomes      a - b - pivot - end - d - c
//
// It finds answers fast and proves nothing: it gives up with an empty result.
#pragma once

#include <cstdint>
#include <vector>

#include "ring/forcing.hpp"
#include "ring/row.hpp"
#include "search/random.hpp"

namespace abut::ring {

/// A Hamiltonian cycle of a stored graph. `patience` is the most rotations with no progress.
std::vector<Vertex> rotate_to_cycle(const Forced& state, std::uint64_t patience,
                                    search::Random& random, const search::Watch& watch);

/// A row of three or more, on a graph that is never stored.
std::vector<Vertex> rotate_to_row(const Row& row, std::uint64_t patience, search::Random& random,
                                  const search::Watch& watch);

}  // namespace abut::ring
