#pragma once

#include <optional>
#include <string_view>

#include "ring/count/methods.hpp"
#include "ring/count/terms.hpp"

namespace abut::ring {

/// One problem as terms, with a method for each that is chosen from the graph alone.
class Counter {
 public:
  /// The problem must outlive the counter, and the counter its plans.
  Counter(const Problem& problem, const search::Watch& watch);

  [[nodiscard]] const Neighbours& neighbours() const { return neighbours_; }

  [[nodiscard]] search::Blueprint design(bool is_second) const;

  /// With none of the methods named in `used`, if that takes at most `affordable` seconds.
  [[nodiscard]] std::optional<search::Blueprint> design_without(std::string_view used,
                                                                double affordable) const;

  [[nodiscard]] search::CountPlan plan(search::BlueprintReader& reader) const;

 private:
  template <class Allowed>
  std::optional<Design> design_with(Allowed allowed, Brief brief) const;

  const search::Watch& watch_;
  Neighbours neighbours_;
  Terms terms_;
};

}  // namespace abut::ring
