#include "tiles/symmetry.hpp"

#include <algorithm>
#include <map>

#include "tiles/rim.hpp"

namespace abut::tiles {

Symmetry::Symmetry(const Model& model) : model_(model) {
  if (model.width == model.height && try_turn(1)) {
    order_ = 4;
  } else if (try_turn(2)) {
    order_ = 2;
  }
}

// Even tiles that don't turn allow it, if the set holds each tile's turned twin as often.
bool Symmetry::try_turn(unsigned quarters) {
  std::map<std::array<Colour, 4>, LookId> by_sides;
  for (LookId look = 0; look < model_.looks.size(); ++look)
    by_sides[model_.looks[look].sides] = look;
  turned_look_.clear();
  for (LookId look = 0; look < model_.looks.size(); ++look) {
    auto sides = model_.looks[look].sides;
    std::rotate(sides.begin(), sides.end() - quarters, sides.end());
    const auto twin = by_sides.find(sides);
    if (twin == by_sides.end() || model_.copies(twin->second) != model_.copies(look)) return false;
    turned_look_.push_back(twin->second);
  }
  const std::size_t width = model_.width;
  for (std::size_t cell = 0; cell < model_.cells(); ++cell) {
    turned_cell_.push_back(
        static_cast<Cell>(quarters == 2 ? model_.cells() - 1 - cell
                                        : cell % width * width + width - 1 - cell / width));
  }
  return true;
}

Layout Symmetry::turned(const Layout& layout) const {
  Layout result(layout.size());
  for (std::size_t cell = 0; cell < layout.size(); ++cell) {
    result[turned_cell_[cell]] = turned_look_[layout[cell]];
  }
  return result;
}

bool Symmetry::is_least(const Layout& layout) const {
  Layout other = layout;
  for (std::size_t turn = 1; turn < order_; ++turn) {
    other = turned(other);
    if (other < layout && model_.obeys_pins(other)) return false;
  }
  return true;
}

std::vector<std::size_t> Symmetry::anchors() const {
  std::vector<std::size_t> kinds;
  if (order_ == 1 || !model_.puzzle->pins.empty()) return kinds;
  for (std::size_t kind = 0; kind < model_.kinds.size(); ++kind) {
    if (model_.kinds[kind].copies.size() == 1 && model_.kinds[kind].looks.size() == 4) {
      kinds.push_back(kind);
    }
  }
  std::ranges::stable_partition(kinds, [&](std::size_t kind) {
    return fits_a_corner(model_, model_.looks[model_.kinds[kind].looks.front()]);
  });
  return kinds;
}

void Symmetry::fix(std::size_t anchor, Model& model) const {
  std::vector<LookId> looks = model.kinds[anchor].looks;
  const auto for_top_left = std::ranges::find_if(looks, [&](LookId look) {
    return model.looks[look].sides[top] == model.frame &&
           model.looks[look].sides[left] == model.frame;
  });
  std::rotate(looks.begin(), for_top_left, looks.end());
  for (std::size_t turn = 4 / order_; turn < 4; ++turn) {
    for (std::vector<bool>& domain : model.domains) domain[looks[turn]] = false;
  }
}

}  // namespace abut::tiles
