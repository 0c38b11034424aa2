// The lookup tables of the batch search, for one model and one fill order.
//
// A partial board is a few dozen bytes, copied rather than undone:
//
//     | stock: a bit for each oriented tile of each copy | open colours: columns, rows | budgets |
//
// Only the first unused copy of a type has its bits set, and laying it toggles them over to the
// next copy. Bits are sorted by the two colours that a cell looks them up by, so the candidates for
// most cells lie within one word.
//
// With a tile A in two copies and tiles B and C in one, none of which turn:
//
//     top, left:   0,0    0,1  1,1
//     bit:        A1 A2    B    C
//     stock:       1  0    1    1     at the start
//     bucket:      1  1    0    0     of a cell that must show 0 at the top and 0 on the left
//     toggles:     1  1    0    0     of the bit A1
//
// The cell's candidates are stock & bucket, here A1. Laying it gives stock ^ toggles = 0 1 1 1.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "tiles/backtrack/order.hpp"
#include "tiles/model/rim.hpp"

namespace abut::tiles {

struct BatchTables {
  /// Boards are copied in pieces of this many bytes.
  static constexpr std::size_t chunk = 16;

  /// The bits of one word of the stock that suit some colours.
  struct Bucket {
    Mask bits = 0;
    std::uint32_t word = 0;
    std::uint32_t first_bit = 0;
  };

  /// What laying a stock bit's oriented tile does at one step.
  struct Move {
    /// Its shares of the indexes of the following step's buckets and forward masks.
    std::uint16_t bucket = 0;
    std::uint16_t forward = 0;
    /// Where its words of `toggles` start.
    std::uint16_t toggle = 0;
    /// The colours that it asks of the cells below it and ahead of it.
    std::uint8_t below = 0;
    std::uint8_t ahead = 0;
  };

  /// An open colour, as its place in a board and its weight in an index.
  struct Key {
    std::size_t place = 0;
    std::size_t stride = 0;
  };

  struct Step {
    Cell cell = 0;
    /// The cell's two open colours, which index its buckets.
    Key column{};
    Key row{};
    /// Buckets for each pair of colours: the most words that any pair's candidates span.
    std::uint32_t layers = 1;
    std::vector<Bucket> buckets{};
    /// The bits that leave the following cell some candidate, by that cell's other open colour and
    /// then by word.
    Key forward_key{};
    std::vector<Mask> forward{};
    /// Whether those masks rule out enough to pay for themselves.
    bool checks_forward = false;
    /// The following step's two keys, any that counts first, and its forward key. A colour that
    /// this step sets has a stride of 0 here, since it counts through the move.
    std::array<Key, 3> inherited{};
    std::vector<Side> rim_sides{};
    /// By stock bit. The costs are empty unless the frame budget is useful.
    std::vector<Move> moves{};
    std::vector<std::uint64_t> frame_costs{};
  };

  /// Whether the model is a plain rectangle, and its board small enough to copy.
  static bool suit(const Model& model);

  /// A `seed` other than 0 shuffles the order in which candidates are tried.
  BatchTables(const Model& model, const Order& order, std::uint64_t seed = 0);

  /// Whether to use vector instructions. It changes nothing but the speed.
  bool in_lanes;

  std::size_t stock_bytes = 0;
  std::size_t board_bytes = 0;
  /// Where the budgets are in a board: the frame's word, or the rim's two slacks and its accounts.
  std::size_t budgets = 0;
  std::array<std::uint32_t, 4> slack_of_side{};
  std::vector<std::uint8_t> empty_board;

  // By stock bit.
  std::vector<OrientedId> oriented_tiles;
  std::vector<Mask> toggles;
  std::array<std::vector<Charge>, 4> charges;

  /// By oriented tile, the bit of its first copy. The other copies follow it.
  std::vector<std::size_t> first_bits;
  std::vector<Step> steps;
};

}  // namespace abut::tiles
