// Beam search (Lowerre, 1976) fills the board cell by cell. A layer holds partial boards, called
// states, that have all filled the same cells. Each is a parent whose children lay one more tile,
// and only the `width` best children form the next layer. The search never goes back, so it finds
// good boards but proves nothing. This one takes only a plain rectangle, and any_board_beam.hpp has
// a simpler one for the rest.
//
// States are ranked by their guide. It estimates the logarithm of the number of ways to finish the
// board (see beam_tables.hpp), less a price for each break, which is a seam that does not match.
//
// A child is clean if it matches the tiles that the beam has laid beside it. The others are seldom
// kept, but there are about thirty times as many of them. So the clean children of all parents come
// first, and they set the bar that a child must pass. Then only the parents that are likely to pass
// it after paying for a break are asked for their other children, the best parents first.
#pragma once

#include <cmath>
#include <optional>

#include "base/random.hpp"
#include "run/context.hpp"
#include "tiles/beam/beam_tables.hpp"

namespace abut::tiles {

struct BeamLimits {
  /// The most states in a layer.
  std::size_t width = 1;
  /// A state with more breaks than this is dropped.
  std::size_t most_breaks = SIZE_MAX;
  /// A time on the run's clock. The beam narrows if it must, to end by then.
  Seconds deadline{HUGE_VAL};
  std::uint64_t seed = 0;
};

struct BeamOutcome {
  /// The board with the fewest breaks, if any state got to the end.
  std::optional<Layout> layout;
  /// The number of states in all layers together, as a measure of the work done.
  double states = 0;
};

/// Chooses an order of the cells. It starts in a random corner, and its rows run along the shorter
/// side. The last rows are filled by columns, so that few seams are left to close at the end.
FillPattern beam_pattern(const Model& model, Random& random);

/// The memory that a beam needs for each state of its width.
double beam_bytes(const BeamTables& tables);

BeamOutcome run_beam(const BeamTables& tables, const BeamLimits& limits, const RunContext& context);

}  // namespace abut::tiles
