#include "tiles/list/enumeration.hpp"

#include <algorithm>
#include <cmath>

#include "tiles/model/fill_orders.hpp"
#include "tiles/solve/portfolio.hpp"

namespace abut::tiles {
namespace {

constexpr std::size_t most_units = 1 << 15;
constexpr double endless_units = 256;
constexpr double nodes_per_unit = 1e6;
constexpr double fewest_nodes_per_unit = 2e4;
constexpr std::size_t prefixes_per_unit = 24;
constexpr std::size_t most_samples = 32;

/// The anchor as a tile's number from 1, or 0 for none.
std::uint64_t anchor_number(const Model& model, std::optional<std::size_t> anchor) {
  return anchor ? model.types[*anchor].copies.front().tile + 1 : 0;
}

counting::Choices write(const Model& model, std::optional<std::size_t> anchor,
                        const FillPattern& pattern, std::size_t depth, std::size_t units) {
  counting::Choices choices;
  choices.add("anchor", anchor_number(model, anchor)).add("depth", depth).add("units", units);
  if (!model.is_within(plain_rectangle)) return choices.add("order", order_for_search(model));
  return choices.add("corner", pattern.corner)
      .add("transposed", pattern.transposed)
      .add("square", pattern.square)
      .add("tail", pattern.tail);
}

FillPattern read_pattern(counting::PlanReader& reader) {
  return {.corner = reader.number("corner", 0, 3),
          .transposed = reader.flag("transposed"),
          .square = reader.number("square", 1, max_tiles),
          .tail = reader.number("tail", 0, max_tiles)};
}

}  // namespace

Enumeration::Outline Enumeration::outline(const Puzzle& puzzle, std::size_t fewest_units,
                                          const RunContext& context) {
  auto best = std::make_unique<Prepared>(puzzle);
  std::optional<std::size_t> anchor = best->usual_anchor();
  if (best->narrow(anchor, context)) return {write(best->model, anchor, {}, 0, 1)};
  const bool is_plain = best->model.is_within(plain_rectangle);
  if (!is_plain) best->model.fill_order = order_for_search(best->model);
  TreeEstimate estimate = choose_pattern(best->model, Goal::all_answers, context);

  // Which corner tile begins a framed board can change the tree's size severalfold.
  constexpr double long_search = 5e6;
  constexpr std::size_t most_anchors = 4;
  const std::vector<std::size_t> anchors = best->symmetry.anchors();
  for (std::size_t index = 1; index < std::min(anchors.size(), most_anchors); ++index) {
    if (!is_plain || !puzzle.frame || estimate.nodes < long_search || estimate.is_endless()) break;
    auto other = std::make_unique<Prepared>(puzzle);
    if (other->narrow(anchors[index], context)) continue;
    const TreeEstimate rival = choose_corner(other->model, estimate, context);
    if (rival.nodes >= estimate.nodes) continue;
    estimate = rival;
    anchor = anchors[index];
    best = std::move(other);
  }

  const double wanted =
      std::max(estimate.is_endless() ? endless_units : estimate.nodes / nodes_per_unit,
               std::min(estimate.nodes / fewest_nodes_per_unit, static_cast<double>(fewest_units)));
  const auto units = static_cast<std::size_t>(std::clamp(wanted, 1.0, double{most_units}));
  const Tree tree(best->model, estimate.pattern, Method::search);
  const std::size_t depth = units == 1 ? 0 : tree.split(units * prefixes_per_unit, context).length;
  return {write(best->model, anchor, estimate.pattern, depth, units), estimate.nodes};
}

Enumeration::Enumeration(const Puzzle& puzzle, counting::PlanReader& reader, Method method,
                         bool up_to_symmetry, const RunContext& context)
    : prepared_(puzzle), up_to_symmetry_(up_to_symmetry) {
  const Model& model = prepared_.model;

  std::optional<std::size_t> anchor;
  if (const std::size_t tile = reader.number("anchor", 0, model.cells()); tile != 0) {
    anchor = model.oriented_tiles[model.upright[tile - 1]].type;
    counting::PlanReader::require(std::ranges::count(prepared_.symmetry.anchors(), anchor) == 1);
  }
  const bool is_plain = model.is_within(plain_rectangle);
  const FillPattern pattern = is_plain ? read_pattern(reader) : FillPattern();
  if (!is_plain) prepared_.model.fill_order = reader.permutation<Cell>("order", model.cells());
  const std::size_t depth = reader.number("depth", 0, model.cells() - 1);
  const std::size_t units = reader.number("units", 1, most_units);
  estimate_.pattern = pattern;
  buckets_.resize(units);
  if (prepared_.narrow(anchor, context)) return;

  const Tree& tree = tree_.emplace(model, pattern, method);
  prefixes_ = tree.split(SIZE_MAX, context, depth);
  counting::PlanReader::require(prefixes_.length == depth || prefixes_.count == 0);
  buckets_ = search::partition(prefixes_, units);
  constexpr std::size_t units_per_sample = 16;
  if (units > 1)
    estimate_ = estimate_pattern(model, pattern,
                                 std::min(units / units_per_sample + 1, most_samples), context);
}

search::Estimate Enumeration::expected(const RunContext& context) const {
  if (!tree_) return {};
  const TreeEstimate mean = estimate_pattern(model(), estimate_.pattern, most_samples, context);
  const std::size_t dropped = filters() ? prepared_.symmetry.order() : 1;
  return {mean.nodes, mean.answers * static_cast<double>(turns()) / static_cast<double>(dropped)};
}

bool Enumeration::gives(const Layout& layout) const {
  if (!up_to_symmetry_) return true;
  if (filters()) return prepared_.symmetry.is_least(layout);
  for (std::size_t cell = 0; cell < layout.size(); ++cell) {
    if (!model().domains[cell][layout[cell]]) return false;
  }
  return true;
}

std::vector<double> Enumeration::seconds() const {
  return search::shares_of(estimate_.nodes * seconds_per_node(method()), buckets_);
}

class Enumeration::Worker {
 public:
  Worker(Enumeration& whole, const Tree& tree, const RunContext& context)
      : whole_(whole), subtrees_(tree, context) {
    if (!whole.has_portfolio_.exchange(true))
      portfolio_.emplace(tree.model, whole.estimate_, Portfolio::Aim::refute, context);
  }

