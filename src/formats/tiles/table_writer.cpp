#include "formats/tiles/table_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "formats/tiles/doubts.hpp"
#include "formats/tiles/table_rows.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::formats {
namespace {

std::string as_field(std::string_view text) {
  if (has_any(text, {"\r\n\0", 3}))
    throw Error(excerpt(text) + " has a line break or a zero byte, which a table can't hold");
  return needs_quotes(text) ? in_quotes(text) : std::string(text);
}

std::string row(const tiles::Sides& sides, const SideOrder& order) {
  std::string text;
  for (std::size_t column = 0; column < sides.size(); ++column) {
    text += as_field(sides[sides.size() == order.size() ? order[column] : column]);
    text += column + 1 < sides.size() ? ' ' : '\n';
  }
  return text;
}

}  // namespace

bool needs_quotes(std::string_view colour) {
  return colour.empty() || has_any(colour, " \t\f\v,;|\"#@:={[(`") || has(colour, "\xc2\xa0");
}

std::string write_table(const tiles::Puzzle& puzzle, const SideOrder& order) {
  const std::string cells = cells_beyond_size(puzzle);
  std::string text = cells.empty()
                         ? fmt::format("size: {}x{}\n", puzzle.width, puzzle.height)
                         : "board: " + (has(cells, ":") ? cells : in_quotes(cells)) + "\n";
  if (puzzle.shape != tiles::Shape::square)
    text += fmt::format("shape: {}\n", shape_name(puzzle.shape));

  if (puzzle.wrap != Wrap()) text += "wrap: " + wrap_name(puzzle.wrap) + "\n";
  if (puzzle.spare) text += "spare: yes\n";
  if (puzzle.reuse) text += "reuse: yes\n";
  if (puzzle.rotate) text += "rotate: yes\n";
  if (puzzle.frame) text += "frame: " + as_field(*puzzle.frame) + "\n";
  if (puzzle.match != tiles::Match()) text += "match: " + match_name(puzzle.match) + "\n";
  if (order != clockwise) text += "sides: " + side_order_name(order) + "\n";
  for (const auto& [pin_row, column, placement] : puzzle.pins) {
    text += fmt::format("pin: {} {} {} {}\n", pin_row + 1, column + 1, placement.tile + 1,
                        placement.turns);
  }
  const bool has_ids =
      std::ranges::any_of(puzzle.tiles, [](const tiles::Tile& tile) { return !tile.id.empty(); });
  // A real header keeps a tile such as "n e s w" from being taken for one.
  const bool needs_header = std::ranges::any_of(puzzle.tiles, [&](const tiles::Tile& tile) {
    return as_columns({{}, cells_of(row(tile.sides, order), white_space)}, puzzle.shape)
        .has_value();
  });
  const bool seems_titled = (puzzle.spare || puzzle.reuse) && first_may_be_title(puzzle.tiles);
  if (has_ids || needs_header || seems_titled)
    text += (has_ids ? "id " : "") + row(headings_for(puzzle.shape), order);
  for (const auto& [sides, id] : puzzle.tiles)
    text += (has_ids ? as_field(id) + " " : "") + row(sides, order);
  return text;
}

tiles::Puzzle as_laid(const tiles::Puzzle& puzzle, const tiles::Board& board) {
  tiles::Puzzle laid = puzzle;
  laid.tiles.resize(board.size());
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    const tiles::Tile& tile = puzzle.tiles[board[cell].tile];
    laid.tiles[cell] = {tiles::turned(tile.sides, board[cell].turns), tile.id};
  }
  const tiles::Topology topology(puzzle);
  for (tiles::Pin& pin : laid.pins) pin.placement = {topology.cell_of(pin), 0};
  return laid;
}

}  // namespace abut::formats
