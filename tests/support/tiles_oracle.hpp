// Boards by brute force, straight from the definitions. No code is shared with the product.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "abut/tiles.hpp"
#include "support/dice.hpp"

namespace abut::test {

/// A board as it looks, row by row.
using Picture = std::vector<tiles::Sides>;

std::string mate_of(const tiles::Match& match, std::string colour);
/// Clockwise, by one side at a time.
tiles::Sides after_turns(tiles::Sides sides, std::size_t turns);
/// From `least` to four colours, each followed by its mate.
std::vector<std::string> random_colours(Dice& dice, const tiles::Match& match, std::size_t least);

/// Any mix of sizes, rules and pins, with few colours, so that twins and symmetric tiles abound.
tiles::Puzzle random_puzzle(Dice& dice, std::size_t most_cells);

std::set<Picture> all_boards(const tiles::Puzzle& puzzle);

/// Inner seams that don't match. Nothing if the frame or a pin is not held.
std::optional<std::size_t> breaks_of(const tiles::Puzzle& puzzle, const Picture& picture);
/// The least of those over all boards.
std::optional<std::size_t> fewest_breaks(const tiles::Puzzle& puzzle);

Picture picture_of(const tiles::Puzzle& puzzle, const tiles::Board& board);
/// The least of the turns that keep the board's shape. It names the picture's class.
Picture least_turn(const tiles::Puzzle& puzzle, Picture picture);

}  // namespace abut::test
