#include "tiles/count/methods.hpp"

#include "tiles/count/broken_profile.hpp"
#include "tiles/count/symmetric_boards.hpp"
#include "tiles/sweep/sweep_methods.hpp"

namespace abut::tiles {
namespace {

using counting::CountJob;
using counting::Division;
using counting::Offer;
using counting::PlanReader;
using counting::PlanRequest;
using CountingMethod = counting::CountingMethod<Term>;

/// For each state of the bound, most of which never occur.
constexpr double seconds_per_merged_state = 1e-9;
/// Beyond this, the layers would not fit in a modest machine's memory.
constexpr double most_merged_states = 8e10;

template <Method method>
std::optional<Offer> plan_enumeration(const Term& term, const PlanRequest& request,
                                      const RunContext& context) {
  // `automatic` stands for either search, so it steps aside once something is known against one.
  if (term.own_image || (method == Method::automatic && !request.least_seconds.empty()))
    return std::nullopt;
  const Method used = Tree::method_for(Model(term.puzzle), method);
  if (method == Method::batch && used != method) return std::nullopt;
  const auto& [plan, nodes] =
      term.outline
          ? *term.outline
          : term.outline.emplace(Enumeration::outline(term.puzzle, request.fewest_units, context));
  return Offer{plan, nodes * seconds_per_node(used)};
}

template <Method method>
CountJob enumeration_job(const Term& term, PlanReader& reader, const RunContext& context) {
  PlanReader::require(!term.own_image);
  const auto enumeration =
      std::make_shared<Enumeration>(term.puzzle, reader, method, term.up_to_symmetry, context);
  CountJob job;
  job.units = enumeration->units();
  job.is_known = enumeration->method() == Method::deduction;
  if (!job.is_known) job.methods = {enumeration->method()};
  job.seconds = enumeration->seconds();
  if (context.options().estimate_only) job.tree = enumeration->expected(context);
  job.seconds_per_node = seconds_per_node(enumeration->method());
  job.make_worker = [enumeration](const RunContext& member) {
    return [worker = enumeration->worker(member)](std::size_t unit) {
      return counting::Tally{worker(unit, nullptr)};
    };
  };
  return job;
}

std::optional<Offer> plan_merge(const Term& term, const PlanRequest& request,
                                const RunContext& /*context*/) {
  const std::optional<double> states =
      term.own_image ? std::nullopt : merged_states(Model(term.puzzle));
  if (!states || (request.forced != Method::merge && *states > most_merged_states))
    return std::nullopt;
  return Offer{{}, *states * seconds_per_merged_state};
}

CountJob merge_job(const Term& term, PlanReader& /*reader*/, const RunContext& context) {
  const auto prepared = std::make_shared<Prepared>(term.puzzle);
  PlanReader::require(merged_states(prepared->model) && !term.own_image);
  if (prepared->narrow(std::nullopt, context)) return counting::known_count(0);
  counting::LayeredWork work = merging_work(prepared->model);
  work.count = [prepared, count = work.count](counting::LayeredRun& run) { return count(run); };
  CountJob job = counting::layered_job(std::move(work));
  if (term.up_to_symmetry) job.divisor = prepared->symmetry.order();
  return job;
}

/// Up to symmetry it can only divide, which needs classes that are all equally large.
bool can_sweep(const Term& term, const SeamFields& fields, const Prepared& prepared) {
  return !term.own_image && fields.fit() &&
         (!term.up_to_symmetry || prepared.symmetry.order() == 1 || prepared.usual_anchor());
}

std::optional<Offer> plan_sweep(const Term& term, const PlanRequest& request,
                                const RunContext& context) {
  constexpr double not_worth_planning = 1e-3;
  if (term.own_image || is_plain_rectangle(term.puzzle) || request.rival < not_worth_planning)
    return std::nullopt;
  const SweptPuzzle swept(term.puzzle, SweptPuzzle::Use::count, {}, context);
  Offer offer{counting::Choices().add("order", swept.prepared.model.fill_order)};
  if (!swept.fields) return offer;
  if (!can_sweep(term, *swept.fields, swept.prepared)) return std::nullopt;
  const counting::Forecast needs = sweeping_work(*swept.fields).forecast();
  return Offer{offer.choices, needs.seconds, needs.bytes};
}

CountJob sweep_job(const Term& term, PlanReader& reader, const RunContext& context) {
  const auto swept = std::make_shared<const SweptPuzzle>(
      term.puzzle, SweptPuzzle::Use::count,
      reader.permutation<Cell>("order", cell_count(term.puzzle)), context);
  const std::optional<SeamFields>& fields = swept->fields;
  if (!fields) return counting::known_count(0);
  PlanReader::require(can_sweep(term, *fields, swept->prepared));
  counting::LayeredWork work = sweeping_work(*fields);
  work.count = [swept, count = work.count](counting::LayeredRun& run) { return count(run); };
  CountJob job = counting::layered_job(std::move(work), swept->twins);
  if (term.up_to_symmetry) job.divisor = swept->prepared.symmetry.order();
  return job;
}

std::optional<Offer> plan_symmetric(const Term& term, const PlanRequest& /*request*/,
                                    const RunContext& /*context*/) {
  return term.own_image ? std::optional(Offer()) : std::nullopt;
}

CountJob symmetric_job(const Term& term, PlanReader& /*reader*/, const RunContext& context) {
  const Motion motion = PlanReader::required(term.own_image);
  const auto prepared = std::make_shared<Prepared>(term.puzzle);
  if (prepared->narrow(std::nullopt, context)) return counting::known_count(0);
  CountJob job;
  job.seconds = {0};
  job.make_worker = [prepared, motion](const RunContext& member) {
    return [&, member](std::size_t) {
      return counting::Tally{count_symmetric_boards(*prepared, motion, member)};
    };
  };
  return job;
}

template <Method method>
constexpr CountingMethod by_enumeration(std::string_view name) {
  return {name,
          method,
          Division::divisible,
          method == Method::batch ? plain_rectangle : any_board,
          batch_needs,
          plan_enumeration<method>,
          enumeration_job<method>};
}
constexpr CountingMethod by_either_search = by_enumeration<Method::automatic>("either search");
constexpr CountingMethod by_batch = by_enumeration<Method::batch>("batch");
constexpr CountingMethod by_search = by_enumeration<Method::search>("search");
constexpr std::string_view merge_needs =
    "few colours and few different tiles, and up to symmetry, no pins on a board that wraps";
constexpr CountingMethod by_merge{"merge",         Method::merge, Division::undivided,
                                  plain_rectangle, merge_needs,   plan_merge,
                                  merge_job};
constexpr CountingMethod by_sweep{"merge by seams", Method::merge, Division::undivided,
                                  any_board,        merge_needs,   plan_sweep,
                                  sweep_job};
constexpr CountingMethod by_orbits{
    "symmetric boards", Method::search, Division::helper, any_board, "",
    plan_symmetric,     symmetric_job};

constexpr std::array method_table{&by_either_search, &by_batch, &by_search,
                                  &by_merge,         &by_sweep, &by_orbits};

}  // namespace

counting::MethodTable<Term> counting_methods() { return method_table; }

}  // namespace abut::tiles
