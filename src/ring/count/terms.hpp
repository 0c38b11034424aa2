// Every count is a weighted sum of counts of rows. Only here do rings, repeated values and mirror
// images need any thought.
#pragma once

#include <vector>

#include "abut/count.hpp"
#include "ring/row.hpp"

namespace abut::ring {

struct Terms {
  std::vector<Row> rows;
  std::vector<Count> factors;
  Count divisor = 1;
  search::Lease lease;
};

Terms terms_of(const Row& whole, const search::Watch& watch);

}  // namespace abut::ring
