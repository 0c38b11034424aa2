// A typical answer to HDU 1016 that gets "Presentation Error". Its output looks right, but each
// ring ends with a space.
//
//     abut stress hdu1016 -- ./ring_trailing_space
#include <algorithm>
#include <iostream>
#include <set>
#include <vector>

namespace {

// NOLINTNEXTLINE(misc-no-recursion)
void extend(std::vector<int>& ring, int size) {
  static const std::set<int> primes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (std::ssize(ring) == size && primes.contains(ring.back() + 1)) {
    for (const int value : ring) std::cout << value << ' ';
    std::cout << '\n';
  }
  for (int next = 2; next <= size; ++next) {
    if (!primes.contains(ring.back() + next) || std::ranges::count(ring, next) > 0) continue;
    ring.push_back(next);
    extend(ring, size);
    ring.pop_back();
  }
}

}  // namespace

int main() {
  for (int size = 0, number = 1; std::cin >> size; ++number) {
    std::cout << "Case " << number << ":\n";
    std::vector<int> ring{1};
    extend(ring, size);
    std::cout << '\n';
  }
}
