// Where tiles lie in a picture. Every shape is drawn around a circle of radius 50, so that labels
// have the same room on all of them, and the centres of two neighbours are always one `pitch`
// apart.
#pragma once

#include <string>
#include <vector>

#include "tiles/model/topology.hpp"

namespace abut::show {

struct Position {
  double x = 0;
  double y = 0;
};

/// A tile around the origin.
class TileOutline {
 public:
  /// Only a triangle can point up. Its first side is then at the bottom, and otherwise at the top.
  TileOutline(tiles::Shape shape, bool points_up);

  /// Clockwise from straight up, in degrees: the way that a side faces.
  [[nodiscard]] double bearing(std::size_t side) const;
  /// The point at that distance from the centre, towards the middle of a side.
  [[nodiscard]] Position towards(std::size_t side, double distance) const;
  /// Where a side begins, going clockwise. The side after the last is the first again.
  [[nodiscard]] Position corner(std::size_t side) const;
  /// All corners, as the "points" of a polygon.
  [[nodiscard]] std::string points() const;
  /// How far the corners reach from the centre, sideways, upwards and downwards.
  [[nodiscard]] double half_width() const;
  [[nodiscard]] double above() const;
  [[nodiscard]] double below() const;

 private:
  std::size_t sides_;
  bool points_up_;
};

/// The cells of a board, within a box from the origin to `size`.
struct BoardGeometry {
  static constexpr double pitch = 104;

  explicit BoardGeometry(const tiles::Puzzle& puzzle);

  [[nodiscard]] TileOutline outline(std::size_t cell) const {
    return {shape, topology.points_up(cell)};
  }

  tiles::Shape shape;
  tiles::Topology topology;
  std::vector<Position> centres;
  Position size;
};

}  // namespace abut::show
