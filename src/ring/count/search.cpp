// Counting by visiting every answer: for whatever the other methods can't hold.
#include <algorithm>
#include <cmath>
#include <memory>

#include "ring/count/methods.hpp"
#include "ring/walk.hpp"
#include "search/estimate.hpp"
#include "search/prefixes.hpp"

namespace abut::ring {
namespace {

using search::Watch;

constexpr double seconds_per_node = 4e-8;
constexpr std::size_t most_units = 1 << 14;
constexpr std::size_t most_prefixes = 1 << 19;

/// Spends a small share of `seconds`.
double estimate_nodes(const Row& row, double seconds, const Watch& watch) {
  Walker walker(row, Walker::Keep::every_row);
  search::Random random(row.length);
  const double probe_cost = static_cast<double>(row.length) * row.neighbours->slots_per_vertex();
  const auto probes = static_cast<std::size_t>(
      std::clamp(1e5 * std::min(seconds, 10.0) / (probe_cost + 1), 1.0, 2000.0));
  return search::estimate_tree(walker, row.length, probes, random, watch).nodes;
}

std::optional<Design> design_search(const Row& row, const Brief& brief, const Watch& watch) {
  // The estimate is often too low, so the search must win clearly.
  constexpr double doubt = 10;
  if (brief.rival < 0.01) return std::nullopt;
  const double seconds = seconds_per_node * estimate_nodes(row, brief.rival, watch);
  if (doubt * seconds > brief.rival) return std::nullopt;
  const double wanted = std::max(seconds / 0.002, static_cast<double>(brief.fewest_units));
  const auto units = static_cast<std::size_t>(std::min(wanted, double{most_units}));
  Walker walker(row, Walker::Keep::every_row);
  const std::size_t deepest = std::min<std::size_t>(row.length / 2, 32);
  const std::size_t depth =
      units == 1 ? 0 : search::split(walker, 8 * units, most_prefixes, deepest, watch).length;
  return Design{{depth, units}, doubt * seconds};
}

search::CountPlan plan_search(const Row& row, search::BlueprintReader& reader, const Watch& watch) {
  const std::size_t depth = reader.number(0, row.length);
  search::CountPlan plan;
  plan.units = reader.number(1, most_units);
  Walker walker(row, Walker::Keep::every_row);
  auto prefixes = search::split(walker, SIZE_MAX, most_prefixes, depth, watch);
  search::BlueprintReader::require(prefixes.length == depth || prefixes.count == 0);
  auto hands = search::deal(prefixes, plan.units);
  plan.seconds = search::shares_of(
      seconds_per_node * estimate_nodes(row, 0.05 * static_cast<double>(plan.units), watch), hands);
  plan.make_worker = [&row, prefixes = std::move(prefixes),
                      hands = std::move(hands)](const Watch& member) {
    return [&, walk = std::make_shared<Walk>(row, Walker::Keep::every_row, row.length, member)](
               std::size_t unit) {
      std::uint64_t found = 0;
      for (const std::size_t index : hands[unit]) {
        walk->run(prefixes[index], [&](auto) {
          ++found;
          return Walk::Leaf::fruitful;
        });
      }
      return search::Tally{found};
    };
  };
  return plan;
}

}  // namespace

const Method by_search{"search", "nothing", true, design_search, plan_search};

}  // namespace abut::ring
