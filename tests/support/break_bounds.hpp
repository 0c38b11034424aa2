#pragma once

#include <gtest/gtest.h>

#include <cstdint>

#include "search/engine.hpp"
#include "tiles/backtrack/bitset_search.hpp"
#include "tiles/backtrack/order.hpp"
#include "tiles/best/break_bound.hpp"

namespace abut::test {

/// Given the fewest breaks that a brute force found, expects that counting claims no more, and that
/// the search finds a board with that many breaks but none with fewer.
inline void expect_bounds_to_agree(const tiles::Model& model, std::size_t fewest) {
  EXPECT_LE(tiles::fewest_breaks_by_counting(model), fewest);
  for (std::size_t breaks = 0; breaks <= fewest; ++breaks) {
    tiles::BitsetSearch bounded(model, tiles::Order(model, {}).cells, breaks);
    search::Engine engine(bounded, model.cells());
    engine.start();
    const search::Pause pause = engine.run(UINT64_MAX, [](auto) { return false; });
    EXPECT_EQ(pause == search::Pause::exhausted, breaks < fewest);
  }
}

}  // namespace abut::test