  Count do_unit(std::size_t unit, const Emit& emit) {
    std::uint64_t dropped = 0;
    std::uint64_t found = 0;
    SubtreeSearch::Visit visit;
    if (emit || whole_.filters()) {
      visit = [&](const Layout& layout) {
        dropped += give(layout, emit) ? 0 : 1;
        return true;
      };
    }
    // For the portfolio, the unit is solved when it is done.
    const auto search = [&](std::uint64_t nodes) {
      const bool is_done =
          whole_.is_refuted_ || subtrees_.resume(visit, nodes) == search::Pause::exhausted;
      found += subtrees_.take_count();
      if (found > 0 && !whole_.has_answer_) whole_.has_answer_ = true;
      if (whole_.has_answer_ && portfolio_) portfolio_->retire_others();
      return is_done ? Verdict::solved({}) : Verdict();
    };
    subtrees_.start(whole_.prefixes_, whole_.buckets_[unit]);
    Verdict verdict = portfolio_ ? portfolio_->run(whole_.method(), search) : Verdict();
    while (!verdict.is_known()) verdict = search(short_search);
    if (verdict.is_impossible()) whole_.is_refuted_ = true;
    assert(!whole_.is_refuted_ || found == 0);
    return Count(found - dropped) * whole_.turns();
  }

 private:
  /// False if it is a turn of a lesser answer, and is dropped.
  [[nodiscard]] bool give(const Layout& found, const Emit& emit) const {
    const Symmetry& symmetry = whole_.prepared_.symmetry;
    if (whole_.filters() && !symmetry.is_least(found)) return false;
    if (!emit) return true;
    emit(found);
    for (std::size_t turn = 1; turn < whole_.turns(); ++turn)
      emit(symmetry.moved(symmetry.motions()[turn], found));
    return true;
  }

  Enumeration& whole_;
  SubtreeSearch subtrees_;
  std::optional<Portfolio> portfolio_;
};

std::function<Count(std::size_t, const Enumeration::Emit&)> Enumeration::worker(
    const RunContext& context) {
  if (!tree_) return [](std::size_t, const Emit&) { return Count(); };
  return [worker = std::make_shared<Worker>(*this, *tree_, context)](
             std::size_t unit, const Emit& emit) { return worker->do_unit(unit, emit); };
}

}  // namespace abut::tiles
