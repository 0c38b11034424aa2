#include "formats/tiles/doubts.hpp"

#include <algorithm>
#include <set>

#include "tiles/model/match.hpp"
#include "tiles/model/topology.hpp"

namespace abut::formats {
namespace {

/// A colour without its sign, letter case or half. An option may still change the match rule, so
/// colours that any rule would pair up get the same stem.
std::string stem_of(const std::string& colour) {
  using MatchRule = tiles::Match::Rule;
  const bool has_half = has(colour, "/") || colour.size() == 2;
  const std::string picture = has_half ? tiles::family({MatchRule::halves}, colour) : colour;
  return tiles::family({MatchRule::letter_case}, tiles::family({MatchRule::sign}, picture));
}

std::set<std::string> stems_in(std::span<const tiles::Tile> tiles) {
  std::set<std::string> stems;
  for (const tiles::Tile& tile : tiles) {
    for (const std::string& colour : tile.sides) stems.insert(stem_of(colour));
  }
  return stems;
}

}  // namespace

void doubt_passed_rows(const std::vector<Row>& passed, Draft& draft) {
  const auto is_long_enough = [&](const Row& row) {
    return row.filled() + 1 >= tiles::side_count(draft.puzzle.shape) && !row.text.starts_with('#');
  };
  if (std::ranges::none_of(passed, is_long_enough)) return;
  const std::set<std::string> stems = stems_in(draft.puzzle.tiles);
  const auto is_colour = [&](const Cell& cell) { return stems.contains(stem_of(cell.text)); };
  for (const Row& row : passed) {
    if (draft.doubt || !is_long_enough(row)) continue;
    if (row.is_numeric() ||
        2 * std::ranges::count_if(row.cells, is_colour) >= std::ssize(row.cells)) {
      draft.doubt.emplace(row.number,
                          row.shown() +
                              " may be a tile with the wrong number of sides; if it is not, write "
                              "'# ' before a title, or a size as 'size: 8x8'");
    }
  }
}

bool first_may_be_title(std::span<const tiles::Tile> tiles) {
  if (tiles.size() < 2) return false;
  const tiles::Sides& first = tiles.front().sides;
  if (std::set(first.begin(), first.end()).size() < first.size()) return false;
  const std::set<std::string> others = stems_in(tiles.subspan(1));
  // Numbers above words may number the columns. Above other numbers, they are a tile.
  if (std::ranges::all_of(first, looks_numeric) && std::ranges::any_of(others, looks_numeric))
    return false;
  return std::ranges::none_of(
      first, [&](const std::string& word) { return others.contains(stem_of(word)); });
}

void doubt_first_tile(const Source& source, bool is_below_board, Draft& draft) {
  // The option for a header skips the first line of the file, so it can't help below a size.
  const bool is_settled =
      source.reading.header == false || (source.reading.header == true && !is_below_board);
  if (draft.doubt || is_settled || !first_may_be_title(draft.puzzle.tiles)) return;
  const std::string for_title =
      is_below_board ? "'# ' before a title," : advise(source, "header", "true");
  draft.doubt.emplace(draft.tile_lines.front(),
                      "this line may be a title or a tile; say which with " + for_title + " or " +
                          advise(source, "header", "false"));
}

}  // namespace abut::formats
