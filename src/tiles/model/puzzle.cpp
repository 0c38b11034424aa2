#include "tiles/model/puzzle.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "base/words.hpp"
#include "tiles/model/match.hpp"

namespace abut::tiles {
namespace {

void validate_colours(const Puzzle& puzzle) {
  if (puzzle.frame == "") throw Error("the frame has no colour");
  for (std::size_t tile = 0; tile < puzzle.tiles.size(); ++tile) {
    for (const std::string& colour : puzzle.tiles[tile].sides) {
      if (colour.empty())
        throw ItemError(ItemError::Item::tile, tile,
                        fmt::format("tile {} has a side with no colour", tile + 1));
      if (colour == puzzle.frame || understands(puzzle.match, canonical(puzzle.match, colour))) {
        continue;
      }
      throw ItemError(
          ItemError::Item::tile, tile,
          fmt::format(
              "{}: the match rule needs {}, not '{}'", tile_name(puzzle, tile),
              puzzle.match.rule == Match::Rule::sum
                  ? "whole numbers"
                  : "colours such as cat/head, or such as xU with a last letter for the half",
              colour));
    }
  }
}

void validate_tiles(const Puzzle& puzzle, std::size_t cells) {
  const std::size_t tiles = puzzle.tiles.size();
  if (tiles > max_tiles) throw Error(fmt::format("this is past the limit of {} tiles", max_tiles));
  for (std::size_t tile = 0; tile < tiles; ++tile) {
    const std::size_t sides = puzzle.tiles[tile].sides.size();
    if (sides == side_count(puzzle.shape)) continue;
    throw ItemError(ItemError::Item::tile, tile,
                    fmt::format("tile {} has {}, and a {} has {}", tile + 1, counted(sides, "side"),
                                shape_noun(puzzle.shape), side_count(puzzle.shape)));
  }
  if (puzzle.reuse && tiles == 0) throw Error("the puzzle has no tiles");
  if (!puzzle.reuse && (tiles < cells || (tiles > cells && !puzzle.spare))) {
    throw Error(fmt::format("{} for {}, which needs {}", counted(tiles, "tile"),
                            board_in_words(puzzle), cells));
  }
}

void validate_pins(const Puzzle& puzzle, const Topology& topology) {
  std::vector<bool> cell_taken(topology.cells());
  std::vector<bool> tile_taken(puzzle.tiles.size());
  for (const Pin& pin : puzzle.pins) {
    const auto& [row, column, placement] = pin;
    const auto refuse = [&](const std::string& cause) {
      throw ItemError(
          ItemError::Item::pin, &pin - puzzle.pins.data(),
          fmt::format("the pin at row {}, column {} {}", pin.row + 1, pin.column + 1, cause));
    };
    if (row >= puzzle.height || column >= puzzle.width) refuse("is off the board");
    if (!topology.cell_at(row, column)) refuse("is on a hole");
    if (placement.tile >= puzzle.tiles.size()) refuse("names a tile that does not exist");
    if (placement.turns >= topology.sides().size())
      refuse("has more than " + turns_in_words(puzzle.shape, topology.sides().size() - 1));
    if (placement.turns != 0 && !puzzle.rotate) refuse("turns its tile, but tiles don't turn");
    const Cell cell = topology.cell_of(pin);
    if (cell_taken[cell]) refuse("shares its cell with another pin");
    if (tile_taken[placement.tile] && !puzzle.reuse) refuse("shares its tile with another pin");
    cell_taken[cell] = tile_taken[placement.tile] = true;
  }
}

}  // namespace

Sides::operator OfSquare() const {
  if (size() != 4) throw Error(fmt::format("a tile of {} is no square", counted(size(), "side")));
  return {at(top), at(right), at(bottom), at(left)};
}

Sides turned(const Sides& sides, unsigned turns) {
  Sides result = sides;
  if (!sides.empty())
    std::rotate(result.begin(), result.end() - turns % sides.size(), result.end());
  return result;
}

Sides least_turn(const Sides& sides, bool rotate) {
  Sides least = sides;
  for (unsigned turns = 1; rotate && turns < sides.size(); ++turns)
    least = std::min(least, turned(sides, turns));
  return least;
}

Topology validate(const Puzzle& puzzle) {
  Topology topology(puzzle);
  validate_tiles(puzzle, topology.cells());
  validate_colours(puzzle);
  validate_pins(puzzle, topology);
  return topology;
}

Constraints constraints_of(const Puzzle& puzzle) {
  const std::size_t cells = cell_count(puzzle);
  Constraints kinds;
  kinds.set(Constraint::other_shape, puzzle.shape != Shape::square);
  kinds.set(Constraint::holes, cells < puzzle.width * puzzle.height);
  kinds.set(Constraint::wrap, puzzle.wrap != Wrap());
  kinds.set(Constraint::spare_tiles, !puzzle.reuse && puzzle.tiles.size() > cells);
  kinds.set(Constraint::reused_tiles, puzzle.reuse);
  return kinds;
}

std::string turns_in_words(Shape shape, std::size_t turns) {
  if (shape == Shape::square) return counted(turns, "quarter turn");
  return fmt::format("{} of {} degrees", counted(turns, "turn"), 360 / side_count(shape));
}

std::string tile_name(const Puzzle& puzzle, std::size_t tile) {
  const auto& [sides, id] = puzzle.tiles[tile];
  return fmt::format("tile {} ({}{})", tile + 1, id.empty() ? "" : "ID " + id + ": ",
                     fmt::join(sides, " "));
}

}  // namespace abut::tiles
