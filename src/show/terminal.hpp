#pragma once

#include <string>

#include "abut/tiles.hpp"

namespace abut::show {

/// A board as a grid of text, with each tile's four labels and any ID.
std::string draw_for_terminal(const tiles::Puzzle& puzzle, const tiles::Board& board,
                              bool in_colour);

}  // namespace abut::show
