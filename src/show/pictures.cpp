#include "abut/pictures.hpp"

#include <fmt/format.h>

#include "ring/model/problem.hpp"
#include "show/svg.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut {
namespace {

void require_scored(const ScoreResult& result) {
  if (result.status != Status::scored) throw Error("there is no picture of that: " + result.reason);
}

}  // namespace

std::string ring::picture(const Problem& problem, std::span<const Value> answer) {
  if (answer.size() > show::most_values_drawn)
    throw Error(fmt::format("a picture has at most {} values", show::most_values_drawn));
  require_scored(score(show::as_pictured(problem), answer));
  return show::draw_ring(problem, answer);
}

std::string ring::sheet(const Problem& puzzle) {
  validate(puzzle);
  if (!puzzle.grid || puzzle.grid->width * puzzle.grid->height > show::most_values_drawn)
    throw Error(fmt::format("a sheet needs a grid of at most {} cells", show::most_values_drawn));
  return show::draw_path_puzzle(puzzle);
}

std::string tiles::picture(const Puzzle& puzzle, const Board& board) {
  for (const Placement& placement : board) {
    if (placement.tile >= puzzle.tiles.size() || placement.turns >= side_count(puzzle.shape))
      throw Error("the board has a tile or a turn that the puzzle has not");
  }
  require_scored(score(puzzle, sketch_of(puzzle, board)));
  return show::draw_board(puzzle, board);
}

std::string tiles::sheet(const Puzzle& puzzle) {
  validate(puzzle);
  return show::draw_sheet(puzzle);
}

}  // namespace abut
