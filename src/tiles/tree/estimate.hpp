// Choosing a fill order by sampling the search tree. The samples are seeded, so the choice follows
// from the puzzle alone.
#pragma once

#include <cstddef>

#include "run/context.hpp"
#include "tiles/backtrack/order.hpp"

namespace abut::tiles {

struct TreeEstimate {
  FillPattern pattern{};
  /// Estimates for the whole tree.
  double nodes = 0;
  double answers = 0;
  /// The share of the tree that the search is expected to visit.
  double share = 1;

  [[nodiscard]] double work() const { return nodes * share; }
  /// Such a search will never end, so it isn't worth planning. Its first answers may still come.
  [[nodiscard]] bool is_endless() const { return work() > 1e19; }
};

/// The mean of `samples` estimates for one pattern.
TreeEstimate estimate_pattern(const Model& model, const FillPattern& pattern, std::size_t samples,
                              const RunContext& context);

/// The pattern with the smallest tree that a small share of the search's own time can find.
TreeEstimate choose_pattern(const Model& model, Goal goal, const RunContext& context);

/// The outline of `like`, begun at this model's best corner and in the better direction.
TreeEstimate choose_corner(const Model& model, const TreeEstimate& like, const RunContext& context);

}  // namespace abut::tiles
