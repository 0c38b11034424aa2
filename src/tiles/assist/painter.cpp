#include "tiles/assist/painter.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "abut/error.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::tiles {
namespace {

class Painter {
 public:
  Painter(const Recipe& recipe, const Topology& topology, const std::vector<Mates>& palette,
          Random& random)
      : recipe_(recipe),
        topology_(topology),
        palette_(palette),
        random_(random),
        board_(topology.cells(), Sides(std::vector<std::string>(topology.sides().size()))) {
    for (std::size_t cell = 0; cell < board_.size(); ++cell) {
      for (const Side side : topology.sides()) add_seam(cell, side);
    }
    for (const bool is_border : {false, true}) {
      std::vector<std::size_t> turns(seams_[is_border].size());
      std::iota(turns.begin(), turns.end(), 0);
      random.shuffle(turns);
      for (std::size_t index = 0; index < turns.size(); ++index)
        paint(seams_[is_border][index], draw(is_border, turns[index]));
    }
  }

  /// Repaints until no tile is faulty. Swapping two seams' colours keeps the balance.
  void make_distinct(const RunContext& context) {
    constexpr std::size_t attempts_per_cell = 2000;
    for (const Sides& sides : board_) ++copies_[piece(sides)];
    std::size_t attempts = 0;
    for (bool any = true; std::exchange(any, false);) {
      for (const bool is_border : {false, true}) {
        for (PaintedSeam& seam : seams_[is_border]) {
          if (!is_faulty(seam.cell) && !is_faulty(seam.other)) continue;
          ++attempts;
          if (attempts > attempts_per_cell * board_.size())
            throw Error("there are too few colours for all tiles to be distinct");
          context.check();
          try_change(seam, is_border);
          any = true;
        }
      }
    }
    for (std::size_t cell = 0; cell < board_.size(); ++cell) {
      if (is_faulty(cell)) throw Error("a tile that is all frame can't be distinct");
    }
  }

  [[nodiscard]] const std::vector<Sides>& board() const { return board_; }

 private:
  struct PaintedSeam {
    std::size_t cell;
    Side side;
    /// The cell itself, on a rim with no frame.
    std::size_t other;
    Mates colours{};
  };

  void add_seam(std::size_t cell, Side side) {
    const std::optional<Cell> other = topology_.neighbour(cell, side);
    if (!other) {
      if (recipe_.frame) board_[cell][side] = *recipe_.frame;
      if (!recipe_.frame) seams_[0].push_back({cell, side, cell});
    } else if (topology_.leads(cell, side)) {
      seams_[recipe_.border_colours > 0 && reaches_rim(cell, side, *other) ? 1 : 0].push_back(
          {cell, side, *other});
    }
  }

  /// Whether a seam lies between two tiles of the rim, and so ends where a rim side begins.
  [[nodiscard]] bool reaches_rim(std::size_t cell, Side side, std::size_t other) const {
    const auto is_beside_rim = [&](std::size_t at, std::size_t own) {
      const std::size_t sides = topology_.sides().size();
      return has(topology_.rim_of(at), (own + 1) % sides) ||
             has(topology_.rim_of(at), (own + sides - 1) % sides);
    };
    return is_beside_rim(cell, side) || is_beside_rim(other, topology_.facing(side));
  }

  Mates draw(bool is_border, std::size_t turn) {
    const std::size_t colours = is_border ? recipe_.border_colours : recipe_.colours;
    Mates mates = palette_[(is_border ? recipe_.colours : 0) +
                           (recipe_.balanced ? turn % colours : random_.below(colours))];
    if (random_.below(2) == 1) std::swap(mates.first, mates.second);
    return mates;
  }

  void paint(PaintedSeam& seam, Mates colours) {
    seam.colours = std::move(colours);
    board_[seam.cell][seam.side] = seam.colours.first;
    if (topology_.neighbour(seam.cell, seam.side))
      board_[seam.other][topology_.facing(seam.side)] = seam.colours.second;
  }

  [[nodiscard]] Sides piece(const Sides& sides) const { return least_turn(sides, recipe_.rotate); }
  [[nodiscard]] bool is_own_turn(std::size_t cell) const {
    return recipe_.rotate && std::ranges::any_of(topology_.sides().subspan(1), [&](Side turns) {
             return board_[cell] == turned(board_[cell], turns);
           });
  }
  bool is_faulty(std::size_t cell) { return is_own_turn(cell) || copies_[piece(board_[cell])] > 1; }

  /// Returns the change in the number of faults.
  int repaint(PaintedSeam& seam, Mates colours) {
    const std::vector<std::size_t> cells =
        seam.other == seam.cell ? std::vector{seam.cell} : std::vector{seam.cell, seam.other};
    int change = 0;
    for (const std::size_t cell : cells)
      change -= int{--copies_[piece(board_[cell])] > 0} + int{is_own_turn(cell)};
    paint(seam, std::move(colours));
    for (const std::size_t cell : cells)
      change += int{copies_[piece(board_[cell])]++ > 0} + int{is_own_turn(cell)};
    return change;
  }

  void try_change(PaintedSeam& seam, bool is_border) {
    PaintedSeam& partner =
        recipe_.balanced ? seams_[is_border][random_.below(seams_[is_border].size())] : seam;
    const Mates own = seam.colours;
    const Mates others = partner.colours;
    int change = repaint(partner, own);
    change += repaint(seam, recipe_.balanced ? others : draw(is_border, 0));
    if (change <= 0) return;
    repaint(partner, others);
    repaint(seam, own);
  }

  const Recipe& recipe_;
  const Topology& topology_;
  const std::vector<Mates>& palette_;
  Random& random_;
  std::vector<Sides> board_;
  /// The inner ones, and those that take the border colours.
  std::array<std::vector<PaintedSeam>, 2> seams_;
  std::map<Sides, int> copies_;
};

}  // namespace

std::vector<Sides> paint_board(const Recipe& recipe, const Topology& topology,
                               const std::vector<Mates>& palette, Random& random,
                               const RunContext& context) {
  Painter painter(recipe, topology, palette, random);
  if (recipe.distinct) painter.make_distinct(context);
  return painter.board();
}

}  // namespace abut::tiles
