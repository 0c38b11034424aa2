// A puzzle as a reader found it, before the user's overrides and the checks that all formats share.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "formats/specs.hpp"
#include "formats/text.hpp"

namespace abut::formats {

struct Draft {
  /// What messages call its format.
  std::string_view title = "a table of tiles";
  /// Where it starts.
  std::size_t line = 1;
  /// Its sides are in the file's own order. Its width is 0 if the file doesn't say.
  tiles::Puzzle puzzle{};
  /// The cells, if the file names them. It may be the name of another file.
  std::optional<std::string> cells{};
  /// The tiles are those of rows and columns, so there is one for each hole too.
  bool has_tiles_in_holes = false;
  /// Where each tile and each pin is, if the format has lines for them.
  std::vector<std::size_t> tile_lines{};
  std::vector<std::size_t> pin_lines{};
  /// A line that may be misread, and why. The number of tiles would show it, unless they are spare
  /// or reused.
  std::optional<std::pair<std::size_t, std::string>> doubt{};
  /// Nothing if the file doesn't say.
  std::optional<SideOrder> side_order{};
  /// A line above the tiles that may give another order, though not as a header that is read.
  std::size_t order_hint = 0;
  /// The format fixes the side order, so no override applies.
  bool order_is_fixed = false;
  bool is_link = false;
  /// A column that is ignored seems to say how many there are of each tile.
  bool has_copies_column = false;
  /// Tiles that are pinned to the cell of their own place in the list.
  std::vector<std::size_t> pinned_in_place{};
  std::vector<tiles::Pin> placed{};
  /// For a solved board that names its tiles, which tile of the puzzle lies in each cell.
  tiles::Board board{};
};

using DraftSink = std::function<void(Draft)>;

/// The shape that the user has named, which overrides the file's own.
using GivenShape = std::optional<tiles::Shape>;

/// Reads any tile format.
void read_drafts(const Source& source, GivenShape shape, const DraftSink& sink);

void read_tables(const Source& source, GivenShape shape, const DraftSink& sink);
/// One object after another, each a puzzle with "pieces" or a solved "board".
void read_json_puzzles(const Source& source, GivenShape shape, const DraftSink& sink);

/// For a tile that has the sides of another shape, how to ask for that shape. Otherwise empty.
std::string advice_on_shape(const Source& source, std::size_t sides, tiles::Shape expected);

/// Removes what stands for the puzzle's holes from a list that has an item for each place.
template <class Item>
void drop_holes(const tiles::Puzzle& puzzle, std::vector<Item>& items) {
  if (items.size() != puzzle.holes.size()) return;
  std::vector<Item> in_cells;
  for (std::size_t place = 0; place < items.size(); ++place) {
    if (!puzzle.holes[place]) in_cells.push_back(std::move(items[place]));
  }
  items = std::move(in_cells);
}

/// The side of a square board of `tiles`, or 0.
std::size_t square_side(std::size_t tiles);

}  // namespace abut::formats
