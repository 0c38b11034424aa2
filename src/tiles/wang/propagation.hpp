// Random choices with arc consistency after each, for tiles that may be reused. Game makers know it
// as wave function collapse, and it goes back to Merrell's model synthesis (2007).
//
// Cells are taken row by row. Each gets a random tile of its domain, and the domains around it
// shrink to what still has a match. If one of them empties, the fault usually lies close by, but
// perhaps a whole row of decisions ago. Backtracking would try all those decisions in vain, and a
// restart would throw a large board away. So each cell remembers its tile. The search forgets the
// tiles in a patch around the contradiction, goes back to the first cell of that patch, and replays
// the others. The patch grows if the same cell fails again.
#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "run/context.hpp"
#include "tiles/model/model.hpp"

namespace abut::tiles {

class Propagation {
 public:
  /// Whether tiles are reused, and few enough that a domain is only some words long.
  static bool suits(const Model& model);

  /// The domains must have been narrowed.
  Propagation(const Model& model, std::uint64_t seed);

  /// Works for about so many steps, and for longer while it gets on with few contradictions. A
  /// later call goes on from there. It proves a puzzle impossible only if the first decision fails.
  Verdict run(std::uint64_t steps, const RunContext& context);

 private:
  struct Decision {
    Cell cell;
    /// The size of the trail before it.
    std::size_t trail;
  };
  /// A word of a domain, as it was before a change.
  struct Change {
    std::size_t index;
    Mask bits;
  };

  [[nodiscard]] std::span<const Mask> domain(Cell cell) const {
    return std::span(domains_).subspan(cell * words_, words_);
  }
  [[nodiscard]] std::span<const Mask> showing(Side side, Colour colour) const {
    return std::span(showing_).subspan((side * model_.colours() + colour) * words_, words_);
  }

  [[nodiscard]] std::size_t choices(Cell cell) const;
  OrientedId choose(Cell cell);
  /// These three return false if a domain empties.
  bool decide(Cell cell, OrientedId tile, bool holds_it);
  bool restrict_to_allowed(Cell cell);
  bool propagate();
  void gather_allowed(Cell cell, Side side);
  void take_back();
  void forget_around(Cell cell);

  const Model& model_;
  Random random_;
  std::size_t words_;
  /// By side and colour, the oriented tiles that show it there.
  std::vector<Mask> showing_;
  std::vector<Mask> domains_;
  std::vector<Change> trail_;
  std::vector<Decision> decisions_;
  std::vector<Cell> queue_;
  std::vector<std::uint8_t> is_queued_;
  /// Scratch sets: what a cell is about to be limited to, and what is left to look at.
  std::vector<Mask> allowed_;
  std::vector<Mask> unseen_;

  /// The tile that each cell had last, or `no_tile`.
  Layout remembered_;
  std::vector<std::uint32_t> failures_at_;
  /// All cells before this one have a single tile.
  std::size_t next_ = 0;
  Cell emptied_ = 0;
  std::uint64_t steps_ = 0;
  std::uint64_t contradictions_ = 0;
};

}  // namespace abut::tiles
