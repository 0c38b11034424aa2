// A typical answer to ZOJ 1008 that gets "Time Limit Exceeded". It is right, and fast on random
// boards, but it treats identical tiles as different. To see where that hurts:
//
//     abut stress zoj1008 -- ./tetravex_unmerged
#include <iostream>
#include <vector>

namespace {

struct Tile {
  int top = 0;
  int right = 0;
  int bottom = 0;
  int left = 0;
  bool used = false;
};

// NOLINTNEXTLINE(misc-no-recursion)
bool fill(std::vector<Tile>& tiles, std::vector<Tile>& board, std::size_t size) {
  const std::size_t cell = board.size();
  if (cell == tiles.size()) return true;
  for (Tile& tile : tiles) {
    if (tile.used) continue;
    if (cell >= size && tile.top != board[cell - size].bottom) continue;
    if (cell % size != 0 && tile.left != board[cell - 1].right) continue;
    tile.used = true;
    board.push_back(tile);
    if (fill(tiles, board, size)) return true;
    board.pop_back();
    tile.used = false;
  }
  return false;
}

}  // namespace

int main() {
  for (std::size_t size = 0, game = 1; std::cin >> size && size > 0; ++game) {
    std::vector<Tile> tiles(size * size);
    for (Tile& tile : tiles) std::cin >> tile.top >> tile.right >> tile.bottom >> tile.left;
    std::vector<Tile> board;
    if (game > 1) std::cout << '\n';
    std::cout << "Game " << game << (fill(tiles, board, size) ? ": Possible\n" : ": Impossible\n");
  }
}
