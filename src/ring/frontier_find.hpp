// Finding one cycle by the frontier method. On a long, narrow graph such as a flower snark it takes
// linear time, where rotation and clause learning both take exponential time.
#pragma once

#include <cstddef>
#include <vector>

#include "ring/graph.hpp"
#include "search/sat.hpp"

namespace abut::ring {

struct Swept {
  search::Verdict verdict = search::Verdict::unknown;
  std::vector<Vertex> cycle{};
};

/// Finishes the vertices in `order`, and gives up when it holds more than `most_states`.
Swept sweep_for_cycle(const Graph& graph, const std::vector<Vertex>& order, std::size_t most_states,
                      const search::Watch& watch);

}  // namespace abut::ring
