// Lexicographic search that does not stall. Plain search can spend years below one bad choice: the
// least prime ring of 994 is an example. When no answer has come for a while, a complete method
// finds the first choice on the path after which no answer is possible, and the search drops it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "ring/walker.hpp"
#include "search/engine.hpp"

namespace abut::ring {

class Walk {
 public:
  enum class Leaf : std::uint8_t { fruitful, barren, enough };
  using Visit = std::function<Leaf(std::span<const Vertex>)>;

  /// Leaves are paths of `goal` vertices.
  Walk(const Row& row, Walker::Keep keep, std::size_t goal, search::Watch watch);
  Walk(const Walk&) = delete;
  Walk& operator=(const Walk&) = delete;
  ~Walk() = default;

  /// Visits the leaves below `prefix`, or at least all that lead to an answer.
  void run(std::span<const Vertex> prefix, const Visit& visit);

 private:
  void drop_dead_end();
  bool can_finish(std::span<const Vertex> prefix);

  const Row& row_;
  search::Watch watch_;
  Walker walker_;
  search::Engine<Walker> engine_;
  /// The latest answer that the complete method found. Its prefixes need no test.
  std::vector<Vertex> witness_;
  std::uint64_t stalls_ = 0;
};

}  // namespace abut::ring
