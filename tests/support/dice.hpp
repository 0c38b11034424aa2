#pragma once

#include <algorithm>
#include <cstddef>
#include <random>
#include <vector>

namespace abut::test {

/// Seeded choices for property tests.
class Dice {
 public:
  explicit Dice(std::size_t seed) : engine_(seed) {}

  std::size_t between(std::size_t least, std::size_t most) {
    return least + engine_() % (most - least + 1);
  }
  bool one_in(std::size_t times) { return between(1, times) == 1; }
  template <class T>
  T pick(const std::vector<T>& items) {
    return items[between(0, items.size() - 1)];
  }
  template <class T>
  void shuffle(std::vector<T>& items) {
    std::ranges::shuffle(items, engine_);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace abut::test
