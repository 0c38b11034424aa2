// Helpers for layouts with empty cells, and a way to fill the empty cells that ignores whether
// seams match.
#pragma once

#include <optional>

#include "run/context.hpp"
#include "tiles/model/model.hpp"

namespace abut::tiles {

/// Returns a layout with the puzzle's pinned tiles, and empty cells everywhere else.
Layout pinned_layout(const Model& model);

/// For each type, the copies that a layout has not used. The number is negative if it has used too
/// many.
std::vector<int> copies_left(const Model& model, const Layout& layout);

/// Counts the seams between two tiles that don't match. A seam beside an empty cell is no break.
std::size_t breaks_in(const Model& model, const Layout& layout);

/// Gives each empty cell a tile that respects the frame, by bipartite matching. Returns nothing if
/// that cannot be done.
std::optional<Layout> fill_anyhow(const Model& model, Layout layout);

}  // namespace abut::tiles
