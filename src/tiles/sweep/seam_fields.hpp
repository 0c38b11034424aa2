// Where things lie in a state of the sweep in seam_sweep.hpp:
//
//     | a slot for each open seam | colours seen | supply budgets | copies left, by type |
//
// A seam takes a free slot when its first cell is filled, and clears it when its second is. So a
// torus, a hole or a board in several pieces needs no code of its own. A type that can't run out
// has no field, and with reused tiles the state is only the colours. Dominoes on 16x16 then need 17
// slots of one bit.
//
// Saved layers hold these states, so for a given plan the fields can never change.
#pragma once

#include <vector>

#include "tiles/model/model.hpp"
#include "tiles/model/supply_budget.hpp"

namespace abut::tiles {

/// One end of a seam between two different cells.
struct SeamEnd {
  Side side;
  /// Whether the other cell is filled before this one.
  bool closes;
  std::size_t slot;
  /// An index into `SeamFields::seam_colours`.
  std::size_t seam;
};

struct SeamFields {
  /// The model must outlive the fields, and have narrowed domains and a fill order.
  SeamFields(const Model& swept, std::vector<Colour> ordered_colours);

  /// Whether a state fits in 128 bits. If not, the fields are incomplete.
  [[nodiscard]] bool fit() const { return bits <= 128; }

  const Model& model;
  /// Colours that must first appear in this order. See interchangeable.hpp.
  std::vector<Colour> precedence;
  SupplyBudget budget;
  /// Where each type's field begins, and then where the budgets do.
  std::vector<std::size_t> stock_fields;
  /// Where the number of the colours of `precedence` that have appeared begins.
  std::size_t seen_field = 0;
  std::size_t first_slot = 0;
  std::size_t slot_bits = 0;
  std::size_t bits = 0;
  /// By cell.
  std::vector<std::vector<SeamEnd>> ends;
  /// For each seam, the colours that its later cell may show there, sorted. A slot holds an index.
  std::vector<std::vector<Colour>> seam_colours;

 private:
  void lay_out_stock();
  void assign_slots();
  [[nodiscard]] std::vector<Colour> colours_of(Cell cell, Side side, Cell other) const;
};

}  // namespace abut::tiles
