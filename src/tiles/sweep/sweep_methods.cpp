#include "tiles/sweep/sweep_methods.hpp"

#include "counting/draws/kept_sweep.hpp"
#include "tiles/model/fill_orders.hpp"

namespace abut::tiles {

SweptPuzzle::SweptPuzzle(const Puzzle& puzzle, std::vector<Cell> order, const RunContext& context)
    : prepared(puzzle) {
  Model& model = prepared.model;
  const bool is_refuted = prepared.narrow(std::nullopt, context).has_value();
  model.fill_order =
      order.empty() ? FillOrders(model, Filling::merge).cheapest() : std::move(order);
  const std::optional<std::size_t> anchor = prepared.usual_anchor();
  if (is_refuted || (anchor && prepared.narrow(anchor, context))) return;
  sweep.emplace(model);
}

std::optional<counting::DrawOffer> draws_by_sweeping(const Puzzle& puzzle,
                                                     const RunContext& context) {
  const auto swept = std::make_shared<const SweptPuzzle>(puzzle, std::vector<Cell>(), context);
  counting::DrawOffer offer{.method = Method::merge, .prepare = [] { return counting::Drawer(); }};
  if (!swept->sweep) return offer;
  const SeamSweep& sweep = *swept->sweep;
  if (!sweep.fits()) return std::nullopt;
  counting::add_cost(sweep.work(), offer);
  offer.prepare = [&sweep, &context] { return sweep.drawer(context); };
  // The sweep has only one of each answer's images, so a random motion gives them all their chance.
  return counting::finished_by(offer, [swept](counting::Row& row, Random& random) {
    const Symmetry& symmetry = swept->prepared.symmetry;
    const Motion motion = symmetry.motions()[random.below(swept->images())];
    const Layout image = symmetry.moved(motion, {row.begin(), row.end()});
    row.assign(image.begin(), image.end());
    return true;
  });
}

}  // namespace abut::tiles
