#include "browser/tiles_json.hpp"

#include <fmt/format.h>

#include <array>
#include <map>
#include <set>

#include "formats/specs.hpp"
#include "show/palette.hpp"
#include "show/tile_geometry.hpp"
#include "tiles/model/match.hpp"

namespace abut::browser {

using formats::Json;

Json page_pins(const std::vector<tiles::Pin>& pins) {
  Json json = Json::array();
  for (const auto& [row, column, placement] : pins) {
    json.push_back(
        {{"row", row}, {"column", column}, {"tile", placement.tile}, {"turns", placement.turns}});
  }
  return json;
}

Json page_puzzle(const tiles::Puzzle& puzzle) {
  Json pieces = Json::array();
  for (const auto& [sides, id] : puzzle.tiles)
    pieces.push_back({{"sides", std::vector<std::string>(sides)}, {"id", id}});
  return {{"width", puzzle.width},
          {"height", puzzle.height},
          {"tiles", pieces},
          {"rotate", puzzle.rotate},
          {"frame", puzzle.frame.value_or("")},
          {"match", formats::match_name(puzzle.match)},
          {"pins", page_pins(puzzle.pins)},
          {"shape", formats::shape_name(puzzle.shape)},
          {"board", formats::cells_beyond_size(puzzle)},
          {"wrap", formats::wrap_name(puzzle.wrap)},
          {"supply", puzzle.reuse   ? "reuse"
                     : puzzle.spare ? "spare"
                                    : "once"}};
}

Json page_cells(const tiles::Puzzle& puzzle) {
  const show::BoardGeometry geometry(puzzle);
  const tiles::Topology& topology = geometry.topology;
  Json cells = Json::array();
  for (std::size_t cell = 0; cell < topology.cells(); ++cell) {
    Json across = Json::array();
    for (const tiles::Side side : topology.sides()) {
      const std::optional<tiles::Cell> other = topology.neighbour(cell, side);
      across.push_back(other ? Json{*other, topology.facing(side)} : Json());
    }
    const show::TileOutline outline = geometry.outline(cell);
    cells.push_back({{"row", topology.row(cell)},
                     {"column", topology.column(cell)},
                     {"left", geometry.centres[cell].x - outline.half_width()},
                     {"top", geometry.centres[cell].y - outline.above()},
                     {"points_up", topology.points_up(cell)},
                     {"across", across}});
  }
  return {{"width", geometry.size.x}, {"height", geometry.size.y}, {"cells", cells}};
}

Json page_hint(const tiles::Hint& hint) {
  constexpr std::array actions{"none", "place", "take back", "shift"};
  return {{"action", actions.at(static_cast<std::size_t>(hint.action))},
          {"text", hint.text},
          {"pin", page_pins({hint.tile}).front()},
          {"right", hint.shift.right},
          {"down", hint.shift.down}};
}

Json page_advice(const tiles::Puzzle& puzzle, const tiles::Advice& advice) {
  Json json{{"proved", advice.proved}, {"suspects_a_side", advice.suspects_a_side}};
  if (advice.changes.sides) json["sides"] = *advice.changes.sides;
  if (!advice.suspects_a_side) json["puzzle"] = page_puzzle(tiles::changed(puzzle, advice.changes));
  return json;
}

Json page_mates(const tiles::Puzzle& puzzle) {
  const tiles::Match& match = puzzle.match;
  std::map<std::string, std::set<std::string>> families;
  for (const tiles::Tile& tile : puzzle.tiles) {
    for (const std::string& colour : tile.sides)
      families[family(match, canonical(match, colour))].insert(colour);
  }
  Json json = Json::array();
  for (const auto& [key, colours] : families) {
    for (const std::string& colour : colours) {
      Json mates = Json::array();
      for (const std::string& other : colours) {
        if (meet(match, canonical(match, colour), canonical(match, other))) mates.push_back(other);
      }
      const bool is_frame =
          puzzle.frame && canonical(match, colour) == canonical(match, *puzzle.frame);
      json.push_back({{"colour", colour}, {"mates", mates}, {"is_frame", is_frame}});
    }
  }
  return json;
}

Json page_palette(const Json& groups, const tiles::Overrides& rules) {
  Json json = Json::array();
  for (const Json& colours : groups) {
    tiles::Puzzle puzzle{.frame = rules.frame, .match = rules.match.value_or(tiles::Match())};
    for (const Json& colour : colours) puzzle.tiles.push_back({{colour.get<std::string>()}});
    for (const auto& [colour, paint] : show::palette_of(puzzle)) {
      json.push_back(
          {colour, fmt::format("#{:06x}", paint.fill), fmt::format("#{:06x}", paint.ink)});
    }
  }
  return json;
}

}  // namespace abut::browser
