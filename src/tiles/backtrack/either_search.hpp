#pragma once

#include "tiles/backtrack/backtracker.hpp"
#include "tiles/backtrack/bitset_search.hpp"

namespace abut::tiles {

/// Calls `use` with the search that suits the model, out of the two that lay one tile at a time.
template <class Use>
auto with_backtracker(const Model& model, const Order& order, Use use) {
  if (model.is_within(TileBacktracker::supports)) {
    TileBacktracker backtracker(model, order);
    return use(backtracker);
  }
  BitsetSearch backtracker(model, order.cells);
  return use(backtracker);
}

}  // namespace abut::tiles
