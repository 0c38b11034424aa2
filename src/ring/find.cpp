#include "ring/find.hpp"

#include <algorithm>
#include <utility>

#include "ring/cycle_sat.hpp"
#include "ring/frontier_find.hpp"
#include "ring/frontier_order.hpp"
#include "ring/rotation.hpp"

namespace abut::ring {
namespace {

using search::Verdict;
using search::Watch;
using Order = std::vector<Vertex>;

constexpr double cheap_edges = 100'000;

/// Propagates what matching finds until it finds nothing. False if there is no cycle.
bool tighten(Forced& state, const Watch& watch) {
  for (;;) {
    const std::optional<Findings> findings = findings_of_matching(state, watch);
    if (!findings) return false;
    if (findings->forced.empty() && findings->useless.empty()) return true;
    if (!propagate(state, *findings, watch)) return false;
  }
}

/// The turns of the frontier method, which it takes only if the graph is narrow.
class Sweeper {
 public:
  Sweeper(const Graph& graph, const Watch& watch) : graph_(graph), watch_(watch) {}

  Swept take_turn(std::uint64_t effort) {
    constexpr std::size_t most_states = 20'000'000;
    const std::size_t states = std::min((50'000 + 50 * graph_.size()) * effort, most_states);
    // A wider beam copies the whole graph's progress at each step.
    const std::size_t beam = graph_.size() <= 5000 && effort > 1 ? 16 : 1;
    if (std::exchange(beam_, beam) != beam) order_ = search_order(graph_, beam, watch_);
    if (!order_ || order_->states > 10.0 * static_cast<double>(states) || states < 2 * tried_)
      return {};
    tried_ = states;
    return sweep_for_cycle(graph_, order_->vertices, states, watch_);
  }

 private:
  const Graph& graph_;
  const Watch& watch_;
  std::size_t beam_ = 0;
  std::optional<FrontierOrder> order_;
  std::size_t tried_ = 0;
};

/// The result of a complete method, for which an empty cycle means that there is none.
std::optional<Order> conclude(const char* method, Order cycle, const Watch& watch) {
  if (watch.stats().method == "rotation") watch.name_method(method);
  return cycle.empty() ? std::nullopt : std::optional(std::move(cycle));
}

/// Rotation, the frontier method and clause learning take turns, with budgets that grow. Forcing
/// one of the last two leaves out those before it.
std::optional<Order> find_cycle(Graph graph, const Watch& watch) {
  const std::string& forced = watch.options().method;
  Forced state{std::move(graph), {}};
  if (!propagate(state, {}, watch)) return std::nullopt;
  const std::uint64_t size = state.graph.size();
  search::Random random(size);
  const bool rotates = forced != "sat" && forced != "frontier";
  const auto rotate = [&](std::uint64_t patience) {
    return rotates ? rotate_to_cycle(state, patience, random, watch) : Order();
  };
  if (Order cycle = rotate(10 * size); !cycle.empty()) return cycle;
  if (!tighten(state, watch)) return std::nullopt;
  Sweeper sweeper(state.graph, watch);
  std::optional<CycleSat> sat;
  for (std::uint64_t effort = 1;; effort += effort / 2 + 1) {
    Order cycle = rotate(20 * size * effort);
    if (cycle.empty()) cycle = rotate(20 * size * effort);
    if (!cycle.empty()) return cycle;
    Swept swept = forced == "sat" ? Swept() : sweeper.take_turn(effort);
    if (swept.verdict != Verdict::unknown)
      return conclude("frontier", std::move(swept.cycle), watch);
    CycleSat& solver = sat ? *sat : sat.emplace(state, watch);
    const Verdict verdict = solver.solve(1000 * effort);
    if (verdict != Verdict::unknown)
      return conclude("sat", verdict == Verdict::possible ? solver.cycle() : Order(), watch);
  }
}

}  // namespace

std::optional<Order> try_without_storing(const Row& row, const Watch& watch) {
  const double edges = row.estimated_edges();
  if (edges <= cheap_edges || watch.options().method == "sat") return std::nullopt;
  // A rotation ends beside a given vertex about once in (vertices / degree) times.
  const auto length = static_cast<double>(row.length);
  const auto patience = static_cast<std::uint64_t>(2000 + 100 * length * length / edges);
  search::Random random(row.length);
  for (int attempt = 0; attempt < 3; ++attempt) {
    if (Order order = rotate_to_row(row, patience, random, watch); !order.empty()) return order;
  }
  return std::nullopt;
}

std::optional<Order> decide(const Row& row, const Watch& watch) {
  const Nodes nodes(row, watch);
  if (row.length == 1) {
    return nodes.starts[0] && nodes.ends[0] ? std::optional(nodes.vertex) : std::nullopt;
  }
  std::optional<Order> found = find_cycle(closed_graph(nodes, watch), watch);
  if (!found) return found;
  // Cut the cycle open at the added nodes, with the one beside the starts in front.
  Order& order = *found;
  const auto front = static_cast<Vertex>(row.length);
  std::ranges::rotate(order, std::ranges::find(order, front));
  if (order[1] > front) std::reverse(order.begin() + 1, order.end());
  std::erase_if(order, [&](Vertex node) { return node >= front; });
  for (Vertex& node : order) node = nodes.vertex[node];
  return found;
}

std::optional<Order> find_row(const Row& row, const Watch& watch) {
  std::optional<Order> order = try_without_storing(row, watch);
  return order ? order : decide(row, watch);
}

}  // namespace abut::ring
