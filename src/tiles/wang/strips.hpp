// Wang tiles by strips, after the transducers of Jeandel and Rao (2015). It is for rigid sets, such
// as aperiodic ones, in which a wrong choice shows only far away but few patterns occur at all.
//
// A block is a straight run of tiles that match, say down a column. Two blocks can stand side by
// side if the word of colours on one's right is the word on the other's left. In a tiling of the
// whole plane, every block has such a neighbour on both sides, and can be shifted by one tile
// towards either end. Blocks that lack any of these are dropped, which makes others lack them, and
// so on. The blocks of length n + 1 are then made from the pairs that are left of length n:
//
//     a b c   and   b c d    give    a b c d
//
// Once the blocks are as long as the board, a board is just a walk from block to block across it.
//
// Every torus unrolls to a tiling of the plane, so none of its blocks is ever dropped. If no walk
// closes, that proves the torus impossible. Any other board may need a block that the plane does
// not have, so there the method can only find.
#pragma once

#include <array>
#include <vector>

#include "base/random.hpp"
#include "run/context.hpp"
#include "tiles/model/model.hpp"

namespace abut::tiles {

/// The blocks that run in one direction, of each length so far.
class Blocks {
 public:
  struct Block {
    /// The blocks of the length before, without the last tile and without the first. For a single
    /// tile, they are the colour at its start and the colour that it asks for at its end.
    std::uint32_t head;
    std::uint32_t tail;
    /// The number of the word on the side where a walk enters, and of the word that it asks for on
    /// the other side.
    std::uint32_t entry;
    std::uint32_t exit;
    OrientedId last;
  };

  /// Blocks run from the side `start` to its opposite, and walks cross them from the side `entry`.
  Blocks(const Model& model, Side start, Side entry, const RunContext& context);

  [[nodiscard]] std::size_t length() const { return by_length_.size(); }
  [[nodiscard]] const std::vector<Block>& longest() const { return by_length_.back(); }
  [[nodiscard]] std::size_t words() const { return words_; }
  /// The tiles of one of the longest blocks, from its start.
  [[nodiscard]] std::vector<OrientedId> tiles_of(std::size_t index) const;

  /// Makes the blocks that are one tile longer, and returns how many it looked at. It returns
  /// nothing and changes nothing if they would be too many.
  std::optional<std::size_t> grow();

 private:
  void drop_dead_ends(std::vector<Block>& blocks) const;

  const Model& model_;
  Side entry_;
  const RunContext& context_;
  /// Each is sorted by `head`.
  std::vector<std::vector<Block>> by_length_;
  /// How many numbers the longest blocks may have for their heads and tails, and for their words.
  std::size_t ends_;
  std::size_t words_;
  std::vector<Reservation> reservations_;
};

class Strips {
 public:
  /// Whether the tiles are reused squares of few colours.
  static bool suit(const Model& model);

  Strips(const Model& model, std::uint64_t seed, const RunContext& context);

  /// Looks at about so many more blocks. A later call goes on from there, if there is any hope.
  Verdict run(std::uint64_t blocks);

 private:
  /// 0 for columns and 1 for rows: the one whose blocks multiply more slowly.
  [[nodiscard]] std::size_t better_direction() const;
  Verdict walk_across(std::size_t direction);

  const Model& model_;
  Random random_;
  const RunContext& context_;
  std::array<Blocks, 2> blocks_;
  std::array<bool, 2> is_spent_{};
};

}  // namespace abut::tiles
