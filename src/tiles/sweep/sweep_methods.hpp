// The merge method for any board, as the counts and the draws see it.
#pragma once

#include <memory>

#include "counting/methods.hpp"
#include "tiles/presolve/prepare.hpp"
#include "tiles/sweep/seam_sweep.hpp"

namespace abut::tiles {

/// A puzzle that is narrowed, ordered and anchored for a sweep.
struct SweptPuzzle {
  /// A count may leave out the boards that differ only in the names of their colours. A draw can't.
  enum class Use : bool { count, draw };

  /// An empty `order` is chosen here.
  SweptPuzzle(const Puzzle& puzzle, Use use, std::vector<Cell> order, const RunContext& context);

  Prepared prepared;
  /// How many answers of the puzzle each layout of the sweep stands for.
  std::uint64_t twins = 1;
  /// Empty if deductions leave no answer.
  std::optional<SeamFields> fields;
};

/// Each answer of the puzzle, which must outlive the offer, has the same chance. Nothing if a state
/// is too large.
std::optional<counting::DrawOffer> draws_by_sweeping(const Puzzle& puzzle,
                                                     const RunContext& context);

}  // namespace abut::tiles
