#include "ring/stepwise.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ring/necklace.hpp"
#include "ring/problem.hpp"
#include "ring/refute.hpp"
#include "ring/walker.hpp"

namespace abut::ring {
namespace {

/// Why two vertices can't be neighbours.
std::string clash(const Neighbours& neighbours, Vertex first, Vertex second) {
  const Problem& problem = neighbours.problem();
  const Value a = neighbours.value(first);
  const Value b = neighbours.value(second);
  if (problem.sum && !problem.sum->contains(a + b)) {
    return fmt::format("{} + {} = {} is not an allowed sum", a, b, a + b);
  }
  const auto [low, high] = std::minmax(a, b);
  if (problem.difference && !problem.difference->contains(high - low)) {
    return fmt::format("{} - {} = {} is not an allowed difference", high, low, high - low);
  }
  return fmt::format("{} and {} may not be neighbours", a, b);
}

std::string bad_ending(const Row& row, Vertex v) {
  const Problem& problem = row.neighbours->problem();
  return problem.to ? fmt::format("the chain must end with {}", *problem.to)
                    : "the ring would not close: " + clash(*row.neighbours, v, 0);
}

/// What both searches say of themselves.
class Explanations {
 public:
  explicit Explanations(const Row& row) : row_(row) {}

  static std::size_t spot(std::size_t depth) { return depth; }
  [[nodiscard]] std::uint64_t code(Vertex v) const { return row_.neighbours->value(v); }
  [[nodiscard]] const Row& row() const { return row_; }

 private:
  const Row& row_;
};

class ExplainedWalker : public Walker, public Explanations {
 public:
  ExplainedWalker(const Row& row, Keep keep) : Walker(row, keep), Explanations(row) {}

  std::string objection(std::size_t depth, Vertex v) {
    if (spoils_the_end(depth, v)) {
      return depth + 1 == row().length ? bad_ending(row(), v)
                                       : "no value that can come last would be left";
    }
    return may_be_least_rotation(depth, v) ? "a free value would be left with too few neighbours"
                                           : "the ring would not be in its least rotation";
  }
};

/// Tries every free value at every position, and looks no further than the value before.
class PlainWalker : public Explanations {
 public:
  using Choice = Vertex;
  using Cursor = Vertex;

  explicit PlainWalker(const Row& row) : Explanations(row), left_(row.copies), path_(row.length) {}

  static Cursor candidates(std::size_t /*depth*/) { return 0; }

  bool next(std::size_t depth, Cursor& cursor, Vertex& v) const {
    while (cursor < left_.size()) {
      v = cursor++;
      if (left_[v] > 0 && (depth > 0 || row().starts[v])) return true;
    }
    return false;
  }

  bool place(std::size_t depth, Vertex v) {
    if (!follows(depth, v) || (depth + 1 == row().length && !row().ends[v])) return false;
    --left_[path_[depth] = v];
    return true;
  }

  void undo(std::size_t /*depth*/, Vertex v) { ++left_[v]; }

  [[nodiscard]] std::string objection(std::size_t depth, Vertex v) const {
    return follows(depth, v) ? bad_ending(row(), v) : clash(*row().neighbours, path_[depth - 1], v);
  }

 private:
  [[nodiscard]] bool follows(std::size_t depth, Vertex v) const {
    return depth == 0 || row().neighbours->fit(path_[depth - 1], v);
  }

  std::vector<std::uint32_t> left_;
  std::vector<Vertex> path_;
};

}  // namespace

CountResult list_stepwise(const Problem& problem,
                          const std::function<bool(std::span<const Value>)>& sink,
                          const Options& options, const search::Stepping& stepping) {
  return search::watched<CountResult>(options, [&](const search::Watch& watch,
                                                   CountResult& result) {
    const Neighbours neighbours(problem, watch);
    const Row row(neighbours);
    if (!stepping.plain || too_short_for_graph(problem)) result.reason = refute_quickly(row, watch);
    if (!result.reason.empty()) {
      stepping.note("no search is needed: " + result.reason);
      result.status = Status::counted;
      return;
    }
    const auto objection = [&](std::span<const Vertex> path) -> std::string {
      if (!problem.chain && row.copies[0] > 1) {
        std::vector<Vertex> least(path.begin(), path.end());
        rotate_to_least(least);
        if (!std::ranges::equal(least, path)) return "this ring is given in another rotation";
      }
      const bool is_dropped = options.up_to_symmetry && has_lesser_mirror(row, path);
      return is_dropped ? "this is the mirror image of a lesser answer" : "";
    };
    std::vector<Value> values(row.length);
    const auto give = [&](std::span<const Vertex> path) {
      std::ranges::transform(path, values.begin(), [&](Vertex v) { return neighbours.value(v); });
      return sink(values);
    };
    const auto search_with = [&](auto walker) {
      search::search_stepwise(walker, row.length, stepping, watch, objection, give, result);
    };
    if (stepping.plain) return search_with(PlainWalker(row));
    search_with(ExplainedWalker(
        row, problem.chain ? Walker::Keep::every_row : Walker::Keep::least_rotations));
  });
}

}  // namespace abut::ring
