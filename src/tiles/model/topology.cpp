#include "tiles/model/topology.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tiles/model/outline.hpp"

namespace abut::tiles {
namespace {

constexpr std::array numbered_sides{Side{0}, Side{1}, Side{2}, Side{3}, Side{4}, Side{5}};
constexpr std::array<Point, 4> square_steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
constexpr std::array<Point, 6> hex_steps{{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}};

/// From 0 to `period` - 1, also for a negative number.
int wrapped(int number, int period) { return (number % period + period) % period; }

}  // namespace

Topology::Topology(const Puzzle& puzzle)
    : shape_(puzzle.shape),
      width_(puzzle.width),
      height_(puzzle.height),
      wrap_(puzzle.wrap),
      sides_(std::span(numbered_sides).first(side_count(shape_))) {
  validate_board(puzzle);
  cells_.assign(width_ * height_, no_cell);
  for (std::uint32_t place = 0; place < cells_.size(); ++place) {
    if (!puzzle.holes.empty() && puzzle.holes[place]) continue;
    cells_[place] = static_cast<Cell>(places_.size());
    places_.push_back(place);
  }
  if (shape_ == Shape::triangle) indent_ = (row(0) + column(0) + int{puzzle.starts_down}) % 2;
  for (const Side side : sides_) {
    facing_[side] =
        shape_ == Shape::triangle ? side : sides_[(side + sides_.size() / 2) % sides_.size()];
  }

  neighbours_.assign(cells() * most_sides, no_cell);
  for (std::size_t cell = 0; cell < cells(); ++cell) {
    const Point from = centre(cell);
    for (const Side side : sides_) {
      const Point step =
          shape_ == Shape::square ? square_steps[side] : hex_steps[direction(cell, side)];
      const std::optional<Cell> other = cell_at(from + step);
      neighbours_[cell * most_sides + side] = other.value_or(no_cell);
      rim_sides_ += other ? 0 : 1;
    }
  }
}

bool Topology::leads(std::size_t cell, Side side) const {
  const std::optional<Cell> other = neighbour(cell, side);
  return other && (*other == cell ? side < facing(side) : cell < *other);
}

std::vector<Seam> Topology::seams() const {
  std::vector<Seam> all;
  all.reserve(seam_count());
  for (Cell cell = 0; cell < cells(); ++cell) {
    for (const Side side : sides_) {
      if (leads(cell, side)) all.push_back({cell, side, neighbours_[cell * most_sides + side]});
    }
  }
  return all;
}

unsigned Topology::rim_of(std::size_t cell) const {
  unsigned rim = 0;
  for (const Side side : sides_) rim |= neighbour(cell, side) ? 0 : 1U << side;
  return rim;
}

std::vector<Cell> Topology::around(Cell start, std::size_t most) const {
  std::vector<Cell> reached{start};
  std::vector<bool> is_reached(cells());
  is_reached[start] = true;
  for (std::size_t index = 0; index < reached.size(); ++index) {
    for (const Side side : sides_) {
      if (reached.size() >= most) return reached;
      const std::optional<Cell> other = neighbour(reached[index], side);
      if (!other || is_reached[*other]) continue;
      is_reached[*other] = true;
      reached.push_back(*other);
    }
  }
  return reached;
}

std::optional<Cell> Topology::cell_at(std::size_t row, std::size_t column) const {
  if (row >= height_ || column >= width_) return std::nullopt;
  const Cell cell = cells_[row * width_ + column];
  return cell == no_cell ? std::nullopt : std::optional(cell);
}

int Topology::row_height() const {
  return shape_ == Shape::square ? 1 : shape_ == Shape::hex ? 2 : 3;
}

Point Topology::centre(std::size_t cell) const {
  Point point{static_cast<int>(column(cell)) + indent_, static_cast<int>(row(cell)) * row_height()};
  if (shape_ == Shape::hex) point.y += point.x % 2;
  if (shape_ == Shape::triangle) point.y += points_up(cell) ? 2 : 1;
  return point;
}

std::optional<Cell> Topology::cell_at(Point centre) const {
  centre.x -= indent_;
  if (wrap_.x) centre.x = wrapped(centre.x, static_cast<int>(width_));
  if (wrap_.y) centre.y = wrapped(centre.y, static_cast<int>(height_) * row_height());
  if (centre.x < 0 || centre.y < 0) return std::nullopt;
  return cell_at(centre.y / row_height(), centre.x);
}

bool Topology::points_up(std::size_t cell) const {
  return shape_ == Shape::triangle && (row(cell) + column(cell) + indent_) % 2 == 0;
}

unsigned Topology::direction(std::size_t cell, Side side) const {
  return shape_ == Shape::triangle ? (2U * side + (points_up(cell) ? 3 : 0)) % 6 : unsigned{side};
}

Point Topology::turned(Point point, unsigned steps) const {
  for (; steps > 0; --steps) {
    point = shape_ == Shape::square ? Point{-point.y, point.x}
                                    : Point{(point.x - point.y) / 2, (3 * point.x + point.y) / 2};
  }
  return point;
}

unsigned Topology::tile_turns(unsigned steps) const {
  return (shape_ == Shape::triangle ? 2 * steps : steps) % sides_.size();
}

bool Topology::keeps_wrap(unsigned steps) const {
  const Point periods{static_cast<int>(width_), static_cast<int>(height_) * row_height()};
  const auto goes_round = [&](Point shift) {
    const Point image = turned(shift, steps);
    return (wrap_.x ? image.x % periods.x : image.x) == 0 &&
           (wrap_.y ? image.y % periods.y : image.y) == 0;
  };
  return (!wrap_.x || goes_round({periods.x, 0})) && (!wrap_.y || goes_round({0, periods.y}));
}

std::string Topology::name(std::size_t cell) const {
  return fmt::format("row {}, column {}", row(cell) + 1, column(cell) + 1);
}

std::string_view Topology::side_name(std::size_t cell, Side side) const {
  constexpr std::array of_hexagon{"top",    "upper right", "lower right",
                                  "bottom", "lower left",  "upper left"};
  constexpr std::array of_triangle{"top", "right", "right", "bottom", "left", "left"};
  if (shape_ == Shape::square) return square_side_names[side];
  return (shape_ == Shape::hex ? of_hexagon : of_triangle)[direction(cell, side)];
}

}  // namespace abut::tiles
