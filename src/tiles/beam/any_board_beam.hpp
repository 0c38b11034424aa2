// A beam search for any board. Like the one in beam.hpp, it fills the cells in a fixed order and
// keeps only the `width` best partial boards after each. But it ranks them by their breaks alone,
// and chooses at random among equals, because that guide knows a rectangle's rows and its rim.
#pragma once

#include "tiles/beam/beam.hpp"

namespace abut::tiles {

/// Fills the empty cells of `held`, in the model's fill order.
BeamOutcome run_any_board_beam(const Model& model, const Layout& held, const BeamLimits& limits,
                               const RunContext& context);

/// The memory that it needs for each state of its width.
double any_board_beam_bytes(const Model& model);

}  // namespace abut::tiles
