// Rim budgets. Inside the board, sides pair off: every top with a bottom, every left with a right,
// or any side with any other if tiles turn. So a colour that outnumbers its mate must put the
// difference on the rim, and only what is left of the rim, the slack, is free for other colours.
// All this holds only if every tile is used exactly once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tiles/model/model.hpp"

namespace abut::tiles {

/// What it does to the accounts when a side of some colour lies on the rim.
struct Charge {
  std::uint16_t account = 0;
  /// +1 for one colour of a pair of mates, -1 for the other.
  std::int8_t sign = 1;
  /// 1 where a colour pairs off with itself, so that only parity counts; otherwise all ones.
  std::int8_t kept_bits = -1;

  /// A side that no surplus calls for makes a debt that another rim side must pay.
  [[nodiscard]] int slack_used(int balance) const { return balance * sign <= 0 ? 1 : 0; }
  [[nodiscard]] int after(int balance) const { return (balance - sign) & kept_bits; }
};

struct RimBudget {
  explicit RimBudget(const Model& model);

  /// Which slack a side draws on.
  [[nodiscard]] std::size_t axis(Side side) const { return pools_sides ? 0 : side % 2; }

  /// Whether all sides are counted together. Only on a plain rectangle whose tiles don't turn are
  /// the two axes kept apart.
  bool pools_sides;
  /// By side, then by colour.
  std::array<std::vector<Charge>, most_sides> charges;
  /// For each account, the signed surplus that must lie on the rim.
  std::vector<int> balances;
  /// In pairs of sides. Negative if the rim is too short.
  std::array<int, 2> slack{};
};

/// Budgets for the frame of a plain rectangle, if its colour also occurs inside, packed into one
/// word. Each field holds what is spare below a guard bit, so one subtraction spends from all and
/// one test finds an overdraft:
///
///     bits 32-47: corner tiles | bits 16-31: rim tiles | bits 0-15: sides of the frame's colour
struct FrameBudget {
  static constexpr std::uint64_t guards = 0x8000'8000'8000;

  explicit FrameBudget(const Model& model);

  /// What an oriented tile spends in a cell whose `open` sides face cells that are still empty.
  [[nodiscard]] static std::uint64_t cost(const Model& model, Cell cell, OrientedId oriented,
                                          std::array<Side, 2> open);
  [[nodiscard]] static bool holds(std::uint64_t spare) { return (spare & guards) == guards; }

  /// False if the frame's colour has no sides to spare, since the domains then say it all.
  bool useful = false;
  std::uint64_t spare = guards;
};

/// Whether an oriented tile, turned if tiles turn, has the frame's colour on two sides that meet.
bool fits_a_corner(const Model& model, const OrientedTile& oriented);

}  // namespace abut::tiles
