// A typical answer to HDU 1016 that gets "Time Limit Exceeded". It passes the sample at once, but
// it builds every order of the numbers before it tests any sum.
//
//     abut stress hdu1016 -- ./ring_permutations
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

namespace {

bool has_prime_sums(const std::vector<int>& ring) {
  for (std::size_t at = 0; at < ring.size(); ++at) {
    const int sum = ring[at] + ring[(at + 1) % ring.size()];
    for (int divisor = 2; divisor < sum; ++divisor) {
      if (sum % divisor == 0) return false;
    }
  }
  return true;
}

}  // namespace

int main() {
  for (std::size_t size = 0, number = 1; std::cin >> size; ++number) {
    std::cout << "Case " << number << ":\n";
    std::vector<int> ring(size);
    std::iota(ring.begin(), ring.end(), 1);
    do {
      if (!has_prime_sums(ring)) continue;
      for (const int value : ring) std::cout << value << (value == ring.back() ? '\n' : ' ');
    } while (std::next_permutation(ring.begin() + 1, ring.end()));
    std::cout << '\n';
  }
}
