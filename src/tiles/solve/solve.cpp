// Finding one board: deductions, a short search, then an exhaustive search that tries the likeliest
// openings first while other methods take turns with it.
#include "tiles/solve/solve.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <memory>
#include <mutex>
#include <numeric>
#include <thread>

#include "run/runner.hpp"
#include "tiles/presolve/prepare.hpp"
#include "tiles/solve/portfolio.hpp"
#include "tiles/solve/wang_portfolio.hpp"
#include "tiles/tree/subtree_search.hpp"

namespace abut::tiles {
namespace {

std::vector<std::size_t> likeliest_first(const Tree& tree, const Prefixes& prefixes) {
  std::vector<std::size_t> ranking(prefixes.count);
  std::iota(ranking.begin(), ranking.end(), 0);
  if (!tree.model.is_within(TileBacktracker::supports)) return ranking;
  TileBacktracker backtracker(tree.model, tree.order);
  std::vector<double> chances{1};
  std::vector<float> chance_of(prefixes.count);
  std::span<const OrientedId> placed;
  for (std::size_t index = 0; index < prefixes.count; ++index) {
    const std::span<const OrientedId> prefix = prefixes[index];
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(placed, prefix).in1 - placed.begin());
    for (std::size_t depth = placed.size(); depth-- > shared; chances.pop_back()) {
      backtracker.undo(depth, placed[depth]);
    }
    for (std::size_t depth = shared; depth < prefix.size(); ++depth) {
      chances.push_back(chances.back() * backtracker.likelihood(depth, prefix[depth]));
      backtracker.place(depth, prefix[depth]);
    }
    chance_of[index] = static_cast<float>(std::log(chances.back()));
    placed = prefix;
  }
  std::ranges::stable_sort(ranking, std::greater(), [&](std::size_t i) { return chance_of[i]; });
  return ranking;
}

/// The exhaustive search, in units that any thread may take.
class SharedSearch {
 public:
  SharedSearch(const Model& model, const TreeEstimate& estimate, const RunContext& context)
      : tree_(model, estimate.pattern, context.forced()) {
    constexpr double nodes_per_prefix = 3000;
    constexpr double fewest_prefixes = 64;
    constexpr double most_prefixes = 1e5;
    const double wanted =
        std::clamp(estimate.work() / nodes_per_prefix, fewest_prefixes, most_prefixes);
    prefixes_ = tree_.split(static_cast<std::size_t>(wanted), context);
    ranking_ = likeliest_first(tree_, prefixes_);

    // Enough that batches are full.
    constexpr double nodes_in_a_unit = 1e6;
    constexpr double smallest_unit = 32;
    constexpr double largest_unit = 4096;
    const double per_unit =
        nodes_in_a_unit * static_cast<double>(prefixes_.count) / (estimate.nodes + 1);
    unit_size_ = static_cast<std::size_t>(std::clamp(per_unit, smallest_unit, largest_unit));
  }

  [[nodiscard]] const Tree& tree() const { return tree_; }
  [[nodiscard]] std::size_t units() const {
    return (prefixes_.count + unit_size_ - 1) / unit_size_;
  }

  /// One thread's part in it.
  class Worker {
   public:
    Worker(SharedSearch& shared, const RunContext& context)
        : shared_(shared), context_(context), subtrees_(shared.tree_, context) {}

    /// Impossible once every thread's units are exhausted.
    Verdict search(std::uint64_t nodes) {
      Verdict verdict;
      const auto keep = [&](const Layout& layout) {
        verdict = Verdict::solved(layout, shared_.tree_.method());
        return false;
      };
      if (!has_unit_) take_unit();
      if (has_unit_ && subtrees_.resume(keep, nodes) == search::Pause::exhausted) {
        has_unit_ = false;
        ++shared_.exhausted_;
      }
      if (shared_.exhausted_ < shared_.units()) return verdict;
      return Verdict::impossible(shared_.tree_.method());
    }
    [[nodiscard]] bool is_idle() const { return !has_unit_ && shared_.next_ >= shared_.units(); }

   private:
    void take_unit() {
      const std::size_t first = shared_.next_++ * shared_.unit_size_;
      has_unit_ = first < shared_.ranking_.size();
      if (!has_unit_) return;
      context_.reach(static_cast<double>(first) / static_cast<double>(shared_.ranking_.size()));
      const auto rest = std::span(shared_.ranking_).subspan(first);
      subtrees_.start(shared_.prefixes_, rest.first(std::min(shared_.unit_size_, rest.size())));
    }

    SharedSearch& shared_;
    const RunContext& context_;
    SubtreeSearch subtrees_;
    bool has_unit_ = false;
  };

