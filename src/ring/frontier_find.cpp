#include "ring/frontier_find.hpp"

#include <span>

#include "ring/frontier.hpp"

namespace abut::ring {
namespace {

using Fields = frontier::Wide::Fields;

/// A state, and the index of one in the layer before that leads to it.
struct Reached {
  search::Uint128 word;
  std::size_t parent;
};
using Layers = std::vector<std::vector<Reached>>;

/// The cycle that closes after state `index` of the last layer. A step chose its edges to those
/// neighbours whose needs it lowered.
std::vector<Vertex> trace_back(const frontier::Schedule& schedule, const Layers& layers,
                               std::size_t index, const search::Watch& watch) {
  Graph::Links chosen;
  Fields after{~search::Uint128{0}};
  for (std::size_t layer = layers.size(); layer-- > 0;) {
    const Fields before{layers[layer][index].word};
    const frontier::Step& step = schedule.steps[layer];
    for (const auto [vertex, slot, edges_left] : step.neighbours) {
      if (after.edges_needed(slot) < before.edges_needed(slot))
        chosen.emplace_back(step.vertex, vertex);
    }
    after = before;
    index = layers[layer][index].parent;
  }
  const Graph ring(schedule.steps.size(), chosen, watch);
  std::vector<Vertex> cycle{0, ring[0].front()};
  while (cycle.size() < ring.size()) {
    const std::span<const Vertex> beside = ring[cycle.back()];
    cycle.push_back(beside[beside[0] == cycle.end()[-2] ? 1 : 0]);
  }
  return cycle;
}

}  // namespace

Swept sweep_for_cycle(const Graph& graph, const std::vector<Vertex>& order, std::size_t most_states,
                      const search::Watch& watch) {
  const frontier::Schedule schedule(graph, order);
  Layers layers{{Reached{}}};
  std::vector<search::Lease> leases;
  std::vector<Reached> next;
  for (std::size_t states = 0; !layers.back().empty(); next.clear()) {
    const frontier::Wide sweep(schedule.steps[layers.size() - 1]);
    for (std::size_t index = 0; index < layers.back().size(); ++index) {
      bool closes = false;
      sweep.finish_vertex(
          {layers.back()[index].word}, [&](search::Uint128 word) { next.push_back({word, index}); },
          [&] { closes = true; });
      if (closes) return {search::Verdict::possible, trace_back(schedule, layers, index, watch)};
      if (states + next.size() > most_states) return {};
    }
    watch.advance(layers.back().size());
    std::ranges::sort(next, {}, &Reached::word);
    const auto& layer =
        layers.emplace_back(next.begin(), std::ranges::unique(next, {}, &Reached::word).begin());
    leases.push_back(watch.reserve(static_cast<double>(layer.size() * sizeof(Reached))));
    states += layer.size();
  }
  return {search::Verdict::impossible};
}

}  // namespace abut::ring
