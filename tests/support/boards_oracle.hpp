// Boards of any shape by brute force. Cells are polygons in the plane, and two sides meet if their
// midpoints coincide. No code is shared with the product.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "support/tiles_oracle.hpp"

namespace abut::test {

/// Any mix of shapes, holes, wraps, supplies, rules and pins, with few colours.
tiles::Puzzle random_board_puzzle(Dice& dice, std::size_t most_cells);

class BoardOracle {
 public:
  explicit BoardOracle(const tiles::Puzzle& puzzle);

  /// The boards with at most so many breaks, until there are `enough`.
  [[nodiscard]] std::set<Picture> boards(std::size_t breaks, std::size_t enough) const;
  /// Nothing if the frame and the pins can't be held.
  [[nodiscard]] std::optional<std::size_t> fewest_breaks() const;
  /// The least of a picture's turns and shifts, which names its class.
  [[nodiscard]] Picture least_image(const Picture& picture) const;

  [[nodiscard]] std::size_t cells() const { return cells_.size(); }
  [[nodiscard]] std::size_t seams() const;
  [[nodiscard]] bool is_in_pieces() const;
  [[nodiscard]] bool has_cell_that_meets_itself() const;

  /// A side of a cell.
  struct Edge {
    std::size_t cell;
    std::size_t side;
  };
  struct Cell {
    std::size_t row;
    std::size_t column;
    double x;
    double y;
    /// The way that its first side faces, in degrees clockwise from up.
    int bearing;
    std::vector<std::optional<Edge>> across{};
  };
  [[nodiscard]] const Cell& cell(std::size_t index) const { return cells_[index]; }

 private:
  void lay_out_cells();
  void find_neighbours(Cell& cell) const;
  void add_to_stock(const tiles::Tile& tile);
  [[nodiscard]] bool is_a_period(double x, double y) const;
  [[nodiscard]] std::optional<Edge> edge_at(double x, double y, int bearing) const;
  void add_motion(int degrees, const Cell& target);
  [[nodiscard]] std::optional<std::size_t> cost_of_last(const Picture& laid) const;
  void lay_rest(std::vector<int>& stock, Picture& laid, std::size_t breaks, std::size_t enough,
                std::set<Picture>& found) const;

  const tiles::Puzzle& puzzle_;
  std::size_t sides_;
  double period_x_ = 0;
  double period_y_ = 0;
  std::vector<Cell> cells_;
  /// For each motion, where the first side of each cell goes.
  std::vector<std::vector<Edge>> motions_;
  /// The ways that each different tile can lie, and its copies.
  std::vector<std::set<tiles::Sides>> pieces_;
  std::vector<int> copies_;
};

}  // namespace abut::test
