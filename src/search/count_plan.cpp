#include "search/count_plan.hpp"

#include <algorithm>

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
    if (!term.undivided.empty()) whole.undivided = term.undivided;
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

CountPlan double_checked(CountPlan first, CountPlan second) {
  const std::string method = first.method;
  const std::size_t first_units = first.units;
  CountPlan both = combine({std::move(first), std::move(second)}, {1, 1}, 1);
  both.method = method;
  both.make_worker = [make_worker = std::move(both.make_worker), first_units](const Watch& watch) {
    return [worker = make_worker(watch), first_units](std::size_t unit) {
      Tally tally = worker(unit);
      if (unit >= first_units) std::swap(tally.sum, tally.second_sum);
      return tally;
    };
  };
  return both;
}

Count conclude(const Tally& total, const Count& divisor, bool is_double_checked) {
  Count count = total.sum / divisor;
  if (is_double_checked && total.second_sum != total.sum) {
    throw Error("THE DOUBLE CHECK FAILED: the first count is " + count.to_string() +
                " and the second " + (total.second_sum / divisor).to_string() +
                ", which points to faulty hardware or a bug");
  }
  if (total.checksum != 0 || count * divisor != total.sum || count < 0) {
    throw Error("the count failed its checksum, which points to faulty hardware or a bug");
  }
  return count;
}

}  // namespace abut::search
