#include "support/boards_oracle.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace abut::test {
namespace {

using tiles::Shape;

/// A point turned clockwise about the origin, with y running down.
std::pair<double, double> turned_point(double x, double y, int degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  return {x * std::cos(angle) - y * std::sin(angle), x * std::sin(angle) + y * std::cos(angle)};
}

tiles::Puzzle random_outline(Dice& dice, std::size_t most_cells) {
  tiles::Puzzle puzzle;
  puzzle.shape = dice.pick<Shape>({Shape::square, Shape::hex, Shape::triangle});
  puzzle.wrap =
      dice.pick<Wrap>({{}, {}, {}, {true, false}, {false, true}, {true, true}, {true, true}});
  const bool needs_even_width = puzzle.wrap.x && puzzle.shape != Shape::square;
  const bool needs_even_height = puzzle.wrap.y && puzzle.shape == Shape::triangle;
  puzzle.width = needs_even_width ? 2 * dice.between(1, 2) : dice.between(1, 4);
  puzzle.height = needs_even_height ? 2 : dice.between(1, 3);
  puzzle.starts_down = puzzle.shape == Shape::triangle && dice.one_in(3);
  const std::size_t places = puzzle.width * puzzle.height;
  std::vector<bool> holes(places);
  std::size_t cells = places;
  const std::size_t wanted =
      std::min(dice.one_in(2) ? places : dice.between(1, places), most_cells);
  while (cells > wanted) {
    const std::size_t place = dice.between(0, places - 1);
    cells -= holes[place] ? 0 : 1;
    holes[place] = true;
  }
  if (cells < places) puzzle.holes = holes;
  // Random holes would hardly ever leave the boards that have the most turns.
  if (puzzle.wrap == Wrap() && puzzle.shape != Shape::square && dice.one_in(4)) {
    const bool is_hex = puzzle.shape == Shape::hex;
    puzzle = tiles::with_board(puzzle, dice.one_in(2) ? "triangle:2"
                                       : is_hex       ? "#.#/.#./..."
                                                      : "hexagon:1");
  }
  return puzzle;
}

/// A finished board, with its tiles in their cells.
Picture random_picture(Dice& dice, const tiles::Puzzle& puzzle, const BoardOracle& oracle,
                       const std::vector<std::string>& colours) {
  const std::size_t sides = oracle.cell(0).across.size();
  Picture picture(oracle.cells(), tiles::Sides(std::vector<std::string>(sides)));
  for (std::size_t cell = 0; cell < picture.size(); ++cell) {
    for (std::size_t side = 0; side < sides; ++side) {
      const std::optional<BoardOracle::Edge> other = oracle.cell(cell).across[side];
      picture[cell][side] = other ? dice.pick(colours) : puzzle.frame.value_or(dice.pick(colours));
      if (other) picture[other->cell][other->side] = mate_of(puzzle.match, picture[cell][side]);
    }
  }
  return picture;
}

}  // namespace

tiles::Puzzle random_board_puzzle(Dice& dice, std::size_t most_cells) {
  using Rule = tiles::Match::Rule;
  tiles::Puzzle puzzle = random_outline(dice, most_cells);
  puzzle.rotate = dice.one_in(2);
  puzzle.match = dice.pick<tiles::Match>(
      {{}, {}, {}, {}, {Rule::sign}, {Rule::letter_case}, {Rule::sum, 4}, {Rule::halves}});
  std::vector<std::string> colours = random_colours(dice, puzzle.match, 1);
  // With only two pairs of colours, answers are often images of each other.
  if (dice.one_in(2)) colours.resize(std::min<std::size_t>(colours.size(), 4));
  if (dice.one_in(2)) puzzle.frame = dice.pick(colours);
  const BoardOracle oracle(puzzle);
  Picture picture = random_picture(dice, puzzle, oracle, colours);
  const std::size_t sides = picture[0].size();
  const auto any_of = [&](const auto& items) { return dice.between(0, items.size() - 1); };
  if (dice.one_in(4)) picture[any_of(picture)][dice.between(0, sides - 1)] = dice.pick(colours);

  puzzle.reuse = dice.one_in(3);
  puzzle.spare = !puzzle.reuse && dice.one_in(2);
  for (std::size_t more = puzzle.spare || puzzle.reuse ? dice.between(0, 3) : 0; more > 0; --more) {
    // Turned twins give a set that does not turn some of the board's symmetry, but not all.
    picture.push_back(after_turns(picture[any_of(picture)], dice.between(0, sides - 1)));
    if (dice.one_in(3)) picture.back()[0] = dice.pick(colours);
  }
  std::vector<std::size_t> homes(picture.size());
  std::iota(homes.begin(), homes.end(), 0);
  dice.shuffle(homes);
  if (puzzle.reuse) homes.resize(dice.between(1, homes.size()));
  const std::size_t pins = dice.pick<std::size_t>({0, 0, 0, 0, 1, 1, 2});
  for (const std::size_t home : homes) {
    const auto turns = static_cast<unsigned>(puzzle.rotate ? dice.between(0, sides - 1) : 0);
    if (puzzle.pins.size() < pins && home < oracle.cells())
      puzzle.pins.push_back(
          {oracle.cell(home).row, oracle.cell(home).column, {puzzle.tiles.size(), turns}});
    puzzle.tiles.push_back({after_turns(picture[home], sides - turns)});
  }
  return puzzle;
}

