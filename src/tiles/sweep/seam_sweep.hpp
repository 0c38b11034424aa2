// The merge method for any board: dynamic programming over the open seams, which are those between
// a filled cell and an empty one. Partial boards with the same colours on those seams and the same
// tiles left have the same completions, so each layer keeps only how many there are.
//
//     | a slot for each open seam | supply budgets | copies left, by type |
//
// A seam takes a free slot when its first cell is filled, and clears it when its second is. So a
// torus, a hole or a board in several pieces needs no code of its own. A type that can't run out
// has no field, and with reused tiles the state is only the colours. Dominoes on 16x16 then need 17
// slots of one bit.
//
// Saved layers hold these states, so for a given plan the fields can never change.
#pragma once

#include <vector>

#include "counting/draws/draws.hpp"
#include "counting/layers/layered_run.hpp"
#include "tiles/model/model.hpp"
#include "tiles/model/supply_budget.hpp"

namespace abut::tiles {

class SeamSweep {
 public:
  /// The model must outlive the sweep, and have narrowed domains and a fill order.
  explicit SeamSweep(const Model& model);

  /// Whether a state fits in 128 bits. If not, nothing else may be called.
  [[nodiscard]] bool fits() const { return bits_ <= 128; }

  /// To count the layouts of the model. The sweep must outlive the work.
  [[nodiscard]] counting::LayeredWork work() const;
  /// Makes all the layers, and returns what draws layouts from them. It is empty if there is none.
  [[nodiscard]] counting::Drawer drawer(const RunContext& context) const;

 private:
  template <class Word>
  class Layers;

  /// One end of a seam between two different cells.
  struct SeamEnd {
    Side side;
    /// Whether the other cell is filled before this one.
    bool closes;
    std::size_t slot;
    /// An index into `seam_colours_`.
    std::size_t seam;
  };

  void lay_out_stock();
  void assign_slots();
  [[nodiscard]] std::vector<Colour> colours_of(Cell cell, Side side, Cell other) const;

  const Model& model_;
  SupplyBudget budget_;
  /// Where each type's field begins, and then where the budgets do.
  std::vector<std::size_t> stock_fields_;
  std::size_t first_slot_ = 0;
  std::size_t slot_bits_ = 0;
  std::size_t bits_ = 0;
  /// By cell.
  std::vector<std::vector<SeamEnd>> ends_;
  /// For each seam, the colours that its later cell may show there, sorted. A slot holds an index.
  std::vector<std::vector<Colour>> seam_colours_;
};

}  // namespace abut::tiles
