// A ring problem as the runner sees it. A blueprint starts with 1 if it is for the relabelled
// problem, and otherwise with 0.
#include <fmt/format.h>

#include "ring/count/counter.hpp"
#include "ring/count/relabel.hpp"
#include "ring/problem.hpp"
#include "search/counting.hpp"
#include "search/words.hpp"

namespace abut::ring {
namespace {

using search::Blueprint;
using search::Watch;

Blueprint marked(bool is_relabelled, Blueprint blueprint) {
  blueprint.insert(blueprint.begin(), std::uint64_t{is_relabelled});
  return blueprint;
}

class CountableRing final : public search::Countable {
 public:
  CountableRing(const Problem& problem, const Watch& watch)
      : watch_(watch), original_(problem, watch) {}

  // The graph and not the rule, since a rule may be the caller's own function.
  std::string identify(search::Fingerprint& fingerprint) const override {
    const Neighbours& neighbours = original_.neighbours();
    const Problem& problem = neighbours.problem();
    const char* const shape = problem.chain ? "chains" : "rings";
    fingerprint.add_text(shape);
    fingerprint.add(std::uint64_t{too_short_for_graph(problem)});
    for (const auto& end : {problem.from, problem.to}) fingerprint.add(end ? *end + 1 : 0);
    std::size_t pairs = 0;
    for (Vertex v = 0; v < neighbours.size(); ++v, watch_.check()) {
      fingerprint.add(neighbours.value(v));
      fingerprint.add(neighbours.copies(v));
      const std::size_t end = neighbours.slot(v, neighbours.size());
      for (std::size_t slot = neighbours.slot(v, v); slot < end; ++slot) {
        const Vertex other = neighbours.at(v, slot);
        if (other == no_vertex) continue;
        fingerprint.add(other);
        pairs += std::size_t{other != v};
      }
      fingerprint.add(no_vertex);
    }
    return fmt::format("{} of {} with {}", shape, search::counted(problem.values.size(), "value"),
                       search::counted(pairs, "allowed pair"));
  }

  Blueprint design() override { return marked(false, original_.design(false)); }

  Blueprint design_second(const search::CountPlan& first, double affordable) override {
    const std::optional<Blueprint> other = original_.design_without(first.method, affordable);
    return other ? marked(false, *other) : marked(true, twin().design(true));
  }

  search::CountPlan plan(const Blueprint& blueprint) override {
    search::BlueprintReader reader(blueprint);
    if (reader.number(0, 1) == 0) return original_.plan(reader);
    search::CountPlan plan = twin().plan(reader);
    plan.method += " on a relabelled problem";
    return plan;
  }

 private:
  const Counter& twin() {
    return twin_ ? *twin_
                 : twin_.emplace(twin_problem_ = relabelled(original_.neighbours()), watch_);
  }

  const Watch& watch_;
  Counter original_;
  Problem twin_problem_;
  std::optional<Counter> twin_;
};

}  // namespace

CountResult count(const Problem& problem, const Options& options) {
  search::require_method(options, {"minors", "frontier", "subsets", "search"});
  return search::watched<CountResult>(options, [&](const Watch& watch, CountResult& result) {
    CountableRing countable(problem, watch);
    search::run_count(countable, watch, result);
  });
}

}  // namespace abut::ring