BoardOracle::BoardOracle(const tiles::Puzzle& puzzle)
    : puzzle_(puzzle),
      sides_(puzzle.shape == Shape::square ? 4
             : puzzle.shape == Shape::hex  ? 6
                                           : 3) {
  lay_out_cells();
  for (Cell& cell : cells_) find_neighbours(cell);
  for (int degrees = 0; degrees < 360; degrees += 30) {
    for (const Cell& target : cells_) add_motion(degrees, target);
  }
  for (const tiles::Tile& tile : puzzle.tiles) add_to_stock(tile);
}

// The centres of two neighbours are 1 apart.
void BoardOracle::lay_out_cells() {
  const tiles::Puzzle& puzzle = puzzle_;
  const double column_step = sides_ == 4 ? 1 : std::numbers::sqrt3 / 2;
  const double row_step = sides_ == 3 ? 1.5 : 1;
  period_x_ = column_step * static_cast<double>(puzzle.width);
  period_y_ = row_step * static_cast<double>(puzzle.height);
  for (std::size_t place = 0; place < puzzle.width * puzzle.height; ++place) {
    if (!puzzle.holes.empty() && puzzle.holes[place]) continue;
    const std::size_t row = place / puzzle.width;
    const std::size_t column = place % puzzle.width;
    cells_.push_back({row, column, column_step * static_cast<double>(column),
                      row_step * static_cast<double>(row), 0});
    const bool is_like_first = (row + column + cells_[0].row + cells_[0].column) % 2 == 0;
    const bool points_up = sides_ == 3 && is_like_first != puzzle.starts_down;
    cells_.back().bearing = points_up ? 180 : 0;
    cells_.back().y += points_up || (sides_ == 6 && column % 2 == 1) ? 0.5 : 0;
  }
}

void BoardOracle::find_neighbours(Cell& cell) const {
  for (std::size_t side = 0; side < sides_; ++side) {
    const int bearing = cell.bearing + static_cast<int>(360 / sides_ * side);
    const auto [x, y] = turned_point(0, -1, bearing);
    cell.across.push_back(edge_at(cell.x + x, cell.y + y, bearing + 180));
  }
}

void BoardOracle::add_to_stock(const tiles::Tile& tile) {
  std::set<tiles::Sides> ways;
  for (std::size_t turns = 0; turns < (puzzle_.rotate ? sides_ : 1); ++turns)
    ways.insert(after_turns(tile.sides, turns));
  const std::size_t index = std::ranges::find(pieces_, ways) - pieces_.begin();
  if (index == pieces_.size()) pieces_.push_back(ways);
  copies_.resize(pieces_.size());
  copies_[index] += puzzle_.reuse ? 1000 : 1;
}

bool BoardOracle::is_a_period(double x, double y) const {
  return std::hypot(puzzle_.wrap.x ? std::remainder(x, period_x_) : x,
                    puzzle_.wrap.y ? std::remainder(y, period_y_) : y) < 1e-6;
}

std::optional<BoardOracle::Edge> BoardOracle::edge_at(double x, double y, int bearing) const {
  const int step = 360 / static_cast<int>(sides_);
  for (std::size_t index = 0; index < cells_.size(); ++index) {
    const int turn = (bearing + 360 - cells_[index].bearing) % 360;
    if (is_a_period(x - cells_[index].x, y - cells_[index].y) && turn % step == 0)
      return Edge{index, static_cast<std::size_t>(turn / step)};
  }
  return std::nullopt;
}

