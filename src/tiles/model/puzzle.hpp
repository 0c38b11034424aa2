// Sanity of a puzzle as the user gave it, and the names of its parts in messages.
#pragma once

#include <cstddef>
#include <string>

#include "abut/error.hpp"
#include "abut/tiles.hpp"
#include "run/constraints.hpp"
#include "tiles/model/outline.hpp"
#include "tiles/model/topology.hpp"

namespace abut::tiles {

/// A fault in one tile or one pin, whose line a reader may know.
struct ItemError : Error {
  enum class Item : bool { tile, pin };
  ItemError(Item faulty, std::size_t number, const std::string& message)
      : Error(message), item(faulty), index(number) {}
  Item item;
  std::size_t index;
};

/// Throws Error unless the board, tiles, rule and pins agree with each other.
Topology validate(const Puzzle& puzzle);

/// What sets a puzzle apart from a plain rectangle. Each method lists the kinds that it supports.
Constraints constraints_of(const Puzzle& puzzle);

/// A full rectangle of squares, with no joined edges, on which each tile is used exactly once.
inline constexpr Constraints plain_rectangle{};
/// Any cells at all, on which each tile is used exactly once.
inline constexpr Constraints each_tile_once{Constraint::other_shape, Constraint::holes,
                                            Constraint::wrap};
inline constexpr Constraints any_board =
    each_tile_once.with(Constraint::spare_tiles).with(Constraint::reused_tiles);

inline bool is_plain_rectangle(const Puzzle& puzzle) {
  return constraints_of(puzzle).are_among(plain_rectangle);
}

/// The number of ways that a tile may lie, counting those that look alike.
inline unsigned turns_allowed(const Puzzle& puzzle) {
  return puzzle.rotate ? side_count(puzzle.shape) : 1;
}

/// The one of a tile's allowed turns that sorts first, which names the piece however it lies.
Sides least_turn(const Sides& sides, bool rotate);

/// "tile 4 (5 9 1 4)", with the tile's ID if it has one.
std::string tile_name(const Puzzle& puzzle, std::size_t tile);

/// "2 quarter turns", or "2 turns of 60 degrees".
std::string turns_in_words(Shape shape, std::size_t turns);

}  // namespace abut::tiles
