#include "ring/rotation.hpp"

#include <algorithm>
#include <numeric>

#include "ring/path.hpp"

namespace abut::ring {
namespace {

using search::Random;

/// A terrain says how to `extend` a path, how to `rotate` it, and whether it `closes`.
template <class Terrain>
bool grow(Path& path, std::size_t length, Terrain& terrain, std::uint64_t patience,
          const search::Watch& watch) {
  constexpr std::uint64_t stride = 1024;
  for (std::uint64_t steps = 1, idle = 0; idle < patience; ++steps) {
    if (steps % stride == 0) watch.advance(stride);
    if (path.size() == length && terrain.closes(path)) return true;
    const Vertex next = path.size() < length ? terrain.extend(path.last()) : no_vertex;
    if (next == no_vertex) {
      terrain.rotate(path);
      ++idle;
    } else {
      path.append(next);
      idle = 0;
    }
  }
  return false;
}

/// A stored graph. The path follows forced edges and never breaks one.
class StoredTerrain {
 public:
  StoredTerrain(const Forced& state, Random& random)
      : state_(state), graph_(state.graph), random_(random), used_(graph_.size()) {
    for (Vertex v = 0; v < graph_.size(); ++v) free_neighbours_.push_back(graph_.degree(v));
  }

  /// Any vertex that is not inside a forced path, if there is one.
  Vertex start() {
    auto v = static_cast<Vertex>(random_.below(graph_.size()));
    for (std::size_t tried = 0; tried < graph_.size() && state_.partners[v][1] != no_vertex;
         ++tried) {
      v = static_cast<Vertex>((v + 1) % graph_.size());
    }
    return take(v);
  }

  // Warnsdorff's rule: visit first the neighbour that will be hardest to reach later.
  Vertex extend(Vertex end) {
    if (free_neighbours_[end] == 0) return no_vertex;
    Vertex best = no_vertex;
    for (const Vertex next : graph_[end]) {
      if (used_[next]) continue;
      if (state_.holds(end, next)) return take(next);
      if (best == no_vertex || free_neighbours_[next] < free_neighbours_[best]) best = next;
    }
    return take(best);
  }

  void rotate(Path& path) {
    if (random_.below(32) == 0) {
      path.reverse();
      return;
    }
    const std::span<const Vertex> pivots = graph_[path.last()];
    const Vertex pivot = pivots[random_.below(pivots.size())];
    if (!state_.holds(pivot, path.after(pivot))) path.reverse_after(pivot);
  }

  [[nodiscard]] bool closes(const Path& path) const {
    return graph_.joined(path.last(), path.first());
  }

 private:
  Vertex take(Vertex v) {
    used_[v] = true;
    for (const Vertex neighbour : graph_[v]) --free_neighbours_[neighbour];
    return v;
  }

  const Forced& state_;
  const Graph& graph_;
  Random& random_;
  std::vector<bool> used_;
  std::vector<std::size_t> free_neighbours_;
};

/// A graph read through slots. The path's nodes are the copies, numbered in order of their vertex.
class OpenTerrain {
 public:
  OpenTerrain(const Row& row, Random& random)
      : row_(row),
        neighbours_(*row.neighbours),
        random_(random),
        is_free_(row.copies.size()),
        free_end_(row.copies.size()) {
    for (Vertex v = 0; v < row.copies.size(); ++v) is_free_[v] = row.copies[v] > 0;
    if (!row.has_repeats()) return;
    taken_.resize(row.copies.size());
    first_node_.resize(row.copies.size());
    std::exclusive_scan(row.copies.begin(), row.copies.end(), first_node_.begin(), Vertex{0});
  }

  [[nodiscard]] std::size_t nodes() const { return taken_.empty() ? is_free_.size() : row_.length; }

  [[nodiscard]] Vertex vertex(Vertex node) const {
    if (taken_.empty()) return node;
    return static_cast<Vertex>(std::ranges::upper_bound(first_node_, node) - first_node_.begin() -
                               1);
  }

  /// Takes a free vertex of a set. Where parities alternate, it must have the parity `odd`.
  Vertex take_from(const std::vector<bool>& set, bool odd) {
    const std::size_t offset = random_.below(set.size());
    for (std::size_t index = 0; index < set.size(); ++index) {
      const auto v = static_cast<Vertex>((offset + index) % set.size());
      if (!set[v] || !is_free_[v]) continue;
      if (!neighbours_.parities_alternate() || (neighbours_.value(v) % 2 == 1) == odd)
        return take(v);
    }
    return no_vertex;
  }

