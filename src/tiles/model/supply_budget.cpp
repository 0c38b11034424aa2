#include "tiles/model/supply_budget.hpp"

#include <algorithm>
#include <bit>
#include <boost/dynamic_bitset.hpp>
#include <map>

namespace abut::tiles {
namespace {

using TypeSet = boost::dynamic_bitset<>;

/// The cells that admit each set of types. These sets are the ones that may get a budget.
std::map<TypeSet, std::vector<Cell>> cells_by_types(const Model& model) {
  std::map<TypeSet, std::vector<Cell>> groups;
  for (Cell cell = 0; cell < model.cells(); ++cell) {
    TypeSet types(model.types.size());
    for (const OrientedId oriented : model.tiles_for(cell))
      types.set(model.oriented_tiles[oriented].type);
    groups[types].push_back(cell);
  }
  return groups;
}

}  // namespace

SupplyBudget::SupplyBudget(const Model& model)
    : by_cell(model.cells()), by_type(model.types.size()) {
  constexpr std::size_t most_sets_tried = 64;
  constexpr std::size_t most_budgets = 6;
  constexpr std::size_t most_slack = 255;
  if (model.puzzle->reuse) return;
  const auto groups = cells_by_types(model);
  std::multimap<std::size_t, const TypeSet*, std::greater<>> commonest;
  for (const auto& [types, cells] : groups) commonest.emplace(cells.size(), &types);

  std::multimap<std::size_t, const TypeSet*> tightest;
  for (std::size_t tried = 0; const auto& [frequency, set] : commonest) {
    if (++tried > most_sets_tried) break;
    std::size_t supply = 0;
    for (std::size_t type = set->find_first(); type != TypeSet::npos; type = set->find_next(type))
      supply += model.types[type].most;
    std::size_t confined = 0;
    std::size_t spenders = 0;
    for (const auto& [types, cells] : groups) {
      if (types.intersects(*set)) (types.is_subset_of(*set) ? confined : spenders) += cells.size();
    }
    const std::size_t slack = supply - std::min(confined, supply);
    if (slack < spenders && slack <= most_slack) tightest.emplace(slack, set);
  }

  for (std::size_t budgets = 0; const auto& [slack, set] : tightest) {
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
