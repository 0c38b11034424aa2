// Finding one arrangement of a row, or proving that there is none.
#pragma once

#include <optional>
#include <vector>

#include "ring/row.hpp"

namespace abut::ring {

/// Tries rotation on a graph that is too large to store cheaply. Failure proves nothing.
std::optional<std::vector<Vertex>> try_without_storing(const Row& row, const search::Watch& watch);

/// Stores the graph. Nothing means that there is no arrangement.
std::optional<std::vector<Vertex>> decide(const Row& row, const search::Watch& watch);

/// The first of the two that succeeds.
std::optional<std::vector<Vertex>> find_row(const Row& row, const search::Watch& watch);

}  // namespace abut::ring
