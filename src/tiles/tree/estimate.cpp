#include "tiles/tree/estimate.hpp"

#include <algorithm>
#include <vector>

#include "base/random.hpp"
#include "tiles/backtrack/either_search.hpp"
#include "tiles/batch/batch.hpp"

namespace abut::tiles {
namespace {

/// What it costs, in nodes for each cell, to build one pattern's tables and sample it once.
constexpr double trial_nodes_per_cell = 2000;
// How many trials' worth of work a search must be, to pay for one more sample and for each choice.
constexpr double trials_per_sample = 400;
constexpr double worth_other_corners = 25;
constexpr double worth_other_outlines = 100;
constexpr double most_samples_of_a_pattern = 32;
constexpr std::size_t probes_per_sample = 16;
/// Smaller gains are noise.
constexpr double clear_gain = 0.9;
/// One answer comes early, since likely openings are tried first.
constexpr double share_before_an_answer = 0.25;

std::vector<FillPattern> other_outlines(const Model& model, const FillPattern& from) {
  const std::size_t side = std::min(model.width, model.height);
  const std::size_t rows = from.transposed ? model.width : model.height;
  std::vector<FillPattern> patterns;
  for (const std::size_t square : {std::size_t{1}, side / 2, side * 2 / 3, side - 2, side}) {
    if (square < 1 || square > side) continue;
    for (const std::size_t tail : {std::size_t{0}, rows / 3, rows / 2}) {
      const bool matters = tail > 1 && square + 1 < rows;
      const FillPattern pattern{from.corner, from.transposed, square, matters ? tail : 0};
      if (pattern != from && std::ranges::count(patterns, pattern) == 0)
        patterns.push_back(pattern);
    }
  }
  return patterns;
}

std::vector<FillPattern> other_corners(const FillPattern& from) {
  std::vector<FillPattern> patterns;
  for (std::size_t way = 0; way < 8; ++way) {
    const FillPattern pattern{way / 2, way % 2 == 1, from.square, from.tail};
    if (pattern != from) patterns.push_back(pattern);
  }
  return patterns;
}

double trial_cost(const Model& model) {
  return trial_nodes_per_cell * static_cast<double>(model.cells());
}

std::size_t samples_for(const Model& model, const TreeEstimate& known) {
  return static_cast<std::size_t>(std::clamp(known.work() / (trials_per_sample * trial_cost(model)),
                                             1.0, most_samples_of_a_pattern));
}

void improve(const Model& model, const std::vector<FillPattern>& patterns, TreeEstimate& best,
             const RunContext& context) {
  for (const FillPattern& pattern : patterns) {
    const TreeEstimate other = estimate_pattern(model, pattern, samples_for(model, best), context);
    if (other.nodes < clear_gain * best.nodes)
      best = {pattern, other.nodes, other.answers, best.share};
  }
}

}  // namespace

TreeEstimate estimate_pattern(const Model& model, const FillPattern& pattern, std::size_t samples,
                              const RunContext& context) {
  const Order order(model, pattern);
  Random random(samples);
  if (!BatchTables::suit(model)) {
    const search::Estimate mean = with_backtracker(model, order, [&](auto& backtracker) {
      return search::estimate_tree(backtracker, model.cells(), probes_per_sample * samples, random,
                                   context);
    });
    return {pattern, mean.nodes, mean.answers};
  }
  const BatchTables tables(model, order);
  Batch batch(tables, context);
  TreeEstimate mean{pattern};
  for (std::size_t sample = 0; sample < samples; ++sample, context.check()) {
    const search::Estimate estimate = batch.sample(random);
    mean.nodes += estimate.nodes / static_cast<double>(samples);
    mean.answers += estimate.answers / static_cast<double>(samples);
  }
  return mean;
}

TreeEstimate choose_pattern(const Model& model, Goal goal, const RunContext& context) {
  TreeEstimate best = estimate_pattern(model, usual_pattern(model), 1, context);
  const auto share = [&] {
    return goal == Goal::one_answer ? share_before_an_answer / (1 + best.answers) : 1;
  };
  best.share = share();
  if (best.is_endless()) return best;
  if (const std::size_t samples = samples_for(model, best); samples > 1) {
    best = estimate_pattern(model, best.pattern, samples, context);
    best.share = share();
  }
  if (!model.is_within(plain_rectangle)) return best;
  if (best.work() > worth_other_corners * trial_cost(model))
    improve(model, other_corners(best.pattern), best, context);
  // A corner that is poor for a square may be by far the best for lines.
  if (best.work() > 2 * worth_other_corners * trial_cost(model) && usual_pattern(model).square > 1)
    improve(model,
            other_corners({.corner = best.pattern.corner, .transposed = best.pattern.transposed}),
            best, context);
  if (best.work() > worth_other_outlines * trial_cost(model))
    improve(model, other_outlines(model, best.pattern), best, context);
  return best;
}

TreeEstimate choose_corner(const Model& model, const TreeEstimate& like,
                           const RunContext& context) {
  FillPattern pattern = like.pattern;
  pattern.corner = usual_pattern(model).corner;
  TreeEstimate best = estimate_pattern(model, pattern, samples_for(model, like), context);
  pattern.transposed = !pattern.transposed;
  improve(model, {pattern}, best, context);
  return best;
}

}  // namespace abut::tiles
