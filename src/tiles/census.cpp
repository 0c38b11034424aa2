#include "tiles/census.hpp"

#include <algorithm>
#include <cmath>

#include "search/counting.hpp"
#include "tiles/survey.hpp"

namespace abut::tiles {
namespace {

using search::Watch;

constexpr std::size_t most_units = 1 << 15;
constexpr double nodes_per_unit = 1e6;
constexpr double fewest_nodes_per_unit = 2e4;
constexpr std::size_t prefixes_per_unit = 24;

/// The anchor as a tile's number from 1, or 0 for none.
std::uint64_t anchor_number(const Model& model, std::optional<std::size_t> anchor) {
  return anchor ? model.kinds[*anchor].copies.front().tile + 1 : 0;
}

search::Blueprint write(std::uint64_t anchor, const Survey& survey, std::size_t depth,
                        std::size_t units) {
  const Shape& shape = survey.shape;
  return {anchor, shape.corner, std::uint64_t{shape.transposed}, shape.square, shape.tail,
          depth,  units};
}

}  // namespace

search::Blueprint Census::design(const Puzzle& puzzle, const Watch& watch) {
  auto best = std::make_unique<Prepared>(puzzle);
  std::optional<std::size_t> anchor = best->usual_anchor();
  if (!best->narrow(anchor, watch).empty())
    return write(anchor_number(best->model, anchor), {}, 0, 1);
  Survey survey = choose_shape(best->model, Goal::all_answers, watch);

  // Which corner tile begins a framed board can change the tree's size severalfold.
  constexpr double long_search = 5e6;
  constexpr std::size_t most_anchors = 4;
  const std::vector<std::size_t> anchors = best->symmetry.anchors();
  for (std::size_t index = 1; index < std::min(anchors.size(), most_anchors); ++index) {
    if (!puzzle.frame || survey.nodes < long_search || survey.is_endless()) break;
    auto other = std::make_unique<Prepared>(puzzle);
    if (!other->narrow(anchors[index], watch).empty()) continue;
    const Survey rival = choose_corner(other->model, survey, watch);
    if (rival.nodes >= survey.nodes) continue;
    survey = rival;
    anchor = anchors[index];
    best = std::move(other);
  }

  const double wanted =
      std::max(survey.is_endless() ? 256 : survey.nodes / nodes_per_unit,
               std::min(survey.nodes / fewest_nodes_per_unit,
                        static_cast<double>(search::fewest_units(watch.options()))));
  const auto units = static_cast<std::size_t>(std::clamp(wanted, 1.0, double{most_units}));
  const Tree tree(best->model, survey.shape, "search");
  const std::size_t depth = units == 1 ? 0 : tree.split(units * prefixes_per_unit, watch).length;
  return write(anchor_number(best->model, anchor), survey, depth, units);
}

Census::Census(const Puzzle& puzzle, search::BlueprintReader reader, std::string_view method,
               const Watch& watch)
    : prepared_(puzzle), up_to_symmetry_(watch.options().up_to_symmetry) {
  const Model& model = prepared_.model;

  std::optional<std::size_t> anchor;
  if (const std::size_t tile = reader.number(0, model.cells()); tile != 0) {
    anchor = model.looks[model.upright[tile - 1]].kind;
    search::BlueprintReader::require(std::ranges::count(prepared_.symmetry.anchors(), anchor) == 1);
  }
  const Shape shape{.corner = reader.number(0, 3),
                    .transposed = reader.number(0, 1) == 1,
                    .square = reader.number(1, max_tiles),
                    .tail = reader.number(0, max_tiles)};
  const std::size_t depth = reader.number(0, model.cells() - 1);
  units_ = reader.number(1, most_units);
  hands_.resize(units_);
  if (!prepared_.narrow(anchor, watch).empty()) return;

  const Tree& tree = tree_.emplace(model, shape, method);
  prefixes_ = tree.split(SIZE_MAX, watch, depth);
  search::BlueprintReader::require(prefixes_.length == depth || prefixes_.count == 0);
  hands_ = search::deal(prefixes_, units_);
  if (units_ > 1) survey_ = survey(model, shape, std::min<std::size_t>(units_ / 16 + 1, 32), watch);
  sidekick_ = std::make_unique<Sidekick>(model, survey_, Sidekick::Aim::refute);
}

std::vector<double> Census::seconds() const {
  return search::shares_of(tree_ ? survey_.nodes * tree_->seconds_per_node() : 0, hands_);
}

std::function<Count(std::size_t, const Census::Emit&)> Census::worker(const Watch& watch) {
  if (!tree_) return [](std::size_t, const Emit&) { return Count(); };
  return [this, explorer = std::make_shared<Explorer>(*tree_, sidekick_->join(watch))](
             std::size_t unit, const Emit& emit) {
    try {
      return sidekick_->settled() ? Count() : search_unit(*explorer, unit, emit);
    } catch (const Sidekick::Settled&) {
      return Count();
    }
  };
}

Count Census::search_unit(Explorer& explorer, std::size_t unit, const Emit& emit) {
  const Symmetry& symmetry = prepared_.symmetry;
  std::uint64_t dropped = 0;
  const auto visit = [&](const Layout& found) {
    sidekick_->retire();
    if (filters() && !symmetry.is_least(found)) {
      ++dropped;
    } else if (emit) {
      emit(found);
      Layout layout = found;
      for (std::size_t turn = 1; turn < turns(); ++turn) emit(layout = symmetry.turned(layout));
    }
    return true;
  };
  explorer.explore(prefixes_, hands_[unit], emit || filters() ? Explorer::Visit(visit) : nullptr);
  const std::uint64_t found = explorer.take_count();
  if (found > 0) sidekick_->retire();
  return Count(found - dropped) * turns();
}

}  // namespace abut::tiles
