#pragma once

#include <optional>

#include "abut/tiles.hpp"

namespace abut::tiles {

/// Which tile lies in each cell, or nothing if the sketch has an empty cell or a tile that the
/// puzzle lacks. Pinned tiles keep their cells, and other tiles that look alike go in their order.
std::optional<Board> board_of(const Puzzle& puzzle, const Sketch& sketch);

}  // namespace abut::tiles
