#include "tiles/best/incumbent.hpp"

#include <stdexcept>

#include "tiles/best/break_bound.hpp"

namespace abut::tiles {

Incumbent::Incumbent(const Model& model, const std::function<void(const BestBoard&)>& on_better)
    : model_(model), on_better_(on_better), fewest_possible_(fewest_breaks_by_counting(model)) {}

void Incumbent::offer(const Layout& layout, Method method) {
  const std::size_t breaks = breaks_in(model_, layout);
  const std::scoped_lock lock(mutex_);
  if (breaks > breaks_) return;
  layout_ = layout;
  if (breaks == breaks_) return;
  Board board = model_.board_of(layout);
  ScoreResult scored = score(*model_.puzzle, sketch_of(*model_.puzzle, board));
  if (scored.status != Status::scored || scored.breaks.size() != breaks)
    throw std::logic_error("a search gave a wrong board: " + scored.reason);
  best_ = {std::move(scored), std::move(board)};
  best_.status = Status::best;
  method_ = method;
  breaks_ = breaks;
  if (on_better_) on_better_(best_);
}

void Incumbent::rule_out(std::size_t breaks) {
  fewest_possible_ = std::max<std::size_t>(fewest_possible_, breaks + 1);
}

Layout Incumbent::layout() {
  const std::scoped_lock lock(mutex_);
  return layout_;
}

BestBoard Incumbent::result(Stats stats) {
  best_.proved = is_proved();
  best_.stats = std::move(stats);
  best_.stats.method = name_of(method_);
  return best_;
}

}  // namespace abut::tiles
