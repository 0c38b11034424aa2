#include "show/terminal.hpp"

#include "abut/formats.hpp"

namespace abut::show {

std::string draw_tour_for_terminal(const ring::Problem& problem,
                                   std::span<const ring::Value> tour) {
  const ring::Grid grid = problem.grid.value_or(ring::Grid());
  constexpr std::size_t widest_terminal = 200;
  constexpr std::size_t most_rows = 1000;
  const std::size_t digits = std::to_string(tour.size()).size();
  if (grid.width * (digits + 1) > widest_terminal || grid.height > most_rows) return "";
  return ring::write_steps(problem, tour);
}

}  // namespace abut::show
