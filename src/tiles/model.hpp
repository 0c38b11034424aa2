// The compiled puzzle that every solver works on. Identical tiles are one kind with a number of
// copies, each way that a kind can lie is a look, and each cell has a domain of looks. Turning,
// frames, pins and match rules change only the compiler.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "abut/tiles.hpp"
#include "tiles/puzzle.hpp"

namespace abut::tiles {

using Colour = std::uint16_t;
using LookId = std::uint16_t;
using Cell = std::uint16_t;

/// The look in each cell, row by row.
using Layout = std::vector<LookId>;

struct Look {
  std::array<Colour, 4> sides;
  std::uint16_t kind;
};

struct Kind {
  /// Its copies, each with the turn that gives the first look.
  std::vector<Placement> copies;
  /// Its looks, each a clockwise quarter turn from the one before.
  std::vector<LookId> looks;
};

struct Model {
  static constexpr Colour no_mate = 0xffff;

  /// Validates the puzzle, which must outlive the model.
  explicit Model(const Puzzle& source);

  [[nodiscard]] std::size_t cells() const { return width * height; }
  [[nodiscard]] std::size_t colours() const { return names.size(); }
  [[nodiscard]] std::size_t copies(LookId look) const {
    return kinds[looks[look].kind].copies.size();
  }

  /// The cell across a side, or nothing on the rim.
  [[nodiscard]] std::optional<Cell> neighbour(std::size_t cell, Side side) const;
  [[nodiscard]] std::size_t rim_length(Side side) const { return side % 2 == 0 ? width : height; }

  [[nodiscard]] LookId look_of(const Placement& placement) const;
  [[nodiscard]] bool obeys_pins(const Layout& layout) const;

  /// Gives each cell a tile of its own, and pinned cells their pinned tiles.
  [[nodiscard]] Board board_of(const Layout& layout) const;

  const Puzzle* puzzle;
  std::size_t width;
  std::size_t height;
  std::vector<std::string> names;
  /// The one colour that each colour may touch.
  std::vector<Colour> mate;
  std::optional<Colour> frame;
  std::vector<Kind> kinds;
  std::vector<Look> looks;
  /// How each tile lies when it is not turned.
  std::vector<LookId> upright;
  /// For each cell, which looks may lie there.
  std::vector<std::vector<bool>> domains;
};

}  // namespace abut::tiles
