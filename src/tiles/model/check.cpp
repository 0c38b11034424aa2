// The checker works on the puzzle as the user gave it, and knows nothing of the compiled model that
// the solvers share. Every solution passes it before anyone sees it.
#include "tiles/model/check.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/words.hpp"
#include "tiles/model/match.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::tiles {
namespace {

Result verdict(std::string fault) {
  return {.status = fault.empty() ? Status::valid : Status::invalid, .reason = std::move(fault)};
}

/// Each test gives an empty fault if it passes, and relies on the tests above it having passed.
class BoardChecker {
 public:
  BoardChecker(const Puzzle& puzzle, const Topology& topology, Sketch board)
      : puzzle_(puzzle), topology_(topology), looks_(std::move(board)) {
    for (std::optional<Sides>& sides : looks_) {
      if (sides) sides = canonical(puzzle.match, *sides);
    }
  }

  [[nodiscard]] std::string size_fault() const {
    if (looks_.size() == topology_.cells()) return "";
    return fmt::format("the answer has {}, and the {} has {}", counted(looks_.size(), "tile"),
                       puzzle_.tiles.size() == topology_.cells() ? "puzzle" : "board",
                       topology_.cells());
  }

  [[nodiscard]] std::string stock_fault() const {
    std::map<Sides, std::size_t> stock;
    for (const Tile& tile : puzzle_.tiles)
      ++stock[least_turn(canonical(puzzle_.match, tile.sides), puzzle_.rotate)];
    for (std::size_t cell = 0; cell < looks_.size(); ++cell) {
      const std::optional<Sides>& sides = looks_[cell];
      if (!sides) continue;
      const auto found = stock.find(least_turn(*sides, puzzle_.rotate));
      if (found != stock.end() && (puzzle_.reuse || found->second-- > 0)) continue;
      return fmt::format(
          "{} holds {}, which {}", topology_.name(cell), fmt::join(*sides, " "),
          found == stock.end() ? "is not a tile of the puzzle" : "is used too often");
    }
    return "";
  }

  [[nodiscard]] std::string pin_fault() const {
    for (const Pin& pin : puzzle_.pins) {
      const Cell cell = topology_.cell_of(pin);
      const Sides wanted = turned(puzzle_.tiles[pin.placement.tile].sides, pin.placement.turns);
      const std::optional<Sides>& sides = looks_[cell];
      if (!sides || sides == canonical(puzzle_.match, wanted)) continue;
      return fmt::format("{} is pinned to {}, but holds {}", topology_.name(cell),
                         fmt::join(wanted, " "), fmt::join(*sides, " "));
    }
    return "";
  }

  /// The first side that matches neither its neighbour nor the frame. If there is a list of
  /// `breaks`, broken seams go there instead, and only the frame can be at fault.
  std::string side_fault(std::vector<Seam>* breaks = nullptr) {
    const std::string frame = canonical(puzzle_.match, puzzle_.frame.value_or(""));
    for (Cell cell = 0; cell < looks_.size(); ++cell) {
      for (const Side side : topology_.sides()) {
        const std::string* const own = colour_at(cell, side);
        const std::optional<Cell> other = topology_.neighbour(cell, side);
        if (own != nullptr && !other && puzzle_.frame && *own != frame)
          return fmt::format("{}, where the frame is {}", describe(cell, side), *puzzle_.frame);
        if (own == nullptr || !other || !topology_.leads(cell, side)) continue;
        const std::string* const facing = colour_at(*other, topology_.facing(side));
        if (facing == nullptr) continue;
        if (meet(puzzle_.match, *own, *facing)) {
          ++matched_;
        } else if (breaks != nullptr) {
          breaks->push_back({cell, side, *other});
        } else {
          return fmt::format("{}, which does not match the {} of {}", describe(cell, side), *facing,
                             topology_.name(*other));
        }
      }
    }
    return "";
  }

  /// The seams that `side_fault` saw match.
  [[nodiscard]] std::size_t matched() const { return matched_; }

 private:
  /// Null in an empty cell.
  [[nodiscard]] const std::string* colour_at(Cell cell, Side side) const {
    const std::optional<Sides>& sides = looks_[cell];
    return sides ? &(*sides)[side] : nullptr;
  }

  [[nodiscard]] std::string describe(Cell cell, Side side) const {
    return fmt::format("{} has {} on its {} side", topology_.name(cell), *colour_at(cell, side),
                       topology_.side_name(cell, side));
  }

  const Puzzle& puzzle_;
  const Topology& topology_;
  Sketch looks_;
  std::size_t matched_ = 0;
};

/// For a board that names its tiles.
std::string naming_fault(const Puzzle& puzzle, const Topology& topology, const Board& board) {
  std::vector<bool> used(puzzle.tiles.size());
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    const auto [tile, turns] = board[cell];
    const auto fault = [&](const std::string& cause) {
      return (cell < topology.cells() ? topology.name(cell) : "a tile past the last cell") + " " +
             cause;
    };
    if (tile >= used.size()) return fault("names a tile that does not exist");
    if (used[tile] && !puzzle.reuse) return fault("repeats " + tile_name(puzzle, tile));
    if (turns % topology.sides().size() != 0 && !puzzle.rotate)
      return fault("turns its tile, but tiles don't turn");
    used[tile] = true;
  }
  return "";
}

}  // namespace

Result check(const Puzzle& puzzle, const std::vector<Sides>& looks) {
  const Topology topology = validate(puzzle);
  BoardChecker checker(puzzle, topology, {looks.begin(), looks.end()});
  std::string fault = checker.size_fault();
  if (fault.empty()) fault = checker.stock_fault();
  if (fault.empty()) fault = checker.pin_fault();
  return verdict(fault.empty() ? checker.side_fault() : fault);
}

Result check(const Puzzle& puzzle, const Board& board) {
  const Topology topology = validate(puzzle);
  std::string fault = naming_fault(puzzle, topology, board);
  if (!fault.empty()) return verdict(fault);
  BoardChecker checker(puzzle, topology, sketch_of(puzzle, board));
  fault = checker.size_fault();
  if (fault.empty()) fault = checker.pin_fault();
  return verdict(fault.empty() ? checker.side_fault() : fault);
}

Sketch sketch_of(const Puzzle& puzzle, const Board& board) {
  Sketch sketch;
  sketch.reserve(board.size());
  for (const auto& [tile, turns] : board)
    sketch.emplace_back(turned(puzzle.tiles.at(tile).sides, turns));
  return sketch;
}

ScoreResult score(const Puzzle& puzzle, const Sketch& board) {
  const Topology topology = validate(puzzle);
  BoardChecker checker(puzzle, topology, board);
  ScoreResult result;
  std::vector<Seam> breaks;
  result.reason = checker.size_fault();
  if (result.reason.empty()) result.reason = checker.stock_fault();
  if (result.reason.empty()) result.reason = checker.pin_fault();
  if (result.reason.empty()) result.reason = checker.side_fault(&breaks);
  for (const Seam& seam : breaks) result.breaks.emplace_back(seam.cell, seam.other);
  result.score = checker.matched();
  result.most = topology.seam_count();
  result.status = result.reason.empty() ? Status::scored : Status::invalid;
  return result;
}

std::vector<Seam> broken_seams(const Puzzle& puzzle, const Sketch& board) {
  const Topology topology(puzzle);
  std::vector<Seam> breaks;
  BoardChecker(puzzle, topology, board).side_fault(&breaks);
  return breaks;
}

}  // namespace abut::tiles
