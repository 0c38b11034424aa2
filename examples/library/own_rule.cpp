// Lists the rings of 1..8 in which neighbours differ by at least 3.
#include <abut/ring.hpp>
#include <iostream>

int main() {
  const abut::ring::Problem problem{.values = abut::ring::range(1, 8),
                                    .fits = [](auto low, auto high) { return high - low >= 3; }};
  abut::ring::list(problem, [](auto ring) {
    for (const auto value : ring) std::cout << value << (value == ring.back() ? '\n' : ' ');
    return true;  // False would end the list.
  });
}
