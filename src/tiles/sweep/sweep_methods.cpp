#include "tiles/sweep/sweep_methods.hpp"

#include "counting/draws/kept_sweep.hpp"
#include "tiles/model/fill_orders.hpp"
#include "tiles/sweep/interchangeable.hpp"

namespace abut::tiles {

SweptPuzzle::SweptPuzzle(const Puzzle& puzzle, Use use, std::vector<Cell> order,
                         const RunContext& context)
    : prepared(puzzle) {
  Model& model = prepared.model;
  const bool is_refuted = prepared.narrow(std::nullopt, context).has_value();
  model.fill_order =
      order.empty() ? FillOrders(model, Filling::merge).cheapest() : std::move(order);
  if (is_refuted) return;

  // An anchor and the order of the colours work together only if no renaming changes the anchor.
  std::vector<Colour> colours =
      use == Use::count ? interchangeable_colours(model) : std::vector<Colour>();
  std::uint64_t renamings = 1;
  for (std::size_t count = 2; count <= colours.size(); ++count) renamings *= count;
  const std::vector<std::size_t> anchors = prepared.symmetry.anchors();
  auto anchor = std::ranges::find_if(anchors, [&](std::size_t type) {
    const SideColours& sides = model.oriented_tiles[model.types[type].oriented_tiles[0]].sides;
    return std::ranges::find_first_of(sides, colours) == sides.end();
  });
  if (anchor == anchors.end() && !anchors.empty() && prepared.symmetry.order() >= renamings) {
    anchor = anchors.begin();
    colours.clear();
    renamings = 1;
  }
  if (anchor != anchors.end() && prepared.narrow(*anchor, context)) return;
  twins = renamings * (prepared.anchored ? prepared.symmetry.order() : 1);
  fields.emplace(model, std::move(colours));
}

std::optional<counting::DrawOffer> draws_by_sweeping(const Puzzle& puzzle,
                                                     const RunContext& context) {
  const auto swept = std::make_shared<const SweptPuzzle>(puzzle, SweptPuzzle::Use::draw,
                                                         std::vector<Cell>(), context);
  counting::DrawOffer offer{.method = Method::merge, .prepare = [] { return counting::Drawer(); }};
  const std::optional<SeamFields>& any_fields = swept->fields;
  if (!any_fields) return offer;
  const SeamFields& fields = *any_fields;
  if (!fields.fit()) return std::nullopt;
  counting::add_cost(sweeping_work(fields), offer);
  offer.prepare = [&fields, &context] { return sweeping_drawer(fields, context); };
  // The sweep has only one of each answer's images, so a random motion gives them all their chance.
  return counting::finished_by(offer, [swept](counting::Row& row, Random& random) {
    const Symmetry& symmetry = swept->prepared.symmetry;
    const Motion motion = symmetry.motions()[random.below(swept->twins)];
    const Layout image = symmetry.moved(motion, {row.begin(), row.end()});
    row.assign(image.begin(), image.end());
    return true;
  });
}

}  // namespace abut::tiles
