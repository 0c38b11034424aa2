// Choosing a fill order by sampling the search tree. The samples are seeded, so the choice follows
// from the puzzle alone.
#pragma once

#include <cstddef>

#include "search/watch.hpp"
#include "tiles/order.hpp"

namespace abut::tiles {

struct Survey {
  Shape shape{};
  /// Estimates for the whole tree.
  double nodes = 0;
  double answers = 0;
  /// The share of the tree that the search is expected to visit.
  double share = 1;

  [[nodiscard]] double work() const { return nodes * share; }
  /// Such a search will never end, so it isn't worth planning. Its first answers may still come.
  [[nodiscard]] bool is_endless() const { return work() > 1e19; }
};

/// The mean of `samples` estimates for one shape.
Survey survey(const Model& model, const Shape& shape, std::size_t samples,
              const search::Watch& watch);

enum class Goal : bool { one_answer, all_answers };

/// The shape with the smallest tree that a small share of the search's own time can find.
Survey choose_shape(const Model& model, Goal goal, const search::Watch& watch);

/// The outline of `like`, begun at this model's best corner and in the better direction.
Survey choose_corner(const Model& model, const Survey& like, const search::Watch& watch);

}  // namespace abut::tiles
