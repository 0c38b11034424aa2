// Writing abut's own puzzle file: the plain table, below header lines for size, rules and pins.
#pragma once

#include <string>

#include "formats/specs.hpp"

namespace abut::formats {

/// Whether a colour could be taken for several, or for a comment or a setting.
bool needs_quotes(std::string_view colour);

std::string write_table(const tiles::Puzzle& puzzle, const SideOrder& order = clockwise);

/// The puzzle whose tiles are listed as they lie on the board, with the same rules and pins. Any
/// spare tiles are left out.
tiles::Puzzle as_laid(const tiles::Puzzle& puzzle, const tiles::Board& board);

}  // namespace abut::formats
