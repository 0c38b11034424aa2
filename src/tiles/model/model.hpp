// The compiled puzzle that every solver works on. The topology has the cells and their seams.
// Identical tiles are one type with a supply, each way that a type can lie is an oriented tile, and
// each cell has a domain of oriented tiles. Shapes, turning, frames, pins and match rules change
// only the compiler.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "abut/tiles.hpp"
#include "search/verdict.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::tiles {

using Colour = std::uint16_t;
using OrientedId = std::uint16_t;

/// The oriented tile in each cell.
using Layout = std::vector<OrientedId>;
/// In a layout, a cell that is still empty.
inline constexpr OrientedId no_tile = 0xffff;

using Verdict = search::Verdict<Layout>;
/// The reason when there is no shorter one.
inline constexpr const char* no_arrangement = "every arrangement of the tiles was ruled out";

/// The colours around a tile. They are held in place, since the searches read them at every node.
struct SideColours {
  Colour operator[](std::size_t side) const { return colours[side]; }
  [[nodiscard]] const Colour* begin() const { return colours.data(); }
  [[nodiscard]] const Colour* end() const { return colours.data() + count; }
  /// Clockwise, by fewer sides than there are.
  [[nodiscard]] SideColours turned(unsigned turns) const;

  auto operator<=>(const SideColours&) const = default;

  std::array<Colour, most_sides> colours{};
  std::uint16_t count = 0;
};

struct OrientedTile {
  SideColours sides;
  std::uint16_t type;
};

struct TileType {
  /// Its copies, each with the turn that gives the first oriented tile.
  std::vector<Placement> copies;
  /// Its oriented tiles, each turned clockwise by one side from the one before.
  std::vector<OrientedId> oriented_tiles;
  /// Its supply: a board has it in at least and at most so many cells. Both are the number of
  /// copies, unless tiles are spare or reused.
  std::size_t least = 0;
  std::size_t most = 0;

  /// A copy, turned to lie as one of those.
  [[nodiscard]] Placement laid_as(std::size_t copy, OrientedId oriented) const {
    const std::size_t turns = copies[copy].turns + oriented - oriented_tiles.front();
    return {copies[copy].tile, static_cast<unsigned>(turns % oriented_tiles.size())};
  }
};

struct Model {
  static constexpr Colour no_mate = 0xffff;

  /// Validates the puzzle, which must outlive the model.
  explicit Model(const Puzzle& source);

  [[nodiscard]] std::size_t cells() const { return topology.cells(); }
  [[nodiscard]] std::span<const Side> sides() const { return topology.sides(); }
  [[nodiscard]] std::optional<Cell> neighbour(std::size_t cell, Side side) const {
    return topology.neighbour(cell, side);
  }
  [[nodiscard]] std::size_t colours() const { return names.size(); }
  /// The most cells that may hold this tile's type.
  [[nodiscard]] std::size_t copies(OrientedId oriented) const {
    return types[oriented_tiles[oriented].type].most;
  }

  /// Whether a method that lists these kinds of constraint may be given the puzzle.
  [[nodiscard]] bool is_within(Constraints supported) const {
    return constraints.are_among(supported);
  }
  /// Only for a plain rectangle.
  [[nodiscard]] std::size_t rim_length(Side side) const { return side % 2 == 0 ? width : height; }

  /// The colour that a tile must have on `side`, if `other` lies across that side. It is `no_mate`
  /// if there is none. Every method's test of a seam, or its table for it, comes from here.
  [[nodiscard]] Colour wanted(Side side, OrientedId other) const {
    return mate[oriented_tiles[other].sides[topology.facing(side)]];
  }
  [[nodiscard]] bool fits(OrientedId own, Side side, OrientedId other) const {
    return oriented_tiles[own].sides[side] == wanted(side, other);
  }
  /// The colour that a tile asks of the neighbour across its `side`.
  [[nodiscard]] Colour asked(OrientedId own, Side side) const {
    return wanted(topology.facing(side), own);
  }

  [[nodiscard]] OrientedId oriented_id(const Placement& placement) const;
  /// The oriented tiles in a cell's domain.
  [[nodiscard]] std::vector<OrientedId> tiles_for(std::size_t cell) const;
  /// Whether a layout holds the pins, and has a tile in each cell without overdrawing any supply.
  [[nodiscard]] bool obeys_pins_and_supply(const Layout& layout) const;

  /// Gives each cell a tile of its own unless tiles are reused, and pinned cells their pinned
  /// tiles.
  [[nodiscard]] Board board_of(const Layout& layout) const;

  const Puzzle* puzzle;
  Topology topology;
  Constraints constraints;
  std::size_t width;
  std::size_t height;
  std::vector<std::string> names;
  /// The one colour that each colour may touch.
  std::vector<Colour> mate;
  std::optional<Colour> frame;
  std::vector<TileType> types;
  std::vector<OrientedTile> oriented_tiles;
  /// How each tile lies when it is not turned.
  std::vector<OrientedId> upright;
  /// For each cell, which oriented tiles may lie there.
  std::vector<std::vector<bool>> domains;
  /// The order in which to fill a board that is no plain rectangle, once one has been chosen.
  std::vector<Cell> fill_order;
};

}  // namespace abut::tiles
