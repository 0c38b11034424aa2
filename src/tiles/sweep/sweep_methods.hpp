// The merge method for any board, as the counts and the draws see it.
#pragma once

#include <memory>

#include "counting/methods.hpp"
#include "tiles/presolve/prepare.hpp"
#include "tiles/sweep/seam_sweep.hpp"

namespace abut::tiles {

/// A puzzle that is narrowed, ordered and anchored for a sweep.
struct SweptPuzzle {
  /// An empty `order` is chosen here.
  SweptPuzzle(const Puzzle& puzzle, std::vector<Cell> order, const RunContext& context);

  /// How many answers of the puzzle each layout of the sweep stands for.
  [[nodiscard]] std::size_t images() const {
    return prepared.anchored ? prepared.symmetry.order() : 1;
  }

  Prepared prepared;
  /// Empty if deductions leave no answer.
  std::optional<SeamSweep> sweep;
};

/// Each answer of the puzzle, which must outlive the offer, has the same chance. Nothing if a state
/// is too large.
std::optional<counting::DrawOffer> draws_by_sweeping(const Puzzle& puzzle,
                                                     const RunContext& context);

}  // namespace abut::tiles
