#include <numeric>

#include "search/counting.hpp"
#include "tiles/census.hpp"
#include "tiles/merge.hpp"

namespace abut::tiles {
namespace {

using search::Blueprint;
using search::Watch;

/// For each state of the bound, most of which never occur.
constexpr double seconds_per_merged_state = 2e-9;

/// The census's blueprint, and then 1 to count by merging or 0 to search.
Blueprint design_count(const Puzzle& puzzle, const Watch& watch) {
  Blueprint blueprint = Census::design(puzzle, watch);
  const std::string& method = watch.options().method;
  const std::optional<double> states = merged_states(Model(puzzle));
  if (method == "merge" && !states)
    throw Error("the merge method needs few colours and few different tiles");
  // Beyond this, the layers would not fit in a modest machine's memory.
  constexpr double most_states = 2e10;
  bool merges = false;
  if (method == "merge" || (method.empty() && states && *states < most_states)) {
    const Census census(puzzle, blueprint, watch);
    const std::vector<double> seconds = census.seconds();
    const bool is_faster =
        states.value_or(0) * seconds_per_merged_state < std::reduce(seconds.begin(), seconds.end());
    merges = !census.filters() && (method == "merge" || is_faster);
  }
  blueprint.push_back(merges ? 1 : 0);
  return blueprint;
}

search::CountPlan plan_merging(const Puzzle& puzzle, const Watch& watch) {
  const auto prepared = std::make_shared<Prepared>(puzzle);
  const std::optional<double> states = merged_states(prepared->model);
  search::BlueprintReader::require(states.has_value());
  if (!prepared->narrow(std::nullopt, watch).empty()) return search::known_count(0, "deduction");
  search::CountPlan plan;
  plan.method = "merge";
  plan.divisor = watch.options().up_to_symmetry ? prepared->symmetry.order() : 1;
  plan.seconds = {states.value_or(0) * seconds_per_merged_state};
  plan.make_worker = [prepared](const Watch& member) {
    return [&prepared, member](std::size_t) {
      return search::Tally{count_by_merging(prepared->model, member)};
    };
  };
  return plan;
}

search::CountPlan plan_count(const Puzzle& puzzle, const Blueprint& blueprint, const Watch& watch) {
  if (!blueprint.empty() && blueprint.back() == 1) return plan_merging(puzzle, watch);
  const auto census = std::make_shared<Census>(puzzle, blueprint, watch);
  search::CountPlan plan;
  plan.units = census->units();
  plan.method = census->method();
  plan.seconds = census->seconds();
  plan.make_worker = [census](const Watch& member) {
    return [worker = census->worker(member)](std::size_t unit) {
      return search::Tally{worker(unit, nullptr)};
    };
  };
  return plan;
}

}  // namespace

CountResult count(const Puzzle& puzzle, const Options& options) {
  search::require_method(options, {"search", "batch", "merge"});
  return search::watched<CountResult>(options, [&](const search::Watch& watch,
                                                   CountResult& result) {
    result.count = search::run_count(plan_count(puzzle, design_count(puzzle, watch), watch), watch);
    result.status = Status::counted;
  });
}

}  // namespace abut::tiles
