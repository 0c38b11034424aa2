#include "formats/tiles/finish.hpp"

#include <fmt/format.h>

#include <cmath>

#include "abut/option_error.hpp"
#include "base/words.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::formats {
namespace {

/// The boards that so many squares fill, the squarest first.
std::vector<std::string> sizes_for(std::size_t tiles) {
  std::vector<std::string> sizes;
  for (auto side = static_cast<std::size_t>(std::sqrt(tiles)); side > 0; --side) {
    if (tiles % side != 0) continue;
    sizes.push_back(fmt::format("{}x{}", tiles / side, side));
    sizes.push_back(fmt::format("{}x{}", side, tiles / side));
  }
  return sizes;
}

/// For a puzzle whose file and options name no board.
std::string default_board(const Source& source, const tiles::Puzzle& puzzle) {
  const std::size_t tiles = puzzle.tiles.size();
  if (puzzle.spare || puzzle.reuse) {
    throw Error(fmt::format("{} tiles could fill many boards, so the puzzle needs {} or {}",
                            puzzle.reuse ? "reused" : "spare", advise(source, "board"),
                            advise(source, "size")));
  }
  if (std::string usual = tiles::usual_board(puzzle.shape, tiles); !usual.empty()) return usual;
  if (puzzle.shape != tiles::Shape::square) {
    throw Error(fmt::format("{} don't make a {}; is a line missing, or does the board need {}?",
                            counted(tiles, tiles::shape_noun(puzzle.shape)),
                            puzzle.shape == tiles::Shape::hex ? "hexagon" : "hexagon or a triangle",
                            advise(source, "board")));
  }
  throw Error(fmt::format(
      "{} don't make a square board; {}, or does the board need {}?", counted(tiles, "tile"),
      square_side(tiles - 1) != 0 ? "does its first line need " + advise(source, "header", "true")
                                  : "is a line missing",
      advise(source, "size", "WxH", sizes_for(tiles))));
}

/// Either option replaces both the size and the board that the file has.
void settle_board(const Source& source, Draft& draft, const tiles::Overrides& overrides) {
  tiles::Puzzle& puzzle = draft.puzzle;
  if (overrides.size || overrides.board) {
    std::tie(puzzle.width, puzzle.height) =
        overrides.size.value_or(std::pair<std::size_t, std::size_t>());
    draft.cells = overrides.board;
  } else if (draft.cells && !tiles::spells_a_board(*draft.cells) && overrides.open_board) {
    draft.cells = overrides.open_board(*draft.cells);
  }
  if (!draft.cells && puzzle.width != 0) return;
  const std::pair stated(puzzle.width, puzzle.height);
  const std::string board = draft.cells ? parse_board(*draft.cells) : default_board(source, puzzle);
  try {
    puzzle = tiles::with_board(std::move(puzzle), board);
    if (stated.first == 0 || stated == std::pair(puzzle.width, puzzle.height)) return;
    throw Error(fmt::format("the size is given as {}x{}, but the board is {}x{}", stated.first,
                            stated.second, puzzle.width, puzzle.height));
  } catch (const Error& error) {
    if (!overrides.board) throw;
    throw OptionError({"board"}, {Field{"board"}, ": ", error.what()});
  }
}

/// Where the tiles don't just fill the board, it may be meant to take only some or to reuse them.
void refuse_wrong_number(const Source& source, const tiles::Puzzle& puzzle, std::size_t cells) {
  const std::size_t tiles = puzzle.tiles.size();
  const bool has_too_many = tiles > cells && !puzzle.spare;
  if (puzzle.reuse || tiles == 0 || (!has_too_many && tiles >= cells)) return;
  std::string advice;
  if (has_too_many) advice = "; if some are to stay out, use " + advise(source, "spare", "true");
  if (2 * tiles <= cells)
    advice = "; if each may be used many times, use " + advise(source, "reuse", "true");
  throw Error(fmt::format("{} for {}, which needs {}{}", counted(tiles, "tile"),
                          tiles::board_in_words(puzzle), cells, advice));
}

}  // namespace

tiles::PuzzleFile finish(const Source& source, Draft& draft, const tiles::Overrides& overrides) {
  tiles::Puzzle& puzzle = draft.puzzle;
  puzzle.shape = overrides.shape.value_or(puzzle.shape);
  puzzle.wrap = overrides.wrap.value_or(puzzle.wrap);
  puzzle.spare = overrides.spare.value_or(puzzle.spare);
  puzzle.reuse = overrides.reuse.value_or(puzzle.reuse);
  puzzle.rotate = overrides.rotate.value_or(puzzle.rotate);
  puzzle.match = overrides.match.value_or(puzzle.match);
  if (overrides.frame) puzzle.frame = overrides.frame;
  if (overrides.sides && !draft.order_is_fixed)
    draft.side_order = parse_side_order(*overrides.sides);
  if (puzzle.shape != tiles::Shape::square && draft.side_order.value_or(clockwise) != clockwise)
    throw Error(
        "only the sides of squares can be given in another order; list the others clockwise");
  if (draft.has_copies_column && puzzle.spare && !puzzle.reuse)
    throw Error("a column of counts is not read; give each copy of a tile a row of its own");
  settle_board(source, draft, overrides);
  if (draft.has_tiles_in_holes) drop_holes(puzzle, puzzle.tiles);

  if (puzzle.frame) normalise_colour(*puzzle.frame);
  for (tiles::Tile& tile : puzzle.tiles)
    tile.sides = from_columns(tile.sides, draft.side_order.value_or(clockwise));
  const tiles::Topology topology(puzzle);
  refuse_wrong_number(source, puzzle, topology.cells());
  for (const std::size_t tile : draft.pinned_in_place) {
    if (tile >= topology.cells())
      throw tiles::ItemError(tiles::ItemError::Item::tile, tile,
                             "this tile is pinned in its place, which is past the last cell");
    puzzle.pins.push_back({topology.row(tile), topology.column(tile), {tile, 0}});
    draft.pin_lines.push_back(draft.tile_lines[tile]);
  }
  tiles::validate(puzzle);
  return {std::move(puzzle), std::move(draft.placed)};
}

}  // namespace abut::formats
