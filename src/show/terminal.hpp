#pragma once

#include <string>

#include "abut/ring.hpp"
#include "abut/tiles.hpp"

namespace abut::show {

/// A tour on its board, with the number of each cell's step. Empty if the board is too wide.
std::string draw_tour_for_terminal(const ring::Problem& problem, std::span<const ring::Value> tour);

/// A board as a grid of text, with each tile's colours and any ID.
std::string draw_for_terminal(const tiles::Puzzle& puzzle, const tiles::Board& board,
                              bool in_colour);

}  // namespace abut::show
