// Finding the best board. Each thread runs ever wider beams, and re-solves regions of the best
// board. One also runs the exact searches, which raise the number of breaks that no board can do
// without.
#include <fmt/format.h>

#include <cmath>
#include <map>

#include "abut/error.hpp"

#include "run/runner.hpp"

#include "search/engine.hpp"
#include "tiles/backtrack/bitset_search.hpp"
#include "tiles/best/hunter.hpp"
#include "tiles/model/fill_orders.hpp"
#include "tiles/model/match.hpp"
#include "tiles/model/symmetry.hpp"
#include "tiles/solve/annealer.hpp"
#include "tiles/solve/solve.hpp"
#include "tiles/tree/estimate.hpp"

namespace abut::tiles {
namespace {

/// Iterative deepening on the number of breaks, so the first board that it finds is a best one.
class Prover {
 public:
  Prover(const Model& model, Incumbent& incumbent) : model_(model), incumbent_(incumbent) {}

  void work_until(Seconds deadline, const RunContext& context) {
    constexpr std::uint64_t stride = 1 << 14;
    for (; !incumbent_.is_proved() && context.stats().time < deadline; context.check()) {
      if (!turn_ || turn_->most_breaks < incumbent_.fewest_possible())
        turn_.emplace(anchored(), Order(model_, usual_pattern(model_)),
                      incumbent_.fewest_possible());
      Turn& turn = *turn_;
      const search::Pause pause = turn.engine.run(stride, [&](auto) {
        incumbent_.offer(turn.search.layout(), Method::branch_and_bound);
        return false;
      });
      context.add_nodes(turn.engine.take_steps());
      if (pause == search::Pause::exhausted) incumbent_.rule_out(turn.most_breaks);
    }
  }

 private:
  struct Turn {
    Turn(const Model& model, const Order& order, std::size_t breaks)
        : most_breaks(breaks), search(model, order.cells, breaks), engine(search, model.cells()) {
      engine.start();
    }
    std::size_t most_breaks;
    BitsetSearch search;
    search::Engine<BitsetSearch> engine;
  };

  /// Moving the whole board keeps its score, so one tile is restricted to break that symmetry.
  const Model& anchored() {
    if (anchored_) return *anchored_;
    Model& copy = anchored_.emplace(model_);
    const Symmetry symmetry(model_);
    if (const std::vector<std::size_t> anchors = symmetry.anchors(); !anchors.empty())
      symmetry.fix(anchors.front(), copy);
    return copy;
  }

