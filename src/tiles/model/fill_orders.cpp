#include "tiles/model/fill_orders.hpp"

#include <algorithm>
#include <map>
#include <numbers>
#include <numeric>
#include <set>

#include "base/bits.hpp"
#include "base/portable_math.hpp"
#include "base/union_find.hpp"

namespace abut::tiles {
namespace {

/// Sizes stop growing here, well before a double does.
constexpr double most_size_bits = 800;

/// The pieces of a board come one after another, so that each closes its seams before the next.
std::vector<Cell> sorted_within_pieces(const std::vector<Cell>& piece_of,
                                       const std::vector<std::array<int, 3>>& keys) {
  std::vector<Cell> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](Cell cell) { return std::tie(piece_of[cell], keys[cell]); });
  return order;
}

/// For each turn of the board: its rows, its columns, and rings around its first cell.
std::set<std::vector<Cell>> sweeps_of(const Topology& topology, Shape shape) {
  UnionFind pieces(topology.cells());
  for (const Seam& seam : topology.seams()) pieces.join(seam.cell, seam.other);
  std::vector<Cell> piece_of(topology.cells());
  for (Cell cell = 0; cell < piece_of.size(); ++cell)
    piece_of[cell] = static_cast<Cell>(pieces.root(cell));

  std::set<std::vector<Cell>> orders;
  std::array<std::vector<std::array<int, 3>>, 3> keys;
  for (unsigned turn = 0; turn < topology.full_turn(); ++turn) {
    std::vector<Point> points(topology.cells());
    for (Cell cell = 0; cell < points.size(); ++cell)
      points[cell] = topology.turned(topology.centre(cell), turn);
    const Point corner =
        std::ranges::min(points, {}, [](Point point) { return std::pair(point.y, point.x); });
    keys = {};
    for (const Point point : points) {
      const auto [x, y] = point - corner;
      // A row of triangles has centres at two heights, 1 and 2 past a multiple of 3.
      const int row = shape == Shape::triangle ? point.y - (point.y % 3 + 3) % 3 : y;
      const int ring = shape == Shape::square ? std::max(std::abs(x), y) : 3 * x * x + y * y;
      keys[0].push_back({row, x, 0});
      keys[1].push_back({x, y, 0});
      keys[2].push_back({ring, y, x});
    }
    for (const auto& key : keys) orders.insert(sorted_within_pieces(piece_of, key));
  }
  return orders;
}

}  // namespace

FillOrders::FillOrders(const Model& model, Filling filling) : model_(model), filling_(filling) {
  const auto tiles = static_cast<double>(model.puzzle->tiles.size());
  for (std::size_t cell = 0; cell < model.cells(); ++cell) {
    const std::vector<bool>& domain = model.domains[cell];
    const auto size = std::max<std::ptrdiff_t>(std::count(domain.begin(), domain.end(), true), 1);
    domain_bits_.push_back(portable::log2(static_cast<double>(size)));
    share_bits_.push_back(
        model.puzzle->reuse ? 0 : portable::log2(1 - static_cast<double>(cell) / tiles));
  }
  measure_colours();
  if (filling == Filling::merge) count_stocks();
}

void FillOrders::measure_colours() {
  constexpr std::size_t cells_sampled = 64;
  std::vector<double> sides(model_.colours());
  for (std::size_t cell = 0; cell < model_.cells(); cell += 1 + model_.cells() / cells_sampled) {
    for (const OrientedId oriented : model_.tiles_for(cell)) {
      for (const Side side : model_.sides())
        sides[model_.oriented_tiles[oriented].sides[side]] += model_.neighbour(cell, side) ? 1 : 0;
    }
  }
  double pairs = 0;
  double colours = 0;
  for (std::size_t colour = 0; colour < sides.size(); ++colour) {
    if (model_.mate[colour] != Model::no_mate) pairs += sides[colour] * sides[model_.mate[colour]];
    colours += sides[colour] > 0 ? 1 : 0;
  }
  if (pairs == 0) return;
  const double all = std::accumulate(sides.begin(), sides.end(), 0.0);
  seam_bits_ = portable::log2(pairs / (all * all));
  colour_bits_ = portable::log2(colours);
}

