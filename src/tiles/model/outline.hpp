// Which places of a board are cells: its limits, and its names such as "hexagon:3".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "abut/tiles.hpp"

namespace abut::tiles {

/// Throws Error for a full rectangle that is empty or has more than `max_tiles` cells.
void validate_size(std::uint64_t width, std::uint64_t height);

/// Throws Error unless the size, the holes, the shape and the joined edges agree with each other.
void validate_board(const Puzzle& puzzle);

/// For a board that is valid.
std::size_t cell_count(const Puzzle& puzzle);

/// "square", "hexagon" or "triangle".
std::string_view shape_noun(Shape shape);

/// "a 3x3 board", "the board hexagon:2", "a 4x4 torus with 2 holes".
std::string board_in_words(const Puzzle& puzzle);

/// The board that so many tiles are usually meant for: a square of squares, and otherwise a hexagon
/// or a triangle. No number fits two of those, apart from a single cell. Empty if there is none.
std::string usual_board(Shape shape, std::size_t tiles);

}  // namespace abut::tiles