  const Model& model_;
  Incumbent& incumbent_;
  std::optional<Model> anchored_;
  std::optional<Turn> turn_;
};

/// Whether `solve` may find a perfect board, or show that there is none, within the time limit.
bool is_within_reach(const Model& model, const RunContext& context) {
  constexpr double nodes_per_second = 3e9;  // With luck.
  const TreeEstimate estimate = estimate_pattern(model, usual_pattern(model), 1, context);
  const Seconds time = context.options().time_limit.value_or(Seconds());
  return model.puzzle->reuse || Annealer::suits(model) ||
         estimate.nodes / (1 + estimate.answers) < nodes_per_second * time.count();
}

void try_solving(const Model& model, Incumbent& incumbent, Seconds time,
                 const RunContext& context) {
  const RunContext inner = context.inner(context.memory_left() / context.threads(), time);
  Solution solution;
  try {
    solution = find_board(*model.puzzle, inner);
  } catch (const OutOfPatience&) {
    return;
  } catch (const OutOfMemory&) {
    return;
  }
  if (solution.status == Status::impossible) incumbent.rule_out(0);
  if (solution.status != Status::solved) return;
  Layout layout;
  for (const Placement& placement : solution.answer) layout.push_back(model.oriented_id(placement));
  incumbent.offer(layout, method_named(inner.stats().method).value_or(Method::search));
}

void hunt_on_one_thread(const Model& model, Incumbent& incumbent, const Layout& start,
                        unsigned thread, double memory, const RunContext& context) {
  constexpr Seconds first_round(0.002);
  constexpr double growth = 5;
  constexpr std::size_t provable_cells = 36;
  // Times, as multiples of the time of the beams.
  constexpr double usual_region_share = 0.03;
  // The beam for other boards finds the best of a small one at once, and then only the proof is
  // left.
  const double hopeful_proof_share =
      model.is_within(plain_rectangle) || model.cells() > provable_cells ? 3 : 10;
  constexpr double hopeless_proof_share = 0.01;
  constexpr Seconds time_per_region(0.003);
  const Seconds limit = context.options().time_limit.value_or(Seconds());
  const Layout pins = pinned_layout(model);
  // A start may be better than any beam, and then only its regions can gain.
  const double region_share = start == pins ? usual_region_share : 1;
  const bool proves =
      thread == 0 && (model.cells() <= provable_cells || is_within_reach(model, context));
  const auto now = [&] { return context.stats().time; };
  Hunter hunter(model, incumbent, thread, memory, context);
  Prover prover(model, incumbent);

  for (Seconds round = first_round; !incumbent.is_proved(); round *= growth) {
    const bool has_hope =
        proves && (model.cells() <= provable_cells || incumbent.fewest_possible() == 0);
    const double proof_share = has_hope ? hopeful_proof_share : hopeless_proof_share;
    // The last beam takes all the time that is left.
    const Seconds left = (limit - now()) / (1 + region_share + proof_share);
    if (round * growth > left) round = std::max(left, first_round);
    const Seconds began = now();
    if (start != pins && std::ranges::count(start, no_tile) > 0)
      hunter.hunt(start, round / 2, limit);
    hunter.hunt(pins, round, limit);
    const Seconds spent = now() - began;
    const Seconds for_proofs = std::min(proof_share * spent, limit - now());
    // `solve` is much the best at the first step of a proof.
    if (thread == 0 && for_proofs > Seconds() && !incumbent.is_proved() &&
        incumbent.fewest_possible() == 0)
      try_solving(model, incumbent, for_proofs, context);
    if (thread == 0 && incumbent.fewest_possible() > 0)
      prover.work_until(now() + for_proofs, context);
    for (const Seconds end = now() + region_share * spent; now() < end && !incumbent.is_proved();)
      hunter.rework_a_region(time_per_region, limit);
    context.check();
  }
}

/// Its empty cells stay so, unless a pin fills them.
Layout layout_of(const Model& model, const Sketch& start) {
  Layout layout = pinned_layout(model);
  if (start.empty()) return layout;
  const Puzzle& puzzle = *model.puzzle;
  if (const ScoreResult scored = score(puzzle, start); scored.status != Status::scored)
    throw Error("the start does not belong to the puzzle: " + scored.reason);
  std::map<Sides, OrientedId> by_sides;
  for (OrientedId oriented = 0; oriented < model.oriented_tiles.size(); ++oriented) {
    std::vector<std::string> names;
    names.reserve(most_sides);
    for (const Colour colour : model.oriented_tiles[oriented].sides)
      names.push_back(model.names[colour]);
    by_sides[Sides(names)] = oriented;
  }
  for (std::size_t cell = 0; cell < layout.size(); ++cell) {
    if (const std::optional<Sides>& sides = start[cell])
      layout[cell] = by_sides.at(canonical(puzzle.match, *sides));
  }
  return layout;
}

}  // namespace

BestBoard best(const Puzzle& puzzle, const Options& options, const Sketch& start,
               const std::function<void(const BestBoard&)>& on_better) {
  if (!options.method.empty()) throw Error("best has no methods to choose from");
  Options limited = options;
  limited.time_limit = options.time_limit.value_or(default_time_for_best);
  const RunContext context(limited);
  Model model(puzzle);
  if (!model.is_within(plain_rectangle)) model.fill_order = order_for_search(model);
  const Layout given = layout_of(model, start);
  const std::optional<Layout> filled = fill_anyhow(model, given);
  if (!filled && fill_anyhow(model, pinned_layout(model)))
    throw Error(
        "the empty cells of the start can't be filled so that the frame and the pins are held");
  if (!filled) {
    BestBoard result;
    result.status = Status::impossible;
    result.reason = puzzle.pins.empty() ? "the tiles can't hold the frame"
                                        : "the tiles can't hold both the frame and the pins";
    return result;
  }

  Incumbent incumbent(model, on_better);
  incumbent.offer(*filled, Method::deduction);
  try {
    // Wider beams gain little, and would make the machine swap.
    constexpr double most_memory = 2e9;
    constexpr double share_of_memory = 0.75;
    const unsigned threads = context.threads();
    const double memory = std::min(share_of_memory * context.memory_left() / threads, most_memory);
    if (!incumbent.is_proved())
      Hunter(model, incumbent, threads, memory, context).hunt(given, Seconds(0), Seconds(HUGE_VAL));
    run_team(threads, context, [&](unsigned thread, const RunContext& member) {
      hunt_on_one_thread(model, incumbent, given, thread, memory, member);
      return false;
    });
  } catch (const OutOfMemory& stop) {
    context.warn(fmt::format("the search ended early: {}", stop.what()));
  } catch (const Stopped&) {  // NOLINT(*-empty-catch): that is how it usually ends.
  } catch (const std::bad_alloc& failure) {
    context.warn(fmt::format("the search ended early: {}", reason_for(failure)));
  }
  return incumbent.result(context.stats());
}

}  // namespace abut::tiles
