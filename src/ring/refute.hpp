// Short proofs that a whole problem has no answer, in the user's terms. Each function returns the
// reason, or an empty string.
#pragma once

#include <string>

#include "ring/row.hpp"

namespace abut::ring {

/// What can be seen in time linear in the size: parity, and more if the graph is small or sparse.
std::string refute_quickly(const Row& whole, const search::Watch& watch);

/// Looks at every vertex's neighbours, even in a graph too large to store.
std::string refute_by_degrees(const Row& whole, const search::Watch& watch);

/// Stores the graph, and looks for separate pieces and for two unequal classes.
std::string refute_by_shape(const Row& whole, const search::Watch& watch);

}  // namespace abut::ring
