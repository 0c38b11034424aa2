// A second look at a puzzle with no solution: was it read under the wrong rules?
#pragma once

#include <optional>
#include <string>

#include "abut/formats.hpp"

namespace abut::tiles {

struct Advice {
  /// Only what must change. `sides` is relative to the puzzle as it was read.
  Overrides changes;
  /// A solution was found, rather than the colour counts merely agreeing.
  bool proved = false;
};

/// Gives each likely set of rules a short search, until one fits or the `time` is up.
std::optional<Advice> advise(const Puzzle& puzzle, Seconds time);

}  // namespace abut::tiles
