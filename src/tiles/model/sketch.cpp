#include "tiles/model/sketch.hpp"

#include <algorithm>
#include <map>

#include "tiles/model/match.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::tiles {

std::optional<Board> board_of(const Puzzle& puzzle, const Sketch& sketch) {
  std::multimap<Sides, Placement> by_look;
  for (unsigned turns = 0; turns < turns_allowed(puzzle); ++turns) {
    for (std::size_t tile = 0; tile < puzzle.tiles.size(); ++tile) {
      by_look.emplace(canonical(puzzle.match, turned(puzzle.tiles[tile].sides, turns)),
                      Placement{tile, turns});
    }
  }
  std::vector<bool> is_used(puzzle.tiles.size());
  std::map<std::size_t, Placement> pinned;
  const Topology topology(puzzle);
  for (const Pin& pin : puzzle.pins) {
    pinned[topology.cell_of(pin)] = pin.placement;
    is_used[pin.placement.tile] = !puzzle.reuse;
  }
  Board board;
  for (const std::optional<Sides>& sides : sketch) {
    if (!sides) return std::nullopt;
    if (const auto pin = pinned.find(board.size()); pin != pinned.end()) {
      board.push_back(pin->second);
      continue;
    }
    const auto [first, end] = by_look.equal_range(canonical(puzzle.match, *sides));
    const auto spare =
        std::find_if(first, end, [&](const auto& entry) { return !is_used[entry.second.tile]; });
    if (spare == end) return std::nullopt;
    is_used[spare->second.tile] = !puzzle.reuse;
    board.push_back(spare->second);
  }
  return board;
}

}  // namespace abut::tiles
