// Solves a 2x2 Tetravex board, and prints which tile goes where.
#include <abut/tiles.hpp>
#include <iostream>

int main() {
  const abut::tiles::Puzzle puzzle{.width = 2,
                                   .height = 2,
                                   .tiles = {{{"5", "9", "1", "4"}},
                                             {{"4", "4", "5", "6"}},
                                             {{"6", "8", "5", "4"}},
                                             {{"0", "4", "4", "3"}}}};
  const abut::tiles::Solution solution = abut::tiles::solve(puzzle);
  if (solution.status != abut::Status::solved) std::cout << solution.reason << '\n';
  for (const auto [tile, turns] : solution.answer) std::cout << "tile " << tile + 1 << '\n';
}
