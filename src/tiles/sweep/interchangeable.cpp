#include "tiles/sweep/interchangeable.hpp"

#include <algorithm>
#include <map>

namespace abut::tiles {

// Swaps generate every renaming, so it is enough that each colour may be swapped with the first.
std::vector<Colour> interchangeable_colours(const Model& model) {
  constexpr std::size_t most_colours = 12;
  if (!model.is_within(each_tile_once) || !model.puzzle->pins.empty() ||
      model.colours() > most_colours)
    return {};
  std::map<SideColours, std::size_t> supply;
  for (const OrientedTile& oriented : model.oriented_tiles)
    supply[oriented.sides] = model.types[oriented.type].most;
  const auto may_swap = [&](Colour one, Colour other) {
    return std::ranges::all_of(supply, [&](const auto& entry) {
      SideColours sides = entry.first;
      for (Colour& colour : std::span(sides.colours).first(sides.count))
        colour = colour == one ? other : colour == other ? one : colour;
      const auto twin = supply.find(sides);
      return twin != supply.end() && twin->second == entry.second;
    });
  };

  std::vector<Colour> free;
  for (Colour colour = 0; colour < model.colours(); ++colour) {
    if (colour != model.frame && model.mate[colour] == colour) free.push_back(colour);
  }
  std::vector<Colour> largest;
  for (const Colour first : free) {
    std::vector<Colour> alike;
    std::ranges::copy_if(free, std::back_inserter(alike),
                         [&](Colour other) { return may_swap(first, other); });
    if (alike.size() > std::max<std::size_t>(largest.size(), 1)) largest = std::move(alike);
  }
  return largest;
}

}  // namespace abut::tiles
