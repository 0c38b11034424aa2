// Links to the Eternity II board viewer at e2.bucas.name.
#pragma once

#include <string>
#include <vector>

#include "formats/draft.hpp"

namespace abut::formats {

bool is_link(std::string_view text);

/// A link with no empty cell, as a puzzle.
Draft read_link(const Source& source);

/// The filled cells of a link, as pins for a puzzle. Its letters are the puzzle's colours, or else
/// a is 0, b is 1 and so on.
std::vector<tiles::Pin> read_link_pins(const Source& source, const tiles::Puzzle& puzzle);

std::string write_link(const tiles::Puzzle& puzzle);

}  // namespace abut::formats
