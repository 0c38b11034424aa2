// A puzzle as the runner sees it. A blueprint holds whether it is for the mirrored puzzle, then the
// method, and then the census's own blueprint.
#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "search/counting.hpp"
#include "tiles/census.hpp"
#include "tiles/match.hpp"
#include "tiles/merge.hpp"

namespace abut::tiles {
namespace {

using search::Blueprint;
using search::CountPlan;
using search::Watch;

/// By their numbers in a blueprint. The first is "batch" where that suits, or else "search".
constexpr std::array<std::string_view, 4> methods{"", "batch", "search", "merge"};

/// For each state of the bound, most of which never occur.
constexpr double seconds_per_merged_state = 2e-9;
/// Beyond this, the layers would not fit in a modest machine's memory.
constexpr double most_merged_states = 2e10;

/// The puzzle's image across its diagonal, with the tiles in reverse order. Its count is the same.
Puzzle mirrored(Puzzle puzzle) {
  std::swap(puzzle.width, puzzle.height);
  std::ranges::reverse(puzzle.tiles);
  for (Tile& tile : puzzle.tiles) std::ranges::reverse(tile.sides);
  for (auto& [row, column, placement] : puzzle.pins) {
    std::swap(row, column);
    placement = {puzzle.tiles.size() - 1 - placement.tile, (4 - placement.turns) % 4};
  }
  return puzzle;
}

CountPlan plan_merging(const Puzzle& puzzle, const Watch& watch) {
  const auto prepared = std::make_shared<Prepared>(puzzle);
  const std::optional<double> states = merged_states(prepared->model);
  search::BlueprintReader::require(states.has_value());
  if (!prepared->narrow(std::nullopt, watch).empty()) return search::known_count(0, "deduction");
  CountPlan plan;
  plan.method = plan.undivided = "merge";
  plan.divisor = watch.options().up_to_symmetry ? prepared->symmetry.order() : 1;
  plan.seconds = {states.value_or(0) * seconds_per_merged_state};
  plan.make_worker = [prepared](const Watch& member) {
    return [&prepared, member](std::size_t) {
      return search::Tally{count_by_merging(prepared->model, member)};
    };
  };
  return plan;
}

CountPlan plan_searching(const std::shared_ptr<Census>& census) {
  CountPlan plan;
  plan.units = census->units();
  plan.method = census->method();
  plan.seconds = census->seconds();
  plan.make_worker = [census](const Watch& member) {
    return [worker = census->worker(member)](std::size_t unit) {
      return search::Tally{worker(unit, nullptr)};
    };
  };
  return plan;
}

class CountablePuzzle final : public search::Countable {
 public:
  CountablePuzzle(const Puzzle& puzzle, const Watch& watch) : puzzle_(puzzle), watch_(watch) {
    validate(puzzle);
  }

  std::string identify(search::Fingerprint& fingerprint) const override {
    const Match& match = puzzle_.match;
    fingerprint.add_text("tiles");
    fingerprint.add(puzzle_.width);
    fingerprint.add(puzzle_.height);
    fingerprint.add(std::uint64_t{puzzle_.rotate});
    fingerprint.add_text(puzzle_.frame ? canonical(match, *puzzle_.frame) : "");
    fingerprint.add(static_cast<std::uint64_t>(match.rule));
    fingerprint.add(static_cast<std::uint64_t>(match.total));
    for (const Tile& tile : puzzle_.tiles) {
      for (const std::string& colour : canonical(match, tile.sides)) fingerprint.add_text(colour);
    }
    for (const auto& [row, column, placement] : puzzle_.pins) {
      fingerprint.add(row * puzzle_.width + column);
      fingerprint.add(4 * placement.tile + placement.turns);
    }
    return fmt::format("a {}x{} board", puzzle_.width, puzzle_.height);
  }

  Blueprint design() override {
    layout_ = Census::design(puzzle_, watch_);
    const std::string& forced = watch_.options().method;
    if (!forced.empty() && forced != "merge") return blueprint(false, forced, layout_);
    const std::optional<double> states = merged_states(Model(puzzle_));
    if (forced == "merge" && !states) {
      throw Error("the merge method needs few colours and few different tiles");
    }
    const std::optional<double> gain =
        forced.empty() && states.value_or(HUGE_VAL) > most_merged_states
            ? std::nullopt
            : gain_of_merging(states.value_or(0));
    return blueprint(false, gain && (forced == "merge" || *gain > 0) ? "merge" : "", layout_);
  }

  Blueprint design_second(const CountPlan& first, double affordable) override {
    for (const std::string_view method : {"batch", "search"}) {
      if (method == first.method || (method == "batch" && !BatchTables::suit(Model(puzzle_))))
        continue;
      if (Blueprint other = blueprint(false, method, layout_);
          plan(other).total_seconds() <= affordable) {
        return other;
      }
    }
    return blueprint(true, first.method == "merge" ? "merge" : "", Census::design(twin(), watch_));
  }

  CountPlan plan(const Blueprint& blueprint) override {
    search::BlueprintReader reader(blueprint);
    const bool is_mirrored = reader.number(0, 1) == 1;
    const std::string_view method = methods[reader.number(0, methods.size() - 1)];
    const Puzzle& puzzle = is_mirrored ? twin() : puzzle_;
    CountPlan plan = method == "merge"
                         ? plan_merging(puzzle, watch_)
                         : plan_searching(std::make_shared<Census>(puzzle, reader, method, watch_));
    if (is_mirrored) plan.method += " on a mirrored and relabelled puzzle";
    return plan;
  }

 private:
  static Blueprint blueprint(bool is_mirrored, std::string_view method, Blueprint layout) {
    const auto number =
        static_cast<std::uint64_t>(std::ranges::find(methods, method) - methods.begin());
    layout.insert(layout.begin(), {std::uint64_t{is_mirrored}, number});
    return layout;
  }

  /// The seconds saved over a search, or nothing if boards must be seen one by one.
  [[nodiscard]] std::optional<double> gain_of_merging(double states) const {
    const auto census =
        std::make_shared<Census>(puzzle_, search::BlueprintReader(layout_), "", watch_);
    if (census->filters()) return std::nullopt;
    return plan_searching(census).total_seconds() -
           search::cost_undivided(states * seconds_per_merged_state, watch_.options());
  }

  const Puzzle& twin() { return twin_ ? *twin_ : twin_.emplace(mirrored(puzzle_)); }

  const Puzzle& puzzle_;
  const Watch& watch_;
  Blueprint layout_;
  std::optional<Puzzle> twin_;
};

}  // namespace

CountResult count(const Puzzle& puzzle, const Options& options) {
  search::require_method(options, {"search", "batch", "merge"});
  return search::watched<CountResult>(options, [&](const Watch& watch, CountResult& result) {
    CountablePuzzle countable(puzzle, watch);
    search::run_count(countable, watch, result);
  });
}

}  // namespace abut::tiles
