// The runner: the only code that starts threads. A method divides its work into numbered units,
// from the problem alone, and the runner hands them out in order from one counter.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "search/watch.hpp"

namespace abut::search {

/// Work in `units` pieces. Each thread calls `make_worker` once, with the watch that it must
/// report to, and then calls the worker for one unit after another.
template <class Signature>
struct Plan {
  using Worker = std::function<Signature>;
  std::size_t units = 1;
  std::function<Worker(const Watch&)> make_worker{};
  /// A cap on the threads, for workers that each need much memory.
  std::size_t most_threads = 1024;

  [[nodiscard]] unsigned threads(const Watch& watch) const {
    return static_cast<unsigned>(
        std::max<std::size_t>(1, std::min({units, most_threads, std::size_t{watch.threads()}})));
  }
};

/// Calls `body(thread, watch)` on `threads` threads, of which number 0 is the caller's. When one
/// returns false or throws, the others end at their next check. Rethrows the first exception.
void run_team(unsigned threads, const Watch& watch,
              const std::function<bool(unsigned thread, const Watch&)>& body);

enum class Handout : std::uint8_t {
  /// For units in order of promise.
  one_by_one,
  /// A thread takes many that follow each other, and fewer near the end. They may share set-up.
  in_runs,
};

/// Runs units until a worker returns false. True if every unit was done.
using SearchPlan = Plan<bool(std::size_t unit)>;
bool run_units(const SearchPlan& plan, const Watch& watch, Handout handout = Handout::one_by_one);

}  // namespace abut::search
