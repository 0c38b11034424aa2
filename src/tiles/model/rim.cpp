#include "tiles/model/rim.hpp"

#include <algorithm>
#include <cstdlib>

namespace abut::tiles {
namespace {

constexpr unsigned rim_tiles_field = 16;
constexpr unsigned corner_tiles_field = 32;

std::size_t frame_sides(const Model& model, const OrientedTile& oriented) {
  return std::ranges::count(oriented.sides, model.frame);
}

struct CellShape {
  CellShape(const Model& model, std::size_t cell)
      : across(!model.neighbour(cell, top) || !model.neighbour(cell, bottom)),
        along(!model.neighbour(cell, left) || !model.neighbour(cell, right)) {}
  [[nodiscard]] bool on_rim() const { return across || along; }
  [[nodiscard]] bool in_corner() const { return across && along; }

  bool across;
  bool along;
};

}  // namespace

RimBudget::RimBudget(const Model& model)
    : pools_sides(model.puzzle->rotate || !model.is_within(plain_rectangle)) {
  std::vector<std::size_t> axis_of_account;
  const auto open_account = [&](Side side) {
    axis_of_account.push_back(axis(side));
    return static_cast<std::uint16_t>(axis_of_account.size() - 1);
  };
  for (const Side side : model.sides()) {
    if (pools_sides && side != top) {
      charges[side] = charges[top];
      continue;
    }
    const Side facing = pools_sides ? side : opposite(side);
    for (std::size_t colour = 0; colour < model.colours(); ++colour) {
      const Colour mate = model.mate[colour];
      if (mate < charges[facing].size()) {
        charges[side].push_back({.account = charges[facing][mate].account, .sign = -1});
      } else {
        const bool pairs_with_itself = pools_sides && mate == colour;
        charges[side].push_back(
            {.account = open_account(side),
             .kept_bits = static_cast<std::int8_t>(pairs_with_itself ? 1 : -1)});
      }
    }
  }
  balances.resize(axis_of_account.size());
  for (const OrientedId oriented : model.upright) {
    for (const Side side : model.sides()) {
      const Charge& charge = charges[side][model.oriented_tiles[oriented].sides[side]];
      balances[charge.account] = (balances[charge.account] + charge.sign) & charge.kept_bits;
    }
  }
  slack = pools_sides
              ? std::array{static_cast<int>(model.topology.rim_sides()), 0}
              : std::array{static_cast<int>(2 * model.width), static_cast<int>(2 * model.height)};
  for (std::size_t account = 0; account < balances.size(); ++account) {
    slack[axis_of_account[account]] -= std::abs(balances[account]);
  }
  for (int& sides : slack) sides /= 2;
}

bool fits_a_corner(const Model& model, const OrientedTile& oriented) {
  const auto framed = [&](Side side) { return oriented.sides[side] == model.frame; };
  return (framed(top) || framed(bottom)) && (framed(left) || framed(right));
}

FrameBudget::FrameBudget(const Model& model) {
  if (!model.frame) return;
  std::int64_t sides = 0;
  std::int64_t rim_tiles = 0;
  std::int64_t corner_tiles = 0;
  for (std::size_t index = 0; index < model.cells(); ++index) {
    const OrientedTile& oriented = model.oriented_tiles[model.upright[index]];
    const CellShape cell(model, index);
    sides += static_cast<std::int64_t>(frame_sides(model, oriented));
    rim_tiles += int{frame_sides(model, oriented) > 0} - int{cell.on_rim()};
    corner_tiles += int{fits_a_corner(model, oriented)} - int{cell.in_corner()};
  }
  sides -= static_cast<std::int64_t>(2 * (model.width + model.height));
  useful = sides > 0;
  // A shortage borrows from its guard, and so fails the first test.
  spare +=
      sides + rim_tiles * (1LL << rim_tiles_field) + corner_tiles * (1LL << corner_tiles_field);
}

std::uint64_t FrameBudget::cost(const Model& model, Cell cell, OrientedId oriented,
                                std::array<Side, 2> open) {
  const OrientedTile& placed = model.oriented_tiles[oriented];
  std::uint64_t cost = 0;
  for (const Side side : open) {  // A seam is paid for in full when its first side is laid.
    if (!model.neighbour(cell, side)) continue;
    const Colour colour = placed.sides[side];
    cost += int{colour == model.frame} + int{model.mate[colour] == model.frame};
  }
  const CellShape shape(model, cell);
  if (!shape.on_rim() && frame_sides(model, placed) > 0) cost += 1ULL << rim_tiles_field;
  if (!shape.in_corner() && fits_a_corner(model, placed)) cost += 1ULL << corner_tiles_field;
  return cost;
}

}  // namespace abut::tiles
