#include "tiles/sweep/seam_fields.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace abut::tiles {

SeamFields::SeamFields(const Model& swept, std::vector<Colour> ordered_colours)
    : model(swept), precedence(std::move(ordered_colours)), budget(swept), ends(swept.cells()) {
  lay_out_stock();
  seen_field = stock_fields.back() + budget.bits;
  bits = first_slot = seen_field + std::bit_width(precedence.size());
  if (fit()) assign_slots();
}

void SeamFields::lay_out_stock() {
  std::vector<std::size_t> places(model.types.size());
  for (Cell cell = 0; cell < model.cells(); ++cell) {
    std::size_t last = SIZE_MAX;  // A type's oriented tiles follow each other.
    for (const OrientedId tile : model.tiles_for(cell)) {
      const std::size_t type = model.oriented_tiles[tile].type;
      places[type] += type != last ? 1 : 0;
      last = type;
    }
  }
  stock_fields = {0};
  for (std::size_t type = 0; type < places.size(); ++type) {
    const std::size_t most = model.types[type].most;
    stock_fields.push_back(stock_fields.back() + (most < places[type] ? std::bit_width(most) : 0));
  }
}

std::vector<Colour> SeamFields::colours_of(Cell cell, Side side, Cell other) const {
  std::vector<bool> is_asked(model.colours());
  for (const OrientedId tile : model.tiles_for(cell)) {
    if (const Colour asked = model.asked(tile, side); asked != Model::no_mate)
      is_asked[asked] = true;
  }
  std::set<Colour> colours;
  for (const OrientedId tile : model.tiles_for(other)) {
    const Colour shown = model.oriented_tiles[tile].sides[model.topology.facing(side)];
    if (is_asked[shown]) colours.insert(shown);
  }
  return {colours.begin(), colours.end()};
}

// A seam between a cell and itself needs no slot, since the narrowed domains already obey it.
void SeamFields::assign_slots() {
  std::vector<bool> is_filled(model.cells());
  std::vector<std::size_t> free_slots;
  std::size_t slots = 0;
  for (const Cell cell : model.fill_order) {
    is_filled[cell] = true;
    for (const SeamEnd& end : ends[cell]) free_slots.push_back(end.slot);
    for (const Side side : model.sides()) {
      const Cell other = model.neighbour(cell, side).value_or(cell);
      if (is_filled[other]) continue;
      if (free_slots.empty()) free_slots.push_back(slots++);
      ends[cell].push_back({side, false, free_slots.back(), seam_colours.size()});
      ends[other].push_back(
          {model.topology.facing(side), true, free_slots.back(), seam_colours.size()});
      free_slots.pop_back();
      const std::size_t colours = seam_colours.emplace_back(colours_of(cell, side, other)).size();
      if (colours > 1) slot_bits = std::max<std::size_t>(slot_bits, std::bit_width(colours - 1));
    }
    bits = first_slot + slots * slot_bits;
    if (!fit()) return;
  }
}

}  // namespace abut::tiles
