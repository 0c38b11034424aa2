// The geometry of a board: its cells, and the seams at which their sides meet. This is the only
// place that knows how squares, hexagons and triangles lie, so methods just ask for neighbours.
//
// Each cell has a row and a column, by which users name it, and a centre on an integer lattice, on
// which a step to a neighbour and a turn of the board are simple sums. For squares the centre is
// (column, row). Hexagons and triangles share a lattice whose six steps are these:
//
//                   (0, -2)              A hexagon has all six neighbours, clockwise from the top.
//          (-1, -1)         (1, -1)      A triangle that points down has the first, the third and
//          (-1,  1)         (1,  1)      the fifth. One that points up has their opposites, in the
//                   (0,  2)              same order, so a side meets the side with its own number.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "abut/tiles.hpp"

namespace abut::tiles {

/// Cells are numbered row by row, and holes get no number.
using Cell = std::uint16_t;

/// A side's number, clockwise from 0. The names are those of a square's sides.
enum Side : std::uint8_t { top, right, bottom, left };

inline constexpr std::size_t most_sides = 6;

// These three are for code that takes only squares.
inline constexpr std::array square_sides{top, right, bottom, left};
inline constexpr std::array<std::string_view, 4> square_side_names{"top", "right", "bottom",
                                                                   "left"};
constexpr Side opposite(Side side) { return static_cast<Side>(side ^ 2); }

constexpr std::size_t side_count(Shape shape) {
  return shape == Shape::square ? 4 : shape == Shape::hex ? 6 : 3;
}

/// The x axis runs to the right and the y axis down.
struct Point {
  int x = 0;
  int y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

/// Where a side of `cell` meets the `other` cell. On a narrow torus two cells may share several
/// seams, and a cell may meet itself.
struct Seam {
  Cell cell;
  Side side;
  Cell other;
};

class Topology {
 public:
  /// Reads only the puzzle's board. Throws Error if that makes no sense.
  explicit Topology(const Puzzle& puzzle);

  [[nodiscard]] std::size_t cells() const { return places_.size(); }
  [[nodiscard]] std::span<const Side> sides() const { return sides_; }

  /// The cell across a side, or nothing on the rim.
  [[nodiscard]] std::optional<Cell> neighbour(std::size_t cell, Side side) const {
    const Cell other = neighbours_[cell * most_sides + side];
    return other == no_cell ? std::nullopt : std::optional(other);
  }
  /// The neighbour's side that touches this one.
  [[nodiscard]] Side facing(Side side) const { return facing_[side]; }

  /// Whether a side is the earlier of the two at a seam, by which `seams` lists it.
  [[nodiscard]] bool leads(std::size_t cell, Side side) const;
  [[nodiscard]] std::vector<Seam> seams() const;
  /// The sides that face no cell, whether at the board's edge or at a hole.
  [[nodiscard]] std::size_t rim_sides() const { return rim_sides_; }
  [[nodiscard]] std::size_t seam_count() const {
    return (cells() * sides_.size() - rim_sides_) / 2;
  }
  /// A bit for each side of the cell that is on the rim.
  [[nodiscard]] unsigned rim_of(std::size_t cell) const;

  /// The first `most` cells that a breadth-first search from `start` reaches.
  [[nodiscard]] std::vector<Cell> around(Cell start, std::size_t most) const;

  [[nodiscard]] std::size_t row(std::size_t cell) const { return places_[cell] / width_; }
  [[nodiscard]] std::size_t column(std::size_t cell) const { return places_[cell] % width_; }
  /// Nothing for a hole, or a place off the board.
  [[nodiscard]] std::optional<Cell> cell_at(std::size_t row, std::size_t column) const;
  /// For a pin that has been validated.
  [[nodiscard]] Cell cell_of(const Pin& pin) const { return cells_[pin.row * width_ + pin.column]; }

  [[nodiscard]] Point centre(std::size_t cell) const;
  /// The cell with that centre, after going round any joined edges.
  [[nodiscard]] std::optional<Cell> cell_at(Point centre) const;
  /// False for every square and hexagon, since their first side is at the top too.
  [[nodiscard]] bool points_up(std::size_t cell) const;

  /// The steps in a full turn of the lattice: four for squares, and otherwise six.
  [[nodiscard]] unsigned full_turn() const { return shape_ == Shape::square ? 4 : 6; }
  /// Clockwise about the origin.
  [[nodiscard]] Point turned(Point point, unsigned steps) const;
  /// By how many sides that turns a tile. A triangle's first side is horizontal again after one
  /// step, but it is then the side that was its second.
  [[nodiscard]] unsigned tile_turns(unsigned steps) const;
  /// Whether that takes the joined edges to joined edges, which a cylinder's quarter turn does not.
  [[nodiscard]] bool keeps_wrap(unsigned steps) const;

  /// "row 2, column 3", counting from 1.
  [[nodiscard]] std::string name(std::size_t cell) const;
  /// Such as "top" or "upper right".
  [[nodiscard]] std::string_view side_name(std::size_t cell, Side side) const;

 private:
  static constexpr Cell no_cell = 0xffff;

  /// The lattice units from one row to the next.
  [[nodiscard]] int row_height() const;
  /// Which of the lattice's steps leads across a side.
  [[nodiscard]] unsigned direction(std::size_t cell, Side side) const;

  Shape shape_;
  std::size_t width_;
  std::size_t height_;
  Wrap wrap_;
  /// For triangles, 0 or 1. It is added to x so that a triangle points up if x + row is even.
  int indent_ = 0;
  std::span<const Side> sides_;
  std::array<Side, most_sides> facing_{};
  std::size_t rim_sides_ = 0;
  /// A place is row * width + column. These two lead from a cell to its place, and back.
  std::vector<std::uint32_t> places_;
  std::vector<Cell> cells_;
  std::vector<Cell> neighbours_;
};

}  // namespace abut::tiles
