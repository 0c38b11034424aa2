#include "tiles/model/supply_budget.hpp"

#include <algorithm>
#include <bit>
#include <boost/dynamic_bitset.hpp>
#include <map>

namespace abut::tiles {
namespace {

using TypeSet = boost::dynamic_bitset<>;
using Groups = std::map<TypeSet, std::vector<Cell>>;

/// The cells that admit each set of types. These sets are the ones that may get a budget.
Groups cells_by_types(const Model& model) {
  Groups groups;
  for (Cell cell = 0; cell < model.cells(); ++cell) {
    TypeSet types(model.types.size());
    for (const OrientedId oriented : model.tiles_for(cell))
      types.set(model.oriented_tiles[oriented].type);
    groups[types].push_back(cell);
  }
  return groups;
}

/// Nothing if the other cells could never spend it all.
std::optional<std::size_t> slack_of(const TypeSet& set, const Model& model, const Groups& groups) {
  std::size_t supply = 0;
  for (std::size_t type = set.find_first(); type != TypeSet::npos; type = set.find_next(type))
    supply += model.types[type].most;
  std::size_t confined = 0;
  std::size_t spenders = 0;
  for (const auto& [types, cells] : groups) {
    if (types.intersects(set)) (types.is_subset_of(set) ? confined : spenders) += cells.size();
  }
  const std::size_t slack = supply - std::min(confined, supply);
  return slack < spenders ? std::optional(slack) : std::nullopt;
}

/// The sets that are worth a budget, by their slack. Only those of the most cells are tried.
std::multimap<std::size_t, const TypeSet*> tightest_sets(const Model& model, const Groups& groups) {
  constexpr std::size_t most_sets_tried = 64;
  constexpr std::size_t most_slack = 255;
  std::multimap<std::size_t, const TypeSet*, std::greater<>> commonest;
  for (const auto& [types, cells] : groups) commonest.emplace(cells.size(), &types);
  std::multimap<std::size_t, const TypeSet*> tightest;
  for (std::size_t tried = 0; const auto& [frequency, set] : commonest) {
    if (++tried > most_sets_tried) break;
    const std::optional<std::size_t> slack = slack_of(*set, model, groups);
    if (slack && *slack <= most_slack) tightest.emplace(*slack, set);
  }
  return tightest;
}

}  // namespace

SupplyBudget::SupplyBudget(const Model& model)
    : by_cell(model.cells()), by_type(model.types.size()) {
  constexpr std::size_t most_budgets = 6;
  if (model.puzzle->reuse) return;
  const Groups groups = cells_by_types(model);
  for (std::size_t budgets = 0; const auto& [slack, set] : tightest_sets(model, groups)) {
    if (++budgets > most_budgets) break;
    const Mask one = bit(bits);
    bits += std::bit_width(slack) + 1;
    guards |= bit(bits - 1);
    start |= bit(bits - 1) | slack * one;
    for (std::size_t type = 0; type < by_type.size(); ++type)
      by_type[type] |= (*set)[type] ? one : 0;
    for (const auto& [types, cells] : groups) {
      for (const Cell cell : cells) by_cell[cell] |= types.is_subset_of(*set) ? 0 : one;
    }
  }
}

}  // namespace abut::tiles
