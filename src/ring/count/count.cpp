// Chooses a method for each term of a count, from the graph alone.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ring/count/methods.hpp"
#include "ring/count/terms.hpp"
#include "ring/refute.hpp"

namespace abut::ring {
namespace {

using search::Blueprint;
using search::Watch;

/// A blueprint names a method by its place here, from 1. New methods go at the end.
const std::array methods{&by_minors, &by_subsets, &by_frontier, &by_search};

/// The count of a row that is too short for the methods, or plainly has no arrangement.
std::optional<Count> obvious_count(const Row& row, const Watch& watch) {
  if (row.length == 0) return 1;
  bool can_start = false;
  bool can_end = false;
  for (Vertex v = 0; v < row.copies.size(); ++v) {
    can_start |= row.copies[v] > 0 && row.starts[v];
    can_end |= row.copies[v] > 0 && row.ends[v];
  }
  if (!can_start || !can_end) return 0;
  if (row.length == 1) return 1;
  constexpr double cheap_edges = 1e6;
  if (row.estimated_edges() < cheap_edges && unreachable_vertex(Nodes(row, watch).graph)) return 0;
  return std::nullopt;
}

Blueprint design_row(const Row& row, const Watch& watch) {
  const std::string& forced = watch.options().method;
  // Blueprints can't depend on the machine, so memory is priced against that of a modest one.
  constexpr double modest_memory = 4e9;
  double least_cost = HUGE_VAL;
  Blueprint best;
  for (std::size_t index = 0; index < methods.size(); ++index) {
    const Method& method = *methods[index];
    if (!forced.empty() && forced != method.name) continue;
    const std::optional<Design> design = method.design(row, least_cost, watch);
    if (!design) {
      if (forced.empty()) continue;
      throw Error(fmt::format("the {} method needs {}", method.name, method.needs));
    }
    const double cost = design->seconds * std::max(1.0, std::pow(design->bytes / modest_memory, 3));
    if (!best.empty() && cost >= least_cost) continue;
    least_cost = cost;
    best = design->blueprint;
    best.insert(best.begin(), index + 1);
  }
  return best;
}

Blueprint design_count(const Terms& terms, const Watch& watch) {
  Blueprint whole;
  for (const Row& row : terms.rows) {
    const Blueprint part = obvious_count(row, watch) ? Blueprint{0} : design_row(row, watch);
    whole.insert(whole.end(), part.begin(), part.end());
  }
  return whole;
}

search::CountPlan plan_count(const Terms& terms, const Blueprint& blueprint, const Watch& watch) {
  if (terms.rows.empty()) return search::known_count(0, "deduction");
  search::BlueprintReader reader(blueprint);
  std::vector<search::CountPlan> plans;
  for (const Row& row : terms.rows) {
    if (const std::size_t number = reader.number(0, methods.size()); number != 0) {
      plans.push_back(methods[number - 1]->plan(row, reader, watch));
      plans.back().method = methods[number - 1]->name;
    } else {
      const std::optional<Count> count = obvious_count(row, watch);
      search::BlueprintReader::require(count.has_value());
      plans.push_back(search::known_count(count.value_or(0), ""));
    }
  }
  return search::combine(std::move(plans), terms.factors, terms.divisor);
}

}  // namespace

Count copy_orders(const Row& row) {
  Count orders = 1;
  for (const std::uint32_t copies : row.copies) {
    for (std::uint32_t factor = 2; factor <= copies; ++factor) orders = orders * factor;
  }
  return orders;
}

CountResult count(const Problem& problem, const Options& options) {
  search::require_method(options, {"minors", "frontier", "subsets", "search"});
  return search::watched<CountResult>(options, [&](const Watch& watch, CountResult& result) {
    const Neighbours neighbours(problem, watch);
    const Row whole(neighbours);
    const Terms terms =
        refute_quickly(whole, watch).empty() ? terms_of(whole, options.up_to_symmetry) : Terms();
    result.count = search::run_count(plan_count(terms, design_count(terms, watch), watch), watch);
    result.status = Status::counted;
  });
}

}  // namespace abut::ring