  /// The path is complete when it ends beside this vertex.
  void aim_at(Vertex v) { aim_ = row_.beside(v); }

  // The largest free neighbour, since large values have the fewest neighbours under most rules.
  Vertex extend(Vertex end) {
    const Vertex v = vertex(end);
    while (!is_free_[free_end_ - 1]) --free_end_;
    const std::size_t begin = neighbours_.slot(v, 0);
    for (std::size_t slot = neighbours_.slot(v, free_end_); slot > begin;) {
      const Vertex next = neighbours_.at(v, --slot);
      if (next != no_vertex && is_free_[next]) return take(next);
    }
    return no_vertex;
  }

  void rotate(Path& path) {
    const Vertex v = vertex(path.last());
    const std::size_t begin = neighbours_.slot(v, 0);
    const std::size_t slots = neighbours_.slot(v, neighbours_.size()) - begin;
    for (std::size_t tries = 0; tries < 4 * slots; ++tries) {
      Vertex pivot = neighbours_.at(v, begin + random_.below(slots));
      if (pivot == no_vertex || row_.copies[pivot] == 0) continue;
      if (!taken_.empty()) pivot = first_node_[pivot] + random_.below(row_.copies[pivot]);
      if (pivot == path.last() || !path.holds(pivot)) continue;
      path.reverse_after(pivot);
      return;
    }
  }

  [[nodiscard]] bool closes(const Path& path) const { return aim_[vertex(path.last())]; }

 private:
  Vertex take(Vertex v) {
    is_free_[v] = !taken_.empty() && ++taken_[v] < row_.copies[v];
    return taken_.empty() ? v : first_node_[v] + taken_[v] - 1;
  }

  const Row& row_;
  const Neighbours& neighbours_;
  Random& random_;
  std::vector<bool> is_free_;
  std::vector<bool> aim_;
  /// No vertex from here on is free.
  std::size_t free_end_;
  /// Both empty if no vertex repeats, since nodes are then vertices.
  std::vector<std::uint32_t> taken_;
  std::vector<Vertex> first_node_;
};

}  // namespace

std::vector<Vertex> rotate_to_cycle(const Forced& state, std::uint64_t patience, Random& random,
                                    const search::Watch& watch) {
  StoredTerrain terrain(state, random);
  Path path(state.graph.size());
  path.append(terrain.start());
  return grow(path, state.graph.size(), terrain, patience, watch) ? path.nodes()
                                                                  : std::vector<Vertex>();
}

// Both ends are chosen first, and the last is held back until the path arrives beside it.
std::vector<Vertex> rotate_to_row(const Row& row, std::uint64_t patience, Random& random,
                                  const search::Watch& watch) {
  std::size_t odd_values = 0;
  for (Vertex v = 0; v < row.copies.size(); ++v) {
    odd_values += row.copies[v] * (row.neighbours->value(v) % 2);
  }
  const bool even_length = row.length % 2 == 0;
  const bool starts_odd = even_length ? random.below(2) == 1 : 2 * odd_values > row.length;
  const bool ends_fewer = std::count(row.ends.begin(), row.ends.end(), true) <
                          std::count(row.starts.begin(), row.starts.end(), true);
  for (const bool odd : {starts_odd, starts_odd != even_length}) {
    OpenTerrain terrain(row, random);
    Vertex last = ends_fewer ? terrain.take_from(row.ends, odd != even_length) : no_vertex;
    const Vertex first = terrain.take_from(row.starts, odd);
    if (!ends_fewer) last = terrain.take_from(row.ends, odd != even_length);
    if (first == no_vertex || last == no_vertex) continue;
    terrain.aim_at(terrain.vertex(last));
    Path path(terrain.nodes());
    path.append(first);
    if (!grow(path, row.length - 1, terrain, patience, watch)) break;
    path.append(last);
    std::vector<Vertex> order = path.nodes();
    for (Vertex& node : order) node = terrain.vertex(node);
    return order;
  }
  return {};
}

}  // namespace abut::ring
