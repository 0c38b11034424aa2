// Random boards. Either the search numbers every board and random numbers pick among them, or the
// merge method walks back through its layers.
#include <map>

#include "abut/option_error.hpp"
#include "counting/draws/draws.hpp"
#include "run/runner.hpp"
#include "tiles/count/profile_draws.hpp"
#include "tiles/list/enumeration.hpp"
#include "tiles/solve/solve.hpp"
#include "tiles/sweep/sweep_methods.hpp"

namespace abut::tiles {
namespace {

using counting::Row;

/// A first search counts the boards of each unit. A draw is then a unit and a rank within it, and
/// only the units that were drawn are searched again.
class NumberedBoards {
 public:
  NumberedBoards(std::shared_ptr<Enumeration> enumeration, const RunContext& context)
      : enumeration_(std::move(enumeration)), context_(context) {
    std::vector<Count> counts(enumeration_->units());
    const auto make_worker = [&](const RunContext& member) {
      return [&, worker = enumeration_->worker(member)](std::size_t unit) {
        counts[unit] = worker(unit, nullptr);
        return true;
      };
    };
    run_units({counts.size(), make_worker}, context);
    for (const Count& count : counts) boards_.add(count);
  }

  [[nodiscard]] bool has_answers() const { return boards_.total() != 0; }

  [[nodiscard]] std::vector<Row> draw(std::span<Random> dice) const {
    // By unit, the rank that each try wants.
    using Wanted = std::multimap<std::uint64_t, std::size_t>;
    std::map<std::size_t, Wanted> by_unit;
    const std::vector<counting::Weights::Choice> choices = boards_.choose(dice);
    for (std::size_t index = 0; index < dice.size(); ++index)
      by_unit[choices[index].index].emplace(std::stoull(choices[index].rank.to_string()), index);
    const std::vector<std::pair<std::size_t, Wanted>> units(by_unit.begin(), by_unit.end());

    std::vector<Row> rows(dice.size());
    const auto make_worker = [&](const RunContext& member) {
      return [&, worker = enumeration_->worker(member)](std::size_t index) {
        const Wanted& wanted = units[index].second;
        auto next = wanted.begin();
        std::uint64_t rank = 0;
        worker(units[index].first, [&](const Layout& layout) {
          for (; next != wanted.end() && next->first == rank; ++next)
            rows[next->second].assign(layout.begin(), layout.end());
          ++rank;
        });
        return true;
      };
    };
    run_units({units.size(), make_worker}, context_);
    return rows;
  }

 private:
  std::shared_ptr<Enumeration> enumeration_;
  const RunContext& context_;
  counting::Weights boards_;
};

class BoardSampler {
 public:
  BoardSampler(const Puzzle& puzzle, const RunContext& context)
      : puzzle_(puzzle), context_(context), prepared_(puzzle) {}

  /// Returns the reason if there is no board.
  std::optional<Refutation> deliver(const std::function<bool(const Board&)>& sink,
                                    CountResult& result) {
    if (std::optional<Refutation> deduced = prepared_.narrow(std::nullopt, context_))
      return deduced;
    outline_ = Enumeration::outline(puzzle_, 1, context_);
    counting::BestDrawOffer best(context_);
    if (best.allows(Method::search)) best.consider(by_search());
    if (best.allows(Method::merge)) best.consider(by_merging());
    const std::optional<counting::DrawOffer>& offer = best.get();
    if (!offer) {
      if (is_refuted_soon()) return Refutation{no_arrangement};
      if (context_.forced() != Method::automatic)
        refuse_method(context_.forced(), "a puzzle that it can count within a minute");
      throw OptionError({"time_limit"},
                        {"an exact draw is out of reach, since these boards can't be counted ",
                         "within a minute, or a longer ", Field{"time_limit"}, "; solve with a ",
                         Field{"seed"}, " gives varied boards, but not with equal chances"});
    }
    const auto give = [&](const Row& row) {
      return sink(checked_board(prepared_.model, {row.begin(), row.end()}));
    };
    if (counting::deliver_draws(*offer, prepared_.model.cells(), give, context_, result))
      return std::nullopt;
    return Refutation{no_arrangement};
  }

 private:
  [[nodiscard]] std::shared_ptr<Enumeration> enumeration() const {
    counting::NamedPlanReader reader(outline_.choices);
    return std::make_shared<Enumeration>(puzzle_, reader, Method::automatic,
                                         context_.options().up_to_symmetry, context_);
  }

  [[nodiscard]] counting::DrawOffer by_search() const {
    const double seconds =
        outline_.nodes * seconds_per_node(Tree::method_for(prepared_.model, Method::automatic));
    return {.method = Method::search,
            .seconds_to_prepare = seconds,
            .seconds_per_batch = seconds,
            .prepare = [this]() -> counting::Drawer {
              const auto boards = std::make_shared<const NumberedBoards>(enumeration(), context_);
              if (!boards->has_answers()) return nullptr;
              return [boards](std::span<Random> dice) { return boards->draw(dice); };
            }};
  }

  /// Up to symmetry, a board is kept only if it is the one of its turns that `list` gives.
  [[nodiscard]] std::optional<counting::DrawOffer> by_merging() const {
    std::optional<counting::DrawOffer> offer = prepared_.model.is_within(plain_rectangle)
                                                   ? draws_by_merging(prepared_.model, context_)
                                                   : draws_by_sweeping(puzzle_, context_);
    if (!offer || !context_.options().up_to_symmetry) return offer;
    return counting::finished_by(offer, [listed = enumeration()](Row& row, Random& /*random*/) {
      return listed->gives({row.begin(), row.end()});
    });
  }

  [[nodiscard]] bool is_refuted_soon() const {
    try {
      return find_board(puzzle_, context_.inner(context_.memory_left(), Seconds(0.5))).status ==
             Status::impossible;
    } catch (const OutOfPatience&) {
      return false;
    }
  }

  const Puzzle& puzzle_;
  const RunContext& context_;
  Prepared prepared_;
  Enumeration::Outline outline_;
};

}  // namespace

CountResult sample(const Puzzle& puzzle, const std::function<bool(const Board&)>& sink,
                   const Options& options) {
  require_method(options, {Method::search, Method::merge});
  if (options.approximate)
    throw OptionError({"approximate"}, {Field{"approximate"}, " is for rings and chains only"});
  return run_within_limits<CountResult>(options,
                                        [&](const RunContext& context, CountResult& result) {
                                          const std::optional<Refutation> refutation =
                                              BoardSampler(puzzle, context).deliver(sink, result);
                                          if (!refutation) return;
                                          result.status = Status::impossible;
                                          give_reason(puzzle, *refutation, result);
                                        });
}

}  // namespace abut::tiles
