// Counting, for every method alike: each unit yields a tally, tallies add, and checks and division
// come after the sum.
#pragma once

#include <cstddef>
#include <functional>
#include <numeric>
#include <string>
#include <vector>

#include "abut/count.hpp"
#include "search/runner.hpp"

namespace abut::search {

struct Tally {
  Count sum{};
  /// Adds up to 0 over all units. Methods without such an identity leave it at 0.
  Count checksum{};
  /// What the second count of a double check has in place of `sum`.
  Count second_sum{};

  Tally& operator+=(const Tally& other) {
    sum += other.sum;
    checksum += other.checksum;
    second_sum += other.second_sum;
    return *this;
  }
};

/// The count is the sum of the units' tallies over `divisor`.
struct CountPlan : Plan<Tally(std::size_t unit)> {
  std::string method{};
  Count divisor = 1;
  /// A rough time for each unit on one thread.
  std::vector<double> seconds{};
  /// The name of any method here that is all one unit however long it takes.
  std::string undivided{};

  [[nodiscard]] double total_seconds() const {
    return std::accumulate(seconds.begin(), seconds.end(), 0.0);
  }
};

/// A plan whose count is known already.
CountPlan known_count(const Count& count, std::string method);

/// A plan for the sum of `terms[i]`'s count times `factors[i]`, over `divisor`.
CountPlan combine(std::vector<CountPlan> terms, const std::vector<Count>& factors,
                  const Count& divisor);

/// One plan for the units of both, so that a double check is saved and divided like any count.
CountPlan double_checked(CountPlan first, CountPlan second);

/// The count from the tally of all units. Throws Error if a check fails.
Count conclude(const Tally& total, const Count& divisor, bool is_double_checked);

}  // namespace abut::search
