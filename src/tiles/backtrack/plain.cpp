#include "tiles/backtrack/plain.hpp"

#include <fmt/format.h>

#include <utility>

namespace abut::tiles {

PlainSearch::PlainSearch(const Model& model, bool merges)
    : model_(model),
      sides_(model.sides().begin(), model.sides().end()),
      layout_(model.cells()),
      pinned_(model.cells()),
      turns_(model.upright.size(), turns_allowed(*model.puzzle)),
      twin_(model.upright.size()),
      is_free_(model.upright.size(), 1) {
  // A square's left side comes first, since it meets the tile that was laid last.
  std::rotate(sides_.begin(), sides_.end() - 1, sides_.end());
  for (std::size_t choice = 0; choice < most_sides * turns_.size(); ++choice) {
    oriented_ids_.push_back(
        model.oriented_id({choice / most_sides, static_cast<unsigned>(choice % most_sides)}));
  }
  const bool reuses = model.puzzle->reuse;
  for (const Pin& pin : model.puzzle->pins) {
    const auto [tile, turns] = pin.placement;
    pinned_[model.topology.cell_of(pin)] = static_cast<Choice>(most_sides * tile + turns);
    if (!reuses) turns_[tile] = 0;
  }
  if (!merges) return;
  for (const TileType& type : model.types) {
    std::optional<std::size_t> last;
    for (const Placement& copy : type.copies) {
      if (turns_[copy.tile] == 0) continue;
      turns_[copy.tile] = type.oriented_tiles.size();
      twin_[copy.tile] = std::exchange(last, copy.tile);
    }
  }
}

bool PlainSearch::next(std::size_t cell, Cursor& cursor, Choice& choice) const {
  if (const std::optional<Choice> pinned = pinned_[cell]) {
    choice = *pinned;
    return cursor++ == 0;
  }
  for (; cursor < oriented_ids_.size(); cursor += most_sides - cursor % most_sides) {
    const std::size_t tile = cursor / most_sides;
    const std::optional<std::size_t> twin = twin_[tile];
    if (cursor % most_sides >= turns_[tile] || is_free_[tile] == 0 ||
        (twin && is_free_[*twin] != 0))
      continue;
    choice = cursor++;
    return true;
  }
  return false;
}

std::optional<Side> PlainSearch::misfit(std::size_t cell, Choice choice) const {
  const OrientedId own = oriented_id(choice);
  for (const Side side : sides_) {
    const std::optional<Cell> other = model_.neighbour(cell, side);
    if (!other && model_.frame && model_.oriented_tiles[own].sides[side] != model_.frame)
      return side;
    if (other && *other <= cell && !model_.fits(own, side, across(cell, choice, *other)))
      return side;
  }
  return std::nullopt;
}

bool PlainSearch::place(std::size_t cell, Choice choice) {
  if (misfit(cell, choice)) return false;
  layout_[cell] = oriented_id(choice);
  is_free_[choice / most_sides] = model_.puzzle->reuse ? 1 : 0;
  return true;
}

std::string PlainSearch::objection(std::size_t cell, Choice choice) const {
  const Side side = misfit(cell, choice).value_or(top);
  const auto colour = [&](OrientedId oriented, Side shown) {
    return model_.names[model_.oriented_tiles[oriented].sides[shown]];
  };
  const std::string own = fmt::format("its {} side is {}", model_.topology.side_name(cell, side),
                                      colour(oriented_id(choice), side));
  const std::optional<Cell> other = model_.neighbour(cell, side);
  if (!other) return own + ", not the frame's colour";
  return own + ", which does not meet " +
         colour(across(cell, choice, *other), model_.topology.facing(side));
}

}  // namespace abut::tiles
