// The exhaustive search, and the methods that take turns with it on boards where it stalls:
// annealing, beams, restarts from other corners, strips and clause learning.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "base/random.hpp"
#include "search/portfolio.hpp"
#include "tiles/solve/annealer.hpp"
#include "tiles/solve/sat_encoding.hpp"
#include "tiles/tree/estimate.hpp"
#include "tiles/wang/strips.hpp"

namespace abut::tiles {

class Portfolio {
 public:
  /// A list or a count needs every answer from the search, so the others can only refute.
  enum class Aim : std::uint8_t { find_or_refute, refute };
  /// Goes on with the exhaustive search for about so many nodes.
  using Search = std::function<Verdict(std::uint64_t nodes)>;

  Portfolio(const Model& model, const TreeEstimate& estimate, Aim aim, RunContext context);

  /// Before the search is even planned: short turns that hope for luck.
  Verdict try_luck(std::uint64_t rounds);
  /// Until `search` or another method knows. A later call goes on with the same schedule.
  Verdict run(Method method, const Search& search);
  /// Leaves all turns to the search, because the puzzle is known to have an answer.
  void retire_others() { others_retired_ = true; }

 private:
  search::Strategy<Layout> learning();
  Verdict search_turn(const Search& search);
  Verdict restart(double nodes);
  Verdict anneal(double moves);
  Verdict widen_beam(double nodes);
  Verdict grow_strips(double nodes);
  Verdict run_sat(double nodes);
  Verdict held_to_aim(Verdict verdict);

  const Model& model_;
  TreeEstimate estimate_;
  Aim aim_;
  RunContext context_;
  bool others_retired_;
  bool sat_fits_;
  bool may_grow_strips_;
  Random random_{0};
  std::optional<Annealer> annealer_;
  std::optional<Strips> strips_;
  std::optional<SatEncoding> encoding_;
  std::uint64_t turns_ = 0;
  /// The run's number of nodes at which the search's turn ends. Nothing between its turns.
  std::optional<std::uint64_t> turn_end_;
  /// The nodes' worth of time that the others get in this round.
  double effort_ = 0;
  double sat_credit_ = 0;
  double beam_credit_ = 0;
  /// Of the next beam, or 0 if the board doesn't suit one.
  std::size_t beam_width_;
  Random beam_random_{0};
};

}  // namespace abut::tiles
