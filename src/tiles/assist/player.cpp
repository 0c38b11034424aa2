#include "tiles/assist/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "base/words.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::tiles {
namespace {

/// Solves one puzzle under several sets of placed tiles, within one time limit.
class Trials {
 public:
  Trials(const Puzzle& puzzle, const Options& options) : puzzle_(puzzle), options_(options) {}

  Solution solve_with(const std::vector<Pin>& placed) {
    Puzzle held = puzzle_;
    held.pins.insert(held.pins.end(), placed.begin(), placed.end());
    Solution solution = solve(held, options_);
    if (options_.time_limit) *options_.time_limit -= solution.stats.time;
    return solution;
  }

  Position assess(const std::vector<Pin>& placed) {
    Position position{solve_with(placed), std::nullopt};
    if (position.solution.status != Status::impossible || placed.empty()) return position;
    position.solution.witness.reset();  // The reasons below are about the player's tiles instead.
    for (const Shift& shift : shifts(placed)) {
      std::vector<Pin> moved = placed;
      for (Pin& pin : moved) pin = {pin.row + shift.down, pin.column + shift.right, pin.placement};
      const Solution trial = solve_with(moved);
      if (trial.status == Status::stopped) return {trial, std::nullopt};
      if (trial.status == Status::impossible) continue;
      position.solution.reason =
          "the placed tiles fit, but must all be shifted " + shift.in_words();
      position.shift = shift;
      return position;
    }
    position.solution.reason = std::string("the placed tiles lead nowhere") +
                               (can_shift() ? ", even if they are shifted" : "");
    return position;
  }

 private:
  /// On other boards a shift by rows and columns would tear the tiles apart, or drop them in holes.
  [[nodiscard]] bool can_shift() const {
    return constraints_of(puzzle_).are_among({Constraint::spare_tiles, Constraint::reused_tiles});
  }

  /// All that keep the tiles on the board, the shortest first.
  [[nodiscard]] std::vector<Shift> shifts(const std::vector<Pin>& placed) const {
    if (!can_shift()) return {};
    const auto [topmost, lowest] = std::ranges::minmax(placed, {}, &Pin::row);
    const auto [leftmost, rightmost] = std::ranges::minmax(placed, {}, &Pin::column);
    std::vector<Shift> all;
    for (std::size_t row = 0; row + lowest.row - topmost.row < puzzle_.height; ++row) {
      for (std::size_t column = 0; column + rightmost.column - leftmost.column < puzzle_.width;
           ++column) {
        if (row == topmost.row && column == leftmost.column) continue;
        all.push_back({static_cast<std::ptrdiff_t>(column - leftmost.column),
                       static_cast<std::ptrdiff_t>(row - topmost.row)});
      }
    }
    std::ranges::stable_sort(
        all, {}, [](Shift shift) { return std::abs(shift.right) + std::abs(shift.down); });
    return all;
  }

  const Puzzle& puzzle_;
  Options options_;
};

Hint about_tile(Hint::Action action, const Puzzle& puzzle, const Pin& pin) {
  const Topology topology(puzzle);
  const std::string tile = tile_name(puzzle, pin.placement.tile);
  const std::string cell = topology.name(topology.cell_of(pin));
  if (action == Hint::Action::take_back)
    return {action, pin, {}, fmt::format("take back {} from {}", tile, cell)};
  const unsigned turns = pin.placement.turns;
  return {action,
          pin,
          {},
          fmt::format(
              "put {} at {}{}", tile, cell,
              turns == 0 ? "" : ", after " + turns_in_words(puzzle.shape, turns) + " clockwise")};
}

/// Fills the empty cell with the most filled neighbours, where the player can see that it fits.
Hint next_placement(const Puzzle& puzzle, const std::vector<Pin>& placed, const Board& board) {
  const Topology topology(puzzle);
  std::vector<bool> is_filled(topology.cells());
  for (const std::vector<Pin>* const pins : {&puzzle.pins, &placed}) {
    for (const Pin& pin : *pins) is_filled[topology.cell_of(pin)] = true;
  }
  std::optional<Pin> best;
  std::ptrdiff_t most = -1;
  for (Cell cell = 0; cell < board.size(); ++cell) {
    const std::ptrdiff_t neighbours = std::ranges::count_if(topology.sides(), [&](Side side) {
      return is_filled[topology.neighbour(cell, side).value_or(cell)];
    });
    if (is_filled[cell] || neighbours <= most) continue;
    most = neighbours;
    best = Pin{topology.row(cell), topology.column(cell), board[cell]};
  }
  return best ? about_tile(Hint::Action::place, puzzle, *best)
              : Hint{.text = "the board is already solved"};
}

}  // namespace

std::string Shift::in_words() const {
  std::vector<std::string> parts;
  if (right != 0)
    parts.push_back(counted(std::abs(right), "cell") +
                    (right > 0 ? " to the right" : " to the left"));
  if (down != 0) parts.push_back(counted(std::abs(down), "cell") + (down > 0 ? " down" : " up"));
  return listed(parts);
}

Position assess(const Puzzle& puzzle, const std::vector<Pin>& placed, const Options& options) {
  return Trials(puzzle, options).assess(placed);
}

SolveResult<Hint> hint(const Puzzle& puzzle, const std::vector<Pin>& placed,
                       const Options& options) {
  Trials trials(puzzle, options);
  const auto [held, shift] = trials.assess(placed);
  if (held.status == Status::solved) return {held, next_placement(puzzle, placed, held.answer)};
  if (held.status == Status::stopped || placed.empty()) return {held, {}};
  const Solution unheld = trials.solve_with({});
  if (unheld.status != Status::solved) return {unheld, {}};
  if (shift)
    return {unheld,
            {Hint::Action::shift, {}, *shift, "shift all placed tiles " + shift->in_words()}};
  // Best is a tile without which all the others lead to a solution.
  for (std::size_t index = 0; index < placed.size(); ++index) {
    std::vector<Pin> others = placed;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
    const Solution trial = trials.solve_with(others);
    if (trial.status != Status::impossible)
      return {trial, about_tile(Hint::Action::take_back, puzzle, placed[index])};
  }
  const Topology topology(puzzle);
  const auto wrong = std::ranges::find_if(placed, [&](const Pin& pin) {
    const Placement& right_one = unheld.answer[topology.cell_of(pin)];
    return turned(puzzle.tiles[right_one.tile].sides, right_one.turns) !=
           turned(puzzle.tiles[pin.placement.tile].sides, pin.placement.turns);
  });
  return {unheld, about_tile(Hint::Action::take_back, puzzle, *wrong)};
}

}  // namespace abut::tiles
