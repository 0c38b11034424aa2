#include "ring/count/counter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ring/refute.hpp"
#include "search/counting.hpp"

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

/// The cheapest design among the allowed methods. Its `seconds` are its cost.
template <class Allowed>
std::optional<Design> design_row(const Row& row, Allowed allowed, Brief brief, const Watch& watch) {
  // Blueprints can't depend on the machine, so memory is priced against that of a modest one.
  constexpr double modest_memory = 4e9;
  std::optional<Design> best;
  for (std::size_t index = 0; index < methods.size(); ++index) {
    const Method& method = *methods[index];
    std::optional<Design> design =
        allowed(method) ? method.design(row, brief, watch) : std::nullopt;
    if (!design) continue;
    design->seconds *= std::max(1.0, std::pow(design->bytes / modest_memory, 3));
    if (!method.divides) design->seconds = search::cost_undivided(design->seconds, watch.options());
    if (best && design->seconds >= best->seconds) continue;
    design->blueprint.insert(design->blueprint.begin(), index + 1);
    brief.rival = std::min(brief.rival, design->seconds);
    best = std::move(design);
  }
  return best;
}

}  // namespace

Count copy_orders(const Row& row) {
  Count orders = 1;
  for (const std::uint32_t copies : row.copies) {
    for (std::uint32_t factor = 2; factor <= copies; ++factor) orders = orders * factor;
  }
  return orders;
}

Counter::Counter(const Problem& problem, const Watch& watch)
    : watch_(watch), neighbours_(problem, watch) {
  const Row whole(neighbours_);
  if (refute_quickly(whole, watch).empty()) terms_ = terms_of(whole, watch);
}

template <class Allowed>
std::optional<Design> Counter::design_with(Allowed allowed, Brief brief) const {
  brief.fewest_units = search::fewest_units(watch_.options());
  Design whole;
  for (const Row& row : terms_.rows) {
    const std::optional<Design> part =
        obvious_count(row, watch_) ? Design{{0}} : design_row(row, allowed, brief, watch_);
    if (!part) return std::nullopt;
    whole.blueprint.insert(whole.blueprint.end(), part->blueprint.begin(), part->blueprint.end());
    whole.seconds += part->seconds;
  }
  return whole;
}

Blueprint Counter::design(bool is_second) const {
  const std::string& forced = watch_.options().method;
  const auto allowed = [&](const Method& method) {
    return forced.empty() || forced == method.name;
  };
  if (const auto design = design_with(allowed, {.is_second = is_second})) return design->blueprint;
  const Method& method = **std::ranges::find(methods, forced, &Method::name);
  throw Error(fmt::format("the {} method needs {}", method.name, method.needs));
}

std::optional<Blueprint> Counter::design_without(std::string_view used, double affordable) const {
  const auto allowed = [&](const Method& method) {
    return used.find(method.name) == std::string_view::npos;
  };
  const std::optional<Design> design = design_with(allowed, {.rival = affordable});
  return design && design->seconds <= affordable ? std::optional(design->blueprint) : std::nullopt;
}

search::CountPlan Counter::plan(search::BlueprintReader& reader) const {
  if (terms_.rows.empty()) return search::known_count(0, "deduction");
  std::vector<search::CountPlan> plans;
  for (const Row& row : terms_.rows) {
    if (const std::size_t number = reader.number(0, methods.size()); number != 0) {
      const Method& method = *methods[number - 1];
      plans.push_back(method.plan(row, reader, watch_));
      plans.back().method = method.name;
      if (!method.divides) plans.back().undivided = method.name;
    } else {
      const std::optional<Count> count = obvious_count(row, watch_);
      search::BlueprintReader::require(count.has_value());
      plans.push_back(search::known_count(count.value_or(0), ""));
    }
  }
  search::CountPlan whole = search::combine(std::move(plans), terms_.factors, terms_.divisor);
  if (whole.method.empty()) whole.method = "deduction";
  return whole;
}

}  // namespace abut::ring
