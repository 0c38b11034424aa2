#include "tiles/best/hunter.hpp"

#include "tiles/beam/any_board_beam.hpp"

namespace abut::tiles {

Hunter::Hunter(const Model& model, Incumbent& incumbent, unsigned thread, double memory,
               const RunContext& context)
    : model_(model),
      incumbent_(incumbent),
      memory_(memory),
      context_(context),
      random_(scramble(context.options().seed.value_or(0)) + thread) {}

void Hunter::hunt(const Layout& held, Seconds time, Seconds deadline) {
  std::optional<BeamTables> tables;
  if (model_.is_within(plain_rectangle))
    tables.emplace(model_, held, beam_pattern(model_, random_));
  const auto cells =
      static_cast<double>(std::max<std::ptrdiff_t>(std::ranges::count(held, no_tile), 1));
  const double bytes = tables ? beam_bytes(*tables) : any_board_beam_bytes(model_);
  const double width = std::min(time.count() / (seconds_per_state_ * cells), memory_ / bytes);
  const BeamLimits limits{.width = static_cast<std::size_t>(std::max(width, 1.0)),
                          .most_breaks = incumbent_.breaks(),
                          .deadline = deadline,
                          .seed = random_.word()};
  const Seconds began = context_.stats().time;
  const BeamOutcome outcome = tables ? run_beam(*tables, limits, context_)
                                     : run_any_board_beam(model_, held, limits, context_);
  if (outcome.layout) incumbent_.offer(*outcome.layout, Method::beam);
  // The time of a smaller beam says too little about the cost of a state.
  constexpr double fewest_states_to_time = 1e4;
  if (outcome.states >= fewest_states_to_time)
    seconds_per_state_ = (context_.stats().time - began).count() / outcome.states;
}

std::vector<Cell> Hunter::random_region() {
  const auto side_within = [&](std::size_t whole) {
    constexpr std::size_t least = 4;
    constexpr std::size_t most = 8;
    return std::min(whole, least + random_.below(most - least + 1));
  };
  const std::size_t width = side_within(model_.width);
  const std::size_t height = side_within(model_.height);
  if (!model_.is_within(plain_rectangle))
    return model_.topology.around(static_cast<Cell>(random_.below(model_.cells())), width * height);
  const std::size_t row = random_.below(model_.height - height + 1);
  const std::size_t corner = row * model_.width + random_.below(model_.width - width + 1);
  std::vector<Cell> cells(width * height);
  for (std::size_t index = 0; index < cells.size(); ++index)
    cells[index] = static_cast<Cell>(corner + index / width * model_.width + index % width);
  return cells;
}

void Hunter::rework_a_region(Seconds time, Seconds deadline) {
  const Layout pins = pinned_layout(model_);
  Layout layout = incumbent_.layout();
  for (const Cell cell : random_region()) layout[cell] = pins[cell];
  // A region's states cost more than a whole board's, and must not set the pace for those.
  const double pace = seconds_per_state_;
  hunt(layout, time, deadline);
  seconds_per_state_ = pace;
}

}  // namespace abut::tiles
