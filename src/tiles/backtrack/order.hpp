// Fill orders for a plain rectangle. Each starts in a corner and keeps the filled cells a
// staircase, so a new cell meets tiles only on the two sides that face that corner. The search then
// needs just one open colour for each column and one for each row. Any other board has no use for a
// pattern, and takes its order from model/fill_orders.hpp.
#pragma once

#include <cstddef>
#include <vector>

#include "tiles/model/model.hpp"

namespace abut::tiles {

/// What a search is for, which decides the order that suits it.
enum class Goal : bool { one_answer, all_answers };

/// Grow a square, widen it into a band, add rows, and fill the last rows column by column:
///
///      1  2  5 10 13         square = 3, tail = 2
///      3  4  6 11 14
///      7  8  9 12 15
///     16 17 18 19 20
///     21 23 25 27 29
///     22 24 26 28 30
struct FillPattern {
  /// 0 is the top left. Bit 0 mirrors left and right, and bit 1 top and bottom.
  std::size_t corner = 0;
  /// Swaps the roles of rows and columns.
  bool transposed = false;
  std::size_t square = 1;
  std::size_t tail = 0;

  bool operator==(const FillPattern&) const = default;
};

struct Order {
  Order(const Model& model, const FillPattern& pattern);

  /// The vertical and the horizontal side that face the starting corner.
  Side up;
  Side back;
  std::vector<Cell> cells;
};

/// A pattern that is usually good: short rows inside a frame, and otherwise a growing square. It
/// starts at the corner with the fewest choices.
FillPattern usual_pattern(const Model& model);

}  // namespace abut::tiles
