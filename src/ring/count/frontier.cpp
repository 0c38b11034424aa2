// Counting Hamiltonian cycles by the frontier method (Knuth, TAOCP 7.1.4). Vertices are finished
// one by one, by choosing their remaining edges. The chosen edges form paths, and all that matters
// for the future is which frontier vertices are full and which are the two ends of one path.
#include <algorithm>
#include <array>

#include "ring/count/frontier_order.hpp"
#include "ring/count/methods.hpp"
#include "search/ledger.hpp"

namespace abut::ring {
namespace {

using search::Watch;

constexpr double bytes_per_state = 160;

/// A state has more successors where vertices have more edges.
double seconds_per_state(const Graph& graph) {
  return 5e-8 * static_cast<double>(graph.arcs()) / static_cast<double>(graph.size());
}

/// Finishing one vertex. Each frontier vertex has a slot in the state.
struct Step {
  struct Neighbour {
    unsigned slot;
    /// Its edges to vertices that are finished later still.
    std::size_t edges_left;
  };

  unsigned slot = 0;
  std::vector<Neighbour> neighbours{};
  /// Empty until every vertex has reached the frontier, since no cycle may close before that.
  std::vector<unsigned> all_slots{};
};

struct Schedule {
  Schedule(const Graph& graph, const std::vector<Vertex>& order) {
    constexpr unsigned none = UINT32_MAX;
    std::vector<unsigned> slot_of(graph.size(), none);
    std::vector<std::size_t> decided(graph.size());
    std::vector<bool> finished(graph.size());
    std::vector<bool> in_use;
    std::size_t reached = 0;
    const auto slot_for = [&](Vertex v) {
      if (slot_of[v] != none) return slot_of[v];
      ++reached;
      slot_of[v] =
          static_cast<unsigned>(std::find(in_use.begin(), in_use.end(), false) - in_use.begin());
      in_use.resize(width = std::max<std::size_t>(width, slot_of[v] + 1));
      in_use[slot_of[v]] = true;
      return slot_of[v];
    };
    for (const Vertex v : order) {
      Step step{slot_for(v)};
      finished[v] = true;
      for (const Vertex other : graph[v]) {
        if (!finished[other])
          step.neighbours.push_back({slot_for(other), graph.degree(other) - ++decided[other]});
      }
      for (unsigned slot = 0; reached == graph.size() && slot < width; ++slot) {
        if (in_use[slot]) step.all_slots.push_back(slot);
      }
      in_use[step.slot] = false;
      steps.push_back(std::move(step));
    }
  }

  std::vector<Step> steps;
  std::size_t width = 0;
};

/// A field for each slot: 0 with no edge yet, all ones with two, or else 1 + the slot of the other
/// end of its path.
template <class Word, unsigned bits>
struct State {
  static constexpr unsigned full = (1U << bits) - 1;
  static constexpr std::size_t slots = std::min<std::size_t>(8 * sizeof(Word) / bits, full - 1);

  unsigned operator[](unsigned slot) const {
    return static_cast<unsigned>(word >> bits * slot) & full;
  }
  void set(unsigned slot, unsigned field) { word ^= Word{(*this)[slot] ^ field} << bits * slot; }

  [[nodiscard]] std::size_t edges_needed(unsigned slot) const {
    return std::size_t{(*this)[slot] == 0} + std::size_t{(*this)[slot] != full};
  }

  /// Where the path that ends here ends too. A vertex with no edge is a path by itself.
  [[nodiscard]] unsigned far_end(unsigned slot) const {
    return (*this)[slot] == 0 ? slot : (*this)[slot] - 1;
  }

  Word word = 0;
};

template <class Word, unsigned bits>
class Sweep {
 public:
  using Fields = State<Word, bits>;

  static Count cycles(const Schedule& schedule, const Watch& watch) {
    search::Ledger<Word> ledger(0, watch);
    Count total;
    for (const Step& step : schedule.steps) {
      const Sweep sweep(step, total);
      ledger.advance([&](Word state, search::Ways ways, auto add) {
        sweep.finish_vertex({state}, ways, [&](Fields next) {
          next.set(step.slot, 0);
          add(next.word);
        });
      });
    }
    return total;
  }

 private:
  Sweep(const Step& step, Count& closed) : step_(step), closed_(closed) {}

