// The top of a table of tiles may be misread: a tile that has lost a side looks like a title or a
// size, and a title of four words looks like a tile. Usually the board then has the wrong number of
// tiles. Spare and reused tiles have no such check, so these tests take its place.
#pragma once

#include <span>
#include <vector>

#include "formats/table.hpp"
#include "formats/tiles/draft.hpp"

namespace abut::formats {

/// Sets the draft's `doubt` if one of the rows that were read as a title or a size may be a tile.
void doubt_passed_rows(const std::vector<Row>& passed, Draft& draft);

/// Whether the first tile's colours all differ, and no other tile has one of them or anything that
/// may be its mate.
bool first_may_be_title(std::span<const tiles::Tile> tiles);

/// Sets the draft's `doubt` if the first tile may be a title and the user has not said which it is.
void doubt_first_tile(const Source& source, bool is_below_board, Draft& draft);

}  // namespace abut::formats
