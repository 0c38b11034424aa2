// Counting by the frontier method: each state keeps the number of ways to reach it.
#include <algorithm>

#include "ring/count/methods.hpp"
#include "ring/frontier.hpp"
#include "ring/frontier_order.hpp"
#include "search/ledger.hpp"

namespace abut::ring {
namespace {

using search::Watch;

constexpr double bytes_per_state = 160;

/// A state has more successors where vertices have more edges, and each of those costs more once
/// the table has outgrown the cache.
double seconds_to_sweep(const Graph& graph, const FrontierOrder& order) {
  constexpr double states_in_cache = 3e5;
  const double degree = static_cast<double>(graph.arcs()) / static_cast<double>(graph.size());
  return 5e-8 * order.states * degree * std::min(1 + order.peak / states_in_cache, 5.0);
}

template <class Sweep>
Count count_cycles(const frontier::Schedule& schedule, const Watch& watch) {
  using Word = decltype(Sweep::Fields::word);
  search::Ledger<Word> ledger(0, watch);
  Count total;
  for (const frontier::Step& step : schedule.steps) {
    ledger.advance([&, sweep = Sweep(step)](Word state, search::Ways ways, auto add) {
      sweep.finish_vertex({state}, add, [&] { total += search::to_count(ways); });
    });
  }
  return total;
}

std::optional<Design> design_frontier(const Row& row, const Brief& brief, const Watch& watch) {
  const double rival = brief.rival;
  const auto length = static_cast<double>(row.length);
  if (rival < 1e-3 || row.estimated_edges() > length * 4 * widest_frontier) return std::nullopt;
  const Graph graph = closed_graph(Nodes(row, watch), watch);
  // Widen the beam while that takes a small share of the time that the count will.
  const double seconds_per_beam = length * (3e-6 + 1e-9 * length);
  std::optional<FrontierOrder> best;
  for (std::size_t beam = 1; beam <= 4096; beam *= 4) {
    const double stake = std::min(rival, best ? seconds_to_sweep(graph, *best) : 2);
    if (beam > 4 && best && seconds_to_sweep(graph, *best) > 10 * rival) break;
    if (beam > 1 && static_cast<double>(beam) * seconds_per_beam > std::min(stake / 20, 1.0)) break;
    std::optional<FrontierOrder> order = search_order(graph, beam, watch);
    if (order && (!best || order->states < best->states)) best = std::move(order);
  }
  if (!best) return std::nullopt;
  return Design{{best->vertices.begin(), best->vertices.end()},
                seconds_to_sweep(graph, *best),
                best->peak * bytes_per_state};
}

search::CountPlan plan_frontier(const Row& row, search::BlueprintReader& reader,
                                const Watch& watch) {
  const Nodes nodes(row, watch);
  const Graph graph = closed_graph(nodes, watch);
  const auto order = reader.permutation<Vertex>(graph.size());
  const frontier::Schedule schedule(graph, order);
  search::BlueprintReader::require(schedule.width <= widest_frontier);
  const int rows_per_cycle = nodes.starts == nodes.ends ? 2 : 1;
  bool has_loose_end = false;
  for (Vertex v = 0; v < graph.size(); ++v) has_loose_end |= graph.degree(v) < 2;
  if (has_loose_end) return search::known_count(0, "");

  search::CountPlan plan;
  plan.divisor = copy_orders(row);
  plan.seconds = {seconds_to_sweep(graph, rate_order(graph, order))};
  plan.make_worker = [schedule, rows_per_cycle](const Watch& member) {
    return [&schedule, rows_per_cycle, member](std::size_t) {
      const auto cycles = schedule.width <= frontier::Narrow::Fields::slots
                              ? count_cycles<frontier::Narrow>
                              : count_cycles<frontier::Wide>;
      return search::Tally{cycles(schedule, member) * rows_per_cycle};
    };
  };
  return plan;
}

}  // namespace

const Method by_frontier{"frontier",
                         "a sparse graph, which can be swept with at most 25 values open at a time",
                         false, design_frontier, plan_frontier};

}  // namespace abut::ring
