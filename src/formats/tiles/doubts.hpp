// The top of a table of tiles may be misread: a tile that has lost a side looks like a title or a
// size, and a title of four words looks like a tile. Usually the board then has the wrong number of
// tiles. Spare and reused tiles have no such check, so these tests take its place.
#pragma once

#include <vector>

#include "formats/table.hpp"
#include "formats/tiles/draft.hpp"

namespace abut::formats {

/// Sets the draft's `doubt` if one of the rows that were read as a title or a size may be a tile.
void doubt_passed_rows(const std::vector<Row>& passed, Draft& draft);

/// Sets it if the first tile may be a title: its colours are different words, and no other tile has
/// one of them or anything that may be its mate.
void doubt_first_tile(const Source& source, Draft& draft);

}  // namespace abut::formats
