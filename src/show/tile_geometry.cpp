#include "show/tile_geometry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace abut::show {
namespace {

/// To a tenth, which keeps pictures short and the same on every platform.
double rounded(double length) { return std::round(10 * length) / 10 + 0.0; }

Position at_bearing(double degrees, double distance) {
  const double angle = degrees * std::numbers::pi / 180;
  return {rounded(distance * std::sin(angle)), rounded(-distance * std::cos(angle))};
}

}  // namespace

TileOutline::TileOutline(tiles::Shape shape, bool points_up)
    : sides_(tiles::side_count(shape)), points_up_(points_up) {}

double TileOutline::bearing(std::size_t side) const {
  return static_cast<double>((360 / sides_ * side + (points_up_ ? 180 : 0)) % 360);
}

Position TileOutline::towards(std::size_t side, double distance) const {
  return at_bearing(bearing(side), distance);
}

Position TileOutline::corner(std::size_t side) const {
  const auto sides = static_cast<double>(sides_);
  return at_bearing(bearing(side) - 180 / sides, 50 / std::cos(std::numbers::pi / sides));
}

std::string TileOutline::points() const {
  std::string text;
  for (std::size_t side = 0; side < sides_; ++side)
    text += fmt::format("{}{},{}", side == 0 ? "" : " ", corner(side).x, corner(side).y);
  return text;
}

double TileOutline::half_width() const { return std::max(std::abs(corner(1).x), corner(2).x); }
double TileOutline::above() const { return sides_ == 3 && points_up_ ? 100 : 50; }
double TileOutline::below() const { return sides_ == 3 && !points_up_ ? 100 : 50; }

BoardGeometry::BoardGeometry(const tiles::Puzzle& puzzle) : shape(puzzle.shape), topology(puzzle) {
  const Position unit = shape == tiles::Shape::square
                            ? Position{pitch, pitch}
                            : Position{pitch * std::numbers::sqrt3 / 2, pitch / 2};
  Position least{HUGE_VAL, HUGE_VAL};
  for (std::size_t cell = 0; cell < topology.cells(); ++cell) {
    const tiles::Point point = topology.centre(cell);
    const Position centre = centres.emplace_back(Position{unit.x * point.x, unit.y * point.y});
    least.x = std::min(least.x, centre.x - outline(cell).half_width());
    least.y = std::min(least.y, centre.y - outline(cell).above());
  }
  for (std::size_t cell = 0; cell < centres.size(); ++cell) {
    Position& centre = centres[cell];
    centre = {rounded(centre.x - least.x), rounded(centre.y - least.y)};
    size.x = std::max(size.x, rounded(centre.x + outline(cell).half_width()));
    size.y = std::max(size.y, centre.y + outline(cell).below());
  }
}

}  // namespace abut::show
