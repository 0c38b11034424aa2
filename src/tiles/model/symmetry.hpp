// Turns of the whole board, and its shifts if it wraps. Mirror images are never symmetries here,
// since a tile can't be turned over.
#pragma once

#include <compare>
#include <cstddef>
#include <vector>

#include "tiles/model/model.hpp"

namespace abut::tiles {

/// A rigid motion that takes the board to itself.
struct Motion {
  /// Clockwise, in the steps of Topology::turned.
  unsigned turn = 0;
  /// Where it takes cell 0.
  Cell first = 0;

  auto operator<=>(const Motion&) const = default;
};

/// The group of motions under which an answer may go to an answer.
///
/// If every tile is used once, those are the motions that keep the set of tiles, and only a pin can
/// stop an answer's image from being an answer. If tiles are spare or reused, all motions count,
/// since one answer may use only tiles whose turns are in the set and another may not.
class Symmetry {
 public:
  explicit Symmetry(const Model& model);

  /// Sorted, so the motion that moves nothing comes first. Unless the board wraps, each is one more
  /// of the least turn than the one before.
  [[nodiscard]] const std::vector<Motion>& motions() const { return motions_; }
  [[nodiscard]] std::size_t order() const { return motions_.size(); }

  [[nodiscard]] Cell moved_cell(Motion motion, Cell cell) const;
  /// It is `no_tile` if the puzzle has none that looks so.
  [[nodiscard]] OrientedId moved_tile(Motion motion, OrientedId oriented) const {
    return turned_tiles_[model_.topology.tile_turns(motion.turn)][oriented];
  }
  [[nodiscard]] Layout moved(Motion motion, const Layout& layout) const;

  /// The motion of doing one and then the other.
  [[nodiscard]] Motion then(Motion one, Motion other) const;
  [[nodiscard]] Motion inverse(Motion motion) const;

  /// Whether each type goes to a type with the same supply.
  [[nodiscard]] bool keeps_tiles(Motion motion) const;
  /// Whether every image of an answer is an answer.
  [[nodiscard]] bool keeps_answers() const;

  /// Whether no image of an answer is a lesser answer.
  [[nodiscard]] bool is_least(const Layout& layout) const;

  /// The types that can break the symmetry. Such a type is on every board exactly once, and every
  /// motion changes its cell or its turn. Tiles for a frame's corner come first, since fixing one
  /// fixes where the search begins.
  [[nodiscard]] std::vector<std::size_t> anchors() const;

  /// Limits where and how an anchor may lie, so that exactly one answer in `order()` remains.
  void fix(std::size_t anchor, Model& model) const;

 private:
  void turn_tiles();
  [[nodiscard]] std::optional<Cell> try_move(Motion motion, Cell cell) const;
  [[nodiscard]] bool moves_every_cell(Motion motion) const;
  void fix_turn(std::size_t anchor, Model& model) const;

  const Model& model_;
  std::vector<Motion> motions_;
  /// The inverse of each motion, for `is_least`.
  std::vector<Motion> inverses_;
  /// By the number of sides that a tile is turned, and then by oriented tile.
  std::vector<std::vector<OrientedId>> turned_tiles_;
  std::vector<bool> turn_keeps_tiles_;
};

}  // namespace abut::tiles
