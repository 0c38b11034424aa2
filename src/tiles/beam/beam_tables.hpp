// The tables that the beam search looks up, for one order of the holes of one layout. The tiles
// that the layout has already are called held, and those still to be laid are free.
//
// Sides that are interchangeable form a class. They have the same colour, and the same direction if
// tiles don't turn. If the frame's colour can only face outwards, the sides that meet along the rim
// also have classes of their own. A state keeps two counters for each class:
//
//     free:  the sides of this class on free tiles
//     spare: that number, less the open sides on the board that ask for this class
//
// The ways to pair up the remaining sides number about the product of free! / sqrt(spare!) over the
// classes. The guide is the logarithm of that product, except that spare! has a tuned exponent in
// place of the square root. Taking one from a counter changes the logarithm of its factorial by the
// logarithm of the counter, so a move updates the guide with a few look-ups.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "tiles/backtrack/order.hpp"
#include "tiles/beam/filling.hpp"
#include "tiles/beam/rim_balance.hpp"

namespace abut::tiles {

struct BeamTables {
  /// The guide is a natural logarithm in fixed point, and this stands for 1.
  static constexpr int unit = 256;
  static constexpr int break_price = 5 * unit;
  using Class = std::uint16_t;
  /// The class that a move shows, and that its cell asks for, on a side that faces the outside or a
  /// held tile. Those sides are dealt with when the tables are built, so the search sees a match.
  static constexpr Class anything = 0;

  /// Forward checking is left out if the stock has more words than this.
  static constexpr std::size_t most_foreseen_words = 16;

  /// A move takes one from this counter, after it has already done so `earlier` times.
  struct Event {
    std::uint16_t counter = 0;
    std::uint16_t earlier = 0;
  };

  /// One way to lay a tile in a cell.
  struct Move {
    /// The bits that count the copies of the tile's type, in this `word` of the stock.
    Mask copies;
    std::uint16_t word;
    OrientedId oriented;
    /// What it shows upwards and backwards, and what it asks of the cells below and ahead.
    std::array<Class, 2> shows{};
    std::array<Class, 2> asks{};
    /// The seams that it breaks against held tiles.
    std::uint8_t breaks = 0;
    /// Each is 1 if the move spends a rim tile, or a corner tile, on a cell that does not need one.
    /// See FrameBudget.
    std::uint8_t rim_cost = 0;
    std::uint8_t corner_cost = 0;
    std::array<Event, 4> free{};
    std::array<Event, 6> spare{};
  };

  /// The moves of all cells with the same surroundings.
  struct Moves {
    /// Returns every move that shows `up` and `back`. If there are more classes than `columns`,
    /// some moves that show another class backwards are among them.
    [[nodiscard]] std::span<const Move> showing(Class up, Class back) const {
      const std::uint32_t* const start = &starts[up * columns + (back & (columns - 1))];
      return std::span(by_up).subspan(start[0], start[1] - start[0]);
    }
    [[nodiscard]] std::span<const Move> showing_up(Class up) const {
      return std::span(by_up).subspan(starts[up * columns],
                                      starts[(up + 1) * columns] - starts[up * columns]);
    }
    [[nodiscard]] std::span<const std::uint32_t> showing_back(Class back) const {
      return std::span(by_back).subspan(back_starts[back],
                                        back_starts[back + 1] - back_starts[back]);
    }

    /// The moves, sorted into buckets by what they show upwards and then backwards.
    std::vector<Move> by_up;
    /// The buckets for each class shown upwards. It is a power of two.
    std::size_t columns = 1;
    std::vector<std::uint32_t> starts;
    /// Indexes of `by_up`, sorted by what the moves show backwards.
    std::vector<std::uint32_t> by_back;
    std::vector<std::uint32_t> back_starts;
    std::size_t spare_events = 0;
    /// For each bucket, a mask over the stock of the types that fit without a break. It serves
    /// forward checking, and is empty if it would be too large.
    std::vector<Mask> clean_types;
  };

  struct Step {
    Cell cell;
    /// The two counters in which a state holds the classes that are asked of this cell's column and
    /// row.
    std::array<std::size_t, 2> open;
    std::shared_ptr<const Moves> moves;
    /// The guide's rim term before and after the step. The two are the same for a cell off the rim,
    /// and null if the guide has no such term.
    std::array<std::shared_ptr<const RimBalance>, 2> balance{};
  };

  BeamTables(const Model& model, Layout held, const FillPattern& pattern);

  [[nodiscard]] std::size_t spare_counter(Class side_class) const { return classes + side_class; }

  Layout held;

  std::size_t classes = 0;
  std::vector<Step> steps;
  /// The first state. Its stock packs the number of free copies of each type into bit fields. Its
  /// counters are the free ones, then the spare ones, and then the open sides.
  std::vector<Mask> stock;
  std::vector<std::size_t> counters;
  std::array<int, 2> frame_slack{};
  std::size_t held_breaks = 0;
  /// For each value of a counter, what taking one from it adds to the guide.
  std::vector<std::int32_t> free_gain;
  std::vector<std::int32_t> spare_gain;
};

}  // namespace abut::tiles
