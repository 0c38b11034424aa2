// Runs the beam searches of one thread, and offers their boards to the incumbent, which is the best
// board so far. The caller gives each search a time, but a beam needs a width. So the hunter
// measures what a state cost in its last large beam, and chooses the width that the time pays for.
#pragma once

#include "base/random.hpp"
#include "run/context.hpp"
#include "tiles/best/incumbent.hpp"

namespace abut::tiles {

class Hunter {
 public:
  /// Each beam gets about `memory` bytes at most. The number of the `thread` varies the seed.
  Hunter(const Model& model, Incumbent& incumbent, unsigned thread, double memory,
         const RunContext& context);

  /// Fills the empty cells of `held` with one beam that takes about `time`. The beam narrows if it
  /// would otherwise pass the `deadline`, which is on the run's clock.
  void hunt(const Layout& held, Seconds time, Seconds deadline);

  /// Large neighbourhood search: empties a random region of the best board, except for its pins,
  /// and fills it again.
  void rework_a_region(Seconds time, Seconds deadline);

 private:
  std::vector<Cell> random_region();

  const Model& model_;
  Incumbent& incumbent_;
  double memory_;
  const RunContext& context_;
  Random random_;
  double seconds_per_state_ = 1e-7;
};

}  // namespace abut::tiles
