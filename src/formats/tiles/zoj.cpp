#include "formats/tiles/zoj.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/words.hpp"
#include "formats/tiles/draft.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::formats {

std::optional<tiles::Puzzle> read_zoj_game(Tokens& tokens) {
  const auto largest = static_cast<std::int64_t>(square_side(tiles::max_tiles));
  const auto size =
      static_cast<std::size_t>(tokens.number("a board's size", 0, largest).value_or(0));
  if (size == 0) return std::nullopt;
  const std::size_t first_line = tokens.line();
  tiles::Puzzle puzzle{.width = size, .height = size};
  while (puzzle.tiles.size() < size * size) {
    tiles::Tile tile;
    for (std::string& side : tile.sides) {
      const auto colour = tokens.number("a colour", INT64_MIN, INT64_MAX);
      if (!colour) {
        tokens.fail(fmt::format("the input ends after {} of the {} tiles of the game from line {}",
                                puzzle.tiles.size(), size * size, first_line));
      }
      side = std::to_string(*colour);
    }
    puzzle.tiles.push_back(std::move(tile));
  }
  return puzzle;
}

std::string write_zoj_game(const tiles::Puzzle& puzzle) {
  if (!tiles::is_plain_rectangle(puzzle))
    throw Error("a ZOJ game holds only a full board of squares that uses each tile once");
  if (puzzle.width != puzzle.height || puzzle.rotate || puzzle.frame ||
      puzzle.match != tiles::Match() || !puzzle.pins.empty()) {
    throw Error("a ZOJ game is a square board with equal colours and no turning, frame or pins");
  }
  const bool numeric = std::ranges::all_of(puzzle.tiles, [](const tiles::Tile& tile) {
    return std::ranges::all_of(tile.sides, [](const std::string& colour) {
      return std::to_string(to_number<std::uint32_t>(colour).value_or(0)) == colour;
    });
  });
  std::map<std::string, std::size_t> numbers;
  std::string text = fmt::format("{}\n", puzzle.width);
  for (tiles::Tile tile : puzzle.tiles) {
    for (std::string& colour : tile.sides) {
      if (!numeric)
        colour = std::to_string(numbers.try_emplace(colour, numbers.size()).first->second);
    }
    text += fmt::format("{}\n", fmt::join(tile.sides, " "));
  }
  return text;
}

}  // namespace abut::formats