  void finish_vertex(Fields state, search::Ways ways, auto keep) const {
    // A neighbour that needs more edges than it has left must take this one.
    search::Mask open = 0;
    search::Mask required = 0;
    for (const auto [slot, edges_left] : step_.neighbours) {
      const std::size_t needed = state.edges_needed(slot);
      open |= search::Mask{needed > 0} << slot;
      required |= search::Mask{needed > edges_left} << slot;
    }
    const std::size_t wanted = state.edges_needed(step_.slot);
    if (wanted == 0) {
      if (required == 0) keep(state);
      return;
    }
    for (search::Mask firsts = required != 0 ? required & -required : open; firsts != 0;) {
      const auto first = static_cast<unsigned>(search::take_least(firsts));
      const search::Mask still_required = required & ~search::bit(first);
      if (wanted == 1) {
        if (still_required == 0) add_last_edge(state, first, ways, keep);
        continue;
      }
      if ((still_required & (still_required - 1)) != 0) return;
      const Fields with_first = linked(state, first);
      const search::Mask others = required != 0 ? open & ~search::bit(first) : firsts;
      for (search::Mask seconds = still_required != 0 ? still_required : others; seconds != 0;) {
        add_last_edge(with_first, static_cast<unsigned>(search::take_least(seconds)), ways, keep);
      }
    }
  }

  [[nodiscard]] Fields linked(Fields state, unsigned other) const {
    const unsigned own_end = state.far_end(step_.slot);
    const unsigned other_end = state.far_end(other);
    state.set(step_.slot, Fields::full);
    state.set(other, Fields::full);
    state.set(own_end, other_end + 1);
    state.set(other_end, own_end + 1);
    return state;
  }

  void add_last_edge(Fields state, unsigned other, search::Ways ways, auto keep) const {
    if (state.far_end(step_.slot) != other) {
      keep(linked(state, other));
      return;
    }
    const auto is_covered = [&](unsigned slot) {
      return slot == step_.slot || slot == other || state[slot] == Fields::full;
    };
    if (!step_.all_slots.empty() && std::ranges::all_of(step_.all_slots, is_covered)) {
      closed_ += search::to_count(ways);
    }
  }

  const Step& step_;
  Count& closed_;
};

std::optional<Design> design_frontier(const Row& row, const Brief& brief, const Watch& watch) {
  const double rival = brief.rival;
  const auto length = static_cast<double>(row.length);
  if (rival < 1e-3 || row.estimated_edges() > length * 4 * widest_frontier) return std::nullopt;
  const Graph graph = closed_graph(Nodes(row, watch), watch);
  // Widen the beam while that takes a small share of the time that the count will.
  const double seconds_per_beam = length * (3e-6 + 1e-9 * length);
  std::optional<FrontierOrder> best;
  for (std::size_t beam = 1; beam <= 4096; beam *= 4) {
    const double stake = std::min(rival, best ? best->states * seconds_per_state(graph) : 2);
    if (beam > 4 && best && best->states * seconds_per_state(graph) > 10 * rival) break;
    if (beam > 1 && static_cast<double>(beam) * seconds_per_beam > std::min(stake / 20, 1.0)) break;
    std::optional<FrontierOrder> order = search_order(graph, beam, watch);
    if (order && (!best || order->states < best->states)) best = std::move(order);
  }
  if (!best) return std::nullopt;
  return Design{{best->vertices.begin(), best->vertices.end()},
                best->states * seconds_per_state(graph),
                best->peak * bytes_per_state};
}

search::CountPlan plan_frontier(const Row& row, search::BlueprintReader& reader,
                                const Watch& watch) {
  const Nodes nodes(row, watch);
  const Graph graph = closed_graph(nodes, watch);
  const auto order = reader.permutation<Vertex>(graph.size());
  const Schedule schedule(graph, order);
  search::BlueprintReader::require(schedule.width <= widest_frontier);
  const int rows_per_cycle = nodes.starts == nodes.ends ? 2 : 1;
  bool has_loose_end = false;
  for (Vertex v = 0; v < graph.size(); ++v) has_loose_end |= graph.degree(v) < 2;
  if (has_loose_end) return search::known_count(0, "");

  search::CountPlan plan;
  plan.divisor = copy_orders(row);
  plan.seconds = {rate_order(graph, order).states * seconds_per_state(graph)};
  plan.make_worker = [schedule, rows_per_cycle](const Watch& member) {
    return [&schedule, rows_per_cycle, member](std::size_t) {
      using Narrow = Sweep<std::uint64_t, 4>;
      using Wide = Sweep<search::Uint128, 5>;
      const auto cycles = schedule.width <= Narrow::Fields::slots ? Narrow::cycles : Wide::cycles;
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
