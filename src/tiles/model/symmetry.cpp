#include "tiles/model/symmetry.hpp"

#include <algorithm>
#include <map>

#include "tiles/model/rim.hpp"

namespace abut::tiles {

// It is enough to test that a motion takes the rim to the rim, side for side. The cells inside
// then have nowhere else to go.
Symmetry::Symmetry(const Model& model) : model_(model) {
  turn_tiles();
  const Topology& topology = model.topology;
  std::vector<Cell> rim;
  for (Cell cell = 0; cell < model.cells(); ++cell) {
    if (topology.rim_of(cell) != 0) rim.push_back(cell);
  }
  const auto keeps_rim = [&](Motion motion) {
    const std::size_t sides = model.sides().size();
    const unsigned turns = topology.tile_turns(motion.turn);
    return std::ranges::all_of(rim, [&](Cell cell) {
      const std::optional<Cell> image = try_move(motion, cell);
      const unsigned turned = topology.rim_of(cell) << turns;
      return image && topology.rim_of(*image) == ((turned | turned >> sides) & ((1U << sides) - 1));
    });
  };
  for (unsigned turn = 0; turn < topology.full_turn(); ++turn) {
    if (!topology.keeps_wrap(turn)) continue;
    if (model.is_within(each_tile_once) && !keeps_tiles({turn})) continue;
    const bool flips = model.puzzle->shape == Shape::triangle && turn % 2 == 1;
    for (Cell first = 0; first < model.cells(); ++first) {
      if (topology.points_up(first) == (topology.points_up(0) != flips) && keeps_rim({turn, first}))
        motions_.push_back({turn, first});
    }
  }
  for (const Motion motion : motions_) inverses_.push_back(inverse(motion));
}

// Even tiles that don't turn allow a turn, if the set holds each tile's turned twin as often.
void Symmetry::turn_tiles() {
  const std::vector<OrientedTile>& tiles = model_.oriented_tiles;
  std::map<SideColours, OrientedId> by_sides;
  for (OrientedId oriented = 0; !model_.puzzle->rotate && oriented < tiles.size(); ++oriented)
    by_sides[tiles[oriented].sides] = oriented;
  const auto twin_of = [&](OrientedId oriented, unsigned turns) {
    const std::vector<OrientedId>& own = model_.types[tiles[oriented].type].oriented_tiles;
    if (model_.puzzle->rotate || turns == 0)
      return own[(oriented - own.front() + turns) % own.size()];
    const auto twin = by_sides.find(tiles[oriented].sides.turned(turns));
    return twin == by_sides.end() ? no_tile : twin->second;
  };
  // Where each tile is used once, a turn that loses a tile is never used, so its table may end
  // there.
  const bool needs_all = !model_.is_within(each_tile_once);
  for (const Side turns : model_.sides()) {
    std::vector<OrientedId>& twins = turned_tiles_.emplace_back(tiles.size(), no_tile);
    bool keeps = true;
    for (OrientedId oriented = 0; oriented < tiles.size() && (keeps || needs_all); ++oriented) {
      const OrientedId twin = twins[oriented] = twin_of(oriented, turns);
      keeps &= twin != no_tile && model_.copies(twin) == model_.copies(oriented);
    }
    turn_keeps_tiles_.push_back(keeps);
  }
}

std::optional<Cell> Symmetry::try_move(Motion motion, Cell cell) const {
  const Topology& topology = model_.topology;
  const Point offset = topology.centre(cell) - topology.centre(0);
  return topology.cell_at(topology.centre(motion.first) + topology.turned(offset, motion.turn));
}

Cell Symmetry::moved_cell(Motion motion, Cell cell) const {
  return try_move(motion, cell).value_or(cell);
}

Layout Symmetry::moved(Motion motion, const Layout& layout) const {
  Layout result(layout.size());
  for (Cell cell = 0; cell < layout.size(); ++cell)
    result[moved_cell(motion, cell)] = moved_tile(motion, layout[cell]);
  return result;
}

Motion Symmetry::then(Motion one, Motion other) const {
  return {(one.turn + other.turn) % model_.topology.full_turn(), moved_cell(other, one.first)};
}

Motion Symmetry::inverse(Motion motion) const {
  const Topology& topology = model_.topology;
  const unsigned back = (topology.full_turn() - motion.turn) % topology.full_turn();
  const Point offset = topology.centre(0) - topology.centre(motion.first);
  return {back, topology.cell_at(topology.centre(0) + topology.turned(offset, back)).value_or(0)};
}

bool Symmetry::keeps_tiles(Motion motion) const {
  return turn_keeps_tiles_[model_.topology.tile_turns(motion.turn)];
}

bool Symmetry::keeps_answers() const {
  return model_.puzzle->pins.empty() &&
         std::ranges::all_of(motions_, [&](Motion motion) { return keeps_tiles(motion); });
}

// An image nearly always differs within a cell or two, so it is seldom built whole.
bool Symmetry::is_least(const Layout& layout) const {
  for (std::size_t index = 1; index < order(); ++index) {
    for (Cell cell = 0; cell < layout.size(); ++cell) {
      const OrientedId image =
          moved_tile(motions_[index], layout[moved_cell(inverses_[index], cell)]);
      if (image < layout[cell] && model_.obeys_pins_and_supply(moved(motions_[index], layout)))
        return false;
      if (image != layout[cell]) break;
    }
  }
  return true;
}

// A motion that does not turn the tiles moves every cell, and on most boards of triangles so does
// every other.
bool Symmetry::moves_every_cell(Motion motion) const {
  if (model_.topology.tile_turns(motion.turn) == 0) return true;
  for (Cell cell = 0; cell < model_.cells(); ++cell) {
    if (moved_cell(motion, cell) == cell) return false;
  }
  return true;
}

std::vector<std::size_t> Symmetry::anchors() const {
  std::vector<std::size_t> types;
  if (order() == 1 || !model_.is_within(each_tile_once) || !keeps_answers()) return types;
  // A tile that looks the same after a turn can still anchor the board by its cell, if it stays the
  // same type. A rectangle's anchors limit only their turn.
  const auto displaces_tiles = [&](Motion motion) {
    const bool keeps_types = model_.puzzle->rotate || model_.topology.tile_turns(motion.turn) == 0;
    return keeps_types && moves_every_cell(motion);
  };
  const bool cells_suffice =
      !model_.is_within(plain_rectangle) && std::ranges::all_of(motions_, displaces_tiles);
  for (std::size_t type = 0; type < model_.types.size(); ++type) {
    const bool has_every_turn = model_.types[type].oriented_tiles.size() == model_.sides().size();
    if (model_.types[type].most == 1 && (has_every_turn || cells_suffice)) types.push_back(type);
  }
  std::ranges::stable_partition(types, [&](std::size_t type) {
    const OrientedTile& tile = model_.oriented_tiles[model_.types[type].oriented_tiles.front()];
    return model_.is_within(plain_rectangle) ? fits_a_corner(model_, tile)
                                             : std::ranges::count(tile.sides, model_.frame) > 0;
  });
  return types;
}

// Of the ways to lay the anchor that are images of each other, the one that is filled first stays.
// The search then learns early that a branch without the anchor is hopeless.
void Symmetry::fix(std::size_t anchor, Model& model) const {
  if (model.is_within(plain_rectangle)) return fix_turn(anchor, model);
  for (const Cell cell : model.fill_order) {
    for (const OrientedId oriented : model.types[anchor].oriented_tiles) {
      if (!model.domains[cell][oriented]) continue;
      for (const Motion motion : std::span(motions_).subspan(1))
        model.domains[moved_cell(motion, cell)][moved_tile(motion, oriented)] = false;
    }
  }
}

// A rectangle's fill order is chosen later, so only the anchor's turn is limited.
void Symmetry::fix_turn(std::size_t anchor, Model& model) const {
  std::vector<OrientedId> oriented_tiles = model.types[anchor].oriented_tiles;
  const auto for_top_left = std::ranges::find_if(oriented_tiles, [&](OrientedId oriented) {
    return model.oriented_tiles[oriented].sides[top] == model.frame &&
           model.oriented_tiles[oriented].sides[left] == model.frame;
  });
  std::rotate(oriented_tiles.begin(), for_top_left, oriented_tiles.end());
  for (std::size_t turn = 4 / order(); turn < 4; ++turn) {
    for (std::vector<bool>& domain : model.domains) domain[oriented_tiles[turn]] = false;
  }
}

}  // namespace abut::tiles
