// Budgets from Hall's condition, for any board. Suppose that 12 cells on a frame admit only the 13
// tiles that have the frame's colour. Then just one of those tiles may go anywhere else, and a
// search that lays a second one inside can stop at once, long before the rim runs short.
//
// Each budget belongs to a set of types. Its slack is their supply, less the cells that admit
// nothing else. Any other cell spends one of that when it takes a tile of the set. All budgets are
// packed into one word, each below a guard bit, so one subtraction spends from all of them and one
// test finds an overdraft.
#pragma once

#include <vector>

#include "base/bits.hpp"
#include "tiles/model/model.hpp"

namespace abut::tiles {

struct SupplyBudget {
  explicit SupplyBudget(const Model& model);

  [[nodiscard]] Mask cost(Cell cell, std::size_t type) const {
    return by_cell[cell] & by_type[type];
  }
  [[nodiscard]] bool holds(Mask left) const { return (left & guards) == guards; }

  /// What is left before the first tile, in its lowest `bits`.
  Mask start = 0;
  Mask guards = 0;
  std::size_t bits = 0;
  /// The lowest bit of each budget that a cell may spend from, and of each that a type belongs to.
  std::vector<Mask> by_cell;
  std::vector<Mask> by_type;
};

}  // namespace abut::tiles
