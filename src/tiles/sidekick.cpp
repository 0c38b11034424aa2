#include "tiles/sidekick.hpp"

#include <algorithm>
#include <cmath>

#include "tiles/explorer.hpp"

namespace abut::tiles {

using search::Verdict;
using search::Watch;

namespace {

constexpr double turn_nodes = 1e6;

// What clause learning costs, in nodes' worth of time for each pair of a cell and a look.
constexpr double encoding_cost = 1500;
constexpr double conflict_cost = 20;

}  // namespace

Sidekick::Sidekick(const Model& model, const Survey& survey, Aim aim)
    : model_(model),
      survey_(survey),
      aim_(aim),
      retired_(aim == Aim::refute && survey.answers > 0),
      can_learn_(Encoding::suits(model)),
      next_turn_(static_cast<std::uint64_t>(turn_nodes / 2)) {}

Watch Sidekick::join(const Watch& member) {
  const bool takes_turns = member.options().method.empty() && !joined_.exchange(true);
  return member.with([this, takes_turns, member] {
    if (takes_turns && !retired_ && member.nodes() >= next_turn_) {
      const Verdict verdict = take_turn(member);
      if (verdict != Verdict::unknown) retire();
      settled_ = verdict == Verdict::impossible ||
                 (verdict == Verdict::possible && aim_ == Aim::find_or_refute);
    }
    if (settled_) throw Settled();
  });
}

bool Sidekick::open(std::size_t count, const Watch& watch) {
  for (turns_ = 1; turns_ <= count && !settled_; ++turns_) {
    settled_ = anneal(turn_nodes / 8, watch) != Verdict::unknown ||
               restart(short_search, watch) != Verdict::unknown;
  }
  return settled_;
}

Verdict Sidekick::take_turn(const Watch& watch) {
  ++turns_;
  // The sooner the main search will end anyway, the less there is to gain.
  const double expected = std::max(survey_.nodes, static_cast<double>(watch.nodes()) / 2);
  const double effort = turn_nodes * std::clamp(std::log10(expected / 2e7), 0.0, 1.0);
  Verdict verdict = anneal(2 * effort, watch);
  if (verdict == Verdict::unknown && effort > 0 && (aim_ == Aim::find_or_refute || turns_ <= 8))
    verdict = restart(effort / 2, watch);
  try {
    if (verdict == Verdict::unknown && can_learn_) verdict = learn(3 * effort, watch);
  } catch (const search::OutOfMemory&) {  // The main search may well fit.
    encoding_.reset();
    can_learn_ = false;
  }
  // The main search's turns grow and these don't, so their share shrinks.
  const double growth = std::max(1.0, std::sqrt(static_cast<double>(turns_)) / 2);
  next_turn_ = watch.nodes() + static_cast<std::uint64_t>(turn_nodes * growth);
  return verdict;
}

// A search that went wrong near its root may never come back up, and a fault that one corner meets
// last, another meets first.
Verdict Sidekick::restart(double nodes, const Watch& watch) {
  Shape shape = survey_.shape;
  shape.corner = (shape.corner + turns_) % 4;
  shape.transposed = random_.below(2) == 1;
  if (random_.below(3) == 0) shape.square = 1;
  const Tree tree(model_, shape, watch.options().method, turns_);
  const auto keep = [&](const Layout& layout) {
    layout_ = layout;
    return false;
  };
  if (Explorer(tree, watch).explore(keep, static_cast<std::uint64_t>(nodes))) {
    return Verdict::impossible;
  }
  return layout_.empty() ? Verdict::unknown : Verdict::possible;
}

Verdict Sidekick::anneal(double moves, const Watch& watch) {
  if (aim_ == Aim::refute || !watch.options().method.empty() || !Annealer::suits(model_))
    return Verdict::unknown;
  Annealer& annealer = annealer_ ? *annealer_ : annealer_.emplace(model_);
  if (!annealer.run(static_cast<std::uint64_t>(moves), watch)) return Verdict::unknown;
  layout_ = annealer.layout();
  watch.name_method("annealing");
  return Verdict::possible;
}

Verdict Sidekick::learn(double nodes, const Watch& watch) {
  // Learning is hopeless on large boards that are merely hard, so they give it less.
  const auto cells = static_cast<double>(model_.cells());
  const double size = cells * static_cast<double>(model_.looks.size());
  learning_credit_ += nodes * std::clamp(std::pow(25 / cells, 4), 0.05, 1.0);
  if (learning_credit_ < encoding_cost * size) return Verdict::unknown;
  const double conflicts = std::exchange(learning_credit_, 0) / (conflict_cost * size);
  Encoding& encoding = encoding_ ? *encoding_ : encoding_.emplace(model_, watch);
  const Verdict verdict = encoding.solve(static_cast<std::uint64_t>(conflicts));
  if (verdict == Verdict::possible) layout_ = encoding.layout();
  if (verdict != Verdict::unknown && aim_ == Aim::find_or_refute) watch.name_method("sat");
  return verdict;
}

}  // namespace abut::tiles
