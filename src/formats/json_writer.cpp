#include <fmt/format.h>

#include <algorithm>

#include "formats/json.hpp"
#include "search/words.hpp"

namespace abut::formats {
namespace {

template <class Items, class Write>
std::string json_array(const Items& items, Write write) {
  std::string text;
  for (const auto& item : items) text += (text.empty() ? "" : ", ") + write(item);
  return "[" + text + "]";
}

/// Other programs that read puzzles expect numbers as numbers.
std::string json_colour(const std::string& colour) {
  const bool is_number =
      std::to_string(search::to_number<std::int32_t>(colour).value_or(0)) == colour;
  return is_number ? colour : json_string(colour);
}

}  // namespace

std::string json_rules(const tiles::Puzzle& puzzle) {
  std::string text;
  if (puzzle.rotate) text += R"(, "rotate": true)";
  if (puzzle.frame) text += R"(, "frame": )" + json_string(*puzzle.frame);
  if (puzzle.match != tiles::Match())
    text += R"(, "match": )" + json_string(match_name(puzzle.match));
  return text;
}

std::string write_json_puzzle(const tiles::Puzzle& puzzle) {
  std::string text = fmt::format(
      R"({{"n": {}, "m": {}{}, "pieces": {})", puzzle.height, puzzle.width, json_rules(puzzle),
      json_array(puzzle.tiles,
                 [](const tiles::Tile& tile) { return json_array(tile.sides, json_colour); }));
  if (std::ranges::any_of(puzzle.tiles, [](const tiles::Tile& tile) { return !tile.id.empty(); })) {
    text += R"(, "ids": )" +
            json_array(puzzle.tiles, [](const tiles::Tile& tile) { return json_string(tile.id); });
  }
  if (!puzzle.pins.empty()) {
    text +=
        R"(, "pins": )" + json_array(puzzle.pins, [](const tiles::Pin& pin) {
          return fmt::format(R"({{"row": {}, "column": {}, "tile": {}, "turns": {}}})", pin.row + 1,
                             pin.column + 1, pin.placement.tile + 1, pin.placement.turns);
        });
  }
  return text + "}\n";
}

std::string json_placement(const tiles::Puzzle& puzzle, const tiles::Placement& placement) {
  const auto& [sides, id] = puzzle.tiles[placement.tile];
  return fmt::format(R"("tile": {}, "turns": {}, "sides": {}{})", placement.tile + 1,
                     placement.turns,
                     json_array(tiles::turned(sides, placement.turns), json_string),
                     id.empty() ? "" : R"(, "id": )" + json_string(id));
}

std::string json_board(const tiles::Puzzle& puzzle, const tiles::Board& board) {
  std::vector<std::span<const tiles::Placement>> rows;
  rows.reserve(puzzle.height);
  for (std::size_t row = 0; row < puzzle.height; ++row)
    rows.push_back(std::span(board).subspan(row * puzzle.width, puzzle.width));
  return json_array(rows, [&](std::span<const tiles::Placement> row) {
    return json_array(row, [&](const tiles::Placement& placement) {
      return "{" + json_placement(puzzle, placement) + "}";
    });
  });
}

}  // namespace abut::formats
