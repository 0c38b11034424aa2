// Watching the engine at work. The engine has no hooks: a traced problem is just another problem,
// which reports each call and passes it on, so a search that isn't traced pays nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "search/engine.hpp"

namespace abut::search {

struct Step {
  enum class Kind : std::uint8_t { candidates, place, reject, back_up, answer, note };
  Kind kind;
  std::size_t depth = 0;
  /// The position in the ring or the cell of the board that this depth fills.
  std::size_t spot = 0;
  /// Values, or tiles as 6 * index + turns: all the candidates, a whole answer, or the one choice.
  std::vector<std::uint64_t> choices{};
  std::string reason{};
};

/// How to search one step at a time.
struct Stepping {
  /// With no deductions, lookup tables or pruning.
  bool plain = false;
  /// The search stops after about this many candidates.
  std::uint64_t most_nodes = UINT64_MAX;
  std::function<void(const Step&)> on_step{};

  void note(const std::string& text) const {
    if (on_step) on_step({.kind = Step::Kind::note, .reason = text});
  }
};

template <class P>
concept Explained =
    Problem<P> && requires(P& problem, std::size_t depth, typename P::Choice choice) {
      { problem.spot(depth) } -> std::same_as<std::size_t>;
      // A candidate as a Step gives it, asked before it is placed.
      { problem.code(choice) } -> std::same_as<std::uint64_t>;
      // Why `place` has just rejected it.
      { problem.objection(depth, choice) } -> std::same_as<std::string>;
    };

template <Explained P>
class Traced {
 public:
  using Choice = typename P::Choice;
  using Cursor = typename P::Cursor;

  Traced(P& problem, const Stepping& stepping) : problem_(problem), stepping_(stepping) {}

  Cursor candidates(std::size_t depth) {
    const Cursor start = problem_.candidates(depth);
    std::vector<std::uint64_t> codes;
    Choice choice{};
    for (Cursor cursor = start; problem_.next(depth, cursor, choice);) {
      codes.push_back(problem_.code(choice));
    }
    report(Step::Kind::candidates, depth, std::move(codes));
    return start;
  }

  bool next(std::size_t depth, Cursor& cursor, Choice& choice) {
    return problem_.next(depth, cursor, choice);
  }

  bool place(std::size_t depth, Choice choice) {
    const std::uint64_t code = problem_.code(choice);
    if (!problem_.place(depth, choice)) {
      report(Step::Kind::reject, depth, {code}, problem_.objection(depth, choice));
      return false;
    }
    path_.push_back(code);
    report(Step::Kind::place, depth, {code});
    return true;
  }

  void undo(std::size_t depth, Choice choice) {
    problem_.undo(depth, choice);
    if (!has_ended_) report(Step::Kind::back_up, depth, {path_.back()});
    path_.pop_back();
  }

  /// At a leaf, which `objection` may yet rule out.
  void reach_leaf(const std::string& objection) {
    const auto kind = objection.empty() ? Step::Kind::answer : Step::Kind::note;
    report(kind, path_.size() - 1, path_, objection);
  }

  void end() { has_ended_ = true; }

 private:
  void report(Step::Kind kind, std::size_t depth, std::vector<std::uint64_t> codes,
              std::string reason = "") {
    stepping_.on_step({kind, depth, problem_.spot(depth), std::move(codes), std::move(reason)});
  }

  P& problem_;
  const Stepping& stepping_;
  std::vector<std::uint64_t> path_;
  bool has_ended_ = false;
};

/// Searches on this thread, and counts into `result` the leaves for which `objection(path)` is
/// empty. It gives those to `give(path)`, until that returns false or the limit is reached.
template <Explained P, class Objection, class Give>
void search_stepwise(P& problem, std::size_t goal, const Stepping& stepping,
                     const RunContext& context, Objection objection, Give give,
                     CountResult& result) {
  const std::uint64_t limit = context.options().limit.value_or(UINT64_MAX);
  const RunContext bounded = context.with([&] {
    if (context.nodes() > stepping.most_nodes) throw Stopped("the search took too many steps");
  });
  context.name_method(stepping.plain ? Method::plain_search : Method::search);
  Traced traced(problem, stepping);
  std::uint64_t found = 0;
  const auto at_leaf = [&](auto path) {
    const std::string fault = objection(path);
    if (stepping.on_step) traced.reach_leaf(fault);
    if (!fault.empty()) return true;
    result.count = ++found;
    if (give(path) && found < limit) return true;
    traced.end();
    return false;
  };
  const auto run = [&](auto& searched, std::uint64_t stride) {
    Engine engine(searched, goal);
    engine.start();
    engine.finish(bounded, stride, at_leaf);
  };
  if (limit > 0 && stepping.on_step) run(traced, 16);
  if (limit > 0 && !stepping.on_step) run(problem, 4096);
  result.status = Status::counted;
}

}  // namespace abut::search
