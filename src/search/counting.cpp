#include "search/counting.hpp"

#include <algorithm>
#include <memory>
#include <mutex>
#include <numeric>
#include <utility>

#include "abut/error.hpp"

namespace abut::search {

CountPlan known_count(const Count& count, std::string method) {
  CountPlan plan;
  plan.make_worker = [count](const Watch&) {
    return [count](std::size_t) { return Tally{count}; };
  };
  plan.method = std::move(method);
  plan.seconds = {0};
  return plan;
}

CountPlan combine(std::vector<CountPlan> terms, const std::vector<Count>& factors,
                  const Count& divisor) {
  CountPlan whole;
  whole.units = 0;
  for (const CountPlan& term : terms) whole.divisor = whole.divisor * term.divisor;
  std::vector<Count> scales;
  std::vector<std::size_t> first_units;
  for (std::size_t index = 0; index < terms.size(); ++index) {
    const CountPlan& term = terms[index];
    scales.push_back(factors[index] * whole.divisor / term.divisor);
    first_units.push_back(whole.units);
    whole.units += term.units;
    whole.most_threads = std::min(whole.most_threads, term.most_threads);
    whole.seconds.insert(whole.seconds.end(), term.seconds.begin(), term.seconds.end());
    if (whole.method.find(term.method) == std::string::npos) {
      whole.method += (whole.method.empty() ? "" : ", ") + term.method;
    }
  }
  whole.divisor = whole.divisor * divisor;
  whole.make_worker = [terms = std::move(terms), scales, first_units](const Watch& watch) {
    // One term's worker at a time, since each may hold much memory.
    return
        [&, watch, current = terms.size(), worker = CountPlan::Worker()](std::size_t unit) mutable {
          const std::size_t term =
              std::ranges::upper_bound(first_units, unit) - first_units.begin() - 1;
          if (std::exchange(current, term) != term) {
            worker = nullptr;
            worker = terms[term].make_worker(watch);
          }
          const Tally tally = worker(unit - first_units[term]);
          return Tally{tally.sum * scales[term], tally.checksum};
        };
  };
  return whole;
}

Count conclude(const Tally& total, const Count& divisor) {
  Count count = total.sum / divisor;
  if (total.checksum != 0 || count * divisor != total.sum || count < 0) {
    throw Error("the count failed its checksum, which points to faulty hardware or a bug");
  }
  return count;
}

Count run_count(const CountPlan& plan, const Watch& watch) {
  if (!plan.method.empty()) watch.name_method(plan.method);
  constexpr double worth_threads = 0.003;
  const double seconds = std::reduce(plan.seconds.begin(), plan.seconds.end());
  const std::size_t threads = seconds < worth_threads ? 1 : plan.threads(watch);
  watch.expect(seconds, threads);
  Tally total;
  std::mutex mutex;
  const auto make_worker = [&](const Watch& member) {
    return [&, worker = plan.make_worker(member)](std::size_t unit) {
      const Tally tally = worker(unit);
      const std::scoped_lock lock(mutex);
      total += tally;
      return true;
    };
  };
  run_units({plan.units, make_worker, threads}, watch);
  return conclude(total, plan.divisor);
}

}  // namespace abut::search
