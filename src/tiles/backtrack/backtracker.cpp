#include "tiles/backtrack/backtracker.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <tuple>

namespace abut::tiles {

TileBacktracker::Index::Index(const Model& model, Side first, Side second)
    : oriented_tiles(model.oriented_tiles.size()), starts(model.colours() + 1) {
  std::iota(oriented_tiles.begin(), oriented_tiles.end(), 0);
  std::ranges::sort(oriented_tiles, {}, [&](OrientedId oriented) {
    return std::tuple(model.oriented_tiles[oriented].sides[first],
                      model.oriented_tiles[oriented].sides[second], oriented);
  });
  for (const OrientedTile& oriented : model.oriented_tiles) ++starts[oriented.sides[first] + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
}

TileBacktracker::TileBacktracker(const Model& model, Order order)
    : model_(model),
      order_(std::move(order)),
      by_up_(model, order_.up, order_.back),
      by_back_(model, order_.back, order_.up),
      layout_(model.cells()),
      rim_(model),
      frame_(model) {
  model.constraints.require_among(supports, "the search of a rectangle");
  for (const TileType& type : model.types) copies_left_.push_back(type.copies.size());
  for (const Cell cell : order_.cells) {
    Step step{cell, model.neighbour(cell, order_.up), model.neighbour(cell, order_.back), {}};
    for (const Side side : square_sides) {
      if (!model.frame && !model.neighbour(cell, side)) step.rim_sides.push_back(side);
    }
    steps_.push_back(std::move(step));
  }
}

TileBacktracker::Cursor TileBacktracker::candidates(std::size_t depth) const {
  const Step& step = steps_[depth];
  const std::optional<Colour> up = step.above ? wanted(*step.above, order_.up) : model_.frame;
  const std::optional<Colour> back = step.behind ? wanted(*step.behind, order_.back) : model_.frame;
  if (up == Model::no_mate || back == Model::no_mate) return {};
  if (!up) return back ? by_back_.with(*back) : Cursor(by_up_.oriented_tiles);
  if (!back) return by_up_.with(*up);
  return std::ranges::equal_range(by_up_.with(*up), *back, {}, [&](OrientedId oriented) {
    return model_.oriented_tiles[oriented].sides[order_.back];
  });
}

bool TileBacktracker::next(std::size_t depth, Cursor& cursor, OrientedId& oriented) const {
  const std::vector<bool>& domain = model_.domains[steps_[depth].cell];
  while (!cursor.empty()) {
    oriented = cursor.front();
    cursor = cursor.subspan(1);
    if (copies_left_[model_.oriented_tiles[oriented].type] > 0 && domain[oriented]) return true;
  }
  return false;
}

bool TileBacktracker::place(std::size_t depth, OrientedId oriented) {
  Step& step = steps_[depth];
  const OrientedTile& placed = model_.oriented_tiles[oriented];
  assert(copies_left_[placed.type] > 0 && model_.domains[step.cell][oriented]);
  layout_[step.cell] = oriented;
  --copies_left_[placed.type];
  step.slack = rim_.slack;
  step.spare = frame_.spare;
  for (const Side side : step.rim_sides) {
    const Charge& charge = rim_.charges[side][placed.sides[side]];
    int& balance = rim_.balances[charge.account];
    step.balances[side] = balance;
    rim_.slack[rim_.axis(side)] -= charge.slack_used(balance);
    balance = charge.after(balance);
  }
  if (frame_.useful) {
    frame_.spare -= FrameBudget::cost(model_, step.cell, oriented,
                                      {opposite(order_.up), opposite(order_.back)});
  }
  if (rim_.slack[0] >= 0 && rim_.slack[1] >= 0 && FrameBudget::holds(frame_.spare)) return true;
  undo(depth, oriented);
  return false;
}

void TileBacktracker::undo(std::size_t depth, OrientedId oriented) {
  const Step& step = steps_[depth];
  const OrientedTile& placed = model_.oriented_tiles[oriented];
  ++copies_left_[placed.type];
  rim_.slack = step.slack;
  frame_.spare = step.spare;
  for (std::size_t index = step.rim_sides.size(); index-- > 0;) {
    const Side side = step.rim_sides[index];
    rim_.balances[rim_.charges[side][placed.sides[side]].account] = step.balances[side];
  }
}

// A side lies on the rim with a chance of about (rim sides of its colour) / (sides of its colour),
// and meets one given partner with a chance of about 1 / (sides of its colour).
double TileBacktracker::likelihood(std::size_t depth, OrientedId oriented) const {
  const Step& step = steps_[depth];
  double chance = 1;
  for (const Side side : {order_.up, order_.back}) {
    const Colour colour = model_.oriented_tiles[oriented].sides[side];
    chance /= static_cast<double>((side == order_.up ? by_up_ : by_back_).with(colour).size());
    if (std::ranges::count(step.rim_sides, side) == 0) continue;
    const Charge& charge = rim_.charges[side][colour];
    const int surplus = rim_.balances[charge.account] * charge.sign;
    const double share_of_slack =
        rim_.slack[rim_.axis(side)] * 1.6 / static_cast<double>(model_.colours());
    chance *= std::max(surplus, 0) + share_of_slack / (1 + std::abs(surplus));
  }
  return chance;
}

}  // namespace abut::tiles
