#include <stdexcept>

#include "ring/find.hpp"
#include "ring/necklace.hpp"
#include "ring/refute.hpp"
#include "ring/walk.hpp"

namespace abut::ring {
namespace {

using search::Watch;
using Found = std::optional<std::vector<Vertex>>;

/// Runs `find(whole, watch, reason)` unless a quick proof comes first, and checks what it finds.
template <class Find>
Solution solve_with(const Problem& problem, const Options& options, Find find) {
  return search::watched<Solution>(options, [&](const Watch& watch, Solution& result) {
    const Neighbours neighbours(problem, watch);
    const Row whole(neighbours);
    result.status = Status::impossible;
    result.reason = refute_quickly(whole, watch);
    if (!result.reason.empty()) return;
    Found found = find(whole, watch, result.reason);
    if (!found) {
      if (result.reason.empty()) result.reason = "every arrangement of the values was ruled out";
      return;
    }
    if (!problem.chain) rotate_to_least(*found);
    std::vector<Value> answer;
    answer.reserve(found->size());
    for (const Vertex v : *found) answer.push_back(neighbours.value(v));
    if (const Result verdict = check(problem, answer); verdict.status != Status::valid) {
      throw std::logic_error("a solver gave a wrong answer: " + verdict.reason);
    }
    result.answer = std::move(answer);
    result.status = Status::solved;
  });
}

Found find_any(const Row& whole, const Watch& watch, std::string& reason) {
  watch.name_method("rotation");
  if (Found found = try_without_storing(whole, watch)) return found;
  if (whole.neighbours->graph() == nullptr) {  // Otherwise the quick proofs have done this.
    reason = refute_by_degrees(whole, watch);
    if (reason.empty()) reason = refute_by_shape(whole, watch);
    if (!reason.empty()) return std::nullopt;
  }
  if (whole.neighbours->problem().chain || whole.length < 3) return decide(whole, watch);
  const std::vector<Vertex> least{0};
  Found rest = decide(whole.after(least), watch);
  if (rest) rest->push_back(0);
  return rest;
}

Found find_least(const Row& whole, const Watch& watch, std::string& /*reason*/) {
  watch.name_method("search");
  Found found;
  Walk walk(whole, Walker::Keep::every_row, whole.length, watch);
  walk.run({}, [&](std::span<const Vertex> answer) {
    found.emplace(answer.begin(), answer.end());
    return Walk::Leaf::enough;
  });
  return found;
}

}  // namespace

Solution solve(const Problem& problem, const Options& options) {
  search::require_method(options, {"rotation", "frontier", "sat"});
  return solve_with(problem, options, find_any);
}

Solution solve_first(const Problem& problem, const Options& options) {
  search::require_method(options, {"search", "sat"});
  return solve_with(problem, options, find_least);
}

}  // namespace abut::ring
