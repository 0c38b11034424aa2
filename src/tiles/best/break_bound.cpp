#include "tiles/best/break_bound.hpp"

#include <algorithm>

namespace abut::tiles {

std::size_t fewest_breaks_by_counting(const Model& model) {
  if (model.puzzle->reuse) return 0;
  // Count the sides of each direction and colour, less those that must face the frame. Direction
  // matters only on a plain rectangle whose tiles don't turn. Otherwise all are counted under
  // `top`.
  const bool is_pooled = model.puzzle->rotate || !model.is_within(plain_rectangle);
  std::array<std::vector<std::ptrdiff_t>, 4> sides;
  sides.fill(std::vector<std::ptrdiff_t>(model.colours()));
  for (const Side side : model.sides()) {
    std::vector<std::ptrdiff_t>& counts = sides[is_pooled ? top : side];
    for (const OrientedId oriented : model.upright)
      ++counts[model.oriented_tiles[oriented].sides[side]];
    for (std::size_t cell = 0; model.frame && cell < model.cells(); ++cell)
      counts[*model.frame] -= model.neighbour(cell, side) ? 0 : 1;
  }
  const auto pairs = [&](Side one, Side other) {
    std::ptrdiff_t matched = 0;
    for (Colour colour = 0; colour < model.colours(); ++colour) {
      if (model.mate[colour] != Model::no_mate)
        matched += std::min(sides[one][colour], sides[other][model.mate[colour]]);
    }
    return matched;
  };
  const auto between_rows = static_cast<std::ptrdiff_t>(model.cells() - model.width);
  const auto between_columns = static_cast<std::ptrdiff_t>(model.cells() - model.height);
  const auto shortfall = [](std::ptrdiff_t seams, std::ptrdiff_t matched) {
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(seams - matched, 0));
  };
  if (!is_pooled)
    return shortfall(between_rows, pairs(top, bottom)) +
           shortfall(between_columns, pairs(left, right));
  // Here `pairs` counts each pair from both of its sides. A colour that is its own mate leaves one
  // side over if it has an odd number.
  std::ptrdiff_t odd_ones = 0;
  for (Colour colour = 0; colour < model.colours(); ++colour)
    odd_ones += model.mate[colour] == colour ? sides[top][colour] % 2 : 0;
  return shortfall(static_cast<std::ptrdiff_t>(model.topology.seam_count()),
                   (pairs(top, top) - odd_ones) / 2);
}

}  // namespace abut::tiles