// The stocks of each size are the coefficients of the product of 1 + x + ... + x^most.
void FillOrders::count_stocks() {
  std::vector<double> stocks(model_.cells() + 1, model_.puzzle->reuse ? 1 : 0);
  stocks[0] = 1;
  for (const TileType& type : model_.types) {
    for (std::size_t size = stocks.size(); !model_.puzzle->reuse && size-- > 0;) {
      for (std::size_t taken = 1; taken <= std::min(size, type.most); ++taken)
        stocks[size] += stocks[size - taken];
    }
  }
  for (const double count : stocks) stock_bits_.push_back(portable::log2(count));
}

FillOrders::Patch FillOrders::grown(Patch patch, Cell cell, std::size_t filled_neighbours) const {
  std::size_t other_cells = 0;
  for (const Side side : model_.sides())
    other_cells += model_.neighbour(cell, side).value_or(cell) != cell ? 1 : 0;
  patch.open_seams = patch.open_seams + other_cells - 2 * filled_neighbours;
  patch.laying_bits += domain_bits_[cell] + share_bits_[patch.cells] +
                       seam_bits_ * static_cast<double>(filled_neighbours);
  ++patch.cells;
  double bits = std::clamp(patch.laying_bits, -most_size_bits, most_size_bits);
  if (filling_ == Filling::merge) {
    bits = std::min(
        bits, stock_bits_[patch.cells] + colour_bits_ * static_cast<double>(patch.open_seams));
  }
  patch.size = portable::exp(std::numbers::ln2 * bits);
  patch.cost += patch.size;
  return patch;
}

std::vector<double> FillOrders::sizes(std::span<const Cell> order) const {
  std::vector<double> by_depth;
  by_depth.reserve(order.size());
  std::vector<bool> is_filled(model_.cells());
  Patch patch;
  for (const Cell cell : order) {
    const auto faces_a_tile = [&](Side side) {
      return is_filled[model_.neighbour(cell, side).value_or(cell)];
    };
    patch = grown(patch, cell, std::ranges::count_if(model_.sides(), faces_a_tile));
    is_filled[cell] = true;
    by_depth.push_back(std::max(patch.size, 1.0));
  }
  return by_depth;
}

std::vector<Cell> FillOrders::by_beam() const {
  constexpr std::size_t width = 16;
  struct Opening {
    Mask filled = 0;
    Patch patch{};
    std::array<std::uint8_t, 64> order{};
  };
  std::vector<Opening> beam(1);
  for (std::size_t depth = 0; depth < model_.cells(); ++depth) {
    std::map<Mask, Opening> children;
    for (const Opening& parent : beam) {
      for (Cell cell = 0; cell < model_.cells(); ++cell) {
        const std::size_t met = std::ranges::count_if(model_.sides(), [&](Side side) {
          return has(parent.filled, model_.neighbour(cell, side).value_or(cell));
        });
        // A cell that stands alone comes only when a piece of the board is full.
        if (has(parent.filled, cell) || (met == 0 && parent.patch.open_seams > 0)) continue;
        Opening child{parent.filled | bit(cell), grown(parent.patch, cell, met), parent.order};
        child.order[depth] = static_cast<std::uint8_t>(cell);
        Opening& known = children.try_emplace(child.filled, child).first->second;
        if (child.patch.cost < known.patch.cost) known = child;
      }
    }
    // What is still to come grows from the present size, and more if many seams are open.
    std::multimap<std::pair<double, std::size_t>, const Opening*> ranking;
    for (const auto& [filled, child] : children)
      ranking.emplace(std::pair(child.patch.size, child.patch.open_seams), &child);
    beam.clear();
    for (auto entry = ranking.begin(); entry != ranking.end() && beam.size() < width; ++entry)
      beam.push_back(*entry->second);
  }
  return {beam[0].order.begin(), beam[0].order.begin() + model_.cells()};
}

std::vector<Cell> FillOrders::cheapest() const {
  std::set<std::vector<Cell>> candidates = sweeps_of(model_.topology, model_.puzzle->shape);
  if (model_.cells() <= 64) candidates.insert(by_beam());
  std::multimap<double, const std::vector<Cell>*> by_cost;
  for (const std::vector<Cell>& order : candidates) {
    const std::vector<double> by_depth = sizes(order);
    by_cost.emplace(std::accumulate(by_depth.begin(), by_depth.end(), 0.0), &order);
  }
  return *by_cost.begin()->second;
}

std::vector<Cell> order_for_search(const Model& model) {
  return model.fill_order.empty() ? FillOrders(model, Filling::search).cheapest()
                                  : model.fill_order;
}

}  // namespace abut::tiles
