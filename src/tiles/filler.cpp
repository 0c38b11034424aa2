#include "tiles/filler.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <tuple>

namespace abut::tiles {

Filler::Index::Index(const Model& model, Side first, Side second)
    : looks(model.looks.size()), starts(model.colours() + 1) {
  std::iota(looks.begin(), looks.end(), 0);
  std::ranges::sort(looks, {}, [&](LookId look) {
    return std::tuple(model.looks[look].sides[first], model.looks[look].sides[second], look);
  });
  for (const Look& look : model.looks) ++starts[look.sides[first] + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
}

Filler::Filler(const Model& model, Order order)
    : model_(model),
      order_(std::move(order)),
      by_up_(model, order_.up, order_.back),
      by_back_(model, order_.back, order_.up),
      layout_(model.cells()),
      rim_(model),
      frame_(model) {
  for (const Kind& kind : model.kinds) copies_left_.push_back(kind.copies.size());
  for (const Cell cell : order_.cells) {
    Step step{cell, model.neighbour(cell, order_.up), model.neighbour(cell, order_.back), {}};
    for (const Side side : all_sides) {
      if (!model.frame && !model.neighbour(cell, side)) step.rim_sides.push_back(side);
    }
    steps_.push_back(std::move(step));
  }
}

Filler::Cursor Filler::candidates(std::size_t depth) const {
  const Step& step = steps_[depth];
  const std::optional<Colour> up = step.above ? wanted(*step.above, order_.up) : model_.frame;
  const std::optional<Colour> back = step.behind ? wanted(*step.behind, order_.back) : model_.frame;
  if (up == Model::no_mate || back == Model::no_mate) return {};
  if (!up) return back ? by_back_.with(*back) : Cursor(by_up_.looks);
  if (!back) return by_up_.with(*up);
  return std::ranges::equal_range(by_up_.with(*up), *back, {}, [&](LookId look) {
    return model_.looks[look].sides[order_.back];
  });
}

bool Filler::next(std::size_t depth, Cursor& cursor, LookId& look) const {
  const std::vector<bool>& domain = model_.domains[steps_[depth].cell];
  while (!cursor.empty()) {
    look = cursor.front();
    cursor = cursor.subspan(1);
    if (copies_left_[model_.looks[look].kind] > 0 && domain[look]) return true;
  }
  return false;
}

bool Filler::place(std::size_t depth, LookId look) {
  Step& step = steps_[depth];
  const Look& placed = model_.looks[look];
  layout_[step.cell] = look;
  --copies_left_[placed.kind];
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
    frame_.spare -=
        FrameBudget::cost(model_, step.cell, look, {opposite(order_.up), opposite(order_.back)});
  }
  if (rim_.slack[0] >= 0 && rim_.slack[1] >= 0 && FrameBudget::holds(frame_.spare)) return true;
  undo(depth, look);
  return false;
}

void Filler::undo(std::size_t depth, LookId look) {
  const Step& step = steps_[depth];
  const Look& placed = model_.looks[look];
  ++copies_left_[placed.kind];
  rim_.slack = step.slack;
  frame_.spare = step.spare;
  for (std::size_t index = step.rim_sides.size(); index-- > 0;) {
    const Side side = step.rim_sides[index];
    rim_.balances[rim_.charges[side][placed.sides[side]].account] = step.balances[side];
  }
}

// A side lies on the rim with a chance of about (rim sides of its colour) / (sides of its colour),
// and meets one given partner with a chance of about 1 / (sides of its colour).
double Filler::likelihood(std::size_t depth, LookId look) const {
  const Step& step = steps_[depth];
  double chance = 1;
  for (const Side side : {order_.up, order_.back}) {
    const Colour colour = model_.looks[look].sides[side];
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
