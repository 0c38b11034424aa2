#include "tiles/model/model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "tiles/model/match.hpp"

namespace abut::tiles {
namespace {

/// Numbers the colours in the order that they first appear.
std::vector<SideColours> number_colours(Model& model) {
  const Puzzle& puzzle = *model.puzzle;
  std::map<std::string, Colour> numbers;
  const auto number_of = [&](const std::string& colour) {
    const auto [entry, is_new] =
        numbers.try_emplace(canonical(puzzle.match, colour), static_cast<Colour>(numbers.size()));
    if (is_new) model.names.push_back(entry->first);
    return entry->second;
  };
  std::vector<SideColours> tiles(puzzle.tiles.size());
  for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
    for (const std::string& colour : puzzle.tiles[tile].sides)
      tiles[tile].colours[tiles[tile].count++] = number_of(colour);
  }
  if (puzzle.frame) model.frame = number_of(*puzzle.frame);
  return tiles;
}

void find_mates(Model& model) {
  const Match& match = model.puzzle->match;
  const std::vector<std::string>& names = model.names;
  std::map<std::string, std::vector<Colour>> families;
  for (std::size_t colour = 0; colour < names.size(); ++colour) {
    families[family(match, names[colour])].push_back(static_cast<Colour>(colour));
  }
  model.mate.assign(names.size(), Model::no_mate);
  for (const auto& [key, members] : families) {
    for (const Colour a : members) {
      for (const Colour b : members) {
        if (!meet(match, names[a], names[b])) continue;
        if (model.mate[a] != Model::no_mate) {
          throw Error(fmt::format("colour {} would match both {} and {}; is one of them mistyped?",
                                  names[a], names[model.mate[a]], names[b]));
        }
        model.mate[a] = b;
      }
    }
  }
}

std::size_t position(const TileType& type, OrientedId oriented) {
  return oriented - type.oriented_tiles.front();
}

void group_into_types(Model& model, const std::vector<SideColours>& tiles) {
  std::map<SideColours, OrientedId> known;
  for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
    SideColours sides = tiles[tile];
    if (!known.contains(sides)) {
      const auto type = static_cast<std::uint16_t>(model.types.size());
      model.types.emplace_back();
      while (
          known.try_emplace(sides, static_cast<OrientedId>(model.oriented_tiles.size())).second) {
        model.types.back().oriented_tiles.push_back(known[sides]);
        model.oriented_tiles.push_back({sides, type});
        if (model.puzzle->rotate) sides = sides.turned(1);
      }
    }
    const OrientedId oriented = known[tiles[tile]];
    TileType& type = model.types[model.oriented_tiles[oriented].type];
    const std::size_t period = type.oriented_tiles.size();
    type.copies.push_back(
        {tile, static_cast<unsigned>((period - position(type, oriented)) % period)});
    model.upright.push_back(oriented);
  }
}

void set_supplies(Model& model) {
  for (TileType& type : model.types) {
    if (model.puzzle->reuse) {
      type.most = model.cells();
      continue;
    }
    const std::size_t left_out = model.puzzle->tiles.size() - model.cells();
    type.most = type.copies.size();
    type.least = type.most - std::min(left_out, type.most);
  }
}

void set_domains(Model& model) {
  model.domains.assign(model.cells(), std::vector<bool>(model.oriented_tiles.size(), true));
  for (const Pin& pin : model.puzzle->pins) {
    std::vector<bool>& domain = model.domains[model.topology.cell_of(pin)];
    domain.assign(domain.size(), false);
    domain[model.oriented_id(pin.placement)] = true;
  }
  for (std::size_t cell = 0; model.frame && cell < model.cells(); ++cell) {
    for (const Side side : model.sides()) {
      if (model.neighbour(cell, side)) continue;
      for (std::size_t oriented = 0; oriented < model.oriented_tiles.size(); ++oriented) {
        if (model.oriented_tiles[oriented].sides[side] != model.frame)
          model.domains[cell][oriented] = false;
      }
    }
  }
}

}  // namespace

SideColours SideColours::turned(unsigned turns) const {
  SideColours result = *this;
  std::rotate_copy(begin(), end() - turns, end(), result.colours.begin());
  return result;
}

Model::Model(const Puzzle& source)
    : puzzle(&source),
      topology(validate(source)),
      constraints(constraints_of(source)),
      width(source.width),
      height(source.height) {
  const std::vector<SideColours> tiles = number_colours(*this);
  find_mates(*this);
  group_into_types(*this, tiles);
  set_supplies(*this);
  set_domains(*this);
}

OrientedId Model::oriented_id(const Placement& placement) const {
  const OrientedId oriented = upright[placement.tile];
  const TileType& type = types[oriented_tiles[oriented].type];
  return type
      .oriented_tiles[(position(type, oriented) + placement.turns) % type.oriented_tiles.size()];
}

std::vector<OrientedId> Model::tiles_for(std::size_t cell) const {
  std::vector<OrientedId> allowed;
  OrientedId oriented = 0;
  for (const bool is_allowed : domains[cell]) {
    if (is_allowed) allowed.push_back(oriented);
    ++oriented;
  }
  return allowed;
}

bool Model::obeys_pins_and_supply(const Layout& layout) const {
  std::vector<std::size_t> used(types.size());
  for (const OrientedId oriented : layout) {
    if (oriented == no_tile || ++used[oriented_tiles[oriented].type] > copies(oriented))
      return false;
  }
  return std::ranges::all_of(puzzle->pins, [&](const Pin& pin) {
    return layout[topology.cell_of(pin)] == oriented_id(pin.placement);
  });
}

Board Model::board_of(const Layout& layout) const {
  Board board(cells());
  std::vector<bool> cell_pinned(cells());
  std::vector<bool> tile_taken(upright.size());
  for (const Pin& pin : puzzle->pins) {
    board[topology.cell_of(pin)] = pin.placement;
    cell_pinned[topology.cell_of(pin)] = true;
    tile_taken[pin.placement.tile] = !puzzle->reuse;
  }
  std::vector<std::size_t> next_copy(types.size());
  for (std::size_t cell = 0; cell < cells(); ++cell) {
    if (cell_pinned[cell]) continue;
    const TileType& type = types[oriented_tiles[layout[cell]].type];
    std::size_t& next = next_copy[oriented_tiles[layout[cell]].type];
    while (tile_taken[type.copies.at(next).tile]) ++next;
    board[cell] = type.laid_as(next, layout[cell]);
    tile_taken[board[cell].tile] = !puzzle->reuse;
  }
  return board;
}

}  // namespace abut::tiles
