// The textbook search, as a problem for the engine: one tile at a time, in a fixed order of cells.
// It suits a plain rectangle of any size, and it cuts the tree into units for the batch search.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "tiles/backtrack/order.hpp"
#include "tiles/model/rim.hpp"

namespace abut::tiles {

class TileBacktracker {
 public:
  using Choice = OrientedId;
  /// The oriented tiles that match the tiles already laid, and are still to try.
  using Cursor = std::span<const OrientedId>;

  /// Its budgets, and its index by two sides, hold for no other board.
  static constexpr Constraints supports = plain_rectangle;

  TileBacktracker(const Model& model, Order order);

  [[nodiscard]] Cursor candidates(std::size_t depth) const;
  bool next(std::size_t depth, Cursor& cursor, OrientedId& oriented) const;
  bool place(std::size_t depth, OrientedId oriented);
  void undo(std::size_t depth, OrientedId oriented);

  /// Complete only when every cell has a tile.
  [[nodiscard]] const Layout& layout() const { return layout_; }

  /// How likely it is that a dealt board continues with this oriented tile, up to a constant
  /// factor.
  [[nodiscard]] double likelihood(std::size_t depth, OrientedId oriented) const;

 protected:
  [[nodiscard]] std::size_t copies_left(OrientedId oriented) const {
    return copies_left_[model_.oriented_tiles[oriented].type];
  }

 private:
  struct Step {
    Cell cell;
    std::optional<Cell> above;
    std::optional<Cell> behind;
    std::vector<Side> rim_sides;
    /// The budgets as they were before this step.
    std::array<int, 2> slack{};
    std::array<int, 4> balances{};
    std::uint64_t spare = 0;
  };

  /// Oriented tiles sorted by one side's colour and then by another's.
  struct Index {
    Index(const Model& model, Side first, Side second);
    [[nodiscard]] Cursor with(Colour colour) const {
      return Cursor(oriented_tiles).subspan(starts[colour], starts[colour + 1] - starts[colour]);
    }
    std::vector<OrientedId> oriented_tiles;
    std::vector<std::size_t> starts;
  };

  [[nodiscard]] Colour wanted(Cell neighbour, Side side) const {
    return model_.wanted(side, layout_[neighbour]);
  }

  const Model& model_;
  Order order_;
  Index by_up_;
  Index by_back_;
  std::vector<Step> steps_;
  Layout layout_;
  std::vector<std::size_t> copies_left_;
  RimBudget rim_;
  FrameBudget frame_;
};

}  // namespace abut::tiles
