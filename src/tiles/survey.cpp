#include "tiles/survey.hpp"

#include <algorithm>
#include <vector>

#include "search/random.hpp"
#include "tiles/batch.hpp"
#include "tiles/filler.hpp"

namespace abut::tiles {
namespace {

std::vector<Shape> other_outlines(const Model& model, const Shape& from) {
  const std::size_t side = std::min(model.width, model.height);
  const std::size_t rows = from.transposed ? model.width : model.height;
  std::vector<Shape> shapes;
  for (const std::size_t square : {std::size_t{1}, side / 2, side * 2 / 3, side - 2, side}) {
    if (square < 1 || square > side) continue;
    for (const std::size_t tail : {std::size_t{0}, rows / 3, rows / 2}) {
      const bool matters = tail > 1 && square + 1 < rows;
      const Shape shape{from.corner, from.transposed, square, matters ? tail : 0};
      if (shape != from && std::ranges::count(shapes, shape) == 0) shapes.push_back(shape);
    }
  }
  return shapes;
}

std::vector<Shape> other_corners(const Shape& from) {
  std::vector<Shape> shapes;
  for (std::size_t way = 0; way < 8; ++way) {
    const Shape shape{way / 2, way % 2 == 1, from.square, from.tail};
    if (shape != from) shapes.push_back(shape);
  }
  return shapes;
}

/// What it costs, in nodes, to build one shape's tables and sample it once.
double trial_cost(const Model& model) { return 2000.0 * static_cast<double>(model.cells()); }

std::size_t samples_for(const Model& model, const Survey& known) {
  return static_cast<std::size_t>(std::clamp(known.work() / (400 * trial_cost(model)), 1.0, 32.0));
}

void improve(const Model& model, const std::vector<Shape>& shapes, Survey& best,
             const search::Watch& watch) {
  for (const Shape& shape : shapes) {
    const Survey other = survey(model, shape, samples_for(model, best), watch);
    if (other.nodes < 0.9 * best.nodes)
      best = {shape, other.nodes, other.answers, best.share};  // Smaller gains are noise.
  }
}

}  // namespace

Survey survey(const Model& model, const Shape& shape, std::size_t samples,
              const search::Watch& watch) {
  const Order order(model, shape);
  search::Random random(samples);
  if (!BatchTables::suit(model)) {
    Filler filler(model, order);
    const auto mean = search::estimate_tree(filler, model.cells(), 16 * samples, random, watch);
    return {shape, mean.nodes, mean.answers};
  }
  const BatchTables tables(model, order);
  Batch batch(tables, watch);
  Survey mean{shape};
  for (std::size_t sample = 0; sample < samples; ++sample, watch.check()) {
    const search::Estimate estimate = batch.sample(random);
    mean.nodes += estimate.nodes / static_cast<double>(samples);
    mean.answers += estimate.answers / static_cast<double>(samples);
  }
  return mean;
}

Survey choose_shape(const Model& model, Goal goal, const search::Watch& watch) {
  Survey best = survey(model, usual_shape(model), 1, watch);
  // One answer comes early, since likely openings are tried first.
  const auto share = [&] { return goal == Goal::one_answer ? 0.25 / (1 + best.answers) : 1; };
  best.share = share();
  if (best.is_endless()) return best;
  if (const std::size_t samples = samples_for(model, best); samples > 1) {
    best = survey(model, best.shape, samples, watch);
    best.share = share();
  }
  if (best.work() > 25 * trial_cost(model)) improve(model, other_corners(best.shape), best, watch);
  if (best.work() > 100 * trial_cost(model))
    improve(model, other_outlines(model, best.shape), best, watch);
  return best;
}

Survey choose_corner(const Model& model, const Survey& like, const search::Watch& watch) {
  Shape shape = like.shape;
  shape.corner = usual_shape(model).corner;
  Survey best = survey(model, shape, samples_for(model, like), watch);
  shape.transposed = !shape.transposed;
  improve(model, {shape}, best, watch);
  return best;
}

}  // namespace abut::tiles