void BoardOracle::add_motion(int degrees, const Cell& target) {
  const auto [along_x, down_x] = turned_point(puzzle_.wrap.x ? period_x_ : 0, 0, degrees);
  const auto [along_y, down_y] = turned_point(0, puzzle_.wrap.y ? period_y_ : 0, degrees);
  if (!is_a_period(along_x, down_x) || !is_a_period(along_y, down_y)) return;
  std::vector<Edge> images;
  for (const Cell& cell : cells_) {
    const auto [x, y] = turned_point(cell.x - cells_[0].x, cell.y - cells_[0].y, degrees);
    const std::optional<Edge> image = edge_at(target.x + x, target.y + y, cell.bearing + degrees);
    if (!image) return;
    images.push_back(*image);
  }
  motions_.push_back(images);
}

Picture BoardOracle::least_image(const Picture& picture) const {
  Picture least = picture;
  Picture image = picture;
  for (const std::vector<Edge>& motion : motions_) {
    for (std::size_t cell = 0; cell < picture.size(); ++cell)
      image[motion[cell].cell] = after_turns(picture[cell], motion[cell].side);
    least = std::min(least, image);
  }
  return least;
}

std::optional<std::size_t> BoardOracle::cost_of_last(const Picture& laid) const {
  const std::size_t last = laid.size() - 1;
  for (const auto& [row, column, placement] : puzzle_.pins) {
    if (row == cells_[last].row && column == cells_[last].column &&
        laid[last] != after_turns(puzzle_.tiles[placement.tile].sides, placement.turns))
      return std::nullopt;
  }
  std::size_t breaks = 0;
  for (std::size_t side = 0; side < sides_; ++side) {
    const std::optional<Edge> other = cells_[last].across[side];
    if (!other && puzzle_.frame && laid[last][side] != puzzle_.frame) return std::nullopt;
    if (other && std::pair(other->cell, other->side) < std::pair(last, side))
      breaks += mate_of(puzzle_.match, laid[last][side]) != laid[other->cell][other->side] ? 1 : 0;
  }
  return breaks;
}

// NOLINTNEXTLINE(misc-no-recursion)
void BoardOracle::lay_rest(std::vector<int>& stock, Picture& laid, std::size_t breaks,
                           std::size_t enough, std::set<Picture>& found) const {
  if (laid.size() == cells_.size()) {
    found.insert(laid);
    return;
  }
  for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
    for (const tiles::Sides& sides : pieces_[piece]) {
      if (stock[piece] == 0 || found.size() == enough) break;
      laid.push_back(sides);
      --stock[piece];
      const std::size_t cost = cost_of_last(laid).value_or(SIZE_MAX);
      if (cost <= breaks) lay_rest(stock, laid, breaks - cost, enough, found);
      ++stock[piece];
      laid.pop_back();
    }
  }
}

std::set<Picture> BoardOracle::boards(std::size_t breaks, std::size_t enough) const {
  std::vector<int> stock = copies_;
  Picture laid;
  std::set<Picture> found;
  lay_rest(stock, laid, breaks, enough, found);
  return found;
}

std::optional<std::size_t> BoardOracle::fewest_breaks() const {
  if (boards(seams(), 1).empty()) return std::nullopt;
  std::size_t breaks = 0;
  while (boards(breaks, 1).empty()) ++breaks;
  return breaks;
}

std::size_t BoardOracle::seams() const {
  std::size_t sides = 0;
  for (const Cell& cell : cells_) {
    for (const std::optional<Edge>& other : cell.across) sides += other ? 1 : 0;
  }
  return sides / 2;
}

bool BoardOracle::is_in_pieces() const {
  std::set<std::size_t> reached{0};
  for (std::size_t round = 0; round < cells_.size(); ++round) {
    for (const std::size_t index : std::set(reached)) {
      for (const std::optional<Edge>& other : cells_[index].across)
        reached.insert(other ? other->cell : 0);
    }
  }
  return reached.size() < cells_.size();
}

bool BoardOracle::has_cell_that_meets_itself() const {
  return std::ranges::any_of(
      cells_[0].across, [](const std::optional<Edge>& other) { return other && other->cell == 0; });
}

}  // namespace abut::test