 private:
  Tree tree_;
  Prefixes prefixes_;
  std::vector<std::size_t> ranking_;
  std::size_t unit_size_ = 1;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> exhausted_ = 0;
};

/// The caller's thread runs the portfolio, and the others only search.
Verdict search_in_earnest(const Model& model, const RunContext& context) {
  const TreeEstimate estimate = choose_pattern(model, Goal::one_answer, context);
  SharedSearch shared(model, estimate, context);
  std::mutex mutex;
  Verdict first_known;
  const auto work = [&](unsigned thread, const RunContext& member) {
    SharedSearch::Worker worker(shared, member);
    Verdict verdict;
    if (thread == 0) {
      Portfolio portfolio(model, estimate, Portfolio::Aim::find_or_refute, member);
      verdict = portfolio.run(shared.tree().method(), [&](std::uint64_t nodes) {
        if (worker.is_idle()) std::this_thread::yield();
        member.check();
        return worker.search(nodes);
      });
    }
    while (!verdict.is_known() && !worker.is_idle()) verdict = worker.search(UINT64_MAX);
    const std::scoped_lock lock(mutex);
    if (!first_known.is_known()) first_known = std::move(verdict);
    return !first_known.is_known();
  };
  run_team(SearchJob{shared.units()}.threads(context), context, work);
  return first_known;
}

Verdict find_layout(const Model& model, const RunContext& context) {
  if (context.forced() == Method::sat) {
    context.name_method(Method::sat);
    SatEncoding encoding(model, context);
    const auto take_turn = [&](std::uint64_t) { return encoding.solve(UINT64_MAX); };
    return search::run_portfolio<Layout>({{Method::sat, take_turn}}, context);
  }
  if (model.puzzle->reuse && context.forced() == Method::automatic)
    return find_wang_layout(model, context);
  const Tree tree(model, usual_pattern(model), context.forced());
  context.name_method(tree.method());
  Verdict verdict = SubtreeSearch(tree, context).find_one(short_search);
  if (verdict.is_known()) return verdict;

  // Planning the search of a vast tree takes longer than luck often does.
  constexpr double nodes_per_lucky_round = 2e7;
  constexpr double most_lucky_rounds = 24;
  const TreeEstimate rough = estimate_pattern(model, usual_pattern(model), 1, context);
  const double rounds = std::min(rough.nodes / nodes_per_lucky_round, most_lucky_rounds);
  verdict = Portfolio(model, rough, Portfolio::Aim::find_or_refute, context)
                .try_luck(static_cast<std::uint64_t>(rounds));
  return verdict.is_known() ? verdict : search_in_earnest(model, context);
}

Solution conclude(const Prepared& prepared, const std::optional<Refutation>& refutation,
                  const RunContext& context) {
  Verdict verdict =
      refutation ? Verdict::impossible(Method::deduction) : find_layout(prepared.model, context);
  if (!verdict.is_known()) throw std::logic_error("no method could decide");
  context.name_method(verdict.method);
  Solution result;
  result.status = verdict.is_solved() ? Status::solved : Status::impossible;
  if (verdict.is_solved()) {
    result.answer = checked_board(prepared.model, verdict.answer());
  } else {
    give_reason(*prepared.model.puzzle, refutation.value_or(Refutation{no_arrangement}), result);
  }
  return result;
}

/// Colours and tile types are numbered as they come, and every method breaks its ties by those
/// numbers. So a seed shuffles the tiles.
Solution solve_shuffled(const Puzzle& puzzle, std::uint64_t seed, const RunContext& context) {
  std::vector<std::size_t> order(puzzle.tiles.size());
  std::iota(order.begin(), order.end(), 0);
  Random(seed).shuffle(order);
  Puzzle shuffled = puzzle;
  for (std::size_t index = 0; index < order.size(); ++index)
    shuffled.tiles[index] = puzzle.tiles[order[index]];
  for (Pin& pin : shuffled.pins)
    pin.placement.tile = std::ranges::find(order, pin.placement.tile) - order.begin();

  Prepared prepared(shuffled);
  std::optional<Refutation> refutation = prepared.narrow(prepared.usual_anchor(), context);
  if (refutation)
    refutation = {no_arrangement};  // Its own words would number the tiles as shuffled.
  Solution result = conclude(prepared, refutation, context);
  for (Placement& placement : result.answer) placement.tile = order[placement.tile];
  return result;
}

}  // namespace

Solution find_board(const Puzzle& puzzle, const RunContext& context) {
  Prepared prepared(puzzle);
  context.name_method(Method::deduction);
  const std::optional<Refutation> refutation = prepared.narrow(prepared.usual_anchor(), context);
  const std::optional<std::uint64_t> seed = context.options().seed;
  return seed && !refutation ? solve_shuffled(puzzle, *seed, context)
                             : conclude(prepared, refutation, context);
}

Solution solve(const Puzzle& puzzle, const Options& options) {
  require_method(options, {Method::search, Method::batch, Method::sat});
  return run_within_limits<Solution>(options, [&](const RunContext& context, Solution& result) {
    result = find_board(puzzle, context);
  });
}

}  // namespace abut::tiles
