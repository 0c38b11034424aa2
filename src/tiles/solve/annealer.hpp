// Local search for large boards with few colours. They have countless answers, yet a search in fill
// order spends the wrong tiles early and learns it only in the last rows. So the roles are swapped:
// every seam is painted and always matches, and seams are repainted until the cells show just the
// tiles of the puzzle. It proves nothing.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "run/context.hpp"
#include "tiles/model/model.hpp"

namespace abut::tiles {

class Annealer {
 public:
  /// Whether the board is large, and a good share of all paintings of a cell are its tiles. It
  /// takes any shape and any supply, but no cell that meets itself.
  static bool suits(const Model& model);

  /// The domains must have been narrowed, so that pins agree with each other and with the frame.
  explicit Annealer(const Model& model);

  /// Tries about `moves` more repaintings. True once the board is an answer.
  bool run(std::uint64_t moves, const RunContext& context);

  [[nodiscard]] Layout layout() const;

 private:
  /// A cell's colours, of `colour_bits_` each.
  using Face = std::uint32_t;

  /// What lies across a side of a cell, if not another cell.
  static constexpr Cell rim = 0xfffe;
  static constexpr Cell fixed = 0xffff;

  void paint_at_random();
  void hold(const Pin& pin);
  [[nodiscard]] Face painted(Face face, Side side, Colour colour) const;
  void paint(Cell cell, Side side, Colour colour);
  Colour any_colour(Cell across);

  void try_move(std::uint64_t odds);
  Cell pick_cell();
  int recount(Face from, Face to);
  void enrol(Cell cell);
  void dismiss(Cell cell);

  const Model& model_;
  std::size_t colour_bits_;
  Random random_{0};
  std::vector<Colour> mated_;
  std::vector<std::array<Cell, most_sides>> across_;
  std::vector<Face> faces_;

  /// By face. Faces that no tile has share a last type, of no copies.
  std::vector<std::uint16_t> type_of_;
  /// By type: the copies that no cell shows, or a negative number if too many cells show it.
  std::vector<int> spare_;
  /// By type: the cells that show it.
  std::vector<std::vector<Cell>> showing_;
  /// The types with negative `spare_`. The board is an answer when there is none.
  std::vector<std::uint16_t> overdrawn_;
  std::uint64_t moves_ = 0;
};

}  // namespace abut::tiles
