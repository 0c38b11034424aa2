#include "tiles/beam/filling.hpp"

#include <algorithm>
#include <map>

namespace abut::tiles {
namespace {

/// A bipartite matching of tiles to empty cells. Cells with the same sides on the rim take the same
/// tiles, so tiles are matched to groups of such cells, of which there are few.
class GroupMatching {
 public:
  GroupMatching(const Model& model, const Layout& layout) {
    std::map<unsigned, std::size_t> by_rim;
    for (Cell cell = 0; cell < model.cells(); ++cell) {
      if (layout[cell] != no_tile) continue;
      const auto [entry, is_new] = by_rim.try_emplace(model.topology.rim_of(cell), groups_.size());
      if (is_new) groups_.push_back({.way_to_lie = ways_to_lie(model, cell)});
      groups_[entry->second].cells.push_back(cell);
    }
  }

  /// Finds a group for one copy of `type`, by a breadth-first search for an augmenting path: a
  /// chain of tiles that each move to another group, and that ends in a group with room.
  bool add(std::size_t type) {
    struct Move {
      std::size_t group;
      std::size_t type;
      std::size_t after;
    };
    std::vector<Move> moves;
    const auto offer = [&](std::size_t mover, std::size_t after) {
      for (std::size_t group = 0; group < groups_.size(); ++group) {
        const bool is_new = std::ranges::find(moves, group, &Move::group) == moves.end();
        if (is_new && groups_[group].way_to_lie[mover] != no_tile)
          moves.push_back({group, mover, after});
      }
    };
    offer(type, SIZE_MAX);
    std::size_t last = 0;
    for (; last < moves.size() && groups_[moves[last].group].is_full(); ++last) {
      for (const std::size_t other : groups_[moves[last].group].types) offer(other, last);
    }
    if (last == moves.size()) return false;
    for (; last != SIZE_MAX; last = moves[last].after) {
      const auto [group, mover, after] = moves[last];
      groups_[group].types.push_back(mover);
      if (after == SIZE_MAX) continue;
      std::vector<std::size_t>& former = groups_[moves[after].group].types;
      former.erase(std::ranges::find(former, mover));
    }
    return true;
  }

  void write_into(Layout& layout) const {
    for (const auto& [way_to_lie, cells, types] : groups_) {
      for (std::size_t index = 0; index < cells.size(); ++index)
        layout[cells[index]] = way_to_lie[types[index]];
    }
  }

 private:
  struct Group {
    [[nodiscard]] bool is_full() const { return types.size() == cells.size(); }
    /// For each type, an orientation in which it may lie in these cells, or `no_tile` if it has
    /// none.
    std::vector<OrientedId> way_to_lie;
    std::vector<Cell> cells{};
    std::vector<std::size_t> types{};
  };

  static std::vector<OrientedId> ways_to_lie(const Model& model, Cell cell) {
    std::vector<OrientedId> ways(model.types.size(), no_tile);
    for (OrientedId oriented = 0; oriented < model.oriented_tiles.size(); ++oriented) {
      if (model.domains[cell][oriented]) ways[model.oriented_tiles[oriented].type] = oriented;
    }
    return ways;
  }

  std::vector<Group> groups_;
};

}  // namespace

Layout pinned_layout(const Model& model) {
  Layout layout(model.cells(), no_tile);
  for (const Pin& pin : model.puzzle->pins)
    layout[model.topology.cell_of(pin)] = model.oriented_id(pin.placement);
  return layout;
}

std::vector<int> copies_left(const Model& model, const Layout& layout) {
  std::vector<int> copies;
  copies.reserve(model.types.size());
  for (const TileType& type : model.types) copies.push_back(static_cast<int>(type.most));
  for (const OrientedId oriented : layout) {
    if (oriented != no_tile) --copies[model.oriented_tiles[oriented].type];
  }
  return copies;
}

std::size_t breaks_in(const Model& model, const Layout& layout) {
  return std::ranges::count_if(model.topology.seams(), [&](const Seam& seam) {
    const OrientedId own = layout[seam.cell];
    const OrientedId other = layout[seam.other];
    return own != no_tile && other != no_tile && !model.fits(own, seam.side, other);
  });
}

std::optional<Layout> fill_anyhow(const Model& model, Layout layout) {
  for (Cell cell = 0; cell < model.cells(); ++cell) {
    if (layout[cell] != no_tile && !model.domains[cell][layout[cell]]) return std::nullopt;
  }
  const std::vector<int> copies = copies_left(model, layout);
  if (std::ranges::min(copies) < 0) return std::nullopt;
  GroupMatching matching(model, layout);
  auto empty_cells = std::ranges::count(layout, no_tile);
  for (std::size_t type = 0; type < copies.size(); ++type) {
    // If one copy finds no place, no later copy of that type will.
    for (int copy = 0; copy < copies[type] && empty_cells > 0; ++copy, --empty_cells) {
      const bool is_matched = matching.add(type);
      if (!is_matched) break;
    }
  }
  if (empty_cells > 0) return std::nullopt;
  matching.write_into(layout);
  return layout;
}

}  // namespace abut::tiles
