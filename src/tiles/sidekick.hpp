// Methods that take turns with the exhaustive search, for boards on which it stalls: restarts from
// other corners, annealing and clause learning. Turns are measured in nodes and conflicts, never by
// the clock, so one thread always does the same.
#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <optional>

#include "search/random.hpp"
#include "tiles/annealer.hpp"
#include "tiles/encoding.hpp"
#include "tiles/survey.hpp"

namespace abut::tiles {

class Sidekick {
 public:
  enum class Aim : std::uint8_t { find_or_refute, refute };

  /// Thrown at the main search when the sidekick has reached its aim.
  class Settled : public std::exception {};

  Sidekick(const Model& model, const Survey& survey, Aim aim);

  /// The watch for a thread of the main search. The first thread to join takes the turns.
  search::Watch join(const search::Watch& member);

  /// Before the main search: `count` turns of a few nodes each. True if that settles it.
  bool open(std::size_t count, const search::Watch& watch);

  /// Ends the turns, because the puzzle is known to have an answer.
  void retire() { retired_ = true; }

  [[nodiscard]] bool settled() const { return settled_; }

  /// Once settled: an answer, or empty if there is none.
  [[nodiscard]] const Layout& layout() const { return layout_; }

 private:
  search::Verdict take_turn(const search::Watch& watch);
  search::Verdict restart(double nodes, const search::Watch& watch);
  search::Verdict anneal(double moves, const search::Watch& watch);
  search::Verdict learn(double nodes, const search::Watch& watch);

  const Model& model_;
  Survey survey_;
  Aim aim_;
  std::atomic<bool> joined_ = false;
  std::atomic<bool> retired_;
  std::atomic<bool> settled_ = false;

  search::Random random_{0};
  std::optional<Annealer> annealer_;
  std::optional<Encoding> encoding_;
  bool can_learn_;
  std::uint64_t turns_ = 0;
  std::uint64_t next_turn_;
  double learning_credit_ = 0;
  Layout layout_;
};

}  // namespace abut::tiles
