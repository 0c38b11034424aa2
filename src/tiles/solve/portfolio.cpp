#include "tiles/solve/portfolio.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/portable_math.hpp"
#include "tiles/beam/beam.hpp"
#include "tiles/tree/subtree_search.hpp"

namespace abut::tiles {
namespace {

using Strategy = search::Strategy<Layout>;

constexpr double turn_nodes = 1e6;
constexpr std::uint64_t nodes_between_looks = 50'000;
/// A search that is expected to be shorter than this gets no help. One ten times as long gets all.
constexpr double easy_search = 2e7;

// Each method's share of a round's effort.
constexpr double annealing_share = 2;
constexpr double restart_share = 0.5;
constexpr double sat_share = 3;
constexpr double beam_share = 20;
constexpr double lucky_annealing_moves = turn_nodes / 8;
/// Restarts refute only by meeting a fault early, and each corner has two directions.
constexpr std::uint64_t refuting_restarts = 8;

constexpr std::size_t first_beam_width = 256;
/// In nodes' worth of time.
constexpr double beam_state_cost = 20;

// What clause learning costs, in nodes' worth of time: to encode each pair of a cell and an
// oriented tile, and for each step.
constexpr double encoding_cost = 300;
constexpr double step_cost = 5;
/// Learning is hopeless on large boards that are merely hard, so above this size its share falls.
constexpr double cells_that_suit_sat = 25;
constexpr double least_sat_favour = 0.05;

/// A first-moment estimate for a dealt board: the ways to lay the tiles, times the chance that
/// every seam matches. With fewer answers than that, only exhaustive search has a hope.
bool has_many_answers(const Model& model) {
  constexpr double many_in_bits = 10;
  if (!model.is_within(plain_rectangle)) return false;  // The beam takes no other.
  std::vector<double> sides(model.colours());
  std::array<double, 5> tiles_by_framed_sides{};
  double bits = 0;
  for (const OrientedId upright : model.upright) {
    const auto& colours = model.oriented_tiles[upright].sides;
    const auto framed = static_cast<std::size_t>(std::ranges::count(colours, model.frame));
    const double ways = ++tiles_by_framed_sides[framed];
    bits += portable::log2(model.puzzle->rotate && framed == 0 ? 4 * ways : ways);
    for (const Colour colour : colours) sides[colour] += colour == model.frame ? 0 : 1;
  }
  const double all = 1 + std::reduce(sides.begin(), sides.end());
  double chance = 1 / (all * all);
  for (std::size_t colour = 0; colour < sides.size(); ++colour) {
    if (model.mate[colour] != Model::no_mate)
      chance += sides[colour] * sides[model.mate[colour]] / (all * all);
  }
  const auto seams = static_cast<double>(2 * model.cells() - model.width - model.height);
  return bits + seams * portable::log2(chance) > many_in_bits;
}

}  // namespace

Portfolio::Portfolio(const Model& model, const TreeEstimate& estimate, Aim aim, RunContext context)
    : model_(model),
      estimate_(estimate),
      aim_(aim),
      context_(std::move(context)),
      others_retired_(context_.forced() != Method::automatic ||
                      (aim == Aim::refute && estimate.answers > 0)),
      sat_fits_(SatEncoding::suits(model)),
      may_grow_strips_(Strips::suit(model)),
      turn_end_(static_cast<std::uint64_t>(turn_nodes / 2)),
      beam_width_(aim == Aim::find_or_refute && has_many_answers(model) ? first_beam_width : 0) {}

Verdict Portfolio::try_luck(std::uint64_t rounds) {
  const Strategy annealing{Method::annealing,
                           [&](std::uint64_t) { return anneal(lucky_annealing_moves); }};
  const Strategy restarts{Tree::method_for(model_, context_.forced()), [&](std::uint64_t round) {
                            turns_ = round;
                            return restart(short_search);
                          }};
  const Strategy beams{
      Method::beam,
      [&](std::uint64_t round) { return widen_beam(static_cast<double>(round) * turn_nodes / 2); },
      [] {}};
  return search::run_portfolio(std::vector{annealing, restarts, beams, learning()}, context_,
                               [&](std::uint64_t round) { return round <= rounds; });
}

Verdict Portfolio::run(Method method, const Search& search) {
  std::vector<Strategy> strategies{
      {method, [&](std::uint64_t) { return search_turn(search); }},
      {Method::annealing, [&](std::uint64_t) { return anneal(annealing_share * effort_); }},
      {method, [&](std::uint64_t) { return held_to_aim(restart(restart_share * effort_)); }},
      {Method::beam, [&](std::uint64_t) { return widen_beam(beam_share * effort_); }, [] {}},
      {Method::strips, [&](std::uint64_t) { return held_to_aim(grow_strips(turn_nodes / 2)); },
       [this] {
         strips_.reset();
         may_grow_strips_ = false;
       }},
      learning()};
  return search::run_portfolio(std::move(strategies), context_);
}

// A small board that a short search doesn't settle is one that learning tends to settle at once.
search::Strategy<Layout> Portfolio::learning() {
  const bool is_small = static_cast<double>(model_.cells()) <= cells_that_suit_sat;
  const double least_effort = is_small && aim_ == Aim::find_or_refute ? turn_nodes / sat_share : 0;
  return {Method::sat,
          [this, least_effort](std::uint64_t) {
            return held_to_aim(run_sat(sat_share * std::max(effort_, least_effort)));
          },
          [this] {
            encoding_.reset();
            sat_fits_ = false;
          }};
}

Verdict Portfolio::search_turn(const Search& search) {
  // The search's turns grow and the others' don't, so their share shrinks.
  const double growth = std::max(1.0, std::sqrt(static_cast<double>(turns_)) / 2);
  const std::uint64_t end =
      turn_end_.value_or(context_.nodes() + static_cast<std::uint64_t>(turn_nodes * growth));
  turn_end_ = end;
  do {
    if (Verdict verdict = search(nodes_between_looks); verdict.is_known()) return verdict;
  } while (others_retired_ || context_.nodes() < end);

  turn_end_.reset();
  ++turns_;
  // The sooner the search will end anyway, the less there is to gain.
  const double expected = std::max(estimate_.nodes, static_cast<double>(context_.nodes()) / 2);
  effort_ = turn_nodes *
            std::clamp(portable::log2(expected / easy_search) / portable::log2(10), 0.0, 1.0);
  return {};
}

// A search that went wrong near its root may never come back up, and a fault that one corner meets
// last, another meets first.
Verdict Portfolio::restart(double nodes) {
  constexpr std::size_t one_in_so_many_by_rows = 3;
  if (nodes == 0 || (aim_ == Aim::refute && turns_ > refuting_restarts)) return {};
  // Any other board has just one fill order, so its restarts differ only in the order of the tiles.
  FillPattern pattern = estimate_.pattern;
  pattern.corner = (pattern.corner + turns_) % 4;
  pattern.transposed = random_.below(2) == 1;
  if (random_.below(one_in_so_many_by_rows) == 0) pattern.square = 1;
  const Tree tree(model_, pattern, context_.forced(), turns_);
  return SubtreeSearch(tree, context_).find_one(static_cast<std::uint64_t>(nodes));
}

Verdict Portfolio::anneal(double moves) {
  if (aim_ == Aim::refute || others_retired_ || !Annealer::suits(model_)) return {};
  Annealer& annealer = annealer_ ? *annealer_ : annealer_.emplace(model_);
  return annealer.run(static_cast<std::uint64_t>(moves), context_)
             ? Verdict::solved(annealer.layout())
             : Verdict();
}

// A beam pays on boards with many answers, of which a search finds none because it spends the wrong
// tiles early.
Verdict Portfolio::widen_beam(double nodes) {
  if (beam_width_ == 0 || others_retired_) return {};
  beam_credit_ += nodes;
  const double cost = beam_state_cost * static_cast<double>(model_.cells() * beam_width_);
  if (beam_credit_ < cost) return {};
  // Cells with the same surroundings share their tables, so domains must not be narrowed.
  const Model whole(*model_.puzzle);
  const BeamTables tables(whole, pinned_layout(whole), beam_pattern(whole, beam_random_));
  const BeamOutcome outcome = run_beam(
      tables, {.width = beam_width_, .most_breaks = 0, .seed = beam_random_.word()}, context_);
  beam_credit_ -= beam_state_cost * outcome.states;
  constexpr double most_memory = 5e8;
  if (2 * static_cast<double>(beam_width_) * beam_bytes(tables) <
      std::min(most_memory, context_.memory_left()))
    beam_width_ *= 2;
  return outcome.layout ? Verdict::solved(*outcome.layout) : Verdict();
}

// A list or a count of an aperiodic set's torus would otherwise search for ever.
Verdict Portfolio::grow_strips(double nodes) {
  if (!may_grow_strips_ || others_retired_) return {};
  Strips& strips = strips_ ? *strips_ : strips_.emplace(model_, 0, context_);
  return strips.run(static_cast<std::uint64_t>(nodes));
}

Verdict Portfolio::run_sat(double nodes) {
  if (!sat_fits_ || others_retired_) return {};
  const auto cells = static_cast<double>(model_.cells());
  const double size = cells * static_cast<double>(model_.oriented_tiles.size());
  sat_credit_ +=
      nodes * std::clamp(portable::power(cells_that_suit_sat / cells, 4), least_sat_favour, 1.0);
  if (!encoding_ && sat_credit_ < encoding_cost * size) return {};
  const double steps = std::exchange(sat_credit_, 0) / step_cost;
  SatEncoding& encoding = encoding_ ? *encoding_ : encoding_.emplace(model_, context_);
  return encoding.solve(static_cast<std::uint64_t>(steps));
}

Verdict Portfolio::held_to_aim(Verdict verdict) {
  if (aim_ == Aim::find_or_refute || !verdict.is_solved()) return verdict;
  retire_others();
  return {};
}

}  // namespace abut::tiles
