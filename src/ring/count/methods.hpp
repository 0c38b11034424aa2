// The methods that count a row of two or more connected values. Each comes in two parts: `design`
// says whether and how the method would do it, and `plan` turns that design into units of work.
#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <string_view>

#include "ring/row.hpp"
#include "search/blueprint.hpp"
#include "search/count_plan.hpp"

namespace abut::ring {

struct Design {
  search::Blueprint blueprint{};
  /// Rough needs on one thread, for choosing among the methods.
  double seconds = 0;
  double bytes = 0;
};

/// What a design is wanted for.
struct Brief {
  /// The time of the best design so far, so that little is spent on a hopeless one.
  double rival = HUGE_VAL;
  std::size_t fewest_units = 1;
  /// For a double check: where the method has a choice, it should not take its favourite.
  bool is_second = false;
};

struct Method {
  std::string_view name;
  /// What a row must be like, for the message when the method is forced on another.
  std::string_view needs;
  bool divides;
  std::optional<Design> (*design)(const Row&, const Brief&, const search::Watch&);
  search::CountPlan (*plan)(const Row&, search::BlueprintReader&, const search::Watch&);
};

extern const Method by_minors;
extern const Method by_subsets;
extern const Method by_frontier;
extern const Method by_search;

/// The product of the factorials of a row's copies. Methods that tell copies apart divide by it.
Count copy_orders(const Row& row);

}  // namespace abut::ring
