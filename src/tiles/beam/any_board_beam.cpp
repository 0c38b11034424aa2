#include "tiles/beam/any_board_beam.hpp"

#include <algorithm>

#include "tiles/backtrack/candidates.hpp"
#include "tiles/model/fill_orders.hpp"
#include "tiles/model/supply_budget.hpp"

namespace abut::tiles {
namespace {

/// A layer is chosen from so many times as many children, so that it has many different parents.
constexpr std::size_t children_per_state = 3;

/// The cells that hold a tile come first, so that the others see them as earlier neighbours.
std::vector<Cell> held_cells_first(const Model& model, const Layout& held) {
  std::vector<Cell> order = order_for_search(model);
  std::ranges::stable_partition(order, [&](Cell cell) { return held[cell] != no_tile; });
  return order;
}

class AnyBoardBeam {
 public:
  AnyBoardBeam(const Model& model, const Layout& held, const BeamLimits& limits)
      : model_(model),
        limits_(limits),
        candidates_(model, held_cells_first(model, held), limits.seed),
        budget_(model),
        random_(limits.seed),
        row_size_(model.cells() + model.types.size()),
        first_depth_(model.cells() - std::ranges::count(held, no_tile)),
        rows_(held) {
    for (const int copies : copies_left(model, held)) rows_.push_back(copies);
    State root{.budget = budget_.start, .breaks = breaks_in(model, held)};
    for (std::size_t depth = 0; depth < first_depth_; ++depth) {
      const Cell cell = candidates_.cell(depth);
      root.budget -= budget_.cost(cell, model.oriented_tiles[held[cell]].type);
    }
    states_ = {root};
  }

  BeamOutcome run(const RunContext& context) {
    BeamOutcome outcome;
    for (std::size_t depth = first_depth_; depth < model_.cells() && !states_.empty(); ++depth) {
      const Seconds began = context.stats().time;
      const std::size_t parents = states_.size();
      choose_children(depth, context);
      lay_children(depth);
      outcome.states += static_cast<double>(states_.size());
      context.advance(states_.size());
      keep_deadline(model_.cells() - depth, parents, began, context.stats().time);
    }
    if (!states_.empty()) outcome.layout.emplace(rows_.begin(), rows_.begin() + model_.cells());
    return outcome;
  }

 private:
  /// A state's row holds its layout, and then the copies that it has left of each type.
  struct State {
    Mask budget = 0;
    std::size_t breaks = 0;
    std::uint32_t parent = 0;
    OrientedId tile = 0;
  };

  /// Takes all children with the fewest breaks, then those with one more, and so on.
  void choose_children(std::size_t depth, const RunContext& context) {
    constexpr std::size_t parents_per_check = 4096;
    children_.clear();
    const std::size_t most = std::min(states_.back().breaks + most_sides, limits_.most_breaks);
    for (std::size_t breaks = states_[0].breaks; breaks <= most; ++breaks) {
      if (children_.size() >= limits_.width) break;
      const std::size_t better = children_.size();
      for (std::uint32_t parent = 0; parent < states_.size(); ++parent) {
        if (states_[parent].breaks > breaks) break;
        if (children_.size() >= children_per_state * limits_.width) break;
        if (parent % parents_per_check == 0) context.check();
        add_children(depth, parent, breaks);
      }
      const std::span<State> equals = std::span(children_).subspan(better);
      for (std::size_t index = 1; index < equals.size(); ++index)
        std::swap(equals[index], equals[random_.below(index + 1)]);
    }
    children_.resize(std::min(children_.size(), limits_.width));
  }

  /// The children whose partial boards have exactly this number of `breaks`.
  void add_children(std::size_t depth, std::uint32_t parent, std::size_t breaks) {
    const State& state = states_[parent];
    const std::uint16_t* const row = &rows_[parent * row_size_];
    const std::size_t new_breaks = breaks - state.breaks;
    for (std::size_t word = 0; word < candidates_.words(); ++word) {
      for (Mask bits = candidates_.matching(depth, row, word, new_breaks); bits != 0;) {
        const OrientedId tile = candidates_.tile_at(word, take_least(bits));
        const std::size_t type = model_.oriented_tiles[tile].type;
        const Mask left = state.budget - budget_.cost(candidates_.cell(depth), type);
        if (row[model_.cells() + type] > 0 && budget_.holds(left) &&
            candidates_.breaks_by(depth, row, tile) == new_breaks)
          children_.push_back({left, breaks, parent, tile});
      }
    }
  }

  void lay_children(std::size_t depth) {
    next_rows_.resize(children_.size() * row_size_);
    std::uint16_t* row = next_rows_.data();
    for (const State& child : children_) {
      std::copy_n(&rows_[child.parent * row_size_], row_size_, row);
      row[candidates_.cell(depth)] = child.tile;
      --row[model_.cells() + model_.oriented_tiles[child.tile].type];
      row += row_size_;
    }
    std::swap(rows_, next_rows_);
    std::swap(states_, children_);
  }

  /// Narrows the beam if the layers that are left would pass the deadline at the last one's pace.
  void keep_deadline(std::size_t layers, std::size_t parents, Seconds began, Seconds now) {
    const double needed = (now - began).count() * static_cast<double>(layers);
    const double left = std::max((limits_.deadline - now).count(), 0.0);
    if (needed <= left || parents < limits_.width) return;
    limits_.width = 1 + static_cast<std::size_t>(static_cast<double>(parents) * left / needed);
  }

  const Model& model_;
  BeamLimits limits_;
  Candidates candidates_;
  SupplyBudget budget_;
  Random random_;
  std::size_t row_size_;
  std::size_t first_depth_;
  /// Sorted by their breaks.
  std::vector<State> states_;
  std::vector<State> children_;
  std::vector<std::uint16_t> rows_;
  std::vector<std::uint16_t> next_rows_;
};

}  // namespace

double any_board_beam_bytes(const Model& model) {
  constexpr double bytes_of_states = 4 * children_per_state * 24;
  return bytes_of_states +
         3.0 * sizeof(std::uint16_t) * static_cast<double>(model.cells() + model.types.size());
}

BeamOutcome run_any_board_beam(const Model& model, const Layout& held, const BeamLimits& limits,
                               const RunContext& context) {
  const Reservation memory =
      context.reserve(static_cast<double>(limits.width) * any_board_beam_bytes(model));
  return AnyBoardBeam(model, held, limits).run(context);
}

}  // namespace abut::tiles
