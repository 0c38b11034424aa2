// Running a count, for both families alike: estimates, progress, checkpoints, parts and the double
// check. A family says only what its problem is and how to plan it.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "search/blueprint.hpp"
#include "search/count_plan.hpp"
#include "search/random.hpp"

namespace abut::search {

/// A hash that tells problems apart. Saved files hold it, so it can never change.
class Fingerprint {
 public:
  void add(std::uint64_t number) { value_ = scramble(scramble(value_ + 1) ^ number); }
  void add_text(std::string_view text) {
    add(text.size());
    for (const char c : text) add(static_cast<unsigned char>(c));
  }
  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

class Countable {
 public:
  virtual ~Countable() = default;

  /// Adds all that decides the count, and returns a few words on it.
  virtual std::string identify(Fingerprint& fingerprint) const = 0;

  virtual Blueprint design() = 0;
  /// Another method if one takes at most `affordable` seconds, or else a relabelled problem.
  virtual Blueprint design_second(const CountPlan& first, double affordable) = 0;

  /// For a blueprint from either. The plan lasts as long as this object.
  virtual CountPlan plan(const Blueprint& blueprint) = 0;
};

/// What a method's time is worth if it can be neither divided nor saved, given what is asked for.
double cost_undivided(double seconds, const Options& options);

/// How many units a method should at least make, so that parts come out even.
std::size_t fewest_units(const Options& options);

/// Counts as the watch's options ask, and sets the result's status and answer.
void run_count(Countable& problem, const Watch& watch, CountResult& result);

}  // namespace abut::search
