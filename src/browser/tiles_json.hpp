// Tiles as the page holds them. Unlike in a file, every member is present and all count from 0.
#pragma once

#include "abut/formats.hpp"
#include "formats/json_writer.hpp"
#include "tiles/assist/advice.hpp"
#include "tiles/assist/player.hpp"

namespace abut::browser {

formats::Json page_pins(const std::vector<tiles::Pin>& pins);
formats::Json page_puzzle(const tiles::Puzzle& puzzle);
/// Where each cell lies in a picture of the board, and the cell and side across each of its sides.
formats::Json page_cells(const tiles::Puzzle& puzzle);
formats::Json page_hint(const tiles::Hint& hint);
formats::Json page_advice(const tiles::Puzzle& puzzle, const tiles::Advice& advice);

/// What each colour may touch, so that a game can mark a clash at once.
formats::Json page_mates(const tiles::Puzzle& puzzle);

/// Triples of a colour, its fill and its ink. `groups` are lists of colours, and each is painted as
/// a puzzle with just those colours would be. They need not make a puzzle yet.
formats::Json page_palette(const formats::Json& groups, const tiles::Overrides& rules);

}  // namespace abut::browser
