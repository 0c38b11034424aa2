// Counting, for every method alike: each unit yields a tally, tallies add, and checks and division
// come after the sum.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "abut/count.hpp"
#include "search/runner.hpp"

namespace abut::search {

struct Tally {
  Count sum{};
  /// Adds up to 0 over all units. Methods without such an identity leave it at 0.
  Count checksum{};

  Tally& operator+=(const Tally& other) {
    sum += other.sum;
    checksum += other.checksum;
    return *this;
  }
};

/// The count is the sum of the units' tallies over `divisor`.
struct CountPlan : Plan<Tally(std::size_t unit)> {
  std::string method{};
  Count divisor = 1;
  /// A rough time for each unit on one thread.
  std::vector<double> seconds{};
};

/// A plan whose count is known already.
CountPlan known_count(const Count& count, std::string method);

/// A plan for the sum of `terms[i]`'s count times `factors[i]`, over `divisor`.
CountPlan combine(std::vector<CountPlan> terms, const std::vector<Count>& factors,
                  const Count& divisor);

/// The count from the tally of all units. Throws Error if a check fails.
Count conclude(const Tally& total, const Count& divisor);

Count run_count(const CountPlan& plan, const Watch& watch);

}  // namespace abut::search
