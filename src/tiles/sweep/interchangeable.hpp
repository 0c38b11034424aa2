// Colours that are interchangeable. A complete set of tiles, such as MacMahon's 24 triangles, stays
// the same set however its colours are renamed, apart from the frame's. Each answer then has one
// twin for every renaming, and it is enough to count those in which the colours first appear in a
// fixed order. This is known as value precedence (Law and Lee, 2004).
#pragma once

#include <vector>

#include "tiles/model/model.hpp"

namespace abut::tiles {

/// The largest set that it finds of colours that may be renamed among themselves in any way, or
/// none. They are on every board, since this holds only if each tile is used once and none is
/// pinned.
std::vector<Colour> interchangeable_colours(const Model& model);

}  // namespace abut::tiles
