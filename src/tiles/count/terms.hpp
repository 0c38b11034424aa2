// A count up to symmetry as a sum of plain counts, by Burnside's lemma.
#pragma once

#include <memory>

#include "counting/methods.hpp"
#include "tiles/list/enumeration.hpp"

namespace abut::tiles {

struct Term {
  Puzzle puzzle;
  /// It counts only the boards that look the same after this motion.
  std::optional<Motion> own_image{};
  /// The method itself must leave out the images of a board.
  bool up_to_symmetry = false;
  /// Both searches share it, and it is slow to make.
  mutable std::optional<Enumeration::Outline> outline{};
  Constraints constraints = constraints_of(puzzle);
};

using Terms = counting::Sum<Term>;

/// Whether a count up to symmetry is a sum of several terms. It is not if an anchor makes all
/// classes equally large, so that any method can divide. Nor is it for a board that wraps and has
/// pins, whose images are too many to combine, so that the search must look at each answer.
bool needs_burnside(const Puzzle& puzzle);

Terms burnside_sum(const Puzzle& puzzle);

}  // namespace abut::tiles
